import { fieldsToJsonSchema } from '@skein/flow'
import { expect, test } from 'vitest'
import { sendJson } from '../support/scripted-model.ts'
import { CALLING, SAYING } from './streams.ts'
import { afterTools, standIn, tool } from './support.ts'

const ANY = { type: ['string', 'number', 'boolean', 'object', 'array', 'null'] }
const compatible = { provider: 'openai-compatible', model: 'some-model' }
const hi = () => SAYING['openai-compatible']('Hi')
const toolWith = (properties, more) => ({
  name: 'find',
  description: 'Find',
  parameters: { type: 'object', properties, ...more },
})

test('spells out what is open, at any depth, in the output and in parameters', async () => {
  const fields = {
    value: { type: 'any' },
    rows: { type: 'array', items: { type: 'object', fields: { cell: { type: 'any', description: 'A cell' } } } },
    list: { type: 'array' },
    extra: { type: 'object' },
  }
  const spelled = {
    value: ANY,
    rows: {
      type: 'array',
      items: expect.objectContaining({ properties: { cell: { ...ANY, description: 'A cell' } } }),
    },
    list: { type: 'array', items: ANY },
    extra: { type: 'object', additionalProperties: true },
  }
  const { ask, sent } = await standIn(compatible, hi)
  await ask({ outputSchema: fieldsToJsonSchema(fields) })
  expect(sent().response_format.json_schema.schema.properties).toEqual(spelled)
  await ask({ tools: [tool('find', fields)] })
  expect(sent().tools[0].function.parameters.properties).toEqual(spelled)
})

test("spells out an MCP server's schema, and leaves its data and a tool without parameters alone", async () => {
  const kept = {
    type: { enum: [{}, 1] },
    preset: { type: 'string', default: {}, not: {} },
    node: { $ref: '#/$defs/node' },
  }
  const open = { a: true, b: { anyOf: [{}, { type: 'array' }] }, c: { type: 'object', additionalProperties: {} } }
  const { ask, sent } = await standIn(compatible, hi)
  await ask({ tools: [toolWith({ ...kept, ...open }, { $defs: { node: {} } }), { ...toolWith({}), name: 'now' }] })
  expect(sent().tools.map((each) => each.function.parameters)).toEqual([
    {
      type: 'object',
      properties: {
        ...kept,
        a: ANY,
        b: { anyOf: [ANY, { type: 'array', items: ANY }] },
        c: { type: 'object', additionalProperties: true },
      },
      $defs: { node: ANY },
    },
    { type: 'object', properties: {} },
  ])
})

test('sends any as it is to a gateway that refuses the list of types', async () => {
  const message =
    "Invalid schema for function 'find': In context=('properties', 'a', 'type', '4'), array schema missing items."
  const { ask, sent } = await standIn(compatible, ({ tools }, response) =>
    tools[0].function.parameters.properties.a.type ? sendJson(response, 400, { error: { message } }) : hi(),
  )
  await ask({ tools: [toolWith({ a: {} })] })
  expect(sent().tools[0].function.parameters.properties).toEqual({ a: {} })
})

test('Gemini gets a schema with $ref and a mixed enum as it is', async () => {
  const node = { type: 'object', properties: { children: { type: 'array', items: { $ref: '#/$defs/node' } } } }
  const properties = {
    tree: { $ref: '#/$defs/node' },
    again: { $ref: '#/properties/tree' },
    level: { enum: ['auto', 1, null] },
  }
  const find = toolWith(properties, { $defs: { node } })
  const { ask, sent } = await standIn({ provider: 'google', model: 'gemini-3-flash' }, () => SAYING.google('Hi'))
  await ask({ tools: [find] })
  expect(sent().tools).toEqual([
    { functionDeclarations: [{ name: 'find', description: 'Find', parametersJsonSchema: find.parameters }] },
  ])
})

const PLAIN = /^[a-zA-Z0-9_.-]{1,64}$/
const KEYS_REFUSED = {
  error: { message: `input_schema.properties: Property keys should match pattern '${PLAIN.source}'` },
}

test.each(['anthropic', 'openai-compatible'])('%s: renames what Claude refuses, and back', async (provider) => {
  const schemaIn = ({ tools: [first] }) => first.input_schema ?? first.function.parameters
  const { ask, sent, requests } = await standIn({ provider, model: 'claude-haiku-4-5' }, (body, response) => {
    const { properties } = schemaIn(body)
    const names = Object.keys(properties)
    const [inner] = Object.keys(properties.rows.items.properties)
    if (![...names, inner].every((name) => PLAIN.test(name))) return sendJson(response, 400, KEYS_REFUSED)
    const args = { ...Object.fromEntries(names.map((name, i) => [name, i])), rows: [{ [inner]: 'größe' }] }
    return CALLING[provider]('find', JSON.stringify(args))
  })
  const number = { type: 'number' }
  const long = 'n'.repeat(70)
  const rows = { type: 'array', items: { type: 'object', fields: { höhe: { type: 'string' } } } }
  const fields = { größe: number, grosse: number, 名前: number, 住所: number, [long]: number, rows }
  const args = { größe: 0, grosse: 1, 名前: 2, 住所: 3, [long]: 4, rows: [{ höhe: 'größe' }] }

  const reply = await ask({ tools: [tool('find', fields)] })
  expect(JSON.parse(reply.toolCalls[0].arguments)).toEqual(args)
  const { properties, required } = schemaIn(sent())
  expect(required).toEqual(Object.keys(properties))
  expect(properties[required[2]].description).toBe('This is "名前".')
  expect(requests).toHaveLength(provider === 'anthropic' ? 1 : 2)

  await ask({ tools: [tool('find', fields)], messages: afterTools(reply) })
  expect(JSON.stringify(sent().messages[1])).toContain(required[2])
})

test('gives an answer that came as a tool call its real names', async () => {
  const { ask } = await standIn({ provider: 'anthropic', model: 'claude-haiku-4-5' }, ({ tools: [answer] }) =>
    CALLING.anthropic(answer.name, `{"${answer.input_schema.required[0]}":12345678901234567891}`),
  )
  const { text } = await ask({ outputSchema: fieldsToJsonSchema({ größe: { type: 'any' } }) })
  expect(text).toBe('{"größe":12345678901234567891}')
})
