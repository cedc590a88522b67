// How each run of a proposal ended. It is kept with the turn, since retention may delete the run first.
import type { Failure } from '@skein/engine'
import { valueAt } from '@skein/flow'
import { keepEnding, type Turn, type TurnEnding } from '@skein/store/assistant'
import { findRun } from '@skein/store/runs'
import { valuesOf } from '@skein/store/values'
import type { Org } from '../../evaluations/context.ts'
import { REQUEST_BUDGET_SPENT } from '../../runs/dispatch/request-budget.ts'
import { hasEnded, openTrace } from '../../runs/records/read.ts'
import { MEASURE_STEP, MOST_MODEL_CALLS_A_ROUND } from './document.ts'

/** A turn is stored just before its run. */
const STARTING_MS = 60_000

const LOST: TurnEnding = {
  status: 'failed',
  answer: null,
  error: { code: 'run-lost', message: "The assistant's run is not on record, so it is not known whether it finished." },
}

function inWords({ code, message, path }: Failure): TurnEnding['error'] {
  if (path[0] === MEASURE_STEP) return { code: 'not-measured', message: `The proposal was not measured. ${message}` }
  if (code === 'max-iterations')
    return {
      code,
      message: `The assistant had not finished after ${MOST_MODEL_CALLS_A_ROUND} turns, which is its limit.`,
    }
  if (message.includes(REQUEST_BUDGET_SPENT))
    return { code, message: 'The assistant spent the budget of one request before it had finished.' }
  return { code, message }
}

/** From the trace, since a run that ends while it is measured has an answer and no output. */
export async function answerOf(org: Org, runId: string): Promise<string | null> {
  const work = (await openTrace(org, runId)).top?.children.find(({ name }) => name === 'work')
  const answer = work?.status === 'succeeded' && valueAt(await valuesOf(org.db).read(work.output), ['last', 'answer'])
  return typeof answer === 'string' ? answer : null
}

/** `ending` stays null while the run goes on. */
export async function withEnding(org: Org, turn: Turn): Promise<Turn> {
  if (turn.ending) return turn
  const run = await findRun(org.db, turn.runId)
  if (!run) return { ...turn, ending: Date.now() - turn.askedAt < STARTING_MS ? null : LOST }
  if (!hasEnded(run)) return turn
  const status = run.status as TurnEnding['status']
  const error = status === 'failed' && run.error ? inWords(run.error) : null
  const ending = { status, answer: await answerOf(org, run.id), error }
  await keepEnding(org.db, run.id, ending)
  return { ...turn, ending }
}
