import { slugSchema } from '@skein/flow'
import { Directory, KeyRepository } from '@skein/store/auth'
import { LRUCache } from 'lru-cache'
import * as z from 'zod'
import { PERMISSIONS, type Permission, RIGHT_ACTIONS, requirePermission } from '../auth/permissions.ts'
import { limitKey } from '../auth/rate-limits.ts'
import { labelSchema } from '../auth/schemas.ts'
import { cutStreamsOf } from '../auth/streams.ts'
import { hashOf, newToken } from '../auth/tokens.ts'
import { type App, bindOrg, type Org, type Scope } from '../base/app.ts'
import { ApiError, invalidInput, notFound } from '../base/errors.ts'
import { cachePerApp } from '../base/shared.ts'
import { audit } from '../team/audit.ts'

type KeyRow = Awaited<ReturnType<KeyRepository['create']>>

export const newKeySchema = z.object({
  name: labelSchema('Give the key a name'),
  /** Left out, the key has every right that it can have. */
  rights: z.array(z.enum(PERMISSIONS)).min(1, 'Choose at least one right').optional(),
  agents: z.array(slugSchema).min(1, 'Choose at least one agent').max(1000).optional(),
  perMinute: z.int('Expected a whole number').min(1).max(1_000_000).optional(),
  expiresAt: z.iso.datetime({ offset: true }).optional(),
})

/** The rights that can be kept to some agents. The others concern the whole organization. */
const AGENT_RIGHTS = PERMISSIONS.filter((right) => /^(agents|runs|approvals|gates):/.test(right))

const agentsOf = ({ agents }: KeyRow): string[] | null => (agents ? JSON.parse(agents) : null)
const rightsOf = ({ rights }: KeyRow): readonly Permission[] => (rights ? JSON.parse(rights) : PERMISSIONS)

/** Spares each request a query and a write. Its lifetime is also how exact "last used" is. */
const recentKeys = cachePerApp(
  'keys',
  () => new LRUCache<string, { scope: Scope } & Pick<KeyRow, 'expiresAt' | 'perMinute'>>({ max: 1000, ttl: 60_000 }),
)

export const forgetKeys = (app: App) => recentKeys(app).forget()

function viewOf(row: KeyRow) {
  return {
    id: row.id,
    name: row.name,
    prefix: row.prefix,
    rights: rightsOf(row),
    agents: agentsOf(row),
    perMinute: row.perMinute,
    createdBy: row.createdBy,
    createdAt: row.createdAt.toISOString(),
    lastUsedAt: row.lastUsedAt?.toISOString() ?? null,
    expiresAt: row.expiresAt?.toISOString() ?? null,
  }
}

export async function listKeys(org: Org) {
  return (await new KeyRepository(org.db).list()).map(viewOf)
}

/** The only time that the key itself is shown. */
export async function createKey(scope: Scope, options: z.infer<typeof newKeySchema>) {
  const { name, agents = null, perMinute = null, expiresAt } = options
  const rights = options.rights ?? (agents && AGENT_RIGHTS)
  for (const right of rights ?? PERMISSIONS) requirePermission(scope.actor, right)
  const beyond = agents && rights?.find((right) => !AGENT_RIGHTS.includes(right))
  if (beyond)
    throw invalidInput([{ field: 'rights', message: `A key for some agents cannot ${RIGHT_ACTIONS[beyond]}` }])
  const key = `skein_${newToken()}`
  return scope.db.transaction(async (db) => {
    const row = await new KeyRepository(db).create({
      ...{ name, rights, agents, perMinute },
      hash: hashOf(key),
      prefix: key.slice(0, 10),
      expiresAt: expiresAt ? new Date(expiresAt) : null,
      createdBy: scope.actor.name,
    })
    await audit({ ...scope, db }, 'key.created', name, { rights: rights ?? 'all', agents, perMinute, expiresAt })
    return { ...viewOf(row), key }
  })
}

export async function revokeKey(scope: Scope, id: string): Promise<void> {
  await scope.db.transaction(async (db) => {
    const row = await new KeyRepository(db).revoke(id)
    if (!row) throw notFound('There is no such API key')
    await audit({ ...scope, db }, 'key.revoked', row.name)
  })
  await forgetKeys(scope.app)
  await cutStreamsOf(scope.app, id)
}

/** A changed setting replaces the key that it named before. */
export async function installAdminKey(org: Org, key: string): Promise<void> {
  const unlimited = { rights: null, agents: null, perMinute: null, expiresAt: null }
  const row = { name: 'SKEIN_ADMIN_KEY', hash: hashOf(key), prefix: '', createdBy: null, ...unlimited }
  await new KeyRepository(org.db).replaceConfigured(row)
  await forgetKeys(org.app)
}

export async function scopeOfKey(app: App, key: string): Promise<Scope> {
  const hash = hashOf(key)
  const { scope, expiresAt, perMinute } = recentKeys(app).get().get(hash) ?? (await loadKey(app, hash))
  if (expiresAt && expiresAt <= new Date()) throw new ApiError(401, 'unauthorized', 'This API key has expired')
  if (perMinute) await limitKey(app, scope.actor.id, perMinute)
  return scope
}

async function loadKey(app: App, hash: string) {
  // Taken before the read, so that a key that is revoked meanwhile lands in a cache that is no longer used.
  const recent = recentKeys(app).get()
  const row = await new Directory(app.unbound).keyByHash(hash)
  if (!row) throw new ApiError(401, 'unauthorized', 'This API key is not valid')
  const org = bindOrg({ app, ...row.org })
  const scope: Scope = {
    ...org,
    actor: { type: 'key', id: row.id, name: row.name, permissions: rightsOf(row), agents: agentsOf(row) ?? undefined },
  }
  const entry = { scope, expiresAt: row.expiresAt, perMinute: row.perMinute }
  recent.set(hash, entry)
  // Reading must go on working while the disk is full.
  await new KeyRepository(org.db).markUsed(row.id).catch((err) => app.log.warn({ err }, "A key's use was not recorded"))
  return entry
}
