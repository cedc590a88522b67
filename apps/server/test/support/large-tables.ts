import { Prisma } from '@skein/store'
import { copyRows } from '../../../../packages/store/test/support/copy-rows.js'

export const ROWS = 5000

const [ended, parked, name] = [`'ended_' || i`, `'parked_' || i`, `'copy_' || i`]
const before = (time: string) => `t."${time}" - i`
const isRoot = (status: string) => `NOT "nested" AND NOT "test" AND "status" = '${status}'`
const ofParked = `"runId" IN (SELECT "id" FROM "Run" WHERE ${isRoot('waiting')})`

/** The tables that grow with use: which row to copy, and what differs in the copies. Referred rows come first. */
const COPIES: [table: string, where: string, changes: Record<string, string>][] = [
  ['Run', isRoot('succeeded'), { id: ended, rootId: ended, sessionId: name, startedAt: before('startedAt') }],
  ['Run', isRoot('waiting'), { id: parked, rootId: parked, sessionId: parked, startedAt: before('startedAt') }],
  ['RunRequest', 'true', { runId: ended }],
  ['RunFeedback', 'true', { runId: ended, startedAt: before('startedAt') }],
  ['JournalRow', 'true', { runId: ended }],
  ['LargeValue', 'true', { digest: name }],
  ['LargeValueUse', 'true', { holder: ended, digest: name }],
  ['IdempotencyKey', 'true', { runId: ended, key: name }],
  ['TakenEvent', 'true', { runId: ended, eventId: name }],
  ['Approval', `"status" = 'approved'`, { id: ended, runId: ended, askedAt: before('askedAt') }],
  ['Approval', `"status" = 'pending'`, { id: parked, runId: parked, askedAt: before('askedAt') }],
  ['ApprovalLink', 'true', { approvalId: ended, tokenHash: name }],
  ['OutboxEntry', `"status" = 'done'`, { id: name, runId: ended }],
  ['Suspension', ofParked, { runId: parked, key: parked, event: name, dueAt: '9e12 + i' }],
  ['Event', 'true', { id: name, key: name, idempotencyKey: name, sentAt: before('sentAt') }],
  ['Conversation', 'NOT "test"', { sessionId: name, lastAt: before('lastAt') }],
  ['HistoryTurn', 'NOT "test"', { runId: ended, sessionId: name }],
  ['WebhookDelivery', `"status" = 'delivered'`, { subject: ended, runId: ended, at: before('at') }],
  [
    'IncomingDelivery',
    'true',
    { id: name, triggerId: `(SELECT "id" FROM "Trigger" WHERE "name" = 'flooded')`, at: before('at') },
  ],
  ['UsageEntry', 'true', { id: name, at: before('at') }],
  ['UsageHour', 'true', { step: name }],
  ['AuditEntry', 'true', { id: `'aud_0' || i` }],
  ['StateEntry', '"scratch" IS NULL', { id: name, updatedAt: `CAST((3000 + i) || '-01-01' AS timestamp)` }],
  ['Note', '"scratch" IS NULL', { id: name, seq: '-i', shelf: name }],
  ['WriteReceipt', '"scratch" IS NULL', { callKey: name }],
  ['File', 'true', { id: name, digest: name }],
  ['PageUpload', 'true', { fileId: name }],
  ['FileChunk', 'true', { digest: name }],
  ['StoredDocument', 'true', { hash: name }],
  ['AgentYaml', `"slug" = 'busy'`, { revision: 'i + 100' }],
  ['ProposalTurn', 'true', { runId: name, position: 'i + 100' }],
  ['DatasetCase', 'true', { position: 'i + 100' }],
  ['EvaluationCase', 'true', { position: 'i + 100' }],
  ['ModelComparison', 'true', { id: name, startedAt: before('startedAt') }],
]

export const LARGE_TABLES = [...new Set(COPIES.map(([table]) => table))]

/** The copies belong to one organization and one agent, so an index that narrows a query only to those does not help. */
export async function fillLargeTables(unbound): Promise<void> {
  const query = (sql) => unbound.query(Prisma.raw(sql))
  for (const [table, where, changes] of COPIES) await copyRows(query, table, where, ROWS, changes)
  await unbound.evaluation.updateMany({ data: { total: { increment: ROWS } } })
  // Figures leave out runs from before their agent, and how many copies that is would depend on the machine's speed.
  await unbound.agent.updateMany({ data: { createdAt: new Date(0) } })
  if (unbound.dialect === 'postgresql') await query('ANALYZE')
}
