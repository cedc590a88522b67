import { type LinkedRun, replaysOf, sourcesOf } from '@skein/store/runs'
import { isoTime } from '../../platform/wire.ts'
import type { Org } from '../context.ts'
import { recordOf } from '../records/read.ts'
import { publicWarnings } from '../records/views.ts'

const viewOf = (run: LinkedRun) => ({
  ...run,
  warnings: publicWarnings(run.warnings),
  startedAt: isoTime(run.startedAt),
})

/** A nested run is replayed with its root, so it has its root's replays. */
export async function replaysOfRun(org: Org, id: string) {
  const { runs, more } = await replaysOf(org.db, (await recordOf(org, id)).rootId)
  return { replays: runs.map(viewOf), more }
}

/**
 * The other runs that may have caused what a replay of this one would: every replay that stems from the same first run,
 * and the runs that this one replayed. `newest` names that state.
 */
export async function runsOfSameInput(org: Org, id: string) {
  const run = await recordOf(org, id)
  const sources = await sourcesOf(org.db, run)
  const oldest = sources.at(-1) ?? run
  const { runs, more } = await replaysOf(org.db, oldest.replayOf ?? oldest.id)
  const known = new Set([id, ...sources.map((source) => source.id)])
  const replays = runs.filter((other) => !known.has(other.id))
  return { replays: replays.map(viewOf), sources: sources.map(viewOf), more, newest: replays[0]?.id ?? null }
}
