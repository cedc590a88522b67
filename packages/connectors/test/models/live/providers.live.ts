import { fieldsToJsonSchema, parseJson } from '@skein/flow'
import { describe, expect, test } from 'vitest'
import { embed } from '../../../src/models/index.ts'
import { asker, tool, user } from '../support.ts'
import { servicesIn } from './services.ts'

const ID = '1234567890123456789'

/** With all that providers stumble on in the schemas of ordinary MCP servers. */
const STOCK = {
  name: 'stock',
  description: 'Tells how many shoes of a size are in stock',
  parameters: {
    type: 'object',
    properties: { größe: { type: 'integer' }, shop: { $ref: '#/$defs/shop' }, depth: { enum: ['all', 1, 2] } },
    required: ['größe'],
    $defs: { shop: { type: 'object', properties: { city: { type: 'string' }, parent: { $ref: '#/$defs/shop' } } } },
  },
}

for (const { name, missing, chat, embedding } of servicesIn(process.env)) {
  if (missing) {
    test.skip(`${name} is skipped: set ${missing.join(' and ')}`)
    continue
  }

  describe(`${name} (${chat.model})`, () => {
    const ask = asker(chat)
    const say = (prompt, more) => ask({ messages: [user(prompt)], ...more })

    test('answers in a stream, ends in a known way and counts tokens', async () => {
      const { text, cutOff, usage } = await say('What is the capital of France?')
      expect({ text, cutOff, warnings: ask.warnings }).toEqual({
        text: expect.stringContaining('Paris'),
        cutOff: false,
        warnings: [],
      })
      expect(ask.deltas.join('')).toBe(text)
      expect(usage.inputTokens).toBeGreaterThan(0)
    })

    test('keeps to maxOutputTokens, and says that it ended the reply', async () => {
      expect((await say('Count from 1 to 500.', { maxOutputTokens: 32 })).cutOff).toBe(true)
    })

    test('takes reasoning: none with a temperature', async () => {
      expect((await say('What is the capital of France?', { reasoning: 'none', temperature: 0 })).text).toContain(
        'Paris',
      )
    })

    test.each(['string', 'any'])('gives a text for an output of the type %s', async (type) => {
      const outputSchema = fieldsToJsonSchema({ city: { type, description: 'Its name, as a string' } })
      const { text } = await say('What is the capital of France? Give it as your final answer.', { outputSchema })
      expect(parseJson(text)).toEqual({ city: 'Paris' })
    })

    test('calls a tool after reasoning, and takes that turn back', async () => {
      const request = { tools: [STOCK], reasoning: 'low' }
      const question = user('How many shoes of size 42 are in stock?')
      const { text, toolCalls, providerState } = await ask({ ...request, messages: [question] })
      expect(parseJson(toolCalls[0].arguments)).toMatchObject({ größe: 42 })

      const results = toolCalls.map(({ id }) => ({ role: 'tool', callId: id, name: STOCK.name, text: '731 pairs' }))
      const messages = [question, { role: 'assistant', text, toolCalls, providerState }, ...results]
      expect((await ask({ ...request, messages })).text).toContain('731')
    })

    test('keeps the digits of a large number in a call, or is found out', async () => {
      const tools = [tool('cancel_order', { id: { type: 'integer' } })]
      const outcome = await say(`Cancel the order ${ID} now.`, { tools }).then(
        ({ toolCalls }) => toolCalls[0].arguments,
        ({ message }) => message,
      )
      expect(outcome).toContain(ID)
    })

    test.skipIf(!embedding)('embeds many texts, and a long one', async () => {
      const texts = [...Array.from({ length: 40 }, (_, i) => `Passage ${i}`), '春眠不觉晓，处处闻啼鸟。'.repeat(60)]
      const vectors = await embed({ name, config: embedding }, texts, AbortSignal.timeout(120_000))
      expect(new Set(vectors.map(String)).size).toBe(texts.length)
    })
  })
}
