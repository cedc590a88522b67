import type { JSONObject, LanguageModelV3StreamPart, LanguageModelV3Usage } from '@ai-sdk/provider'
import type { ToolCall } from '@skein/engine'
import type { Json } from '@skein/flow'
import type { BoundedExchange } from './bounded-exchange.ts'
import { type Ending, endingOf } from './ending.ts'
import { ENDED_EARLY } from './failure.ts'
import { unmarkNumbers } from './large-numbers.ts'
import { type Annotated, authorOf, type ProviderState } from './provider-state.ts'
import type { ChatCall } from './providers/dialect.ts'
import { RawChunks } from './raw-chunks.ts'
import type { Tokens, TurnJob, TurnResult } from './turn.ts'

export type Collected = {
  turn: TurnResult
  ending: Ending
  usage: LanguageModelV3Usage
  /** The SDK asked for fewer tokens than the step did, since the model writes no more. */
  isLimitLowered: boolean
}

/** Reads one streamed turn to its end. */
export async function collect(
  stream: (onPart: ChatCall['onPart']) => Promise<void>,
  exchange: BoundedExchange,
  { config, onText }: TurnJob,
): Promise<Collected> {
  let text = ''
  let isLimitLowered = false
  let finish: (LanguageModelV3StreamPart & { type: 'finish' }) | undefined
  const chunks = new RawChunks((content) => exchange.count(content))
  const toolCalls: ToolCall[] = []
  const thoughts = new Map<string, Annotated>()
  const state: ProviderState = { author: authorOf(config), reasoning: [], calls: {} }

  function onPart(part: LanguageModelV3StreamPart): void {
    if ('delta' in part) exchange.count(part.delta)
    switch (part.type) {
      case 'stream-start':
        isLimitLowered = part.warnings.some(
          (warning) => warning.type === 'unsupported' && warning.feature === 'maxOutputTokens',
        )
        break
      case 'raw':
        chunks.read(part.rawValue)
        break
      case 'text-start':
      case 'text-delta':
      case 'text-end':
        state.text = part.providerMetadata ?? state.text
        if ('delta' in part && part.delta) {
          text += part.delta
          onText(part.delta)
        }
        break
      case 'reasoning-start':
      case 'reasoning-delta':
      case 'reasoning-end': {
        const thought = thoughts.get(part.id) ?? { text: '' }
        thoughts.set(part.id, thought)
        thought.text += 'delta' in part ? part.delta : ''
        thought.metadata = part.providerMetadata ?? thought.metadata
        break
      }
      case 'tool-call':
        toolCalls.push({
          id: part.toolCallId,
          name: part.toolName,
          arguments: part.input.trim() ? unmarkNumbers(part.input) : '{}',
        })
        if (part.providerMetadata) state.calls[part.toolCallId] = part.providerMetadata
        break
      case 'finish':
        finish = part
        break
      case 'error':
        throw part.error
    }
  }
  await stream(onPart)

  const { unified, raw } = finish?.finishReason ?? {}
  const hasReason = raw || (unified !== 'other' && unified !== 'error') || chunks.nativeReason
  if (!finish || !(hasReason || chunks.isClosed || exchange.endsWithDone)) {
    throw Object.assign(new Error('Its reply ended before it was complete'), { code: ENDED_EARLY })
  }
  const ending = endingOf(finish.finishReason, chunks.nativeReason)

  // Unsigned reasoning matters only to the turn that follows a tool call.
  const reasoning = [...thoughts.values()]
  const kept = reasoning.filter((thought) => thought.metadata || toolCalls.length > 0)
  state.fields = chunks.fieldsFor(kept.map((thought) => thought.text).join('')) as JSONObject | undefined
  state.reasoning = state.fields ? [] : kept
  const hasState = state.reasoning.length > 0 || state.fields || state.text || Object.keys(state.calls).length > 0
  const turn = {
    text,
    reasoning: reasoning.flatMap((thought) => thought.text || []).join('\n\n') || undefined,
    toolCalls,
    cutOff: ending.kind === 'limit' || ending.kind === 'window',
    tokens: tokensOf(finish.usage),
    providerState: hasState ? (JSON.parse(JSON.stringify(state)) as Json) : undefined,
  }
  return { turn, ending, usage: finish.usage, isLimitLowered }
}

/** Every prompt has tokens, so a server that counts none did not count. */
function tokensOf({ inputTokens, outputTokens }: LanguageModelV3Usage): Tokens | null {
  if (!inputTokens.total && !outputTokens.total) return null
  const total = Math.max(0, inputTokens.total ?? 0)
  const read = Math.max(0, Math.min(inputTokens.cacheRead ?? 0, total))
  const written = Math.max(0, Math.min(inputTokens.cacheWrite ?? 0, total - read))
  return {
    inputTokens: total,
    outputTokens: Math.max(0, outputTokens.total ?? 0),
    ...(read + written > 0 && { cached: { read, written } }),
  }
}
