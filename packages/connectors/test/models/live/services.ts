import { modelConfigSchema } from '../../../src/models/index.ts'

const preset = (name, model, more) => ({ provider: 'openai-compatible', preset: name, model, ...more })

/** By the name that begins their variables. `needs` are the variables without which a service is skipped. */
const SERVICES = {
  OPENAI: { provider: 'openai', model: 'gpt-5-mini', embedding: 'text-embedding-3-small' },
  ANTHROPIC: { provider: 'anthropic', model: 'claude-haiku-4-5' },
  GEMINI: { provider: 'google', model: 'gemini-2.5-flash', embedding: 'gemini-embedding-001' },
  AZURE_OPENAI: preset('azure', undefined, { needs: ['API_KEY', 'URL', 'MODEL'] }),
  OPENROUTER: preset('openrouter', 'anthropic/claude-haiku-4.5'),
  GROQ: preset('groq', 'openai/gpt-oss-120b'),
  DEEPSEEK: preset('deepseek', 'deepseek-v4-flash'),
  MISTRAL: preset('mistral', 'mistral-small-latest', { embedding: 'mistral-embed' }),
  TOGETHER: preset('together', 'openai/gpt-oss-120b'),
  XAI: preset('xai', 'grok-4'),
  OLLAMA: preset('ollama', undefined, { needs: ['URL', 'MODEL'] }),
  LLAMA_CPP: preset('llama.cpp', 'default', { needs: ['URL'] }),
  LM_STUDIO: preset('lm-studio', undefined, { needs: ['URL', 'MODEL'] }),
  VLLM: preset('vllm', undefined, { needs: ['URL', 'MODEL'] }),
}

/** Each service with the variables that it is `missing`, or else with its `chat` and maybe its `embedding` model. */
export function servicesIn(env) {
  return Object.entries(SERVICES).map(([name, { needs = ['API_KEY'], embedding, ...defaults }]) => {
    const variable = (setting) => (setting === 'API_KEY' ? `${name}_API_KEY` : `SKEIN_LIVE_${name}_${setting}`)
    const given = (setting) => env[variable(setting)] || undefined
    const missing = needs.filter((setting) => !given(setting)).map(variable)
    if (missing.length > 0) return { name, missing }

    const configOf = (model) =>
      model && modelConfigSchema.parse({ ...defaults, model, baseUrl: given('URL'), apiKey: given('API_KEY') })
    return {
      name,
      chat: configOf(given('MODEL') ?? defaults.model),
      embedding: configOf(given('EMBEDDING') ?? embedding),
    }
  })
}
