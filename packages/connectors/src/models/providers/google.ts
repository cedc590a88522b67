import { createGoogleGenerativeAI } from '@ai-sdk/google'
import type { JSONObject } from '@ai-sdk/provider'
import type { ModelRequest } from '@skein/engine'
import { type JsonObject, REASONING_EFFORTS, type ReasoningEffort } from '@skein/flow'
import { markStreamedNumbers } from '../large-numbers.ts'
import { efforts, type Feature } from '../refused.ts'
import { type ModelTarget, type ProviderDialect, THINKING_BUDGETS } from './dialect.ts'
import { rewritingBody } from './rewrite-body.ts'
import { chatThroughSdk } from './sdk-chat.ts'

/** Gemini 2.5 Pro always thinks. */
const LEAST_PRO_BUDGET = 128

export const dialect: ProviderDialect = {
  home: 'https://generativelanguage.googleapis.com/v1beta',
  refuses: ({ model }) => ['type-lists', ...thinkingLackedBy(model)],
  // Most Gemini models refuse a request with both functions and a JSON reply.
  takesSchema: (_schema, { tools }) => tools.length === 0,
  chat(target, call) {
    const { request } = call
    const hasSchemas = request.tools.length > 0 || request.outputSchema
    const thinkingConfig = request.reasoning && thinking(request.reasoning, target)
    return chatThroughSdk(call, {
      model(send) {
        const fetch = hasSchemas ? rewritingBody(send, (body) => withJsonSchemas(body, request)) : send
        return createGoogleGenerativeAI({ ...target.connection, fetch }).chat(target.config.model)
      },
      rewriteEvent: markStreamedNumbers,
      providerOptions: { google: { structuredOutputs: false, thinkingConfig } },
      // The SDK would put each schema into Gemini's OpenAPI form, and throws on what that cannot say, such as `$ref`.
      eachTool: { inputSchema: { type: 'object' } },
    })
  },
  embedding: (connection, model) => createGoogleGenerativeAI(connection).embeddingModel(model),
}

/** Gemini takes JSON Schema as it is, in fields that the SDK does not use. */
function withJsonSchemas(body: JsonObject, { tools, outputSchema }: ModelRequest) {
  const functionDeclarations = tools.map(({ name, description, parameters }) => ({
    name,
    description,
    parametersJsonSchema: parameters,
  }))
  return {
    ...body,
    generationConfig: { ...(body.generationConfig as JsonObject), responseJsonSchema: outputSchema },
    tools: tools.length > 0 ? [{ functionDeclarations }] : undefined,
  }
}

function thinkingLackedBy(model: string): Feature[] {
  const version = Number(/gemini-(\d+(\.\d+)?)/.exec(model)?.[1])
  if (version < 2.5) return efforts(...REASONING_EFFORTS)
  if (version < 3) return ['thinkingLevel']
  const lacksMinimal = /gemini-.*pro/.test(model) || (version >= 3.7 && !model.includes('lite'))
  return lacksMinimal ? efforts('none', 'minimal') : []
}

function thinking(effort: ReasoningEffort, { config, refused }: ModelTarget): JSONObject {
  const includeThoughts = effort !== 'none'
  if (!refused.has('thinkingLevel')) return { includeThoughts, thinkingLevel: effort === 'none' ? 'minimal' : effort }
  const least = /gemini-.*pro/.test(config.model) ? LEAST_PRO_BUDGET : 0
  return { includeThoughts, thinkingBudget: effort === 'none' ? least : THINKING_BUDGETS[effort] }
}
