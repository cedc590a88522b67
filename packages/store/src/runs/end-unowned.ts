import { type Commit, type Failure, JournalCodec, type JournalEvent, NO_COUNTS } from '@skein/engine'
import { Prisma } from '../../generated/client.ts'
import type { UnboundDb } from '../base/handles.ts'
import type { Writer } from '../base/writer.ts'
import { endPendingState } from '../memory/pending.ts'
import { writeUsage } from '../usage/write.ts'
import { parseColumn, writeValues } from '../values/index.ts'
import { announce } from '../webhooks/announce.ts'
import { JOURNAL_BYTES, LEASE_COLUMNS, leaseOf } from './claims.ts'
import { inboxesOf, OPEN_STATUSES } from './inbox.ts'
import type { Lease } from './lease.ts'
import { isFreeFor } from './ownership.ts'
import { wordsOf } from './words.ts'
import { writeHistory } from './write-history.ts'

const { sql, join } = Prisma

type Root = Lease & { agent: string; revision: number | null; startedAt: number; journalLength: number }

/** The turns that the run's end adds to its session, if its journal still has this length. */
export type EndedHistory = { journalLength: number; turns: Commit['turns'] }

export type EndedRun = { lease: Lease; journalLength: number; journalBytes: number }

/**
 * Ends a root run that no other live process owns, without reading its journal: as failed with `error`, or else as
 * cancelled. One event ends its root span, which cancels all that is open below. Gives nothing if the run has such an
 * owner, or has ended.
 */
export function endUnownedRun(
  db: UnboundDb,
  runId: string,
  ownerId: string,
  error?: Failure,
  history?: EndedHistory,
): Promise<EndedRun | undefined> {
  return db.write(async (tx) => {
    const [root] = await tx.query<Root & { journalBytes: unknown }>(sql`
      UPDATE "Run" SET "epoch" = "epoch" + 1 WHERE "id" = ${runId} AND ${isFreeFor(ownerId)}
      RETURNING ${LEASE_COLUMNS}, "agent", "revision", "startedAt", "journalLength", ${JOURNAL_BYTES} AS "journalBytes"`)
    if (!root) return undefined
    const lease = leaseOf(root)
    const { orgId } = lease
    const [status, endedAt] = [error ? ('failed' as const) : ('cancelled' as const), Date.now()]
    const events: JournalEvent[] = [
      ...(root.journalLength === 0 ? [await startOf(tx, root)] : await unreadAnswers(tx, runId, endedAt)),
      { type: 'ended', span: 0, at: endedAt, status, error },
    ]
    const journalLength = root.journalLength + events.length
    const values = events.map((event) => event.type === 'woken' && event.wakeUp.by === 'event' && event.wakeUp.data)
    await writeValues(tx, [{ orgId, holder: runId, values }])
    await tx.insert('JournalRow', [
      { orgId, runId, position: root.journalLength, events: new JournalCodec().encode(events) },
    ])
    // A model call may have been in flight when an owner died, and only the journal could tell.
    await tx.execute(sql`
      UPDATE "Run" SET "status" = ${status}, "endedAt" = ${endedAt}, "journalLength" = ${journalLength},
        "partial" = ("partial" OR "status" = 'running'), "error" = ${error ? JSON.stringify(error) : null},
        "resultWords" = ${wordsOf(error ? [error.code, error.message] : null)}
      WHERE "id" = ${runId}`)
    await tx.execute(sql`
      UPDATE "Run" SET "status" = 'cancelled', "endedAt" = ${endedAt}, "partial" = true
      WHERE "rootId" = ${runId} AND "status" IN (${join(OPEN_STATUSES)})`)
    // State before history, as in a commit, or the two could each hold a row that the other wants.
    await endPendingState(tx, [{ id: runId, isKept: false }])
    if (history?.journalLength === root.journalLength)
      await writeHistory(tx, [{ lease, commit: { turns: history.turns, root: { endedAt } } }])
    await announce(tx, [{ run: lease, root: { agent: root.agent, status, endedAt }, asked: [] }])
    await tx.execute(sql`UPDATE "Approval" SET "status" = 'withdrawn' WHERE "runId" = ${runId} AND "decidedAt" IS NULL`)
    await tx.execute(sql`DELETE FROM "Suspension" WHERE "runId" = ${runId}`)
    await tx.execute(sql`DELETE FROM "InboxMessage" WHERE "runId" = ${runId}`)
    const count = { ...NO_COUNTS, runs: 1, failedRuns: error ? 1 : 0, span: 0, at: endedAt, step: '', model: '' }
    await writeUsage(tx, [{ run: lease, agent: root.agent, counts: [{ ...count, agent: root.agent }] }])
    return { lease, journalLength, journalBytes: Number(root.journalBytes) }
  })
}

/** The first event of a run that never began. */
async function startOf(tx: Writer, { id, agent, revision, startedAt }: Root): Promise<JournalEvent> {
  const [request] = await tx.query<{ input: string }>(sql`SELECT "input" FROM "RunRequest" WHERE "runId" = ${id}`)
  const input = request && parseColumn(request.input)
  return { type: 'started', span: 0, at: startedAt, spanType: 'run', name: agent, revision, input }
}

/** Decisions and events that were acknowledged belong in the trace, though nothing follows from them. */
async function unreadAnswers(tx: Writer, runId: string, at: number): Promise<JournalEvent[]> {
  const answers = (await inboxesOf(tx, [runId])).get(runId)?.filter((message) => message.type !== 'cancel') ?? []
  if (answers.length === 0) return []
  const suspended = await tx.query<{ key: string; span: number }>(
    sql`SELECT "key", "span" FROM "Suspension" WHERE "runId" = ${runId}`,
  )
  const spans = new Map(suspended.map(({ key, span }) => [key, span]))
  return answers.flatMap((answer): JournalEvent[] => {
    const span = spans.get(answer.type === 'wake' ? answer.key : answer.approvalId)
    if (span === undefined) return []
    return [
      answer.type === 'wake'
        ? { type: 'woken', span, at, wakeUp: answer.wakeUp }
        : { type: 'decided', span, at, decision: answer.decision },
    ]
  })
}

/** An open run of a session, with the size of its journal. */
export async function findOpenTurn(
  db: UnboundDb,
  runId: string,
): Promise<{ lease: Lease; journalBytes: number } | undefined> {
  const [root] = await db.query<Lease & { journalBytes: unknown }>(sql`
    SELECT ${LEASE_COLUMNS}, ${JOURNAL_BYTES} AS "journalBytes" FROM "Run"
    WHERE "id" = ${runId} AND "endedAt" IS NULL AND "sessionId" IS NOT NULL`)
  return root && { lease: leaseOf(root), journalBytes: Number(root.journalBytes) }
}
