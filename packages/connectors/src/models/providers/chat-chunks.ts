import { mapOpenAICompatibleFinishReason } from '@ai-sdk/openai-compatible/internal'
import { JSONParseError, type LanguageModelV3StreamPart, TypeValidationError } from '@ai-sdk/provider'
import { StreamingToolCallTracker } from '@ai-sdk/provider-utils'
import { valueAt } from '@skein/flow'
import * as z from 'zod'
import { type ChatUsage, chatUsageSchema, toSdkUsage } from './chat-usage.ts'

const text = z.string().nullish()
const count = z.number().nullish()

const callSchema = z.object({
  index: count,
  id: text,
  function: z.object({ name: text, arguments: text }),
  extra_content: z.object({ google: z.object({ thought_signature: text }).nullish() }).nullish(),
})

const deltaSchema = z.object({
  content: z.union([z.string(), z.array(z.looseObject({ type: z.string() }))]).nullish(),
  refusal: z.unknown().optional(),
  reasoning_content: text,
  reasoning: text,
  tool_calls: z.array(callSchema).nullish(),
})

const chunkSchema = z.object({
  choices: z.array(z.object({ delta: deltaSchema.nullish(), finish_reason: text })),
  usage: chatUsageSchema.nullish(),
})

type CallDelta = z.infer<typeof callSchema>

/** The AI SDK sends Gemini's thought signatures back only from under this name. */
function signatureOf({ extra_content }: CallDelta) {
  const thoughtSignature = extra_content?.google?.thought_signature
  return thoughtSignature ? { google: { thoughtSignature } } : undefined
}

/** Turns the chunks of a chat completion into the parts that the AI SDK's providers give. */
export class ChatChunks {
  readonly #onPart: (part: LanguageModelV3StreamPart) => void
  readonly #calls: StreamingToolCallTracker<CallDelta>
  /** By index. Some hosts name a call only in a later chunk, and the tracker takes none without a name. */
  readonly #unnamed = new Map<number, CallDelta>()
  readonly #named = new Set<number>()
  #usage: ChatUsage | undefined
  #reason: string | undefined
  #hasRefusal = false

  constructor(onPart: (part: LanguageModelV3StreamPart) => void) {
    this.#onPart = onPart
    this.#calls = new StreamingToolCallTracker<CallDelta>(
      { enqueue: (part) => part && onPart(part) },
      { extractMetadata: signatureOf, buildToolCallProviderMetadata: (metadata) => metadata },
    )
  }

  read(json: string): void {
    const chunk = parse(json)
    this.#onPart({ type: 'raw', rawValue: chunk })
    if (valueAt(chunk, ['error'])) throw chunk
    const { data, error } = chunkSchema.safeParse(chunk)
    if (!data) throw new TypeValidationError({ value: chunk, cause: error })
    const [choice] = data.choices
    this.#usage = data.usage ?? this.#usage
    this.#reason = choice?.finish_reason ?? this.#reason
    if (choice?.delta) this.#readDelta(choice.delta)
  }

  end(): void {
    for (const call of this.#unnamed.values()) this.#calls.processDelta(call)
    this.#calls.flush()
    const unified = mapOpenAICompatibleFinishReason(this.#reason, { hasRefusal: this.#hasRefusal })
    const usage = toSdkUsage(this.#usage)
    this.#onPart({ type: 'finish', finishReason: { unified, raw: this.#reason }, usage })
  }

  #readDelta({ content, refusal, reasoning_content, reasoning, tool_calls }: z.infer<typeof deltaSchema>): void {
    this.#write('reasoning-delta', reasoning_content ?? reasoning)
    this.#write('text-delta', content)
    // Mistral's content is a list, with its reasoning among it.
    for (const part of Array.isArray(content) ? content : []) {
      if (part.type === 'text') this.#write('text-delta', part.text)
      const thoughts = part.type === 'thinking' && Array.isArray(part.thinking) ? part.thinking : []
      for (const thought of thoughts) if (thought?.type === 'text') this.#write('reasoning-delta', thought.text)
    }
    if (typeof refusal === 'string' && refusal) this.#hasRefusal = true
    this.#write('text-delta', refusal)
    for (const call of tool_calls ?? []) this.#readCall(call)
  }

  #write(type: 'text-delta' | 'reasoning-delta', delta: unknown): void {
    if (typeof delta === 'string' && delta) this.#onPart({ type, id: type, delta })
  }

  #readCall(delta: CallDelta): void {
    const { index } = delta
    if (typeof index !== 'number' || this.#named.has(index)) return void this.#calls.processDelta(delta)
    const before = this.#unnamed.get(index)
    const { name, arguments: more } = delta.function
    const call = {
      index,
      id: before?.id ?? delta.id,
      function: { name, arguments: (before?.function.arguments ?? '') + (more ?? '') },
      extra_content: before?.extra_content ?? delta.extra_content,
    }
    if (typeof name !== 'string') return void this.#unnamed.set(index, call)
    this.#unnamed.delete(index)
    this.#named.add(index)
    this.#calls.processDelta(call)
  }
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json)
  } catch (cause) {
    throw new JSONParseError({ text: json, cause })
  }
}
