import type { AuditEvent } from '@skein/store/team'
import { type Acting, audit } from './log.ts'

type Counted =
  | 'revisions'
  | 'deployRequests'
  | 'gates'
  | 'evaluations'
  | 'cases'
  | 'scorers'
  | 'notes'
  | 'stateValues'
  | 'conversations'
  | 'turns'
  | 'deliveries'
  | 'documents'
  | 'passages'
  | 'operations'
  | 'tools'

/** What a delete took with it: a count of each sort, or the names. The studio has words for each. */
export type DeletedWith = Partial<Record<Counted, number> & Record<'triggers' | 'datasets' | 'webhooks', string[]>>

export type NamedKey = { id: string; name: string }

/** `keysNarrowed` lost the agent, and keep their others. */
export type Deletion = { deletedWith?: DeletedWith; keysRevoked?: NamedKey[]; keysNarrowed?: NamedKey[] }

const withoutEmpty = <T extends object>(facts: T) =>
  Object.fromEntries(Object.entries(facts).filter(([, value]) => (Array.isArray(value) ? value.length : value)))

/** Records a delete with what each of its `parts` took. A sort of which there was none is left out. */
export function auditDeletion(scope: Acting, action: AuditEvent['action'], subject: string, ...parts: Deletion[]) {
  const deletedWith = withoutEmpty(Object.assign({}, ...parts.map((part) => part.deletedWith)))
  const details = Object.assign({}, ...parts, { deletedWith: Object.keys(deletedWith).length > 0 && deletedWith })
  return audit(scope, action, subject, withoutEmpty(details))
}
