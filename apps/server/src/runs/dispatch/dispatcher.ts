import type { InboxMessage, RunRequest, RunSummary } from '@skein/engine'
import type { NewRun, RunIdentity } from '@skein/store/runs'
import { ApiError } from '../../platform/errors.ts'
import type { Org } from './context.ts'

/** How a root run ended, as its last commit stored it. */
export type RunEnd = { summary: RunSummary; simulated: boolean }

/** Finds an owner for each root run that can move. The database is the truth: a wake-up that is lost only delays one. */
export interface Dispatcher {
  /** Begins to take up runs, those that were in flight when their owner died too. */
  open(): Promise<void>
  /** Resumes no run that may have killed a process before this settles, so that such a run can be cancelled first. */
  holdSuspects(until: Promise<unknown>): void
  /**
   * `stored` resolves once the run is on disk; if it rejects, the run has done nothing. `outcome` is given only if the
   * run ends in this process without ever parking, and spares the caller a read.
   */
  start(
    org: Org,
    identity: RunIdentity,
    request: RunRequest,
    run: NewRun,
  ): { stored: Promise<void>; outcome?: Promise<RunEnd | undefined> }
  /** Call it after the messages are in the run's inbox. */
  wake(runId: string, messages: InboxMessage[]): void
  /** Likewise, for a cancellation. A run that no process is executing is ended here, without being resumed. */
  cancel(runId: string, messages: InboxMessage[]): Promise<void>
  /** Takes no more work, and gives the calls in flight time to finish. */
  close(): Promise<void>
}

export const shuttingDown = () => new ApiError(503, 'shutting-down', 'The server is stopping. Try again shortly.')
