// The studio imports this too, so it imports nothing.

const READING = ['agents:read', 'runs:read'] as const
const DECIDING = ['approvals:decide'] as const
const EDITING = ['drafts:write', 'drafts:test'] as const
const BUILDING = ['runs:execute', 'agents:write', 'agents:deploy', 'knowledge:write'] as const
const MANAGING = [
  'connections:manage',
  'secrets:manage',
  'keys:manage',
  'members:manage',
  'gates:override',
  'audit:read',
] as const

/** An approver and an editor each lack what the other adds to a viewer. A builder has both. */
const RIGHTS_OF_ROLE = {
  viewer: READING,
  approver: [...READING, ...DECIDING],
  editor: [...READING, ...EDITING],
  builder: [...READING, ...DECIDING, ...EDITING, ...BUILDING],
  admin: [...READING, ...DECIDING, ...EDITING, ...BUILDING, ...MANAGING],
} as const

export type Role = keyof typeof RIGHTS_OF_ROLE
export type Permission = (typeof RIGHTS_OF_ROLE)[Role][number]

export const ROLES = Object.keys(RIGHTS_OF_ROLE) as Role[]
export const PERMISSIONS: readonly Permission[] = RIGHTS_OF_ROLE.admin

/** An unknown role has none. */
export function permissionsOf(role: string): Permission[] {
  return Object.hasOwn(RIGHTS_OF_ROLE, role) ? [...RIGHTS_OF_ROLE[role as Role]] : []
}

/** An editor's rights are each a part of a wider one, so a key that was given the wider one has them too. */
const PART_OF: Partial<Record<Permission, Permission>> = {
  'drafts:write': 'agents:write',
  'drafts:test': 'runs:execute',
}

export function allows(held: readonly Permission[], permission: Permission): boolean {
  return held.some((one) => one === permission || one === PART_OF[permission])
}

/** Whether a key for some agents can have it. The others concern the whole organization. */
export const isAgentRight = (right: Permission) => /^(agents|drafts|runs|approvals|gates):/.test(right)

/** What it takes to cancel or replay a run. The replay of a test run is a test run, whichever revision it runs. */
export function rightOverRun({ source }: { source: string }): Permission {
  return ['test', 'evaluation', 'assistant'].includes(source) ? 'drafts:test' : 'runs:execute'
}

/** What each right allows, as it follows "cannot". */
export const RIGHT_ACTIONS: Record<Permission, string> = {
  'runs:execute': 'run agents',
  'runs:read': 'read runs',
  'approvals:decide': 'decide approvals',
  'agents:read': 'read agents',
  'drafts:write': 'edit drafts',
  'drafts:test': 'test drafts',
  'agents:write': 'edit agents',
  'agents:deploy': 'deploy agents',
  'gates:override': 'override or loosen gates',
  'knowledge:write': 'edit knowledge',
  'connections:manage': 'manage connections',
  'secrets:manage': 'manage secrets and variables',
  'keys:manage': 'manage API keys',
  'members:manage': 'manage members',
  'audit:read': 'read the audit log',
}

/** Said of a wider right in its place, since an editor does edit and run agents. */
const BEYOND_DRAFTS: Partial<Record<Permission, string>> = {
  'agents:write': 'change live memory or what a gate reads',
  'runs:execute': 'start, re-run or cancel live runs',
}

const anyOf = new Intl.ListFormat('en-GB', { type: 'disjunction' })

/** What someone in this role cannot do, and who can. */
export function describeMissingRight(role: string | undefined, permission: Permission): string {
  const able = ROLES.filter((each) => permissionsOf(each).includes(permission))
  const whom = anyOf.format(able.map((each) => `${/^[aeiou]/.test(each) ? 'an' : 'a'} ${each}`))
  return `Your role${role ? `, ${role},` : ''} cannot ${BEYOND_DRAFTS[permission] ?? RIGHT_ACTIONS[permission]}. Ask ${whom}.`
}
