import { createOpenAI } from '@ai-sdk/openai'
import { REASONING_EFFORTS } from '@skein/flow'
import { isOpenAiAddress, REFUSED_BY_OPENAI } from '../presets.ts'
import { efforts, type Feature } from '../refused.ts'
import type { ProviderDialect } from './dialect.ts'
import { rewritingBody } from './rewrite-body.ts'
import { suitsStrictMode } from './schema-traits.ts'

export const dialect: ProviderDialect = {
  home: 'https://api.openai.com/v1',
  refuses: ({ model, baseUrl }) => [
    ...(!baseUrl || isOpenAiAddress(baseUrl) ? REFUSED_BY_OPENAI : []),
    ...effortsLackedBy(model),
  ],
  takesSchema: () => true,
  // Strict mode would refuse optional parameters. The engine checks the arguments.
  toolSettings: { strict: false },
  chat({ connection, config }, { reasoning }) {
    // The SDK sends an effort only for the names that it knows, and a deployment may have any name.
    const withEffort = rewritingBody(connection.fetch, (body) => ({ ...body, reasoning: { effort: reasoning } }))
    return createOpenAI({ ...connection, fetch: reasoning ? withEffort : connection.fetch }).responses(config.model)
  },
  options: (_target, { outputSchema, reasoning }) => ({
    providerOptions: {
      // The journal is the only record: reasoning comes back encrypted and is handed in again with the next turn.
      openai: { store: false, strictJsonSchema: suitsStrictMode(outputSchema), reasoningEffort: reasoning },
    },
  }),
  embedding: (connection, model) => createOpenAI(connection).embeddingModel(model),
}

function effortsLackedBy(model: string): Feature[] {
  if (/^(gpt-[34]|chatgpt-|gpt-5-chat)/.test(model)) return efforts(...REASONING_EFFORTS)
  if (/^o\d/.test(model)) return efforts('none', 'minimal')
  if (/^gpt-5(-|$)/.test(model)) return efforts('none')
  return /^gpt-(5\.\d|[6-9])/.test(model) ? efforts('minimal') : []
}
