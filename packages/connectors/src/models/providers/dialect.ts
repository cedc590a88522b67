import type { EmbeddingModelV3, LanguageModelV3Prompt, LanguageModelV3StreamPart } from '@ai-sdk/provider'
import type { ModelRequest } from '@skein/engine'
import type { JsonObject } from '@skein/flow'
import type { BoundedExchange } from '../bounded-exchange.ts'
import type { ModelConfig, Provider } from '../config.ts'
import { presetOf } from '../presets.ts'
import type { Feature, RefusedFeatures } from '../refused.ts'

export type RemoteProvider = Exclude<Provider, 'simulated'>

/** Both are always given: the AI SDK would otherwise read them from the server's environment. */
export type ProviderConnection = {
  baseURL: string
  apiKey: string
  headers?: Record<string, string>
}

/** The model that is asked, and all that it is known to refuse. */
export type ModelTarget = { connection: ProviderConnection; config: ModelConfig; refused: RefusedFeatures }

/** One turn, as its host takes it. `prompt` holds the request's messages. */
export type ChatCall = {
  request: ModelRequest
  prompt: LanguageModelV3Prompt
  exchange: BoundedExchange
  onPart(part: LanguageModelV3StreamPart): void
}

/** How one provider is asked. */
export type ProviderDialect = {
  /** The provider's own address, which needs a key. */
  home?: string
  /** What this model is known to refuse before it has been asked. */
  refuses(config: ModelConfig): Feature[]
  /** Whether the provider's own structured output can hold this reply. If not, the schema is offered as a tool. */
  takesSchema(schema: JsonObject, request: ModelRequest, config: ModelConfig): boolean
  /** Whether this model, when it reasons, refuses a tool loop in which a turn lacks its reasoning. */
  needsOwnReasoning?(config: ModelConfig): boolean
  /** Resolves when the reply has ended. */
  chat(target: ModelTarget, call: ChatCall): Promise<void>
  embedding?(connection: ProviderConnection & { fetch: typeof fetch }, model: string): EmbeddingModelV3
}

const DIALECTS: Record<RemoteProvider, () => Promise<{ dialect: ProviderDialect }>> = {
  openai: () => import('./openai.ts'),
  anthropic: () => import('./anthropic.ts'),
  google: () => import('./google.ts'),
  'openai-compatible': () => import('./openai-compatible.ts'),
}

/** `import` resolves its path anew each time. */
const loaded: Partial<Record<RemoteProvider, ProviderDialect>> = {}

export async function connect(provider: RemoteProvider, config: ModelConfig) {
  const { baseUrl, apiKey = '' } = config
  loaded[provider] ??= (await DIALECTS[provider]()).dialect
  const dialect = loaded[provider]
  const baseURL = baseUrl ?? (apiKey ? dialect.home : undefined)
  if (!baseURL) throw new Error('It has no API key. Add one under Settings, Models')
  const connection: ProviderConnection = { baseURL, apiKey }
  return { dialect, connection: presetOf(config) === 'azure' ? atAzure(connection) : connection }
}

/** Azure's portal shows a resource's address or a deployment's. Its v1 API serves both, and needs no `api-version`. */
function atAzure(connection: ProviderConnection): ProviderConnection {
  const { origin, pathname } = new URL(connection.baseURL)
  const isFromPortal = /^(\/openai(\/deployments\/.+)?)?\/?$/.test(pathname)
  return {
    ...connection,
    baseURL: isFromPortal ? `${origin}/openai/v1` : connection.baseURL,
    headers: connection.apiKey ? { 'api-key': connection.apiKey } : undefined,
  }
}

/** For providers that count reasoning in tokens. */
export const THINKING_BUDGETS = { minimal: 1024, low: 2048, medium: 8192, high: 24_576 }
