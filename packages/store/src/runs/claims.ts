import type { InboxMessage } from '@skein/engine'
import { Prisma } from '../../generated/client.ts'
import type { UnboundDb } from '../base/handles.ts'
import { parseColumn } from '../values/read.ts'
import { admit, type RunLimit } from './admission.ts'
import { inboxesOf } from './inbox.ts'
import type { Lease, StoredRequest } from './lease.ts'
import { isFreeFor, type Suspicion } from './ownership.ts'
import type { RunRecordWithRequest } from './queries.ts'
import { IDENTITY } from './queries.ts'

const { sql, join, raw } = Prisma

/** A run that has a new owner. Nothing of it that may be large has been read: `bytes` says how much that is. */
export type Claim = Suspicion & { lease: Lease; startedAt: number; bytes: number; cancelled: boolean }

/** All that is needed to go on with a claimed run. */
export type StoredRun = { request: RunRecordWithRequest['request']; rows: string[]; inbox: InboxMessage[] }

export const LEASE_COLUMNS = raw([...Object.keys(IDENTITY), 'epoch'].map((name) => `"${name}"`).join())

export function leaseOf(row: Lease): Lease {
  const { id, orgId, source, triggerId, triggerName, actorType, actorId, actorName, sessionId, replayOf, epoch } = row
  const starter = { triggerId, triggerName, actorType, actorId, actorName }
  // SQLite gives a truth value as a number.
  return { id, orgId, source, ...starter, test: Boolean(row.test), sessionId, replayOf, epoch }
}

/** Both databases know a text's length in bytes without reading it. */
const bytesIn = (table: Prisma.ModelName, column: string) =>
  raw(`(SELECT coalesce(sum(octet_length("${column}")), 0) FROM "${table}" WHERE "runId" = "Run"."id")`)

export const JOURNAL_BYTES = bytesIn('JournalRow', 'events')

/**
 * Becomes the owner of those runs that can move, have room and have no other live owner, which fences whoever owned them
 * before. The death of that owner is counted here, before anything of the run is read. `full` has the organizations in
 * which one found no room.
 */
export function claimRuns(
  db: UnboundDb,
  runIds: string[],
  ownerId: string,
  runLimit: RunLimit,
): Promise<{ claims: Claim[]; full: Set<string> }> {
  return db.write(async (tx) => {
    const { running, admitted, full } = await admit(tx, runIds, runLimit)
    if (running.length + admitted.length === 0) return { claims: [], full }
    // One that was running may have parked and been woken since, and then has no slot.
    const hasSlot = admitted.length > 0 ? sql`"status" = 'queued' AND "id" IN (${join(admitted)})` : sql`false`
    const rows = await tx.query<Lease & Record<Exclude<keyof Claim, 'lease'>, unknown>>(sql`
      UPDATE "Run" SET "epoch" = "epoch" + 1, "status" = 'running', "ownerId" = ${ownerId},
        "crashes" = CASE WHEN "status" = 'queued' THEN NULL WHEN "ownerId" <> ${ownerId} THEN coalesce("crashes", 0) + 1 ELSE "crashes" END,
        "blame" = CASE WHEN "status" = 'queued' THEN NULL ELSE "blame" END
      WHERE "id" IN (${join([...running, ...admitted])}) AND ("status" = 'running' OR ${hasSlot}) AND ${isFreeFor(ownerId)}
      RETURNING ${LEASE_COLUMNS}, "startedAt", "crashes", "blame",
        ${JOURNAL_BYTES} + ${bytesIn('RunRequest', 'input')} + ${bytesIn('InboxMessage', 'message')} AS "bytes",
        EXISTS (SELECT 1 FROM "InboxMessage" WHERE "runId" = "Run"."id" AND "cancels") AS "cancelled"`)
    const claims = rows.map((row) => ({
      lease: leaseOf(row),
      startedAt: Number(row.startedAt),
      crashes: Number(row.crashes),
      blame: Number(row.blame),
      bytes: Number(row.bytes),
      cancelled: Boolean(row.cancelled),
    }))
    return { claims: claims.sort((a, b) => a.startedAt - b.startedAt), full }
  })
}

/** Reads all of these at once, so choose them by their claims' `bytes`. */
export async function loadRuns(db: UnboundDb, leases: Lease[]): Promise<Map<string, StoredRun>> {
  // Before its first owner a run has no journal, and no message but a cancellation, which its claim tells of.
  const resumed = leases.filter(({ epoch }) => epoch > 1).map(({ id }) => id)
  const [requests, journals, inboxes] = await Promise.all([
    db.query<StoredRequest<string> & { runId: string }>(sql`
      SELECT "runId", "tree", "options", "context", "input" FROM "RunRequest"
      WHERE "runId" IN (${join(leases.map(({ id }) => id))})`),
    resumed.length === 0
      ? []
      : db.query<{ runId: string; events: string }>(
          sql`SELECT "runId", "events" FROM "JournalRow" WHERE "runId" IN (${join(resumed)}) ORDER BY "runId", "position"`,
        ),
    inboxesOf(db, resumed),
  ])
  const runs = new Map<string, StoredRun>()
  for (const { runId, input, ...request } of requests) {
    runs.set(runId, { request: { ...request, input: parseColumn(input) }, rows: [], inbox: inboxes.get(runId) ?? [] })
  }
  for (const { runId, events } of journals) runs.get(runId)?.rows.push(events)
  return runs
}
