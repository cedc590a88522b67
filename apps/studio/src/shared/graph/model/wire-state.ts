import { ENTRY } from '@skein/flow'
import type { StepRun } from '../../trace/step-runs.ts'
import type { Wire } from './wire.ts'

export type WireState = 'idle' | 'flowing' | 'taken' | 'skipped'

/** What a run did with an edge. `from` and `to` are the runs of its ends; Entry and Exit have none. */
export function wireStateOf(wire: Wire, from: StepRun | undefined, to: StepRun | undefined): WireState {
  if (to?.status === 'skipped' || from?.status === 'skipped') return 'skipped'
  const delivered = to?.status === 'running' && !wire.isToOwnGroup ? 'flowing' : 'taken'
  if (wire.from === ENTRY || wire.loop) return to ? delivered : 'idle'
  if (!from || from.status === 'running' || from.status === 'waiting') return 'idle'
  if (wire.arm !== undefined) return from.arm === wire.arm ? delivered : 'skipped'
  return from.status === 'succeeded' || (wire.orderOnly && to) ? delivered : 'skipped'
}
