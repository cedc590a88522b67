import { ApiError } from '../../platform/errors.ts'
import { allows, describeMissingRight, PERMISSIONS, type Permission } from './roles.ts'

export * from './roles.ts'

export type Actor = {
  /** A `link` is whoever holds the link to one approval. */
  type: 'user' | 'key' | 'system' | 'link'
  id: string
  /** As records show it: a person's name, or a key's. */
  name: string
  /** A person's role in the organization. */
  role?: string
  permissions: readonly Permission[]
  /** For a key that is limited to some agents: their slugs. */
  agents?: readonly string[]
}

export const SYSTEM: Actor = { type: 'system', id: 'system', name: 'Skein', permissions: PERMISSIONS }

export class MissingRight extends ApiError {
  constructor(
    readonly permission: Permission,
    message: string,
  ) {
    super(403, 'forbidden', message)
  }
}

export function requirePermission(actor: Actor, permission: Permission): void {
  if (allows(actor.permissions, permission)) return
  // Whoever holds a key reads the API's reference, which names each right this way.
  if (actor.type === 'key') throw new MissingRight(permission, `This API key lacks the right ${permission}`)
  throw new MissingRight(permission, describeMissingRight(actor.role, permission))
}

export const reaches = ({ agents }: Actor, slug: string) => agents?.includes(slug) ?? true

export function requireAgents(actor: Actor, slugs: Iterable<string>): void {
  for (const slug of slugs) {
    if (!reaches(actor, slug)) throw new ApiError(403, 'forbidden', `This API key is not for the agent ${slug}`)
  }
}

/** What a list of agents may show to this caller. */
export function reachable<T extends { slug: string }>(actor: Actor, agents: readonly T[]): T[] {
  return agents.filter(({ slug }) => reaches(actor, slug))
}
