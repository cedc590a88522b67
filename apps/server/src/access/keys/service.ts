import { slugSchema } from '@skein/flow'
import { KeyRepository } from '@skein/store/auth'
import * as z from 'zod'
import { invalidInput, notFound } from '../../platform/errors.ts'
import { audit } from '../audit/log.ts'
import { labelSchema } from '../auth/schemas.ts'
import { cutStreamsOf } from '../auth/streams.ts'
import { hashOf, newToken } from '../auth/tokens.ts'
import type { Org, Scope } from '../context.ts'
import { isAgentRight, PERMISSIONS, RIGHT_ACTIONS, requirePermission } from '../rights/permissions.ts'
import type { KeyRow } from './key-row.ts'
import { agentsOf, auditedKey, rightsOf } from './key-row.ts'

export const newKeySchema = z.object({
  name: labelSchema('Give the key a name'),
  /** Left out, the key has every right that it can have. */
  rights: z.array(z.enum(PERMISSIONS)).min(1, 'Choose at least one right').optional(),
  agents: z.array(slugSchema).min(1, 'Choose at least one agent').max(1000).optional(),
  perMinute: z.int('Expected a whole number').min(1).max(1_000_000).optional(),
  expiresAt: z.iso.datetime({ offset: true }).optional(),
})

const AGENT_RIGHTS = PERMISSIONS.filter(isAgentRight)

function viewOf(row: KeyRow) {
  return {
    id: row.id,
    name: row.name,
    prefix: row.prefix,
    rights: rightsOf(row),
    agents: agentsOf(row),
    perMinute: row.perMinute,
    createdBy: row.createdBy,
    createdById: row.createdById,
    createdAt: row.createdAt.toISOString(),
    lastUsedAt: row.lastUsedAt?.toISOString() ?? null,
    expiresAt: row.expiresAt?.toISOString() ?? null,
    revokedAt: row.revokedAt?.toISOString() ?? null,
    revokedBy: row.revokedBy,
  }
}

/** The revoked ones too. */
export async function listKeys(org: Org) {
  await org.app.keys.uses.store()
  return (await new KeyRepository(org.db).listWithRevoked()).map(viewOf)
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
      createdById: scope.actor.id,
    })
    const details = { ...auditedKey(row), rights: rights ?? 'all', agents, perMinute, expiresAt }
    await audit({ ...scope, db }, 'key.created', name, details)
    return { ...viewOf(row), key }
  })
}

export async function revokeKey(scope: Scope, id: string): Promise<void> {
  await scope.db.transaction(async (db) => {
    const row = await new KeyRepository(db).revoke(id, scope.actor.name)
    if (!row) throw notFound('There is no such API key')
    await audit({ ...scope, db }, 'key.revoked', row.name, auditedKey(row))
  })
  await scope.app.keys.forget()
  await cutStreamsOf(scope.app, id)
}

const SETTING = { type: 'system', id: 'setting', name: 'A server setting' } as const

/** A changed setting replaces the key that it named before. */
export async function installAdminKey(org: Org, key: string): Promise<void> {
  const unlimited = { rights: null, agents: null, perMinute: null, expiresAt: null }
  const row = { name: 'SKEIN_ADMIN_KEY', hash: hashOf(key), prefix: '', createdBy: null, ...unlimited }
  await org.db.transaction(async (db) => {
    for (const old of await new KeyRepository(db).replaceConfigured(row, 'a server setting')) {
      const details = { ...auditedKey(old), reason: 'SKEIN_ADMIN_KEY was changed' }
      await audit({ db, actor: SETTING }, 'key.revoked', old.name, details)
    }
  })
  await org.app.keys.forget()
}
