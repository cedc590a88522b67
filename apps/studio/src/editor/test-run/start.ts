import { applicablePins, conform, errorsOf, isObject, type JsonObject } from '@skein/flow'
import { lacks } from '../../api/rights.ts'
import { client } from '../../api/trpc.ts'
import { plural } from '../../ui/index.ts'
import { flush, getDocument, getDraftOverrides, useProblems } from '../draft/index.ts'
import { setupOf, showTestRun, useTestRun } from './store.ts'

/** Why the draft cannot run, if it cannot. */
export function useReasonAgainstRun(): string | false {
  const errors = errorsOf(useProblems()).length
  return lacks('drafts:test') || (errors > 0 && `Fix ${plural(errors, 'error')} first: see Problems, under the canvas`)
}

/** The input without keys that the agent no longer declares, and what is wrong with the rest. */
export function checkInput(given: JsonObject | null) {
  const fields = getDocument().inputs ?? {}
  const input = Object.fromEntries(Object.entries(given ?? {}).filter(([name]) => Object.hasOwn(fields, name)))
  return { input, misfits: conform(input, fields, { unknownKeys: 'drop' }).misfits }
}

export const livePins = (pins: JsonObject, only: string | undefined) => applicablePins(getDocument(), pins, [only])

/** Saves the draft, starts a test run of it and shows that run. */
export async function startTest(asked: { input: JsonObject; only?: string; sessionId?: string }): Promise<string> {
  const state = useTestRun.getState()
  const { agent, context } = state
  if (agent === null) throw new Error('No agent is open.')
  const { sessionId, pins } = setupOf(state)
  await flush()
  const { id } = await client.runs.test.mutate({
    agent,
    sessionId: sessionId.trim() || undefined,
    context: isObject(context) ? context : undefined,
    drafts: [...getDraftOverrides()],
    pins: livePins(pins, asked.only),
    ...asked,
  })
  if (useTestRun.getState().agent === agent) showTestRun(id)
  return id
}
