import type { Commit, ReusedStateWrite } from '@skein/engine'
import { stringifyJson } from '@skein/flow'
import { Prisma } from '../../generated/client.ts'
import type { Writer } from '../base/writer.ts'
import { memberOf, touchEntry, unknownOf } from '../memory/entries.ts'
import { dropPending, endPendingState, holdMembers, setPending } from '../memory/pending.ts'
import type { Lease } from './lease.ts'

/** What commits do to the state that is kept only if their run succeeds. It must come before their journal rows. */
export async function writePendingState(tx: Writer, commits: { lease: Lease; commit: Commit }[]): Promise<void> {
  for (const { lease, commit } of commits) {
    const reused = commit.pendingState?.reused
    if (reused?.length && !(await isStored(tx, lease, commit)))
      for (const write of reused) await repeatWrite(tx, lease, write)
  }
  const ended = commits.flatMap(({ commit: { pendingState, root } }) =>
    pendingState && root.endedAt !== null ? [{ id: root.id, isKept: pendingState.isKept }] : [],
  )
  await endPendingState(tx, ended)
}

/** A commit whose answer was lost comes again, and by then another run may have written a newer value. */
async function isStored(tx: Writer, { id }: Lease, { offset }: Commit): Promise<boolean> {
  const rows = await tx.query(Prisma.sql`SELECT 1 FROM "JournalRow" WHERE "runId" = ${id} AND "position" = ${offset}`)
  return rows.length > 0
}

async function repeatWrite(tx: Writer, { id, orgId, test }: Lease, { agent, key, type, value }: ReusedStateWrite) {
  const entry = await touchEntry(tx, orgId, { agent, test }, key)
  if (type === 'replaces-pending') await dropPending(tx, entry, id)
  else if (type === 'pending-set') await setPending(tx, entry, id, stringifyJson(value))
  else if (Array.isArray(value)) await holdMembers(tx, entry, id, unknownOf(value.map(memberOf), []))
}
