import type { Feature } from './refused.ts'

export const PRESET_NAMES = [
  'azure',
  'openrouter',
  'groq',
  'deepseek',
  'mistral',
  'together',
  'xai',
  'ollama',
  'llama.cpp',
  'lm-studio',
  'vllm',
] as const
export type PresetName = (typeof PRESET_NAMES)[number]

/** What is known of a host that speaks OpenAI's chat completions. */
type Preset = {
  /** Where it is, unless `baseUrl` says otherwise. */
  address?: string
  /** A model at such a host has the preset without naming it. */
  hostname?: RegExp
  refuses?: Feature[]
}

export const REFUSED_BY_OPENAI: Feature[] = ['max_tokens', 'type-lists']

const AZURE = /\.(openai|cognitiveservices|services\.ai)\.azure\.(com|us|cn)$/

export const PRESETS: Record<PresetName, Preset> = {
  azure: { hostname: AZURE, refuses: REFUSED_BY_OPENAI },
  openrouter: { address: 'https://openrouter.ai/api/v1', hostname: /(^|\.)openrouter\.ai$/, refuses: ['type-lists'] },
  groq: {
    address: 'https://api.groq.com/openai/v1',
    hostname: /^api\.groq\.com$/,
    refuses: ['max_tokens', 'earlier-reasoning'],
  },
  deepseek: { address: 'https://api.deepseek.com/v1', hostname: /^api\.deepseek\.com$/, refuses: ['json_schema'] },
  mistral: { address: 'https://api.mistral.ai/v1', hostname: /^api\.mistral\.ai$/, refuses: ['earlier-reasoning'] },
  together: { address: 'https://api.together.xyz/v1', hostname: /^api\.together\.(xyz|ai)$/ },
  xai: { address: 'https://api.x.ai/v1', hostname: /^api\.x\.ai$/ },
  ollama: { address: 'http://localhost:11434/v1' },
  'llama.cpp': { address: 'http://localhost:8080/v1' },
  'lm-studio': { address: 'http://localhost:1234/v1' },
  vllm: { address: 'http://localhost:8000/v1' },
}

const hostnameOf = (address = '') => URL.parse(address)?.hostname ?? ''

/** OpenAI's own service, or Azure's copy of it. */
export function isOpenAiAddress(address: string | undefined): boolean {
  return /(^|\.)api\.openai\.com$/.test(hostnameOf(address)) || AZURE.test(hostnameOf(address))
}

/** The preset that a model names, or else the one that its address gives away. */
export function presetOf(model: { provider: string; preset?: PresetName; baseUrl?: string }): PresetName | undefined {
  if (model.provider !== 'openai-compatible') return undefined
  const hostname = hostnameOf(model.baseUrl)
  return model.preset ?? PRESET_NAMES.find((name) => PRESETS[name].hostname?.test(hostname))
}
