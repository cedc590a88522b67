import type { LanguageModelV3, LanguageModelV3CallOptions, LanguageModelV3FunctionTool } from '@ai-sdk/provider'
import type { ChatCall } from './dialect.ts'

type Settings = Pick<LanguageModelV3CallOptions, 'providerOptions'> & {
  eachTool?: Partial<LanguageModelV3FunctionTool>
}

/**
 * Calls the AI SDK's provider directly. Its `streamText` would add retries, a tool loop and argument parsing, all of
 * which the engine does itself, so that each is journalled.
 */
export async function chatThroughSdk(
  model: LanguageModelV3,
  { request, prompt, exchange, onPart }: ChatCall,
  { providerOptions, eachTool }: Settings,
): Promise<void> {
  const { stream } = await model.doStream({
    prompt,
    tools: request.tools.map(({ name, description, parameters }) => ({
      type: 'function',
      name,
      description,
      inputSchema: parameters,
      ...eachTool,
    })),
    responseFormat: request.outputSchema && { type: 'json', schema: request.outputSchema },
    temperature: request.temperature,
    maxOutputTokens: request.maxOutputTokens,
    providerOptions,
    includeRawChunks: true,
    abortSignal: exchange.signal,
  })
  for await (const part of stream) onPart(part)
}
