import { own } from '@skein/flow'
import * as z from 'zod'
import { PRESET_NAMES, PRESETS } from './presets.ts'

export const PROVIDERS = ['openai', 'anthropic', 'google', 'openai-compatible', 'simulated'] as const
export type Provider = (typeof PROVIDERS)[number]

const addressSchema = z
  .url({ protocol: /^https?$/, error: 'Expected an http or https address', abort: true })
  .max(2000)
  .refine((address) => {
    const { username, password, search, hash } = new URL(address)
    return !(username || password || search || hash)
  }, 'The address is shown to others, so it cannot hold a password or a query: put the key in apiKey')

const dollarsSchema = z.number().min(0).max(1_000_000)

/** In dollars for a million tokens. Cached tokens without a price of their own cost as other input does. */
export const priceSchema = z.strictObject({
  inputPerMTok: dollarsSchema,
  outputPerMTok: dollarsSchema,
  cacheReadPerMTok: dollarsSchema.optional(),
  cacheWritePerMTok: dollarsSchema.optional(),
})

export const modelConfigSchema = z
  .strictObject({
    provider: z.enum(PROVIDERS),
    /** Which host an OpenAI-compatible model is at. */
    preset: z.enum(PRESET_NAMES).optional(),
    /** The provider's name for the model. */
    model: z.string().trim().min(1, "Give the provider's name for the model").max(200),
    baseUrl: addressSchema.optional(),
    apiKey: z
      .string()
      .trim()
      .max(8192)
      .regex(/^[ -~]*$/, 'A key holds only printable ASCII: copy it again')
      .optional(),
    /** `baseUrl` passes calls on to the provider's own service, so the table of prices holds for it. */
    isProxy: z.boolean().optional(),
    /** Without these two, the table's apply. */
    price: priceSchema.optional(),
    contextWindow: z.int().min(1).optional(),
    /** The organization's name for the model that answers while this one's provider is down. */
    fallback: z.string().min(1).max(100).optional(),
    /** Further calls wait their turn. */
    rateLimit: z
      .strictObject({ requestsPerMinute: z.int().min(1).optional(), tokensPerMinute: z.int().min(1).optional() })
      .optional(),
  })
  .refine(({ provider, preset }) => provider === 'openai-compatible' || preset === undefined, {
    path: ['preset'],
    error: 'A preset goes with the provider openai-compatible',
  })
  .refine(({ provider, isProxy }) => provider !== 'openai-compatible' || !isProxy, {
    path: ['isProxy'],
    error: 'For the provider openai-compatible, name the host behind the proxy in preset',
  })
  // The address is stored, so that a saved key never follows a change of preset to another host.
  .overwrite((config) => {
    const address = config.baseUrl ?? (config.preset && own(PRESETS, config.preset)?.address)
    return address ? { ...config, baseUrl: address } : config
  })
  .refine(({ preset, baseUrl }) => preset !== 'azure' || baseUrl !== undefined, {
    path: ['baseUrl'],
    error: "Azure needs your resource's address, such as https://NAME.openai.azure.com",
    abort: true,
  })
  .refine(({ provider, baseUrl }) => provider !== 'openai-compatible' || baseUrl !== undefined, {
    path: ['baseUrl'],
    error: 'An OpenAI-compatible server needs its address, such as http://localhost:11434/v1',
  })

export type ModelConfig = z.infer<typeof modelConfigSchema>
export type Price = z.infer<typeof priceSchema>
export type RateLimit = NonNullable<ModelConfig['rateLimit']>
