import type { RouterInputs } from '../../api/trpc.ts'
import { HOSTS, hostOf, isPreset, type Model } from './providers.ts'

export type ModelForm = ReturnType<typeof toForm>

export function toForm(model: Model | undefined) {
  return {
    name: model?.name ?? '',
    host: model ? hostOf(model) : 'openai',
    model: model?.model ?? '',
    baseUrl: model?.baseUrl ?? '',
    isProxy: model?.isProxy ?? false,
    apiKey: '',
    inputPerMTok: String(model?.price?.inputPerMTok ?? ''),
    outputPerMTok: String(model?.price?.outputPerMTok ?? ''),
    fallback: model?.fallback ?? '',
    cacheReadPerMTok: String(model?.price?.cacheReadPerMTok ?? ''),
    cacheWritePerMTok: String(model?.price?.cacheWritePerMTok ?? ''),
    contextWindow: String(model?.contextWindow ?? ''),
    requestsPerMinute: String(model?.rateLimit?.requestsPerMinute ?? ''),
    tokensPerMinute: String(model?.rateLimit?.tokensPerMinute ?? ''),
  }
}

/** The provider has an API of its own, which another server may speak too, and the address is not its usual one. */
export const mayBeProxy = ({ host, baseUrl }: ModelForm) =>
  ['openai', 'anthropic', 'google'].includes(host) && !['', HOSTS[host].exampleAddress].includes(baseUrl.trim())

const numberOf = (text: string) => (text === '' ? undefined : Number(text))

export function toConfig(form: ModelForm): RouterInputs['models']['save']['config'] {
  const { host, inputPerMTok, outputPerMTok, requestsPerMinute, tokensPerMinute } = form
  const place =
    host === 'simulated'
      ? { model: 'simulated' }
      : { model: form.model, baseUrl: form.baseUrl.trim() || undefined, apiKey: form.apiKey.trim() || undefined }
  return {
    ...(isPreset(host) ? { provider: 'openai-compatible', preset: host } : { provider: host }),
    ...place,
    fallback: (host !== 'simulated' && form.fallback) || undefined,
    price:
      inputPerMTok && outputPerMTok
        ? {
            inputPerMTok: Number(inputPerMTok),
            outputPerMTok: Number(outputPerMTok),
            cacheReadPerMTok: numberOf(form.cacheReadPerMTok),
            cacheWritePerMTok: numberOf(form.cacheWritePerMTok),
          }
        : undefined,
    contextWindow: numberOf(form.contextWindow),
    isProxy: (form.isProxy && mayBeProxy(form)) || undefined,
    rateLimit:
      requestsPerMinute || tokensPerMinute
        ? { requestsPerMinute: numberOf(requestsPerMinute), tokensPerMinute: numberOf(tokensPerMinute) }
        : undefined,
  }
}

/** Why the form cannot be sent yet. */
export function whyIncomplete(form: ModelForm): string | undefined {
  if (!form.name.trim()) return 'Give the model a name'
  if (form.host !== 'simulated' && !form.model.trim()) return "Give the provider's ID for the model"
  if (HOSTS[form.host].asksAddress && !form.baseUrl.trim()) return "Give the server's address"
  if (!form.inputPerMTok !== !form.outputPerMTok) return 'Give both prices or neither. A price may be 0'
  if (!form.inputPerMTok && (form.cacheReadPerMTok || form.cacheWritePerMTok))
    return 'Give the input and output prices too, or no price for cached tokens'
  return undefined
}
