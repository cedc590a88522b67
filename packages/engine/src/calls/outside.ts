import { isObject, type Json, type Quantity } from '@skein/flow'
import type { EffectStubs } from '../journal/commit.ts'
import { stubPlaceOf } from '../journal/span.ts'
import { afterAcceptance, CallError, type Prepare } from '../ports.ts'
import { startOf } from '../values/start-of.ts'
import { failureAt } from '../work/failure.ts'
import { checkSize } from '../work/perform.ts'
import { abandoned, type Unit } from '../work/unit.ts'

type Call<T> = (signal: AbortSignal, prepare: Prepare) => Promise<T>

const LONGEST_QUESTION = 200
const SILENCE_MS = 300_000

/** So that a call with no `timeoutMs` cannot hang for ever. */
export const silenceMsOf = ({ timeoutMs }: { timeoutMs?: Quantity }) => (timeoutMs === undefined ? SILENCE_MS : 0)

/** Starts a call once everything that led to it is on disk. A server that is stopping starts none. */
export async function callOutside<T>(unit: Unit, call: Call<T>): Promise<T> {
  const { recorder, outsideCalls } = unit.runtime
  await unit.work(() => recorder.flush())
  let tries = 0
  return unit.work(async (signal) => {
    // It comes again after an outage, in which the run may have moved. Only its owner can commit.
    if (tries++ > 0) {
      recorder.requestCommit()
      await recorder.flush()
    }
    return outsideCalls.draining || unit.closed ? abandoned<T>() : outsideCalls.track(call(signal, (work) => work))
  })
}

/** For a call that must never be made twice. The journal knows that it left before it does. */
export async function callOnce<T>(unit: Unit, call: Call<T>): Promise<T> {
  const { span } = unit
  if (span.sending) {
    throw new CallError(
      'interrupted',
      'The server stopped while this call was unanswered. It may have had its effect, so it was not sent again',
    )
  }
  let hasLeft = false
  const settle = () => span.sending && unit.record({ type: 'answered' })
  unit.listen({ closed: () => hasLeft || settle() })
  unit.record({ type: 'sending' })
  try {
    const answer = await callOutside(unit, (signal) => {
      hasLeft = true
      return call(signal, async (work) => {
        hasLeft = false
        const prepared = await work
        // The journal says by now that nothing was sent.
        signal.throwIfAborted()
        hasLeft = true
        return prepared
      })
    })
    settle()
    return answer
  } catch (error) {
    if (error instanceof CallError && !error.unanswered) settle()
    throw error
  }
}

/** Check it within the call, so that a reply which is refused does not count as an answer. */
export function withinLimits<T extends Json>(reply: T, { runtime }: Unit): T {
  try {
    checkSize(reply, 'The reply', runtime.limits)
    return reply
  } catch (error) {
    throw afterAcceptance(error)
  }
}

/** The same on every try of this call or of a step around it, and different for every other call. */
export function callKeyOf({ runtime, span, earlier }: Unit): string {
  return `${runtime.request.id}-${(earlier.at(-1) ?? span).id}`
}

/** For a model, which can run it again with the result. Nothing within the run can catch it. */
export function notSupplied({ span, runtime }: Unit, cause: string, where: 'effects' | 'approvals', shape: string) {
  const key = JSON.stringify(runtime.request.guard?.keyOf(stubPlaceOf(span)))
  return failureAt(span, 'effect-not-supplied', `${cause} Supply its result as ${where}: { ${key}: ${shape} }`, 0)
}

/** What an evaluation's case gives in place of an effect or a decision. Nothing means that it may really happen. */
export function suppliedFor(
  unit: Unit,
  type: Exclude<Parameters<EffectStubs>[0]['type'], 'event'>,
  description: string,
): { result: Json } | undefined {
  const { stubs, guard } = unit.runtime.request
  if (!stubs) return undefined
  const { span } = unit
  const answer = stubs({ type, ...stubPlaceOf(span), description })
  if (answer === 'allow') return undefined
  if (!answer) {
    if (guard)
      throw notSupplied(
        unit,
        `It needs a decision on "${startOf(description, LONGEST_QUESTION)}".`,
        'approvals',
        'true or false',
      )
    const what = type === 'approval' ? 'decision for this approval' : `result for the effect ${description}`
    throw failureAt(span, 'effect-not-supplied', `The case supplies no ${what}`, 0)
  }
  unit.note({ supplied: true })
  return answer
}

/** The data that an evaluation's case gives for an event, or `null` if none comes. */
export function suppliedEvent(unit: Unit, key: string, canElapse: boolean): Json {
  const answer = unit.runtime.request.stubs?.({ type: 'event', ...stubPlaceOf(unit.span), description: key })
  const result = typeof answer === 'object' ? answer.result : { data: null }
  const data = isObject(result) ? result.data : undefined
  if (data === undefined || (data === null && !canElapse)) {
    if (unit.runtime.request.guard)
      throw notSupplied(unit, `The event ${key} does not come here.`, 'effects', '{ data }')
    const message = `The case does not supply the event ${key}. Give this step's result in effects, as { "data": … }`
    throw failureAt(unit.span, 'effect-not-supplied', message, 0)
  }
  if (data !== null) unit.note({ supplied: true })
  return data
}

/** Marks the span as changing something outside, which replays list and evaluations hold back. */
export async function withEffect(
  unit: Unit,
  description: string,
  cause: () => Promise<Json>,
  type: 'effect' | 'memory' = 'effect',
): Promise<Json> {
  const supplied = suppliedFor(unit, type, description)
  if (supplied) return supplied.result
  if (unit.span.notes.effect === undefined) unit.note({ effect: description })
  return cause()
}
