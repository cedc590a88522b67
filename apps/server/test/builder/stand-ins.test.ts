import { afterAll, expect, test } from 'vitest'
import { evalsOf } from '../support/evals.ts'
import { startSkein } from '../support/index.ts'
import { call, runsOf, service, until } from '../support/runs.ts'
import { addModel, ask, asker, yesCases } from '../support/stand-ins.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { path, draft, put, evaluate, get, results } = evalsOf(skein)

const text = { text: '<<input.text>>' }
const callsIn = (span) => (span.type === 'model' ? [span] : span.children.flatMap(callsIn))
const traceOf = (runId) => skein.ok('GET', `/runs/${runId}/trace`)
const firstRunOf = async (evaluation) => (await results(evaluation))[0].trials[0].runId

test('a model stands in at every depth, at its own price, and the trace and the usage name it', async () => {
  const fast = await addModel(skein, 'fast')
  const small = await addModel(skein, 'small', undefined, { price: { inputPerMTok: 2, outputPerMTok: 0 } })
  const tasks = [
    { task: 'a', template: 'helper' },
    { task: 'b', model: fast.name, instructions: 'Help' },
  ]
  const boss = await addModel(
    skein,
    'boss',
    ({ messages }) =>
      messages.length > 1
        ? { text: 'done' }
        : {
            calls: [
              ['spawn_agents', { tasks }],
              [inner.slug.replace('-', '_'), { text: 'c' }],
            ],
          },
    { price: { inputPerMTok: 0, outputPerMTok: 0 } },
  )
  const inner = asker(fast)
  await skein.deploy(inner)
  const target = asker(fast, [
    { name: 'group', kind: 'group', steps: [ask('within', fast)], outputs: {} },
    call('followed', inner, text),
    call('pinned', inner, text, { revision: 1 }),
    ask('lead', boss, {
      tools: [{ kind: 'agent', agent: inner.slug }],
      delegation: { templates: { helper: { model: fast.name, instructions: 'Help' } }, inlineModels: [fast.name] },
    }),
  ])
  await draft(target)
  await put(target, yesCases(1))

  const models = { [fast.name]: small.name }
  const evaluation = await evaluate(target, { models })
  expect(evaluation).toMatchObject({ passed: 1, models, costUsd: expect.closeTo(7 * 0.0002, 9) })
  expect({ fast: fast.requests.length, small: small.requests.length }).toEqual({ fast: 0, small: 7 })
  expect(boss.requests[0].raw).toContain(fast.name)
  expect(boss.requests[0].raw).not.toContain(small.name)

  const calls = callsIn(await traceOf(await firstRunOf(evaluation))).map((one) => `${one.name} ${one.standsInFor}`)
  expect(new Set(calls)).toEqual(new Set([`${small.name} ${fast.name}`, `${boss.name} undefined`]))
  const { rows } = await skein.ok('GET', '/usage?by=model')
  expect(rows.filter(({ model }) => [fast.name, small.name].includes(model))).toMatchObject([
    { model: small.name, calls: 7 },
  ])
})

test('it is applied once, so two models swap, and a judge is not replaced', async () => {
  const a = await addModel(skein, 'a', ({ response_format }) => ({
    text: response_format ? '{"pass":true,"reason":"Fine"}' : 'from a',
  }))
  const b = await addModel(skein, 'b', () => ({ text: 'from b' }))
  const outputs = { label: '<<step.ask.output>>, <<step.second.output>>' }
  const target = asker(a, [ask('second', b)], { outputs })
  await draft(target)
  await put(target, [{ input: { text: 'x' } }], {
    scorers: [{ type: 'judge', field: 'label', model: a.name, rubric: 'Is it fine?' }],
  })
  const evaluation = await evaluate(target, { models: { [a.name]: b.name, [b.name]: a.name } })
  expect((await results(evaluation))[0]).toMatchObject({
    verdict: 'passed',
    trials: [{ output: { label: 'from b, from a' } }],
  })
  expect({ a: a.requests.length, b: b.requests.length }).toEqual({ a: 2, b: 1 })
})

test("a stand-in's failure is its own, and no fallback answers for it", async () => {
  const fast = await addModel(skein, 'fast')
  const down = await addModel(skein, 'down', () => ({ status: 401 }), { fallback: fast.name })
  const target = asker(fast)
  await draft(target)
  await put(target, yesCases(1))
  const evaluation = await evaluate(target, { models: { [fast.name]: down.name } })
  const [{ error, runId }] = (await results(evaluation))[0].trials
  expect(error.message).toContain(down.name)
  expect(callsIn(await traceOf(runId))).toMatchObject([{ name: down.name, standsInFor: fast.name, status: 'failed' }])
})

test('a misspelt name or an embedding model is refused, and nothing starts', async () => {
  const [fast, unused] = [await addModel(skein, 'fast'), await addModel(skein, 'unused')]
  const target = asker(fast)
  await draft(target)
  await put(target, yesCases(1))
  async function refusal(models) {
    const { status, body } = await skein.api('POST', `${path(target)}:evaluate`, { models })
    expect(status).toBe(422)
    return JSON.stringify(body)
  }
  expect(await refusal({ [`${fast.name}x`]: unused.name })).toContain(`Did you mean ${fast.name}?`)
  expect(await refusal({ nothing: fast.name })).toContain('There is no model named nothing."')
  const vectors = await addModel(skein, 'vectors', undefined, { model: 'text-embedding-3-small' })
  expect(await refusal({ [fast.name]: vectors.name })).toContain('is an embedding model')
  expect(await refusal({ [fast.name]: `${unused.name}x` })).toContain(`Did you mean ${unused.name}?`)
  expect(await refusal([fast.name])).toContain('Expected names of models')
  expect((await skein.ok('GET', `/agents/${target.slug}/evaluations`)).evaluations).toEqual([])
})

test('one set of stand-ins serves every revision, and each evaluation names those that it did not use', async () => {
  const [old, fast, small] = [
    await addModel(skein, 'old'),
    await addModel(skein, 'fast'),
    await addModel(skein, 'small'),
  ]
  const target = asker(old)
  await skein.deploy(target)
  await skein.deploy(asker(fast, [], { slug: target.slug }))
  await put(target, yesCases(1))
  const models = { [old.name]: small.name, [fast.name]: small.name }
  expect(await evaluate(target, { models })).toMatchObject({ passed: 1, unusedModels: [old.name] })
  await skein.ok('DELETE', `/models/${old.name}`)
  expect(await evaluate(target, { models, revision: 1 })).toMatchObject({ passed: 1, unusedModels: [fast.name] })
  expect(await evaluate(target, { models: { [fast.name]: fast.name } })).toMatchObject({ passed: 1, unusedModels: [] })
  expect([old, fast, small].map(({ requests }) => requests.length)).toEqual([0, 1, 2])
})

test("the stand-in's rate limit applies, and not that of the model that it replaces", async () => {
  const rateLimit = { requestsPerMinute: 1 }
  const [limited, free] = [await addModel(skein, 'limited', undefined, { rateLimit }), await addModel(skein, 'free')]
  const [first, second] = [asker(limited), asker(free)]
  await draft(first, second)
  for (const target of [first, second]) await put(target, yesCases(2))
  expect(await evaluate(first, { models: { [limited.name]: free.name } })).toMatchObject({ passed: 2 })

  const waiting = await evaluate(second, { models: { [free.name]: limited.name }, wait: false })
  await until(async () => expect((await get(waiting)).passed).toBe(1))
  await skein.ok('POST', `/agents/${second.slug}/evaluations/${waiting.id}:cancel`)
  expect(limited.requests).toHaveLength(1)
})

test("neither a caller's check nor a deploy request counts it, even if it replaced nothing", async () => {
  const [fast, small] = [await addModel(skein, 'fast'), await addModel(skein, 'small')]
  const inner = asker(fast)
  const outer = asker(fast, [call('inner', inner, text)])
  const { slug } = inner
  for (const target of [inner, outer]) {
    await skein.deploy(target)
    await put(target, yesCases(1))
  }
  await skein.ok('PUT', `/agents/${slug}/gate`, { dataset: 'golden', callers: true })
  await draft(asker(fast, [ask('more', fast)], { slug }))
  const request = await skein.member('editor').trpc.deployRequests.ask.mutate({ slug })
  async function countedAfter(models) {
    for (const [target, drafts] of [
      [inner, []],
      [outer, [slug]],
    ]) {
      await evaluate(target, { models, revision: 1 })
      await evaluate(target, { models, drafts })
    }
    const found = [
      ...(await skein.trpc.evals.checks.query({ slugs: [slug] })),
      ...(await skein.trpc.evals.ofRequest.query({ id: request.id })),
    ]
    return found.flatMap(({ candidate, baseline }) => [candidate, baseline]).filter(Boolean).length
  }
  for (const models of [{ [fast.name]: small.name }, { [fast.name]: fast.name }, { [small.name]: fast.name }])
    expect(await countedAfter(models)).toBe(0)
  expect((await skein.api('POST', `/agents/${slug}:deploy`)).body.code).toBe('gate-failed')
  expect(await countedAfter({})).toBe(4)
  await skein.ok('POST', `/agents/${slug}:deploy`)
})

test('no gate counts it, and it hides no evaluation that counts', async () => {
  const fast = await addModel(skein, 'fast')
  const [good, bad] = [await addModel(skein, 'good'), await addModel(skein, 'bad', () => ({ text: 'no' }))]
  const target = asker(fast)
  const { slug } = target
  await draft(target)
  await put(target, yesCases(2))
  await skein.ok('PUT', `/agents/${slug}/gate`, { dataset: 'golden', minPassRate: 1, noRegression: true })
  const checks = () => skein.trpc.evals.checks.query({ slugs: [slug] })

  const earlier = await evaluate(target, { models: { [fast.name]: good.name } })
  expect(earlier.passed).toBe(2)
  expect(await checks()).toMatchObject([{ status: 'missing', candidate: null }])
  expect((await skein.api('POST', `/agents/${slug}:deploy`)).body.code).toBe('gate-failed')

  const counted = await evaluate(target, { models: {} })
  const compared = await skein.trpc.evals.compare.query({ slug, id: counted.id, baseline: earlier.id, byTime: true })
  expect(compared).toMatchObject({ before: { id: counted.id }, after: { models: { [fast.name]: good.name } } })
  expect(await evaluate(target, { models: { [fast.name]: bad.name } })).toMatchObject({ passed: 0 })
  expect(await checks()).toMatchObject([{ status: 'passed', candidate: { id: counted.id } }])
  await skein.ok('POST', `/agents/${slug}:deploy`)

  // As a baseline, one in which every case fails would excuse any regression.
  await evaluate(target, { revision: 1, models: { [fast.name]: bad.name } })
  await draft(asker(bad, [], { slug }))
  await evaluate(target)
  expect((await checks())[1]).toMatchObject({ kind: 'no-regression', status: 'failed', baseline: { id: counted.id } })
})

test('a replay asks the models that the agent names, reuses the rest, and is forecast so', async () => {
  const [fast, other] = [await addModel(skein, 'fast', () => ({ text: 'own' })), await addModel(skein, 'other')]
  const small = await addModel(skein, 'small')
  const hook = await service()
  const inner = asker(fast)
  await skein.deploy(inner)
  const send = { name: 'send', kind: 'http', method: 'POST', url: hook.url, body: { label: '<<step.inner.label>>' } }
  const target = asker(other, [call('inner', inner, text), send])
  await skein.deploy(target)
  await put(target, yesCases(1))
  const replayOf = async (models) => {
    const runId = await firstRunOf(await evaluate(target, { models, allowEffects: true }))
    const { effects } = await skein.trpc.replay.preview.query({ runId })
    const replay = await runsOf(skein).ended(await skein.ok('POST', `/runs/${runId}:replay`, {}))
    const calls = callsIn(await traceOf(replay.id)).map(({ name, reused }) => `${name} ${reused ? 'reused' : 'asked'}`)
    return { effects: effects.map((one) => one.path), calls: calls.sort() }
  }
  expect(await replayOf({})).toEqual({ effects: [], calls: [`${fast.name} reused`, `${other.name} reused`] })
  expect(await replayOf({ [fast.name]: small.name })).toEqual({
    effects: [['send']],
    calls: [`${fast.name} asked`, `${other.name} reused`],
  })
  expect(hook.requests.map(({ body }) => body.label)).toEqual(['own', 'yes', 'own'])
})
