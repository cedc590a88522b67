import { afterAll, expect, test } from 'vitest'
import { connectBuilder } from '../support/builder.ts'
import { startSkein, unique } from '../support/index.ts'

const skein = await startSkein()
afterAll(skein.stop)

test('the list of tools has plain schemas', async () => {
  const { tools } = await (await connectBuilder(skein)).client.listTools()
  expect(JSON.stringify(tools)).not.toMatch(/"null"|9007199254740991|propertyNames|"additionalProperties":\{\}/)
  const { properties } = tools.find(({ name }) => name === 'test_draft').inputSchema
  expect(properties.input).toMatchObject({ type: 'object', description: expect.stringContaining('inputs') })
})

test('every tool refuses an argument that it does not know', async () => {
  const { client, refusal } = await connectBuilder(skein)
  for (const { name } of (await client.listTools()).tools)
    expect(await refusal(name, { colour: 'red' })).toContain('colour: Unknown argument. The arguments are ')
  expect(await refusal('edit_draft', { based_on: 'v1' })).toContain('Did you mean basedOn?')
})

test('null stands for what is left out, and still removes a setting', async () => {
  const { call, refusal } = await connectBuilder(skein)
  const agent = unique('agent')
  const yaml =
    'steps: [{ name: all, kind: group, steps: [{ name: a, kind: llm, model: simulated, prompt: Hi, note: x }] }]'
  await call('write_draft', { agent, yaml, basedOn: null })
  const change = { put: null, group: null, step: 'a', set: { note: null }, remove: null, rename: null, to: null }
  await call('edit_draft', { agent, changes: [change], basedOn: null })
  const { draft } = await skein.trpc.agents.get.query({ slug: agent })
  expect(draft.steps[0].steps).toEqual([{ name: 'a', kind: 'llm', model: 'simulated', prompt: 'Hi' }])
  expect(await call('search_catalog', { query: null, kind: null })).toHaveProperty(['agent', agent])
  expect(await refusal('read_draft', { agent: null })).toBe('agent: Must be filled in')
})
