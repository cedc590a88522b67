import { own, parseJson } from '@skein/flow'
import { client } from '../../api/trpc.ts'
import { messageOf, toast } from '../../ui/index.ts'
import { setPin, setupOf, useTestRun } from './store.ts'

/** Pins the step's result in the last test run, or that of one of its spans. It is fetched anew, since the store may hold only a preview. */
export async function pinResult(name: string, span?: number): Promise<void> {
  const state = useTestRun.getState()
  const { runId } = setupOf(state)
  const step = own(state.steps, name)
  try {
    if (!runId || step?.status !== 'succeeded') throw new Error(`${name} has no result to pin. Run a test first.`)
    setPin(name, parseJson(await client.trace.value.query({ runId, span: span ?? step.span, part: 'output' })))
  } catch (error) {
    toast.error(messageOf(error))
  }
}
