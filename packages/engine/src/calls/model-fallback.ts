import type { Unavailable } from '../journal/events.ts'
import { CallError, type FallbackPort, type ModelReply, type ModelRequest } from '../ports.ts'
import { firstDeadlineOf } from '../work/timeout.ts'
import { sleepInProcess } from '../work/timer.ts'
import type { Unit } from '../work/unit.ts'
import { completeWithTries, LONGEST_WAIT_MS, type Patience } from './model-tries.ts'

/** Where another model can answer, these are the longest wait between tries, and for a reply to begin. */
const SHORT_WAIT_MS = 5000
const SHORT_SILENCE_MS = 120_000
/** Silence that a step's short `timeoutMs` cut off sooner than this says nothing about other calls. */
const TELLING_SILENCE_MS = 10_000

type Answered = { model: string; reply: ModelReply; unavailable: Unavailable[] }
type RequestFor = (model: string) => ModelRequest

/** Asks the model, and while a provider is down, the next of its fallbacks. */
export async function completeWithFallbacks(unit: Unit, model: string, requestFor: RequestFor): Promise<Answered> {
  const port = unit.runtime.ports.models.fallbacks
  const others = port ? await unit.work(() => port.of(model)) : []
  if (port && others.length > 0) return askInTurn(unit, port, [model, ...others], requestFor)
  return { model, reply: await completeWithTries(unit, requestFor(model)), unavailable: [] }
}

async function askInTurn(unit: Unit, port: FallbackPort, chain: string[], requestFor: RequestFor): Promise<Answered> {
  const failures = new Map<string, CallError>()
  /** Those that were left without their usual tries, and when each may be asked again. */
  const passedOver = new Map<string, number>()

  async function ask(model: string, patience: Patience): Promise<Answered | CallError> {
    try {
      const reply = await completeWithTries(unit, requestFor(model), patience)
      port.markUp(model)
      const before = [...failures].filter(([other]) => chain.indexOf(other) < chain.indexOf(model))
      return { model, reply, unavailable: before.map(([other, { message }]) => ({ model: other, reason: message })) }
    } catch (error) {
      if (!(error instanceof CallError)) throw error
      const wasRushed = error.unanswered && (patience.silenceMs ?? Infinity) < TELLING_SILENCE_MS
      if (!error.isDown) port.markUp(model)
      else if (!wasRushed) port.markDown(model, error.message, error.busy?.retryAfterMs)
      failures.set(model, error)
      const { bill } = error
      if (bill && model !== chain[0]) unit.note({ model: { provider: bill.provider, id: bill.modelId, name: model } })
      // The caller sends fewer turns, and no other model may get round a budget.
      if (error.tooLong || error.code === 'over-budget') throw joined(failures, error)
      return error
    }
  }

  for (const model of chain) {
    const isLast = model === chain.at(-1)
    const outage = isLast ? undefined : port.outageOf(model)
    if (outage && !outage.isDueForTry) {
      const message = `${outage.reason} (in an earlier call, so it was passed over)`
      failures.set(model, new CallError('model-error', message))
      passedOver.set(model, outage.retryAt)
      continue
    }
    const patience: Patience = isLast ? {} : { ...shortPatience(unit), tries: outage && 1 }
    const result = await ask(model, patience)
    if (!(result instanceof CallError)) return result
    if (!result.isDown) break
    const askedMs = result.busy?.retryAfterMs ?? 0
    if (askedMs > (patience.longestWaitMs ?? Infinity)) passedOver.set(model, Date.now() + askedMs)
  }

  // A fallback that fails must not fail a call which would have succeeded without it.
  for (const [model, retryAt] of passedOver) {
    if (retryAt > Math.min(Date.now() + LONGEST_WAIT_MS, firstDeadlineOf(unit))) continue
    await sleepInProcess(unit, retryAt)
    const result = await ask(model, { ...shortPatience(unit), tries: 1 })
    if (!(result instanceof CallError)) return result
  }
  throw joined(failures, [...failures.values()][0])
}

/** Leaves the fallback half of the time that a `timeoutMs` still allows. */
function shortPatience(unit: Unit): Patience {
  const shareMs = Math.max(1, Math.floor((firstDeadlineOf(unit) - Date.now()) / 2))
  return { longestWaitMs: Math.min(SHORT_WAIT_MS, shareMs), silenceMs: Math.min(SHORT_SILENCE_MS, shareMs) }
}

/** Names each model's failure, and is in all else like the one that `decides`. */
function joined(failures: Map<string, CallError>, decides: CallError | undefined): CallError {
  const lines = [...failures].map(([model, { message }], at) =>
    at === 0 ? message : `The fallback "${model}" gave no answer either. ${message}`,
  )
  return new CallError(decides?.code ?? 'model-error', lines.join('\n'), { ...decides })
}
