import { afterAll, expect, test } from 'vitest'
import { connectBuilder } from '../support/builder.ts'
import { agent, startSkein } from '../support/index.ts'
import { addModel, assistant } from '../support/models.ts'
import { call, gate, runsOf, service } from '../support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { begin, ended } = runsOf(skein)

const code = (name, source, input = {}, more = {}) => ({ name, kind: 'code', source, input, ...more })

async function ran(document, input = {}, ...others) {
  await skein.deploy(document, ...others)
  return (await ended(await begin(document, input))).id
}

test('each step has a line that says how it ended', async () => {
  const document = agent({
    steps: [
      code('count', 'return { n: 2 }'),
      code('never', 'return {}', {}, { if: { left: '<<step.count.n>>', op: 'gt', right: 5 } }),
      code('risky', 'throw new Error("no luck")', {}, { onError: 'continue', after: ['count'] }),
    ],
    outputs: { n: '<<step.count.n>>' },
  })
  const brief = await (await connectBuilder(skein)).call('read_run', { runId: await ran(document) })
  expect(brief).toMatchObject({ status: 'succeeded', revision: 1, output: { n: 2 }, costUsd: 0 })
  expect(brief.steps.toSorted()).toEqual([
    'count (span 1) succeeded → {"n":2}',
    expect.stringMatching(/^never \(span \d\) skipped → Its condition does not hold/),
    expect.stringMatching(/^risky \(span \d\) failed, the run went on → .*no luck/),
  ])
  expect(brief).not.toHaveProperty('failingPath')
})

test('the failing path leads through a group, a member and a sub-agent, with the values at its end', async () => {
  const inner = agent({
    inputs: { n: { type: 'number' } },
    steps: [
      code('check', 'console.log("saw", input.n); if (input.n === 2) throw new Error("two"); return {}', {
        n: '<<input.n>>',
      }),
    ],
  })
  const each = call('each', inner, { n: '<<item>>' }, { forEach: { in: [1, 2, 3], concurrency: 1 } })
  const document = agent({
    steps: [{ name: 'all', kind: 'group', steps: [each] }, code('last', 'return {}', {}, { after: ['all'] })],
  })
  const runId = await ran(document, {}, inner)
  const builder = await connectBuilder(skein)
  const brief = await builder.call('read_run', { runId })
  expect(brief).toMatchObject({ status: 'failed', error: { code: 'code-error' }, notReached: 'last' })
  expect(brief.failingPath.map(({ name }) => name)).toEqual(['all', 'each', '[1]', `agent ${inner.slug}`, 'check'])
  const cause = brief.failingPath.at(-1)
  expect(cause).toMatchObject({ at: 'each[1].check', input: { input: { n: 2 } }, logs: ['saw 2'] })
  expect(await builder.call('read_run', { runId, span: String(cause.span) })).toMatchObject({
    name: 'check',
    status: 'failed',
  })
  expect(await builder.refusal('read_run', { runId, span: 999 })).toContain('Leave span out')
})

test('a tool that failed can be found from the warning, and its model’s cost is told', async () => {
  const model = await addModel(skein, (_body, nth) =>
    nth === 1 ? { calls: [['divide', { by: 0 }]] } : { text: 'Sorry' },
  )
  const tool = {
    kind: 'code',
    name: 'divide',
    params: { by: { type: 'number' } },
    source: 'throw new Error("by zero")',
  }
  const runId = await ran(assistant(model, { tools: [tool] }), { task: 'Divide' })
  const builder = await connectBuilder(skein)
  const brief = await builder.call('read_run', { runId })
  expect(brief.costUsd).toBeGreaterThan(0)
  expect(brief).not.toHaveProperty('simulated')
  const span = Number(/^tool-failed \(span (\d+)\)/.exec(brief.warnings[0])[1])
  const { within } = await builder.call('read_run', { runId, span })
  expect(within[1]).toMatch(/^tool divide \(span \d+\) failed, the run went on → .*by zero/)
})

test('it says that a simulated model answered', async () => {
  await skein.ok('PUT', '/models/pretend', { provider: 'simulated', model: 'simulated' })
  const runId = await ran(assistant({ name: 'pretend' }), { task: 'Hello' })
  expect((await (await connectBuilder(skein)).call('read_run', { runId })).simulated).toContain('simulated model')
})

test('10,000 spans make a small answer, with the failed member first', { timeout: 120_000 }, async () => {
  const list = Array.from({ length: 10_000 }, (_, i) => (i === 7777 ? 'x' : String(i)))
  const forEach = { in: '<<input.list>>', onError: 'collect' }
  const document = agent({
    inputs: { list: { type: 'array' } },
    steps: [{ name: 'each', kind: 'transform', forEach, value: { n: '<<item | number>>' } }],
  })
  const runId = await ran(document, { list })
  const builder = await connectBuilder(skein)
  const text = await builder.text('read_run', { runId })
  expect(text.length).toBeLessThan(4000)
  expect(text).toContain('10000 members, of which 1 failed')
  const { within } = await builder.call('read_run', { runId, span: 1 })
  expect(within).toHaveLength(11)
  expect([within[0], within[10]]).toEqual([
    expect.stringMatching(/^\[7777\].* failed/),
    expect.stringContaining('from 10'),
  ])
  expect((await builder.call('read_run', { runId, span: 1, from: 10 })).within[0]).toMatch(/^\[9\] /)
})

test('a value of 5 MB is shortened, and can be read in parts', async () => {
  const text = `${'a'.repeat(5_000_000)}the end`
  const wide = Object.fromEntries(Array.from({ length: 500 }, (_, i) => [`${'k'.repeat(300)}${i}`, { i }]))
  const served = await service(() => ({ text, wide }))
  const document = agent({
    steps: [{ name: 'get', kind: 'http', url: served.url }],
    outputs: { all: '<<step.get.body>>' },
  })
  const runId = await ran(document)
  const builder = await connectBuilder(skein)
  const [whole, ofStep] = [
    await builder.text('read_run', { runId }),
    await builder.text('read_run', { runId, span: 1 }),
  ]
  expect(whole.length).toBeLessThan(5000)
  expect(whole).toMatch(/shortened: output has 5,1\d\d,\d{3} bytes/)
  expect(ofStep.length).toBeLessThan(10_000)
  expect(ofStep).toContain('a part')
  const part = { runId, span: 1, part: 'output.body.text' }
  expect((await builder.call('read_run', part)).more).toContain('from 6000')
  expect(await builder.call('read_run', { ...part, from: 5_000_000 })).toEqual({ value: 'the end' })
  expect(await builder.refusal('read_run', { ...part, part: 'output.body.txet' })).toContain('has text, wide')
})

test('it can wait for a run that has not ended', async () => {
  const answer = gate()
  const served = await service(() => answer.opened)
  const document = agent({ steps: [{ name: 'get', kind: 'http', url: served.url }] })
  await skein.deploy(document)
  const { id: runId } = await begin(document)
  await served.arrived(1)
  const builder = await connectBuilder(skein)
  expect(await builder.call('read_run', { runId })).toMatchObject({
    status: 'running',
    next: expect.stringContaining('waitSeconds'),
  })
  const waited = builder.call('read_run', { runId, waitSeconds: 45 })
  answer.open({})
  expect((await waited).status).toBe('succeeded')
})

test('another agent’s run reads to a limited key as one that does not exist', async () => {
  const [own, other] = [agent(), agent()]
  const [ownRun, otherRun] = [await ran(own), await ran(other)]
  const { key } = await skein.trpc.keys.create.mutate({ name: 'k', agents: [own.slug] })
  const builder = await connectBuilder(skein, { key })
  expect((await builder.call('read_run', { runId: ownRun })).status).toBe('succeeded')
  expect(await builder.refusal('read_run', { runId: otherRun })).toBe(`There is no run ${otherRun}`)
  expect(await builder.refusal('test_draft', { agent: own.slug, inputOfRun: otherRun })).toBe(
    `There is no run ${otherRun}`,
  )
})
