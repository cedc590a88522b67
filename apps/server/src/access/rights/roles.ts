// The studio imports this too, so it imports nothing.

/** Each role has the permissions of the one before it, and these. */
const ADDED_BY_ROLE = {
  viewer: ['agents:read', 'runs:read'],
  approver: ['approvals:decide'],
  builder: ['runs:execute', 'agents:write', 'agents:deploy', 'knowledge:write'],
  admin: ['connections:manage', 'secrets:manage', 'keys:manage', 'members:manage', 'gates:override', 'audit:read'],
} as const

export type Role = keyof typeof ADDED_BY_ROLE
export type Permission = (typeof ADDED_BY_ROLE)[Role][number]

export const ROLES = Object.keys(ADDED_BY_ROLE) as Role[]
export const PERMISSIONS: readonly Permission[] = Object.values(ADDED_BY_ROLE).flat()

/** An unknown role has none. */
export function permissionsOf(role: string): Permission[] {
  return ROLES.slice(0, ROLES.indexOf(role as Role) + 1).flatMap((each) => ADDED_BY_ROLE[each])
}

/** What each right allows, as it follows "cannot". */
export const RIGHT_ACTIONS: Record<Permission, string> = {
  'runs:execute': 'run agents',
  'runs:read': 'read runs',
  'approvals:decide': 'decide approvals',
  'agents:read': 'read agents',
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

const anyOf = new Intl.ListFormat('en-GB', { type: 'disjunction' })

/** What someone in this role cannot do, and who can. */
export function describeMissingRight(role: string | undefined, permission: Permission): string {
  const able = ROLES.filter((each) => permissionsOf(each).includes(permission))
  const whom = anyOf.format(able.map((each) => `${/^[aeiou]/.test(each) ? 'an' : 'a'} ${each}`))
  return `Your role${role ? `, ${role},` : ''} cannot ${RIGHT_ACTIONS[permission]}. Ask ${whom}.`
}
