import type { RunView } from '../../runs/records/views.ts'
import { publicWarnings } from '../../runs/records/views.ts'

/** The public shape of a run. */
export function publicRun(run: RunView) {
  const { id, agent, revision, status, output, error, usage, waitingOn, startedAt, endedAt } = run
  const { sessionId, simulated, replayOf, rootId, caller } = run
  return {
    ...{ id, agent, revision, status, output, error, usage, waitingOn, startedAt, endedAt, sessionId, simulated },
    waits: run.waits.map(({ path, until, event }) => ({ path, until, event })),
    warnings: publicWarnings(run.warnings),
    ...(replayOf && { replayOf }),
    ...(caller && { rootId, caller }),
  }
}
