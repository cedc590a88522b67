import { afterAll, expect, onTestFinished, test } from 'vitest'
import { scriptedModel } from '../../../packages/connectors/test/support/scripted-model.ts'
import { signTest } from '../src/evaluations/results/compare.ts'
import { evalsOf, labelled, labeller } from './support/evals.ts'
import { agent, startSkein, unique } from './support/index.ts'
import { call, gate, never, runsOf, service, until } from './support/runs.ts'

const skein = await startSkein({ examples: true })
afterAll(skein.stop)
const { path, draft, put, evaluate, get, results } = evalsOf(skein)

async function modelled(script) {
  const model = await scriptedModel(script)
  onTestFinished(model.close)
  const name = unique('model')
  await skein.ok('PUT', `/models/${name}`, model.config)
  const steps = [{ name: 'ask', kind: 'llm', model: name, prompt: '<<input.text>>' }]
  const target = labeller('', { steps, outputs: { label: '<<step.ask.output>>' } })
  await draft(target)
  return { model, name, target }
}
const alike = (count) => labelled(Object.fromEntries(Array.from({ length: count }, (_, i) => [`case ${i}`, 'yes'])))

test('the examples come with model-labelled datasets', async () => {
  expect((await skein.ok('GET', path({ slug: 'classifier' }))).modelLabelled).toBe(true)
  expect(await evaluate({ slug: 'classifier' })).toMatchObject({ status: 'succeeded', total: 12, passed: 11 })
  expect(await evaluate({ slug: 'support-router' })).toMatchObject({ total: 7, passed: 7 })
})

test('it runs the draft unless a revision is named, and a failed run is an error', async () => {
  const target = labeller('text.toUpperCase()')
  await skein.deploy(target)
  await draft(labeller("text === 'b' ? nothing : text === 'a' ? 'A' : ''", { slug: target.slug }))
  await put(target, labelled({ a: 'A', b: 'B', c: 'C' }))
  const [before, after] = [await evaluate(target, { revision: 1 }), await evaluate(target)]
  expect(before).toMatchObject({ status: 'succeeded', total: 3, passed: 3, revision: 1 })
  expect(after).toMatchObject({ status: 'succeeded', passed: 1, errors: 1, failed: 1, revision: null })
  expect((await skein.api('POST', `${path(target)}:evaluate`, { revision: 9 })).status).toBe(404)

  const compared = await skein.ok(
    'GET',
    `/agents/${target.slug}/evaluations/${after.id}/comparison?baseline=${before.id}`,
  )
  expect(compared.cases.map(({ change, after }) => `${change} ${after.input.text}`)).toEqual([
    'regressed b',
    'regressed c',
    'passing a',
  ])
  expect(compared).toMatchObject({ chance: 0.5, significant: false })
  const { runId } = compared.cases[1].after.trials[0]
  expect((await skein.ok('GET', `/runs/${runId}`)).output).toEqual({ label: '' })
  expect(await skein.trpc.stats.byRevision.query({ agent: target.slug })).toEqual([])
})

test('the sign test has the values of the binomial distribution', () => {
  expect([signTest(0, 0), signTest(5, 0), signTest(6, 0)]).toEqual([
    1,
    expect.closeTo(0.0625),
    expect.closeTo(0.03125, 6),
  ])
  expect(signTest(2, 8)).toBeCloseTo(112 / 1024, 9)
  expect(signTest(5_000, 5_000)).toBe(1)
})

const echo = agent({
  inputs: { value: { type: 'any' } },
  steps: [
    { name: 'route', kind: 'branch', arms: [{ name: 'never', if: { left: 1, op: 'eq', right: 2 } }] },
    { name: 'unused', kind: 'transform', when: 'route.never', value: {} },
  ],
  outputs: { value: '<<input.value>>' },
})
await draft(echo)
const on = (type, more = {}) => ({ type, field: 'value', ...more })

test.each([
  [on('equal'), { a: 1, b: [2] }, { b: [2], a: 1 }, 'passed'],
  [on('equal'), 5, '5', 'failed'],
  [on('equal', { ignoreCase: true }), 'Billing', 'billing', 'passed'],
  [on('contains'), 'a full refund', ['refund', 'full'], 'passed'],
  [on('contains'), ['a', 'b'], 'c', 'failed'],
  [on('pattern'), 'order 12', '\\d+$', 'passed'],
  [on('pattern', { pattern: '^\\d+$' }), 'order 12', undefined, 'failed'],
  [on('pattern'), 'a', '(', 'error'],
  [on('number', { tolerance: 0.1 }), 1.1, 1, 'passed'],
  [on('number', { tolerance: 0.1 }), 1.11, 1, 'failed'],
  [on('number', { tolerance: 0.1 }), 1, 'one', 'error'],
  [on('subset'), { a: 1, list: [{ b: 1, c: 2 }, 3] }, { list: [3, { c: 2 }] }, 'passed'],
  [on('subset'), { a: {} }, { a: { b: null } }, 'failed'],
  [on('code', { source: 'return input.output > input.expected' }), 2, 1, 'passed'],
  [on('code', { source: "return { pass: false, reason: 'no' }" }), 1, 1, 'failed'],
  [on('code', { source: 'return 1' }), 1, 1, 'error'],
  [on('code', { source: 'throw new Error()' }), 1, 1, 'error'],
  [{ type: 'cost', maxUsd: 0 }, 1, 1, 'passed'],
  [{ type: 'time', maxMs: 1e9 }, 1, 2, 'failed'],
  [{ type: 'called', name: 'route', called: true }, 1, 1, 'passed'],
  [{ type: 'called', name: 'unused', called: true }, 1, 1, 'failed'],
])('%j of %j against %j is %s', async (scorer, value, expected, verdict) => {
  await put(echo, [{ input: { value }, expected: { value: expected } }], { scorers: [scorer] })
  expect((await results(await evaluate(echo)))[0].verdict).toBe(verdict)
})

test('limits on time and cost fail a case, and an unknown cost is an error', async () => {
  const { target } = await modelled(async (_, nth) => {
    await new Promise((done) => setTimeout(done, 10))
    return { text: 'yes', usage: nth === 1 ? [1000, 0] : null }
  })
  await put(target, alike(2), {
    scorers: [
      { type: 'time', maxMs: 1 },
      { type: 'cost', maxUsd: 0.0005 },
    ],
  })
  const scored = await results(await evaluate(target, { concurrency: 1 }))
  expect(scored.map(({ trials }) => trials[0].scores.map(({ verdict }) => verdict))).toEqual([
    ['failed', 'failed', 'passed'],
    ['failed', 'error', 'passed'],
  ])
})

test("a judge's score is marked and has its reason, and a judge that fails is an error", async () => {
  const { model, name } = await modelled(({ messages }) =>
    messages.at(-1).content.includes('rude') ? { status: 400 } : { text: '{"reason":"It is kind","pass":true}' },
  )
  const cases = ['kind', 'rude'].map((value) => ({ input: { value }, expected: {} }))
  await put(echo, cases, { scorers: [on('judge', { model: name, rubric: 'Is it <<input.kind>>?' })] })
  const evaluation = await evaluate(echo)
  expect(evaluation).toMatchObject({
    passed: 1,
    errors: 1,
    judged: true,
    costUsd: 0,
    judgeUsd: expect.closeTo(0.0002, 9),
  })
  expect((await results(evaluation))[0].trials[0].scores).toMatchObject([
    { reason: 'It is kind', judge: { model: name } },
  ])
  expect(model.requests[0].body.messages[0].content).toContain('Is it <<input.kind>>?')
})

test('effects and approvals come from the case, which a nested run can fill in', async () => {
  const mail = await service(() => ({ id: 'real' }))
  const sender = agent({
    steps: [
      { name: 'check', kind: 'approval', message: 'Send?' },
      { name: 'send', kind: 'http', method: 'POST', url: mail.url, when: 'check.approved' },
    ],
    outputs: { id: '<<step.send.body.id ?? "unsent">>' },
  })
  const parent = agent({ steps: [call('inner', sender)], outputs: { id: '<<step.inner.id>>' } })
  await skein.deploy(sender, parent)
  await put(parent, [
    {
      input: {},
      expected: { id: 'given' },
      approvals: { check: true },
      effects: { 'inner.send': { body: { id: 'given' } } },
    },
    { input: {}, expected: { id: 'unsent' }, approvals: { check: false } },
    { input: {}, expected: { id: 'real' }, approvals: { check: true } },
    { input: {}, expected: {} },
  ])
  const scored = await results(await evaluate(parent))
  expect(scored.map(({ verdict, trials }) => trials[0].error?.message ?? verdict)).toEqual([
    'passed',
    'passed',
    `Step send: The case supplies no result for the effect POST ${mail.url}`,
    'Step check: The case supplies no decision for this approval',
  ])
  expect(mail.requests).toHaveLength(0)
  expect(await evaluate(parent, { allowEffects: true })).toMatchObject({ passed: 3, errors: 1 })
  expect(mail.requests).toHaveLength(1)

  const runs = runsOf(skein)
  const run = await runs.execute(parent)
  await runs.decide(run.waitingOn[0], { approved: true })
  await runs.ended(run)
  const nested = (await skein.ok('GET', `/runs/${run.id}/trace`)).children[0].children[0]
  const found = await skein.trpc.evals.caseOfRun.query({ runId: nested.id })
  await skein.trpc.evals.addCase.mutate({ ...found, name: 'golden', isNewDataset: true })
  expect(found).toMatchObject({ slug: sender.slug, case: { expected: { id: 'real' } } })
  expect(await evaluate(sender)).toMatchObject({ total: 1, passed: 1 })
  expect(mail.requests).toHaveLength(2)
})

test('repeats show a flaky case, and a budget ends the evaluation', async () => {
  const { model, target } = await modelled((_, nth) => ({ text: nth === 2 ? 'no' : 'yes' }))
  await put(target, alike(3))
  expect(await evaluate(target, { repeats: 2, concurrency: 1 })).toMatchObject({ total: 3, passed: 2, flaky: 1 })
  const stopped = await evaluate(target, { budgetUsd: 0.0004, concurrency: 1 })
  expect(stopped).toMatchObject({ status: 'failed', passed: 2, error: { code: 'over-budget' } })
  expect(model.requests).toHaveLength(8)
})

test('concurrency is bounded, and cancelling aborts the runs in flight', async () => {
  const { model, target } = await modelled(never)
  await put(target, alike(6))
  const started = await evaluate(target, { wait: false, concurrency: 2 })
  await until(() => expect(model.requests).toHaveLength(2))
  const cancelled = await skein.ok('POST', `/agents/${target.slug}/evaluations/${started.id}:cancel`)
  expect(cancelled).toMatchObject({ status: 'cancelled', passed: 0, errors: 0 })
  await until(() => expect(model.requests.map(({ aborted }) => aborted)).toEqual([true, true]))
})

test('it survives a restart, runs no case twice, and keeps the documents and cases that it began with', async () => {
  const held = gate()
  const { model, target } = await modelled((_, nth) => (nth === 3 ? held.opened : { text: 'yes' }))
  await put(target, alike(6))
  const started = await evaluate(target, { wait: false, concurrency: 1 })
  await until(() => expect(model.requests).toHaveLength(3))
  await draft(labeller("'no'", { slug: target.slug }))
  await put(target, alike(1))
  const restarted = skein.restart()
  held.open({ text: 'yes' })
  await restarted
  await until(async () => expect(await get(started)).toMatchObject({ status: 'succeeded', total: 6, passed: 6 }))
  expect(model.requests).toHaveLength(6)
})
