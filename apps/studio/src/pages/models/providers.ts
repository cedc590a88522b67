import type { RouterOutputs } from '../../api/trpc.ts'

export type Model = RouterOutputs['models']['list'][number]
type Preset = NonNullable<Model['preset']>

/** What the dialog calls a provider: one with an API of its own, or a preset for an OpenAI-compatible host. */
export type Host = Model['provider'] | Preset

type ProviderInfo = {
  label: string
  hint?: string
  exampleModel: string
  /** Filled in when the host is chosen. */
  address?: string
  exampleAddress?: string
  /** The address is the user's own, so it is not folded away. */
  asksAddress?: boolean
  isKeyOptional?: boolean
  /** Stands under the address. */
  note?: string
}

const service = (label: string, exampleModel: string, address: string): ProviderInfo => ({
  label,
  exampleModel,
  address,
  exampleAddress: address,
})

const ownServer = (label: string, exampleModel: string, port: number): ProviderInfo => ({
  ...service(label, exampleModel, `http://localhost:${port}/v1`),
  hint: 'your own server',
  asksAddress: true,
  isKeyOptional: true,
})

const PRESETS: Record<Preset, ProviderInfo> = {
  azure: {
    label: 'Azure OpenAI',
    exampleModel: 'gpt-5-mini',
    exampleAddress: 'https://NAME.openai.azure.com',
    asksAddress: true,
    note: "Your resource's endpoint, from Azure's portal.",
  },
  openrouter: service('OpenRouter', 'openai/gpt-5-mini', 'https://openrouter.ai/api/v1'),
  groq: service('Groq', 'openai/gpt-oss-120b', 'https://api.groq.com/openai/v1'),
  deepseek: service('DeepSeek', 'deepseek-v4-flash', 'https://api.deepseek.com/v1'),
  mistral: service('Mistral', 'mistral-small-latest', 'https://api.mistral.ai/v1'),
  together: service('Together', 'openai/gpt-oss-120b', 'https://api.together.xyz/v1'),
  xai: service('xAI', 'grok-4', 'https://api.x.ai/v1'),
  ollama: {
    ...ownServer('Ollama', 'llama3.2', 11434),
    note: 'Ollama cuts long prompts. To raise its window, set OLLAMA_CONTEXT_LENGTH.',
  },
  'llama.cpp': ownServer('llama.cpp', 'default', 8080),
  'lm-studio': ownServer('LM Studio', 'qwen/qwen3-8b', 1234),
  vllm: ownServer('vLLM', 'Qwen/Qwen3-8B', 8000),
}

export const HOSTS: Record<Host, ProviderInfo> = {
  openai: { label: 'OpenAI', exampleModel: 'gpt-5-mini', exampleAddress: 'https://api.openai.com/v1' },
  anthropic: { label: 'Anthropic', exampleModel: 'claude-haiku-4-5', exampleAddress: 'https://api.anthropic.com/v1' },
  google: {
    label: 'Google',
    exampleModel: 'gemini-2.5-flash',
    exampleAddress: 'https://generativelanguage.googleapis.com/v1beta',
  },
  ...PRESETS,
  'openai-compatible': {
    label: 'OpenAI-compatible',
    hint: 'any other host',
    exampleModel: 'llama3.2',
    exampleAddress: 'https://gateway.example.com/v1',
    asksAddress: true,
    isKeyOptional: true,
  },
  simulated: { label: 'Simulated', hint: 'needs no key', exampleModel: 'simulated', isKeyOptional: true },
}

export const hostOf = ({ provider, preset }: Model): Host => preset ?? provider

export const isPreset = (host: Host): host is Preset => Object.hasOwn(PRESETS, host)
