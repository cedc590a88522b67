import { expect, test } from 'vitest'
import { anthropicStream, CALLING } from './streams.ts'
import { afterTools, asker, standIn, tool, user } from './support.ts'

const ID = '1234567890123456789'
const ARGS = `{"id":${ID},"more":[-${ID},1.5],"text":"${ID}"}`
const drop = tool('drop', { id: { type: 'integer', default: BigInt(ID) } })

test.each(Object.keys(CALLING))(
  '%s: a large number keeps its digits in a call, both ways, and in a schema',
  async (provider) => {
    const { ask, requests } = await standIn({ provider, model: 'some-model' }, () => CALLING[provider]('drop', ARGS))
    const reply = await ask({ tools: [drop] })
    expect(reply.toolCalls[0].arguments).toBe(ARGS)
    expect(requests[0].raw).toContain(`"default":${ID}`)

    await ask({ tools: [drop], messages: afterTools(reply) })
    expect(requests[1].raw).toContain(provider.startsWith('openai') ? JSON.stringify(ARGS) : ARGS)
  },
)

test('keeps the digits of arguments that a gateway to Anthropic sends whole, in pieces of any size', async () => {
  const events = anthropicStream([[{ type: 'tool_use', id: 'toolu_1', name: 'drop', input: 'ARGS' }]], 'tool_use')
  const stream = events.map((event) => `data: ${JSON.stringify(event).replace('"ARGS"', ARGS)}\r\n\r\n`).join('')
  const { ask } = await standIn({ provider: 'anthropic', model: 'some-model' }, async (_, response) => {
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    for (const piece of stream.match(/.{1,7}/gs)) await new Promise((sent) => response.write(piece, sent))
    response.end()
  })
  expect((await ask()).toolCalls[0].arguments).toBe(ARGS)
})

test.each([
  ['google', '1.2345678901234568e+18'],
  ['openai-compatible', '1234567890123456800'],
  ['openai-compatible', '1234567890123456768'],
])('%s: refuses a call in which the provider rounded a number to %s', async (provider, rounded) => {
  const { ask } = await standIn({ provider, model: 'some-model' }, () => CALLING[provider]('drop', `{"id":${rounded}}`))
  await expect(ask({ messages: [user(`Drop ${ID}`)] })).rejects.toMatchObject({
    code: 'model-error',
    message: expect.stringContaining(`${ID} rounded`),
  })
  expect((await ask({ messages: [user('Drop any')] })).toolCalls).toHaveLength(1)
})

test('takes the next id for what it is', async () => {
  const next = '{"id":1234567890123456790}'
  const { ask } = await standIn({ provider: 'google', model: 'some-model' }, () => CALLING.google('drop', next))
  expect((await ask({ messages: [user(`Drop the one after ${ID}`)] })).toolCalls[0].arguments).toBe(next)
})

test('the simulated model writes a large number of its schema', async () => {
  const outputSchema = { type: 'object', properties: { id: { const: BigInt(ID) } } }
  expect((await asker({ provider: 'simulated', model: 'simulated' })({ outputSchema })).text).toBe(`{"id":${ID}}`)
})
