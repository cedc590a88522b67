import { countEarlierRuns, deleteOldUsageEntries, orgsWithUncountedRuns } from '@skein/store/usage'
import { orgById, type Platform } from '../../platform/context.ts'
import { Loop } from '../../platform/loop.ts'

const LOOK_EVERY_MS = 600_000

type Needs = Pick<Platform, 'log' | 'unbound' | 'peers' | 'orgs'>

async function keepUp(app: Needs, stopping: AbortSignal): Promise<void> {
  const leaveOut = (runId: string, err: unknown) =>
    app.log.error({ err, runId }, 'A run whose journal cannot be read is left out of the usage')
  for (const orgId of await orgsWithUncountedRuns(app.unbound)) {
    const { db } = await orgById(app, orgId)
    while (await countEarlierRuns(db, leaveOut)) stopping.throwIfAborted()
  }
  await deleteOldUsageEntries(app.unbound, () => stopping.throwIfAborted())
}

/** Counts the runs of earlier releases, from the server's start, and deletes the entries that are no longer needed. */
export function createUsageLoop(app: Needs): Loop {
  const round = (stopping: AbortSignal) => app.peers.ifFree('usage', () => keepUp(app, stopping))
  const loop = new Loop(app, 'Counting usage', LOOK_EVERY_MS, round)
  loop.runNow()
  return loop
}
