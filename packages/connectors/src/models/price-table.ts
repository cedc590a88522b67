import type { ModelPrice, PriceCalculation, Usage } from '@pydantic/genai-prices'
import manifest from '../../package.json' with { type: 'json' }
import type { ModelConfig, Price } from './config.ts'
import { memoize } from './memoize.ts'
import { type PresetName, presetOf } from './presets.ts'
import type { Tokens } from './turn.ts'

// The package's data is part of it. It has no code that fetches, and `updatePrices` is never called.
const TABLE = { name: 'genai-prices', version: manifest.dependencies['@pydantic/genai-prices'] }

/** The table's names for the hosts. The other presets are servers of one's own. */
const VENDORS: Partial<Record<PresetName, string>> = {
  azure: 'azure',
  openrouter: 'openrouter',
  groq: 'groq',
  deepseek: 'deepseek',
  mistral: 'mistral',
  together: 'together',
  xai: 'x-ai',
}

export type ModelPlace = Pick<ModelConfig, 'provider' | 'preset' | 'model' | 'baseUrl' | 'isProxy'>

/** What the table says of a model at this moment. Some prices depend on the date, or on the time of day. */
export type Listing = {
  table: { name: string; version: string }
  vendor: string
  /** The table's entry that the model's ID matched. */
  model: string
  price?: Price
  /** Each holds for the whole of a call whose prompt has more tokens than `aboveInputTokens`. */
  tiers: { aboveInputTokens: number; price: Price }[]
  contextWindow?: number
}

const loadTable = () => import('@pydantic/genai-prices')

/** A model's name never decides, since any server may call its model `gpt-4o`. */
async function vendorOf(place: ModelPlace): Promise<string | undefined> {
  const { provider, baseUrl, isProxy } = place
  if (provider === 'simulated') return undefined
  const preset = presetOf(place)
  if (preset) return VENDORS[preset]
  if (provider !== 'openai-compatible' && (!baseUrl || isProxy)) return provider
  const address = URL.parse(baseUrl ?? '')
  if (address?.protocol !== 'https:') return undefined
  const vendor = (await loadTable()).findProvider({ providerApiUrl: address.href })
  // At Modal, people run servers of their own.
  if (!vendor || vendor.id === 'modal') return undefined
  // The table's patterns are open at the end, and would take api.openai.com.example.org for OpenAI.
  const [matched = ''] = new RegExp(vendor.api_pattern).exec(address.href) ?? []
  return matched.startsWith(address.origin) ? vendor.id : undefined
}

const calculatorOf = memoize(async (place: ModelPlace) => {
  const providerId = await vendorOf(place)
  if (!providerId) return undefined
  const { calcPrice } = await loadTable()
  // Gemini takes an ID with or without this.
  const id = place.model.replace(/^models\//, '')
  return (usage: Usage) => calcPrice(usage, id, { providerId })
})

const calculate = async (place: ModelPlace, usage: Usage) => (await calculatorOf(place))?.(usage) ?? undefined

/** An entry with no price for tokens is one that is free, or not known, or billed in another way. */
const isPriced = ({ model, model_price }: PriceCalculation) =>
  model_price.input_mtok !== undefined || model.id.endsWith(':free')

export async function listingOf(place: ModelPlace): Promise<Listing | undefined> {
  const entry = await calculate(place, {})
  if (!entry) return undefined
  const { provider, model, model_price: rates } = entry
  const starts = Object.values(rates).flatMap((rate) => (typeof rate === 'object' ? rate.tiers : []))
  return {
    table: TABLE,
    vendor: provider.name,
    model: model.id,
    price: isPriced(entry) ? priceAbove(0, rates) : undefined,
    tiers: [...new Set(starts.map(({ start }) => start))]
      .sort((a, b) => a - b)
      .map((start) => ({ aboveInputTokens: start, price: priceAbove(start, rates) })),
    contextWindow: model.context_window,
  }
}

function priceAbove(tokens: number, rates: ModelPrice): Price {
  const at = (rate: ModelPrice[string]) =>
    typeof rate === 'object' ? (rate.tiers.findLast(({ start }) => start <= tokens)?.price ?? rate.base) : rate
  return {
    inputPerMTok: at(rates.input_mtok) ?? 0,
    outputPerMTok: at(rates.output_mtok) ?? 0,
    cacheReadPerMTok: at(rates.cache_read_mtok),
    cacheWritePerMTok: at(rates.cache_write_mtok),
  }
}

/** In dollars, or `null` if the table cannot say. */
export async function listedCostOf(tokens: Tokens, place: ModelPlace): Promise<number | null> {
  const entry = await calculate(place, {
    input_tokens: tokens.inputTokens,
    output_tokens: tokens.outputTokens,
    cache_read_tokens: tokens.cached?.read ?? 0,
    cache_write_tokens: tokens.cached?.written ?? 0,
  })
  return entry && isPriced(entry) ? entry.total_price : null
}
