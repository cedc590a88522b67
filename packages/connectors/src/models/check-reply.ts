import type { LanguageModelV3Usage } from '@ai-sdk/provider'
import { CallError } from '@skein/engine'
import type { Collected } from './collect.ts'
import { roundedNumberIn } from './large-numbers.ts'
import { fewestTokens, fewestTokensIn } from './tokens.ts'
import type { TurnJob } from './turn.ts'

/** No model's window or longest reply is smaller, so a count below these says nothing about either. */
const SMALLEST_WINDOW = 2000
const SMALLEST_REPLY_LIMIT = 1000

const count = (tokens: number) => Math.round(tokens).toLocaleString('en-US')

/** Throws or warns if a reply that arrived is not what it seems. */
export function checkReply(reply: Collected, attachedTexts: string[], job: TurnJob): void {
  const texts = () => [...job.request.messages.map(({ text }) => text), ...attachedTexts]
  checkEnding(reply, job)
  checkPromptCount(reply.usage, attachedTexts, job)
  checkLimit(reply, job)
  for (const call of reply.turn.toolCalls) {
    const rounded = roundedNumberIn(call.arguments, texts)
    if (!rounded) continue
    throw new Error(
      `Its call of ${call.name} has ${rounded.written}, which is ${rounded.original} rounded. The provider does not keep so many digits: make that parameter a string`,
    )
  }
}

function checkEnding({ ending: { kind, reason }, turn }: Collected, { warn, request }: TurnJob): void {
  if (kind === 'failure') throw new Error(`The provider stopped the reply (${reason})${turn.text && `: ${turn.text}`}`)
  const warnOfEnding = (why: string) =>
    warn('unknown-ending', `The model "${request.model}" ${why}, so its reply may not be complete`)
  if (kind === 'calls' && turn.toolCalls.length === 0) warnOfEnding(`ended with "${reason}" and called no tool`)
  if (kind !== 'unknown') return
  warnOfEnding(reason ? `ended with "${reason.slice(0, 100)}", which Skein does not know` : 'gave no reason for ending')
}

/** The engine takes a cut-off for the step's own `maxOutputTokens` whenever the step has one. */
function checkLimit({ ending, usage, isLimitLowered }: Collected, { request }: TurnJob): void {
  const { maxOutputTokens: limit, model } = request
  if (limit === undefined || (ending.kind !== 'limit' && ending.kind !== 'window')) return
  const read = usage.inputTokens.total ?? 0
  const written = usage.outputTokens.total ?? 0
  const isCountConclusive = written > 0 && (read + written >= SMALLEST_WINDOW || written >= SMALLEST_REPLY_LIMIT)
  const isEarly = isLimitLowered ? written < limit : isCountConclusive && written < 0.9 * limit
  if (ending.kind === 'limit' && !isEarly) return
  const why =
    ending.kind === 'window'
      ? 'its context window is full. Send it less, or use a model with a larger window'
      : `its context window or its own limit ended it after ${count(written)} tokens, short of maxOutputTokens (${count(limit)})`
  throw new CallError('invalid-output', `The reply of the model "${model}" was cut off: ${why}`, { unanswered: true })
}

function checkPromptCount({ inputTokens }: LanguageModelV3Usage, attachedTexts: string[], job: TurnJob): void {
  const counted = inputTokens.total ?? 0
  if (counted === 0) return
  // Not reasoning, which hosts may drop, nor media, whose tokens cannot be guessed.
  const sent = attachedTexts.reduce((sum, text) => sum + fewestTokens(text), fewestTokensIn(job.request.messages))
  const isFarFewer = counted < 0.75 * sent && sent - counted >= SMALLEST_WINDOW / 2
  const fillsUsualWindow = counted >= SMALLEST_WINDOW && 2 ** Math.ceil(Math.log2(counted)) - counted < 8
  if (!isFarFewer && !(fillsUsualWindow && counted < sent)) return
  job.warn(
    'prompt-truncated',
    `The model "${job.request.model}" counted ${count(counted)} tokens of a prompt that has ${count(sent)} or more, so it probably did not read all of it. Raise its context window (in Ollama, OLLAMA_CONTEXT_LENGTH), or send less`,
  )
}
