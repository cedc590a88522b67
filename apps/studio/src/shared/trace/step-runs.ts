import { type EndStatus, type Failure, memberIndexOf, type Usage } from '@skein/engine/journal'
import { FAILED_ARM } from '@skein/flow'
import { type ShownStep, shownSteps, type TraceView } from './shown-steps.ts'

/** What one step did in a run. The object changes only when the step does. */
export type StepRun = {
  span: number
  status: EndStatus | 'running' | 'waiting'
  /** `null` until it has ended. */
  durationMs: number | null
  usage: Usage
  /** Members or rounds that have ended. `total` is unknown for `repeat`. */
  progress: { done: number; failed: number; total: number | null } | null
  /** A repeat whose condition never held. */
  exhausted?: boolean
  /** How many members an `addNew` was given, if none was new. */
  allSeen?: number
  /** Of a group that loops, the index of the member or round whose run its steps show. */
  member?: number
  /** The arm that was taken, `failed` included. */
  arm: string | null
  error: Failure | null
  warnings: number
  reused: boolean
  supplied: boolean
  simulated: boolean
}

function stepRunOf({ row, member }: ShownStep): StepRun {
  return {
    span: row.id,
    status: row.status,
    durationMs: row.endedAt === null ? null : row.endedAt - row.startedAt,
    usage: row.usage,
    progress: row.progress,
    ...(row.exhausted && { exhausted: true }),
    ...(row.allSeen && { allSeen: row.allSeen }),
    ...(member && { member: memberIndexOf(member) }),
    arm: row.status === 'failed' && row.caught ? FAILED_ARM : row.arm,
    error: row.error,
    warnings: row.warnings,
    reused: row.reused,
    supplied: row.supplied,
    simulated: row.simulated,
  }
}

/** What each step of a run did, by name and at every depth. */
export function stepRunsOf(view: TraceView, run: number): Record<string, StepRun> {
  return Object.fromEntries(shownSteps(view, run).map((shown) => [shown.row.name, stepRunOf(shown)]))
}
