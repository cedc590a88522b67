import type { LanguageModelV3, LanguageModelV3CallOptions, LanguageModelV3FunctionTool } from '@ai-sdk/provider'
import type { Json } from '@skein/flow'
import { jsonOrText } from '../json-or-text.ts'
import { fetchIn } from '../sdk-fetch.ts'
import type { ChatCall } from './dialect.ts'

type SdkChat = Pick<LanguageModelV3CallOptions, 'providerOptions'> & {
  model(send: typeof fetch): LanguageModelV3
  eachTool?: Partial<LanguageModelV3FunctionTool>
  /** Changes an event's data before the SDK parses it. */
  rewriteEvent?(data: string): string
  /** The text of an event that only adds to the reply's text. Most do, and they need not go through the SDK. */
  textOfEvent?(event: Json): unknown
}

/**
 * Calls the AI SDK's provider directly. Its `streamText` would add retries, a tool loop and argument parsing, all of
 * which the engine does itself, so that each is journalled.
 */
export async function chatThroughSdk({ request, prompt, exchange, onPart }: ChatCall, chat: SdkChat): Promise<void> {
  let eventsWithinSdk = 0
  let isWritingText = false

  function filter(data: string): string | undefined {
    // Text must not overtake what the SDK has yet to give.
    const text = isWritingText && eventsWithinSdk === 0 ? chat.textOfEvent?.(jsonOrText(data)) : undefined
    if (typeof text === 'string') return void onPart({ type: 'text-delta', id: 'text', delta: text })
    eventsWithinSdk++
    return chat.rewriteEvent?.(data) ?? data
  }

  const { stream } = await chat.model(fetchIn(exchange, filter)).doStream({
    prompt,
    tools: request.tools.map(({ name, description, parameters }) => ({
      type: 'function',
      name,
      description,
      inputSchema: parameters,
      ...chat.eachTool,
    })),
    responseFormat: request.outputSchema && { type: 'json', schema: request.outputSchema },
    temperature: request.temperature,
    maxOutputTokens: request.maxOutputTokens,
    providerOptions: chat.providerOptions,
    includeRawChunks: true,
    abortSignal: exchange.signal,
  })
  for await (const part of stream) {
    if (part.type === 'raw') eventsWithinSdk--
    isWritingText = part.type === 'text-delta'
    onPart(part)
  }
}
