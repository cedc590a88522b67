import { afterAll, expect, test } from 'vitest'
import { agent, startSkein } from './support/index.ts'
import { addModel, assistant } from './support/models.ts'
import { call, eventsOf, runsOf } from './support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { execute } = runsOf(skein)

test('a warning shows on the run, on each span above it, in the stream and under the filter', async () => {
  const model = await addModel(skein, ({ messages }) => ({ text: messages[0].content === 'quiet' ? '' : 'hello' }))
  const inner = assistant(model)
  const a = agent({ inputs: inner.inputs, steps: [call('inner', inner, { task: '<<input.task>>' })] })
  await skein.deploy(inner, a)
  const [warned, clean] = [await execute(a, { task: 'quiet' }), await execute(a, { task: 'speak' })]
  const warnings = [{ code: 'empty-reply', message: expect.stringContaining('no text'), path: ['inner', 'ask'] }]
  expect({ warned: warned.warnings, clean: clean.warnings }).toEqual({ warned: warnings, clean: [] })

  const nested = (await skein.ok('GET', `/runs/${warned.id}/trace`)).children[0].children[0]
  expect(nested.children[0].warnings).toEqual(warnings)
  for (const { id } of [warned, nested]) expect((await skein.ok('GET', `/runs/${id}`)).warnings).toEqual(warnings)

  const events = await eventsOf(await skein.raw('GET', `/runs/${warned.id}/events`)).done
  expect(events.filter(({ event }) => event === 'warned')).toMatchObject([
    { data: { code: 'empty-reply', span: nested.children[0].id } },
  ])
  const { items } = await skein.trpc.runs.list.query({ warned: true, nested: true })
  expect(items.map(({ id }) => id).sort()).toEqual([warned.id, nested.id])
})
