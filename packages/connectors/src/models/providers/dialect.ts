import type {
  EmbeddingModelV3,
  LanguageModelV3,
  LanguageModelV3CallOptions,
  LanguageModelV3FunctionTool,
} from '@ai-sdk/provider'
import type { ModelRequest } from '@skein/engine'
import type { JsonObject } from '@skein/flow'
import { fetchInExchange } from '../bounded-exchange.ts'
import type { ModelConfig, Provider } from '../config.ts'
import { presetOf } from '../presets.ts'
import type { Feature, RefusedFeatures } from '../refused.ts'

export type RemoteProvider = Exclude<Provider, 'simulated'>

/** Both are always given: the AI SDK would otherwise read them from the server's environment. */
export type ProviderConnection = {
  baseURL: string
  apiKey: string
  fetch: typeof fetch
  headers?: Record<string, string>
}

/** The model that is asked, and all that it is known to refuse. */
export type ModelTarget = { connection: ProviderConnection; config: ModelConfig; refused: RefusedFeatures }

/** How one provider is asked. */
export type ProviderDialect = {
  /** The provider's own address, which needs a key. */
  home?: string
  /** What this model is known to refuse before it has been asked. */
  refuses(config: ModelConfig): Feature[]
  /** Whether the provider's own structured output can hold this reply. If not, the schema is offered as a tool. */
  takesSchema(schema: JsonObject, request: ModelRequest, config: ModelConfig): boolean
  toolSettings?: Partial<LanguageModelV3FunctionTool>
  chat(target: ModelTarget, request: ModelRequest): LanguageModelV3
  options(
    target: ModelTarget,
    request: ModelRequest,
  ): Pick<LanguageModelV3CallOptions, 'providerOptions' | 'maxOutputTokens'>
  embedding?(connection: ProviderConnection, model: string): EmbeddingModelV3
}

const DIALECTS: Record<RemoteProvider, () => Promise<{ dialect: ProviderDialect }>> = {
  openai: () => import('./openai.ts'),
  anthropic: () => import('./anthropic.ts'),
  google: () => import('./google.ts'),
  'openai-compatible': () => import('./openai-compatible.ts'),
}

export async function connect(provider: RemoteProvider, config: ModelConfig) {
  const { baseUrl, apiKey = '' } = config
  const { dialect } = await DIALECTS[provider]()
  const baseURL = baseUrl ?? (apiKey ? dialect.home : undefined)
  if (!baseURL) throw new Error('It has no API key. Add one under Settings, Models')
  const connection: ProviderConnection = { baseURL, apiKey, fetch: fetchInExchange }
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
