import { afterAll, expect, onTestFinished, test } from 'vitest'
import { CALLING, SAYING } from '../../../../packages/connectors/test/models/streams.ts'
import { sendEvents, serve } from '../../../../packages/connectors/test/support/scripted-model.ts'
import { propose } from '../support/assistant.ts'
import { evalsOf, labeller } from '../support/evals.ts'
import { startSkein } from '../support/index.ts'

const skein = await startSkein()
afterAll(skein.stop)

test.each([
  ['anthropic', 'claude-sonnet-4-5', (tools) => tools.map((tool) => tool.input_schema)],
  ['openai', 'gpt-5', (tools) => tools.map((tool) => tool.strict === false && tool.parameters)],
  ['google', 'gemini-2.5-pro', ([all]) => all.functionDeclarations.map((tool) => tool.parametersJsonSchema)],
])("the assistant works in %s's format, with schemas that it takes", async (provider, model, schemasOf) => {
  const target = labeller('text')
  await evalsOf(skein).draft(target)
  const edit = JSON.stringify({ agent: target.slug, changes: [{ set: { description: 'Changed' } }] })
  const served = await serve((_request, response, nth) => {
    sendEvents(response, nth === 1 ? CALLING[provider]('edit_draft', edit) : SAYING[provider]('Done'))
    response.end()
  })
  onTestFinished(served.close)
  await skein.ok('PUT', `/models/${provider}`, { provider, model, baseUrl: served.url, isProxy: true })
  await skein.trpc.assistant.setSettings.mutate({ model: provider })
  expect(await propose(skein.trpc, { agent: target.slug, text: 'Describe it' })).toMatchObject({
    ...{ state: 'ready', after: { draft: { description: 'Changed' } } },
    turns: [{ answer: 'Done' }],
  })

  const schemas = schemasOf(served.requests[1].body.tools)
  expect(schemas.length).toBeGreaterThan(10)
  for (const schema of schemas) {
    expect(schema).toMatchObject({ type: 'object', properties: {} })
    expect(schema).not.toHaveProperty('anyOf')
  }
  expect(JSON.stringify(schemas)).not.toMatch(/"(maxItems|oneOf|allOf|propertyNames|\$ref)"/)
})
