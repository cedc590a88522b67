import { waitForUpdate } from '@pydantic/genai-prices'
import { describe, expect, test } from 'vitest'
import { embed, listingOf, modelConfigSchema } from '../../src/models/index.ts'
import { listedCostOf } from '../../src/models/price-table.ts'
import { sendJson } from '../support/scripted-model.ts'
import { anthropicStream, anthropicText, chatStream, googleStream, openaiStream, SAYING } from './streams.ts'
import { standIn, user } from './support.ts'

const compatible = (more) => ({ provider: 'openai-compatible', model: 'gpt-4o', ...more })

// A look-up sends nothing, so these addresses are never called.
describe('the table', () => {
  test.each([
    ['OpenAI', { provider: 'openai', model: 'gpt-4o' }],
    ['OpenAI', { provider: 'openai', model: 'gpt-4o', baseUrl: 'https://api.openai.com/v1' }],
    ['OpenAI', { provider: 'openai', model: 'gpt-4o', baseUrl: 'http://127.0.0.1:1', isProxy: true }],
    ['OpenAI', compatible({ baseUrl: 'https://api.openai.com/v1' })],
    ['Anthropic', { provider: 'anthropic', model: 'claude-haiku-4-5-20251001' }],
    ['Google', { provider: 'google', model: 'models/gemini-2.5-flash' }],
    ['Microsoft Azure', compatible({ baseUrl: 'https://shop.openai.azure.com' })],
    ['OpenRouter', compatible({ preset: 'openrouter', model: 'openai/gpt-5-mini' })],
    ['Groq', compatible({ preset: 'groq', model: 'openai/gpt-oss-120b', baseUrl: 'http://127.0.0.1:1' })],
    ['Deepseek', compatible({ preset: 'deepseek', model: 'deepseek-v4-flash' })],
    ['Mistral', compatible({ preset: 'mistral', model: 'mistral-small-latest' })],
    ['X AI', compatible({ preset: 'xai', model: 'grok-4' })],
    ['Cerebras', compatible({ baseUrl: 'https://api.cerebras.ai/v1', model: 'gpt-oss-120b' })],
  ])('has the price of %s for %j', async (vendor, settings) => {
    const listing = await listingOf(modelConfigSchema.parse(settings))
    expect(listing.vendor).toBe(vendor)
    expect(listing.price.inputPerMTok).toBeGreaterThan(0)
  })

  test.each([
    compatible({ preset: 'ollama' }),
    compatible({ preset: 'vllm', baseUrl: 'https://models.example.com/v1' }),
    compatible({ baseUrl: 'https://gateway.example.com/v1' }),
    compatible({ baseUrl: 'https://api.openai.com.example.com/v1' }),
    { provider: 'openai', model: 'gpt-4o', baseUrl: 'http://localhost:8000/v1' },
    { provider: 'anthropic', model: 'claude-sonnet-4-5', baseUrl: 'https://models.example.com' },
    { provider: 'openai', model: 'no-such-model' },
    { provider: 'simulated', model: 'gpt-4o' },
  ])('says nothing of %j', async (settings) => {
    expect(await listingOf(modelConfigSchema.parse(settings))).toBeUndefined()
  })

  test('prices the whole of a long prompt by its tier, and lists that tier', async () => {
    const place = { provider: 'google', model: 'gemini-2.5-pro' }
    const cost = (inputTokens) => listedCostOf({ inputTokens, outputTokens: 1000 }, place)
    expect(await cost(200_000)).toBeCloseTo(0.2 * 1.25 + 0.001 * 10, 9)
    expect(await cost(300_000)).toBeCloseTo(0.3 * 2.5 + 0.001 * 15, 9)
    expect((await listingOf(place)).tiers).toMatchObject([
      { aboveInputTokens: 200_000, price: { inputPerMTok: 2.5, outputPerMTok: 15 } },
    ])
  })

  test('takes an entry without a price for unknown, unless it is called free', async () => {
    const tokens = { inputTokens: 10, outputTokens: 10 }
    expect(await listedCostOf(tokens, { provider: 'google', model: 'gemma-3' })).toBeNull()
    expect(await listedCostOf(tokens, compatible({ preset: 'openrouter', model: 'deepseek/deepseek-r1:free' }))).toBe(0)
  })

  test('prices cached tokens for each of its models without a fault', async () => {
    const tokens = { inputTokens: 1000, outputTokens: 10, cached: { read: 600, written: 300 } }
    const costs = []
    for (const { id: provider, models } of await waitForUpdate())
      for (const { id: model } of models) costs.push(await listedCostOf(tokens, { provider, model }))
    expect(costs.filter((cost) => cost !== null && !(cost >= 0))).toEqual([])
    expect(costs.filter((cost) => cost > 0).length).toBeGreaterThan(1000)
  })
})

describe('cached tokens', () => {
  const price = { inputPerMTok: 10, outputPerMTok: 100, cacheReadPerMTok: 1, cacheWritePerMTok: 20 }
  const chat = (usage) =>
    chatStream([{ content: 'Hi' }], 'stop', { prompt_tokens: 1000, completion_tokens: 7, ...usage })
  const anthropic = anthropicStream([anthropicText('Hi')])
  anthropic[0].message.usage = { input_tokens: 100, cache_read_input_tokens: 600, cache_creation_input_tokens: 300 }
  const google = googleStream([{ text: 'Hi' }])
  Object.assign(google[1].usageMetadata, { promptTokenCount: 1000, cachedContentTokenCount: 600 })
  const openai = openaiStream([{ type: 'message', id: 'msg_1', text: 'Hi' }], {
    type: 'response.completed',
    response: { usage: { input_tokens: 1000, output_tokens: 7, input_tokens_details: { cached_tokens: 600 } } },
  })
  const ofGateway = { cache_read_input_tokens: 600, cache_creation_input_tokens: 300 }

  test.each([
    ['OpenAI', 'openai', openai, 0],
    ['Anthropic', 'anthropic', anthropic, 300],
    ['Gemini', 'google', google, 0],
    ['chat completions', 'openai-compatible', chat({ prompt_tokens_details: { cached_tokens: 600 } }), 0],
    ['DeepSeek', 'openai-compatible', chat({ prompt_cache_hit_tokens: 600, prompt_cache_miss_tokens: 400 }), 0],
    [
      'OpenRouter',
      'openai-compatible',
      chat({ prompt_tokens_details: { cached_tokens: 600, cache_write_tokens: 300 } }),
      300,
    ],
    ['a gateway that includes them', 'openai-compatible', chat(ofGateway), 300],
    ['a gateway that excludes them', 'openai-compatible', chat({ ...ofGateway, prompt_tokens: 100 }), 300],
    [
      'a host that leaves reasoning out of the output',
      'openai-compatible',
      chat({ cached_tokens: 600, completion_tokens: 2, total_tokens: 1007 }),
      0,
    ],
  ])('of %s are a part of the input, at their own price', async (_, provider, events, written) => {
    const { ask } = await standIn({ provider, model: 'any', price }, () => events)
    expect((await ask()).usage).toEqual({
      inputTokens: 1000,
      outputTokens: 7,
      cached: { read: 600, written },
      costUsd: ((400 - written) * 10 + 600 + written * 20 + 700) / 1e6,
    })
  })

  test('count in a completion that is sent whole', async () => {
    const usage = { prompt_tokens: 1000, completion_tokens: 7, prompt_cache_hit_tokens: 600 }
    const { ask } = await standIn(compatible(), (_, response) =>
      sendJson(response, 200, { choices: [{ message: { content: 'Hi' }, finish_reason: 'stop' }], usage }),
    )
    expect((await ask()).usage).toMatchObject({ cached: { read: 600, written: 0 }, costUsd: null })
  })

  test("take the table's prices, unless a price is typed", async () => {
    const costWith = async (more) => {
      const { ask } = await standIn({ provider: 'anthropic', model: 'claude-sonnet-4-5', ...more }, () => anthropic)
      return (await ask()).usage.costUsd
    }
    expect(await costWith({ isProxy: true })).toBeCloseTo((100 * 3 + 600 * 0.3 + 300 * 3.75 + 7 * 15) / 1e6, 12)
    expect(await costWith({ isProxy: true, price: { inputPerMTok: 1, outputPerMTok: 0 } })).toBe(0.001)
    expect(await costWith({})).toBeNull()
  })

  test('are not asked for again from a host that refuses the marks', async () => {
    const error = { type: 'invalid_request_error', message: 'cache_control: Extra inputs are not permitted' }
    const { ask, requests } = await standIn({ provider: 'anthropic', model: 'any' }, (body, response) =>
      JSON.stringify(body).includes('cache_control')
        ? sendJson(response, 400, { type: 'error', error })
        : SAYING.anthropic('Hi'),
    )
    for (const _ of [1, 2]) expect((await ask({ toolLoop: 'may-go-on' })).text).toBe('Hi')
    expect(requests).toHaveLength(3)
  })
})

test.each([
  ['openai', 'text-embedding-3-small', { data: [{ embedding: [1] }], usage: { prompt_tokens: 500_000 } }, 0.01],
  [
    'google',
    'gemini-embedding-001',
    { embedding: { values: [1] }, usageMetadata: { promptTokenCount: 500_000 } },
    0.075,
  ],
  ['google', 'gemini-embedding-001', { embedding: { values: [1] } }, undefined],
])('an embedding of %s costs what the table says, if it was counted', async (provider, model, reply, costUsd) => {
  const { config } = await standIn({ provider, model, isProxy: true }, (_, response) => sendJson(response, 200, reply))
  const bills = []
  await embed({ name: 'vectors', config, onBill: (bill) => void bills.push(bill) }, ['a'], new AbortController().signal)
  const usage = costUsd ? { inputTokens: 500_000, outputTokens: 0, costUsd: expect.closeTo(costUsd, 9) } : null
  expect(bills).toEqual([{ provider, modelId: model, usage }])
})

test("history is held back by the table's window only if it cannot fit, and nothing else ever is", async () => {
  const { ask, requests } = await standIn({ provider: 'openai', model: 'gpt-4', isProxy: true }, () =>
    SAYING.openai('Hi'),
  )
  const words = (count) => [user('wonderful '.repeat(count))]
  await expect(ask({ messages: words(9000), hasHistory: true })).rejects.toMatchObject({ tooLong: true })
  expect(requests).toHaveLength(0)
  await ask({ messages: words(8000), hasHistory: true })
  await ask({ messages: words(9000) })
  expect(requests).toHaveLength(2)
})
