import { type AuditDetails, type AuditEvent, addAuditEntries, listAuditEntries } from '@skein/store/team'
import * as z from 'zod'
import type { Org, Scope } from '../context.ts'
import { type Actor, SYSTEM } from '../rights/permissions.ts'

export type Acting = Pick<Scope, 'db'> & { actor: Omit<Actor, 'permissions'> }

/**
 * Records who did what, such as `audit(scope, 'secret.changed', name)`. Give it the transaction that makes the change,
 * so that there is neither without the other. `details` must never hold a credential. What a new organization starts
 * with is nobody's act, and is left out.
 */
export function audit(scope: Acting, action: AuditEvent['action'], subject: string, details: AuditDetails = {}) {
  return auditAll(scope, [{ action, subject, details }])
}

export async function auditAll({ db, actor }: Acting, events: readonly AuditEvent[]): Promise<void> {
  if (actor !== SYSTEM) await addAuditEntries(db, actor, events)
}

const token = z.string().regex(/^[\w-]{1,100}$/)
export const auditQuerySchema = z.object({ area: token.optional(), cursor: token.nullish() })

const PAGE_SIZE = 100

export async function readAudit(org: Org, { area, cursor }: z.infer<typeof auditQuerySchema>) {
  const found = await listAuditEntries(org.db, { area, before: cursor ?? undefined }, PAGE_SIZE + 1)
  const entries = found.slice(0, PAGE_SIZE)
  return { entries, nextCursor: (found.length > PAGE_SIZE && entries.at(-1)?.id) || null }
}
