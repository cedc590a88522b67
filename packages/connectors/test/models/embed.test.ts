import { expect, test } from 'vitest'
import { embed } from '../../src/models/index.ts'
import { sendJson } from '../support/scripted-model.ts'
import { standIn } from './support.ts'

const run = (config, texts) => embed({ name: 'vectors', config }, texts, new AbortController().signal)
const openaiReply = ({ input }) => ({ data: input.map((text, index) => ({ index, embedding: [Number(text)] })) })
const REPLIES = {
  openai: openaiReply,
  'openai-compatible': openaiReply,
  google: ({ requests }) => ({
    embeddings: requests.map(({ content }) => ({ values: [Number(content.parts[0].text)] })),
  }),
}

test.each(Object.keys(REPLIES))('%s embeds in batches and in order, and waits out a 429', async (provider) => {
  const model = await standIn({ provider, model: 'embedder' }, (body, response) =>
    model.requests.length === 1
      ? sendJson(response, 429, {}, { 'retry-after': '0' })
      : sendJson(response, 200, REPLIES[provider](body)),
  )
  const numbers = Array.from({ length: 100 }, (_, i) => i)
  expect(await run(model.config, numbers.map(String))).toEqual(numbers.map((n) => [n]))
  expect(model.requests).toHaveLength(5)
})

test('refuses too few embeddings, and a provider that has none', async () => {
  const { config } = await standIn({ provider: 'openai', model: 'embedder' }, (_, response) =>
    sendJson(response, 200, openaiReply({ input: ['1'] })),
  )
  await expect(run(config, ['1', '2'])).rejects.toThrow('1 embeddings for 2 texts')
  await expect(run({ ...config, provider: 'anthropic' }, ['1'])).rejects.toThrow('has no embedding models')
})

const compatible = { provider: 'openai-compatible', model: 'embedder' }

test.each([
  [413, { message: 'batch size 32 > maximum allowed batch size 5', type: 'Validation' }],
  [422, { error: 'batch size 32 > maximum allowed batch size 5', error_type: 'Validation' }],
])('sends fewer texts at once to a server that answers %i to so many', async (status, refusal) => {
  const { config, requests } = await standIn(compatible, (body, response) =>
    body.input.length > 5 ? sendJson(response, status, refusal) : sendJson(response, 200, openaiReply(body)),
  )
  const numbers = Array.from({ length: 40 }, (_, i) => i)
  expect(await run(config, numbers.map(String))).toEqual(numbers.map((n) => [n]))
  expect(requests[0].body.input).toHaveLength(32)
})

test.each([
  [
    500,
    { error: { code: 500, message: 'input (690 tokens) is too large to process. increase the physical batch size' } },
  ],
  [413, { message: 'Input validation error: `inputs` must have less than 512 tokens. Given: 690' }],
  [400, { error: { message: 'the input length exceeds the context length' } }],
])('embeds all of a text that is refused as too long with %i, in parts', async (status, refusal) => {
  const embedded = []
  const { config } = await standIn(compatible, ({ input }, response) => {
    if (input.some((text) => text.length > 512)) return sendJson(response, status, refusal)
    embedded.push(...input)
    const data = input.map((text) => ({ embedding: ['春', '𠀋'].map((sign) => text.split(sign).length - 1) }))
    sendJson(response, 200, { data })
  })
  const long = '春'.repeat(690) + '𠀋'.repeat(345)
  const [before, mean, after] = await run(config, ['春', long, '𠀋'])

  expect({ before, after }).toEqual({ before: [1, 0], after: [0, 1] })
  expect(mean).toEqual([expect.closeTo(Math.SQRT1_2), expect.closeTo(Math.SQRT1_2)])
  expect(embedded.join('')).toBe(`春${long}𠀋`)
  expect(embedded.filter((text) => !text.isWellFormed())).toEqual([])
})

test('gives up on a server that finds every text too long', async () => {
  const { config, requests } = await standIn(compatible, (_, response) => sendJson(response, 413, { message: 'No' }))
  await expect(run(config, ['word '.repeat(200), 'more'])).rejects.toThrow('413: No')
  expect(requests.at(-1).body.input).toEqual([expect.stringMatching(/^.{1,32}$/)])
})

test('gives each text its own vector when they come in another order, and refuses an empty one', async () => {
  const replies = [{ data: openaiReply({ input: ['1', '2', '3'] }).data.reverse() }, { data: [{ embedding: [] }] }]
  const { config } = await standIn(compatible, (_, response) => sendJson(response, 200, replies.shift()))
  expect(await run(config, ['1', '2', '3'])).toEqual([[1], [2], [3]])
  await expect(run(config, ['1'])).rejects.toThrow('empty')
})

test('simulated embeddings are nearer for texts that share words', async () => {
  const texts = ['refund policy', 'Refunds are paid in a week', 'The office has a kitchen']
  const [query, near, far] = await run({ provider: 'simulated', model: 'simulated' }, texts)
  const similarity = (vector) => vector.reduce((sum, value, i) => sum + value * query[i], 0)
  expect(similarity(query)).toBeCloseTo(1)
  expect(similarity(near)).toBeGreaterThan(similarity(far))
})
