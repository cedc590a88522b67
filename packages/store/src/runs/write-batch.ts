import { type Commit, type InboxMessage, refIfLarge } from '@skein/engine'
import { stringifyJson } from '@skein/flow'
import { Prisma } from '../../generated/client.ts'
import { notificationEntries } from '../approvals/links.ts'
import { chunks } from '../base/chunks.ts'
import { againstDeletion, type Row, type Writer } from '../base/writer.ts'
import { addToOutbox } from '../outbox/add.ts'
import { writeUsage } from '../usage/write.ts'
import { type Holding, writeValues } from '../values/write.ts'
import { announce } from '../webhooks/announce.ts'
import { inboxesOf } from './inbox.ts'
import type { Lease, NewRun } from './lease.ts'
import { nestedRows, rootRow, UPDATE_RUN } from './run-rows.ts'
import { writeHistory } from './write-history.ts'
import { writePendingState } from './write-state.ts'
import { writeSuspensions } from './write-suspensions.ts'

/** What one root run adds to a transaction. `simulated` holds the run spans that a simulated model answered in. */
export type Write = { lease: Lease; created?: NewRun; commit?: Commit; simulated?: ReadonlySet<number> }
type Committing = Write & { commit: Commit }

/** By run: the messages that kept it from parking. A run that has another owner by now is absent. */
export type Written = Map<string, InboxMessage[]>

const NONE: ReadonlySet<number> = new Set()

/**
 * Stores the writes of many runs, each run at most once. Repeating a commit changes
 * nothing, so one whose answer was lost can be sent again.
 */
export async function writeBatch(tx: Writer, writes: readonly Write[]): Promise<Written> {
  // This comes first: it checks each epoch, and locks the rows against a message that is being posted.
  // A sweep locks several runs too. Both go by id, or each could hold a row that the other wants.
  const owned = await tx.insertForIds(
    'Run',
    writes
      .toSorted((a, b) => (a.lease.id < b.lease.id ? -1 : 1))
      .map(({ lease, created, commit, simulated }) =>
        Object.assign(rootRow(lease, created, commit, simulated?.has(0)), {
          ownerId: created?.ownerId ?? null,
          inOrder: created?.inOrder || null,
        }),
      ),
    `${UPDATE_RUN} WHERE "Run"."epoch" = excluded."epoch"`,
  )
  const written: Written = new Map(owned.map((id) => [id, []]))
  const accepted = writes.filter(({ lease }) => written.has(lease.id))
  const commits = accepted.filter((write): write is Committing => write.commit !== undefined)

  await keepReplayed(tx, accepted)
  await writeValues(tx, accepted.map(holdingOf))
  await writeRequests(tx, accepted)
  await writePendingState(tx, commits)
  await tx.insert('JournalRow', commits.flatMap(journalRows), 'ON CONFLICT DO NOTHING')
  const nested = commits.flatMap(({ lease, commit, simulated }) => nestedRows(lease, commit, simulated ?? NONE))
  await tx.insert('Run', nested, UPDATE_RUN)
  await writeSuspensions(tx, commits)
  await writeApprovals(tx, commits)
  await announce(
    tx,
    commits.map(({ lease, commit }) => ({ run: lease, root: commit.root, asked: commit.asked })),
  )
  await writeHistory(tx, accepted)
  await clearInboxes(tx, commits)
  await park(tx, commits, written)
  await writeUsage(
    tx,
    commits.map(({ lease, commit }) => ({ run: lease, agent: commit.root.agent, counts: commit.counts })),
  )
  return written
}

/** Retention spares the source of a replay that is stored. Until then it may take the values that the replay will name. */
async function keepReplayed(tx: Writer, writes: Write[]): Promise<void> {
  for (const { lease, created } of writes) {
    if (!created || lease.replayOf === null) continue
    const found = await tx.query(
      Prisma.sql`SELECT "id" FROM "Run" WHERE "id" = ${lease.replayOf} ${againstDeletion(tx)}`,
    )
    if (found.length === 0) throw new Error(`The run ${lease.replayOf} was deleted as its replay began`)
  }
}

function holdingOf({ lease, created, commit }: Write): Holding {
  const refs = commit?.refs ?? []
  return { orgId: lease.orgId, holder: lease.id, values: created ? [refIfLarge(created.input), ...refs] : refs }
}

async function writeRequests(tx: Writer, writes: Write[]): Promise<void> {
  const requests: Row[] = []
  const keys: Row[] = []
  for (const { lease, created } of writes) {
    if (!created) continue
    const { tree, options, context, input, idempotency } = created
    const run = { runId: lease.id, orgId: lease.orgId }
    requests.push({ ...run, tree, options, context, input: stringifyJson(refIfLarge(input)) })
    if (idempotency) keys.push({ ...run, key: idempotency.key, bodyHash: idempotency.bodyHash })
  }
  await tx.insert('IdempotencyKey', keys)
  await tx.insert('RunRequest', requests)
}

function journalRows({ lease, commit }: Committing): Row[] {
  if (commit.row === null) return []
  return [{ orgId: lease.orgId, runId: lease.id, position: commit.offset, events: commit.row }]
}

async function writeApprovals(tx: Writer, commits: Committing[]): Promise<void> {
  const asked = commits.flatMap(({ lease, commit }) =>
    commit.asked.map((approval) => ({
      id: approval.id,
      orgId: lease.orgId,
      runId: lease.id,
      span: approval.span,
      agent: approval.agent,
      source: lease.source,
      status: 'pending',
      askedAt: approval.askedAt,
      expiresAt: approval.expiresAt,
      path: JSON.stringify(approval.path),
      message: JSON.stringify(approval.message),
      data: stringifyJson(approval.data),
      notify: approval.notify ? JSON.stringify(approval.notify) : null,
    })),
  )
  await tx.insert('Approval', asked, 'ON CONFLICT DO NOTHING')
  await addToOutbox(
    tx,
    commits.flatMap(({ lease, commit }) => commit.asked.flatMap((one) => notificationEntries(lease, one))),
  )
  for (const ids of chunks(commits.flatMap(({ commit }) => commit.withdrawn))) {
    // Asking for the status would lead SQLite to read every pending approval, by that index.
    await tx.execute(
      Prisma.sql`UPDATE "Approval" SET "status" = 'withdrawn' WHERE "id" IN (${Prisma.join(ids)}) AND "decidedAt" IS NULL`,
    )
  }
}

async function clearInboxes(tx: Writer, commits: Committing[]): Promise<void> {
  for (const { lease, commit } of commits) {
    for (const ids of chunks(commit.consumed)) {
      await tx.execute(
        Prisma.sql`DELETE FROM "InboxMessage" WHERE "runId" = ${lease.id} AND "id" IN (${Prisma.join(ids)})`,
      )
    }
  }
}

async function park(tx: Writer, commits: Committing[], written: Written): Promise<void> {
  for (const ids of chunks(commits.filter(({ commit }) => commit.park).map(({ lease }) => lease.id))) {
    const inboxes = await inboxesOf(tx, ids)
    for (const [runId, messages] of inboxes) written.set(runId, messages)
    const parked = ids.filter((id) => !inboxes.has(id))
    if (parked.length === 0) continue
    await tx.execute(
      Prisma.sql`UPDATE "Run" SET "status" = 'waiting' WHERE "rootId" IN (${Prisma.join(parked)}) AND "status" = 'running'`,
    )
  }
}
