import type { WakeUp } from '@skein/engine'
import { endWait } from '@skein/store/suspensions'
import { ApiError, invalidInput } from '../../platform/errors.ts'
import type { Org } from '../context.ts'
import { openTrace } from '../records/read.ts'

const notWaiting = () => new ApiError(409, 'not-pending', 'This step no longer waits')

/** Ends one wait of a test run. An event that is sent this way reaches no other run. */
export async function endTestWait(org: Org, runId: string, key: string, wakeUp: WakeUp): Promise<void> {
  const { root, journal } = await openTrace(org, runId)
  if (root.source !== 'test')
    throw new ApiError(409, 'not-a-test-run', 'Only a wait in a test run can be ended by hand')
  const suspension = journal.trace.suspended.get(key)?.suspension
  if (!suspension) throw notWaiting()
  if ((wakeUp.by === 'event' ? suspension.event : suspension.until) === null) {
    throw invalidInput([
      { field: 'key', message: `This step waits for no ${wakeUp.by === 'event' ? 'event' : 'time'}` },
    ])
  }
  const messages = await endWait(org.db, root.id, key, wakeUp)
  if (messages.length === 0) throw notWaiting()
  org.app.dispatcher.wake(root.id, messages)
}
