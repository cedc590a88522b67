import { afterAll, expect, onTestFinished, test } from 'vitest'
import { scriptedModel, sendJson, serve } from '../../../packages/connectors/test/support/scripted-model.ts'
import { evalsOf, labelled, labeller } from './support/evals.ts'
import { startSkein, unique } from './support/index.ts'
import { call, gate, never, service, until } from './support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { draft, put, evaluate, get, results } = evalsOf(skein)

const CASES = labelled({ a: 'A', b: 'B' })
const deploy = ({ slug }, body = {}) => skein.api('POST', `/agents/${slug}:deploy`, body)
const checks = ({ slug }) => skein.trpc.evals.checks.query({ slugs: [slug] })
const refused = (detail) => ({ status: 409, body: { code: 'gate-failed', detail: expect.stringContaining(detail) } })

/** Deploys `live`, gates it and saves `next` as its draft. */
async function change(live, rules, next = { ...live, name: 'Edited' }, cases = CASES) {
  await skein.deploy(live)
  await put(live, cases)
  await skein.ok('PUT', `/agents/${live.slug}/gate`, { dataset: 'golden', ...rules })
  await draft({ ...next, slug: live.slug })
}
const evaluateBoth = async (target) => [await evaluate(target, { revision: 1 }), await evaluate(target)]

/** An agent whose model answers rightly, unless `provider.answer(prompt)` gives another reply. */
async function asking(step = {}) {
  const provider = { answer: (_prompt) => undefined }
  const model = await scriptedModel(({ messages }) => {
    const { content } = messages.at(-1)
    return provider.answer(content) ?? { text: content.toUpperCase() }
  })
  onTestFinished(model.close)
  const name = unique('model')
  await skein.ok('PUT', `/models/${name}`, model.config)
  const steps = [{ name: 'ask', kind: 'llm', model: name, prompt: '<<input.text>>', ...step }]
  return { provider, name, target: labeller('', { steps, outputs: { label: '<<step.ask.output ?? "?">>' } }) }
}
const refusing = (text?) => (prompt) =>
  text === undefined || prompt === text ? { status: 401, message: 'Bad key' } : undefined

test.each([{ noRegression: true }, { minPassRate: 0.5 }, { minPassRate: 0 }])(
  'under %j, one case that the provider refuses blocks every way to deploy',
  async (rules) => {
    const { provider, target } = await asking()
    await change(target, rules)
    provider.answer = refusing('b')
    expect(await evaluateBoth(target)).toMatchObject(Array(2).fill({ passed: 1, errors: 1, unevaluated: 1 }))
    const blocked = refused('could not be evaluated on 1 of 2 cases of golden with this change')
    expect(await deploy(target)).toMatchObject(blocked)
    expect((await deploy(target)).body.detail).toContain('Bad key')
    const agents = [{ ...target, name: 'Edited' }]
    expect(await skein.api('POST', '/agents:import', { agents, deploy: true })).toMatchObject(blocked)
    const canary = (more = {}) => skein.api('POST', `/agents/${target.slug}:canary`, { percent: 5, ...more })
    expect(await canary()).toMatchObject(blocked)
    expect((await canary({ override: 'To see' })).status).toBe(200)
    expect(await skein.api('POST', `/agents/${target.slug}/2:deploy`)).toMatchObject(blocked)
    await expect(skein.trpc.agents.setCanaryShare.mutate({ slug: target.slug, percent: 50 })).rejects.toThrow('Bad key')
  },
)

test('errors of the deployed revision block too, until it has run again', async () => {
  const { provider, target } = await asking()
  await change(target, { noRegression: true })
  provider.answer = refusing()
  const before = await evaluate(target, { revision: 1 })
  provider.answer = () => undefined
  const after = await evaluate(target)
  expect(await deploy(target)).toMatchObject(refused('as it is deployed (r1). Step ask'))
  expect(await checks(target)).toMatchObject([
    { status: 'inconclusive', side: 'baseline', message: expect.stringContaining('an admin can override') },
  ])
  const compared = await skein.trpc.evals.compare.query({ slug: target.slug, id: after.id, baseline: before.id })
  expect(compared.counts).toMatchObject({ unevaluated: 2, improved: 0 })

  const held = gate()
  provider.answer = (prompt) => held.opened.then(() => ({ text: prompt.toUpperCase() }))
  expect(await skein.trpc.evals.runChecks.mutate({ slugs: [target.slug], again: true })).toEqual({ started: 1 })
  expect(await checks(target)).toMatchObject([{ status: 'running', baseline: { status: 'running' } }])
  held.open()
  await until(async () => expect((await deploy(target)).status).toBe(200))
})

test('a caller whose cases lack an effect blocks its sub-agent', async () => {
  const child = labeller('text.toUpperCase()')
  await change(child, { callers: true })
  const send = { name: 'send', kind: 'http', method: 'POST', url: (await service()).url }
  const parent = labeller('', {
    steps: [call('sub', child, { text: '<<input.text>>' }), send],
    outputs: { label: '<<step.sub.label>>' },
  })
  await skein.deploy(parent)
  await put(parent, CASES)
  await skein.trpc.evals.runChecks.mutate({ slugs: [child.slug] })
  await until(async () => expect(await deploy(child)).toMatchObject(refused('supplies no result for the effect')))
})

test('a judge that gives no verdict blocks', async () => {
  const { provider, name } = await asking()
  provider.answer = refusing()
  const target = labeller('text')
  await change(target, { minPassRate: 0 })
  await put(target, CASES, { scorers: [{ type: 'judge', field: 'label', model: name, rubric: 'Is it right?' }] })
  await evaluate(target)
  expect(await deploy(target)).toMatchObject(refused('The judge gave no verdict'))
})

test('an evaluation that was cancelled or spent its budget blocks, and says so', async () => {
  const { provider, target } = await asking()
  await change(target, { noRegression: true })
  await evaluate(target, { budgetUsd: 0.0001, concurrency: 1 })
  expect(await deploy(target)).toMatchObject(refused('The budget of $0.0001 was spent'))
  await evaluate(target)
  provider.answer = never
  const { id } = await evaluate(target, { revision: 1, wait: false })
  await skein.ok('POST', `/agents/${target.slug}/evaluations/${id}:cancel`)
  expect(await deploy(target)).toMatchObject(refused('The evaluation was cancelled'))
  provider.answer = () => undefined
  expect(await skein.trpc.evals.runChecks.mutate({ slugs: [target.slug] })).toEqual({ started: 1 })
  await until(async () => expect((await deploy(target)).status).toBe(200))
})

test("a wrong answer after a provider's refusal that the agent caught is no result", async () => {
  const { provider, target } = await asking({ onError: 'continue' })
  await change(target, { noRegression: true })
  provider.answer = refusing()
  expect((await evaluateBoth(target))[1]).toMatchObject({ failed: 0, unevaluated: 2 })
  expect(await deploy(target)).toMatchObject(refused('The run went on after a failure'))
})

test("a service's 404 that the agent caught leaves the wrong answer its own, and a 503 does not", async () => {
  const shop = await serve(({ path }, response) =>
    sendJson(response, Number(path.slice(1)), 'Upstream refused: it answered 404'),
  )
  onTestFinished(shop.close)
  await skein.ok('PUT', '/secrets/SHOP_URL', { value: shop.url })
  const target = labeller('', {
    steps: [{ name: 'find', kind: 'http', url: '<<secret.SHOP_URL>>/<<input.text>>', onError: 'continue' }],
    outputs: { label: '<<step.find.body.label ?? "?">>' },
  })
  await draft(target)
  await put(target, labelled({ 404: 'A', 503: 'B' }))
  expect(await results(await evaluate(target))).toMatchObject([
    { verdict: 'failed', gap: null },
    { verdict: 'error', gap: 'unevaluated' },
  ])
})

test.each([
  ['a service that never answers', { timeoutMs: 50 }, 'took longer than 50 ms'],
  ['a secret that is not set', { headers: { key: '<<secret.NOPE>>' } }, '<<secret.NOPE>> has no value'],
  ['a value that the agent does without', { query: { q: '<<step.none.list[0]>>' } }, undefined],
])('the gate, when the agent caught %s', async (_, settings, cause) => {
  const shop = await serve(never)
  onTestFinished(shop.close)
  const target = labeller('', {
    steps: [
      { name: 'none', kind: 'code', source: 'return { list: [] }' },
      { name: 'find', kind: 'http', url: shop.url, onError: 'continue', ...settings },
    ],
    outputs: { label: '<<step.find.body.label ?? "?">>' },
  })
  await change(target, { noRegression: true })
  await evaluateBoth(target)
  expect(await deploy(target)).toMatchObject(cause ? refused(cause) : { status: 200 })
})

const crashing = () => labeller("text === 'b' ? nothing : text.toUpperCase()")

test("the agent's own crash counts against a pass rate, and its mend needs no override", async () => {
  const [rated, mended] = [crashing(), crashing()]
  await change(rated, { minPassRate: 0.5 })
  expect(await evaluate(rated)).toMatchObject({ errors: 1, unevaluated: 0 })
  expect((await deploy(rated)).status).toBe(200)
  await change(mended, { noRegression: true }, labeller('text.toUpperCase()'))
  await evaluateBoth(mended)
  expect((await deploy(mended)).status).toBe(200)
})

test('a crash on both sides is not agreement', async () => {
  const target = crashing()
  await change(target, { noRegression: true })
  await evaluateBoth(target)
  expect(await deploy(target)).toMatchObject(refused('its run fails on 1'))
})

test('an empty dataset blocks, and starts nothing', async () => {
  const target = labeller('text')
  await change(target, { minPassRate: 0 }, undefined, [])
  expect(await deploy(target)).toMatchObject(refused('has no cases'))
  expect(await skein.trpc.evals.runChecks.mutate({ slugs: [target.slug], again: true })).toEqual({ started: 0 })
})

test('an input and an output that the draft adds hide no regression', async () => {
  const live = labeller('text.toUpperCase()')
  const next = labeller("text === 'b' ? '?' : text.toUpperCase()", { slug: live.slug })
  next.inputs.language = { type: 'string' }
  next.outputs.language = '<<input.language>>'
  await change(live, { noRegression: true }, next)
  const added = { language: 'en' }
  await put(
    live,
    CASES.map(({ input, expected }) => ({ input: { ...input, ...added }, expected: { ...expected, ...added } })),
  )
  const [before] = await evaluateBoth(live)
  expect(before).toMatchObject({ failed: 2, unknownOutputs: ['language'] })
  expect((await results(before))[0].trials[0].unusedInputs).toEqual(['language'])
  expect((await deploy(live)).body.checks).toMatchObject([{ status: 'failed', cases: [{ input: { text: 'b' } }] }])
})

test('cases that expect an output which was renamed are not agreement', async () => {
  const old = labeller('text.toUpperCase()')
  const renamed = { ...old, outputs: { category: '<<step.label.label>>' } }
  await skein.deploy(old)
  await put(old, CASES)
  await skein.deploy(renamed)
  await skein.ok('PUT', `/agents/${old.slug}/gate`, { dataset: 'golden', noRegression: true })
  await draft({ ...renamed, outputs: { category: 'worse' } })
  await evaluate(old, { revision: 2 })
  expect(await evaluate(old)).toMatchObject({ passed: 0, unknownOutputs: ['label'], uncheckedOutputs: ['category'] })
  expect(await deploy(old)).toMatchObject(refused('has no output label'))
})

test('evaluations that were stored without their gaps are counted when they are read', async () => {
  const { provider, target } = await asking()
  await change(target, { noRegression: true }, undefined, [...CASES, { input: { text: 'c' }, expected: {} }])
  provider.answer = refusing('b')
  const [, after] = await evaluateBoth(target)
  const { db } = await skein.scope()
  await db.evaluation.updateMany({ data: { gaps: null } })
  await db.evaluationCase.updateMany({ data: { gap: null } })
  expect(await deploy(target)).toMatchObject(refused('Bad key'))
  expect(await get(after)).toEqual({ ...after, unchecked: 1, unevaluated: 1 })
  expect((await results(after)).map(({ gap }) => gap)).toEqual([null, 'unevaluated', 'unchecked'])
})

test("a case's result has the warnings of its run", async () => {
  const { provider, target } = await asking({ maxOutputTokens: 5 })
  provider.answer = (prompt) => (prompt === 'a' ? { text: 'A', finish: 'length', usage: [10, 5] } : undefined)
  await draft(target)
  await put(target, CASES)
  const evaluation = await evaluate(target)
  expect(evaluation).toMatchObject({ passed: 2, warned: 1 })
  expect((await results(evaluation))[0].trials[0].warnings).toMatchObject([{ code: 'cut-off', path: ['ask'] }])
})
