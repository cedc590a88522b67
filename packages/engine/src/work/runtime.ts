import type { Limits } from '@skein/flow'
import type { Recorder } from '../journal/recorder.ts'
import type { RunMemory } from '../memory/run-memory.ts'
import type { Ports } from '../ports.ts'
import type { Replay } from '../replay/replay.ts'
import type { ExecutionOptions, RunRequest } from '../run-request.ts'
import type { IdleChecks } from './idle-checks.ts'
import type { OutsideCalls } from './outside-calls.ts'
import type { TimeSlice } from './time-slice.ts'

/** What every unit of one root run shares. */
export type Runtime = Pick<ExecutionOptions, 'onText' | 'onFault' | 'retryWhileStoreIsDown'> & {
  request: RunRequest
  ports: Ports
  limits: Limits
  recorder: Recorder
  memory: RunMemory
  timeSlice: TimeSlice
  idleChecks: IdleChecks
  outsideCalls: OutsideCalls
  replay: Replay | undefined
  /** Lets suspended work go on, by the suspension's key. */
  waiters: Map<string, () => void>
}
