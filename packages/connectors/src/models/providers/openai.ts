import { createOpenAI } from '@ai-sdk/openai'
import { REASONING_EFFORTS, valueAt } from '@skein/flow'
import { isOpenAiAddress, REFUSED_BY_OPENAI } from '../presets.ts'
import { efforts, type Feature } from '../refused.ts'
import type { ProviderDialect } from './dialect.ts'
import { rewritingBody } from './rewrite-body.ts'
import { suitsStrictMode } from './schema-traits.ts'
import { chatThroughSdk } from './sdk-chat.ts'

export const dialect: ProviderDialect = {
  home: 'https://api.openai.com/v1',
  refuses: ({ model, baseUrl }) => [
    ...(!baseUrl || isOpenAiAddress(baseUrl) ? REFUSED_BY_OPENAI : []),
    ...effortsLackedBy(model),
  ],
  takesSchema: () => true,
  chat({ connection, config }, call) {
    const { outputSchema, reasoning } = call.request
    return chatThroughSdk(call, {
      model(send) {
        // The SDK sends an effort only for the names that it knows, and a deployment may have any name.
        const fetch = reasoning ? rewritingBody(send, (body) => ({ ...body, reasoning: { effort: reasoning } })) : send
        return createOpenAI({ ...connection, fetch }).responses(config.model)
      },
      textOfEvent: (event) => valueAt(event, ['type']) === 'response.output_text.delta' && valueAt(event, ['delta']),
      providerOptions: {
        // The journal is the only record: reasoning comes back encrypted and is handed in again with the next turn.
        openai: { store: false, strictJsonSchema: suitsStrictMode(outputSchema), reasoningEffort: reasoning },
      },
      // Strict mode would refuse optional parameters. The engine checks the arguments.
      eachTool: { strict: false },
    })
  },
  embedding: (connection, model) => createOpenAI(connection).embeddingModel(model),
}

function effortsLackedBy(model: string): Feature[] {
  if (/^(gpt-[34]|chatgpt-|gpt-5-chat)/.test(model)) return efforts(...REASONING_EFFORTS)
  if (/^o\d/.test(model)) return efforts('none', 'minimal')
  if (/^gpt-5(-|$)/.test(model)) return efforts('none')
  return /^gpt-(5\.\d|[6-9])/.test(model) ? efforts('minimal') : []
}
