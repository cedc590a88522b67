import type { RunListItem, RunView } from '../../runs/records/views.ts'
import { publicWarnings } from '../../runs/records/views.ts'

function publicSummary(run: RunListItem) {
  const { id, agent, revision, status, error, usage, startedAt, endedAt } = run
  const { sessionId, simulated, feedback, startedBy, replayOf, rootId, caller } = run
  return {
    ...{ id, agent, revision, status, error, usage, startedAt, endedAt, sessionId, simulated },
    warnings: publicWarnings(run.warnings),
    ...(feedback && { feedback }),
    ...(startedBy && { startedBy }),
    ...(replayOf && { replayOf }),
    ...(caller && { rootId, caller }),
  }
}

/** The public shape of a run. */
export function publicRun(run: RunView) {
  const waits = run.waits.map(({ path, until, event }) => ({ path, until, event }))
  return { ...publicSummary(run), output: run.output, waitingOn: run.waitingOn, waits }
}

export const publicListedRun = (run: RunListItem) => ({
  ...publicSummary(run),
  source: run.source,
  trigger: run.trigger,
})
