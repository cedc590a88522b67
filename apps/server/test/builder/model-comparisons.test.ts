import { afterAll, describe, expect, test, vi } from 'vitest'
import { evalsOf } from '../support/evals.ts'
import { startSkein } from '../support/index.ts'
import { call, gate, never, until } from '../support/runs.ts'
import { addModel, ask, asker, costing, promptOf, wrongOn, yesCases } from '../support/stand-ins.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { draft, put } = evalsOf(skein)
const api = skein.trpc.modelComparisons
const text = { text: '<<input.text>>' }

async function start({ slug }, present, candidates, more = {}) {
  const models = { model: present.name, candidates: candidates.map(({ name }) => name) }
  return { slug, ...(await api.start.mutate({ slug, name: 'golden', ...models, ...more })) }
}

async function ended(key) {
  await until(async () => expect((await api.get.query(key)).isRunning).toBe(false))
  return { key, ...(await api.results.query(key)) }
}

async function withCases(target, cases, more = {}) {
  await draft(target)
  await put(target, cases, more)
  return target
}

test('each model gets its pass rate, its cost without the judges, and how sure its difference is', async () => {
  const large = await addModel(skein, 'large', undefined, costing(8))
  const same = await addModel(skein, 'same', undefined, costing(2))
  const six = await addModel(skein, 'six', wrongOn(6), costing(1))
  const poor = await addModel(skein, 'poor', wrongOn(10), costing(0))
  const judge = await addModel(skein, 'judge', () => ({ text: '{"pass":true,"reason":"Fine"}', usage: null }))
  const scorers = [
    { type: 'equal', field: 'label' },
    { type: 'judge', field: 'label', model: judge.name, rubric: 'Fine?' },
  ]
  const target = await withCases(asker(large), yesCases(12), { scorers })
  const { models, reached, key } = await ended(await start(target, large, [same, six, poor]))

  expect(models).toMatchObject([
    { rate: { passed: 12, cases: 12 }, cost: { costUsd: expect.closeTo(8), partial: false }, difference: null },
    { cost: { costUsd: expect.closeTo(2) }, difference: { low: expect.closeTo(-0.2425, 4), significant: false } },
    // Alone, six regressions would be significant, with a chance of 1 in 32.
    { rate: { passed: 6 }, difference: { regressed: 6, chance: expect.closeTo(2 / 32), significant: false } },
    { cost: { costUsd: 0, partial: false }, difference: { regressed: 10, significant: true } },
  ])
  expect(models.map(({ isCheapest }) => isCheapest)).toEqual([false, false, false, true])
  expect(reached).toEqual([`${target.slug}/ask`])
  const cases = await evalsOf(skein).results((await api.get.query(key)).present.evaluation)
  const durations = cases.map(({ trials }) => trials[0].durationMs).sort((a, b) => a - b)
  expect(models[0].time).toEqual({ medianMs: durations[6], slowestMs: durations[11] })
})

test('an outage, a missing price and a simulated model make no model look worse or cheaper', async () => {
  const large = await addModel(skein, 'large', undefined, costing(8))
  const small = await addModel(skein, 'small', undefined, costing(4))
  const down = await addModel(
    skein,
    'down',
    (body) => (promptOf(body) < 2 ? { status: 401 } : { text: 'yes' }),
    costing(1),
  )
  const unpriced = await addModel(skein, 'unpriced', undefined, { price: undefined })
  const target = await withCases(asker(large), [...yesCases(4), { input: { text: '9' } }])
  const { models, unchecked, key } = await ended(
    await start(target, large, [small, down, unpriced, { name: 'simulated' }]),
  )

  expect(unchecked).toBe(1)
  expect(models[0].rate).toMatchObject({ passed: 4, cases: 4 })
  expect(models[2]).toMatchObject({
    rate: { passed: 2, cases: 2 },
    unevaluated: 2,
    cause: expect.stringContaining(down.name),
    cost: { costUsd: expect.closeTo(1) },
    difference: { cases: 2, regressed: 0, missed: 2 },
  })
  expect(models[3].cost).toEqual({ costUsd: 0, partial: true })
  expect(models.filter(({ isCheapest }) => isCheapest).map(({ model }) => model)).toEqual([small.name])
  expect((await api.get.query(key)).candidates.map(({ simulated }) => simulated)).toEqual([false, false, false, true])
})

test('a run that fails on a case which nothing checks is told, and so is a step that no case reaches', async () => {
  const large = await addModel(skein, 'large', () => ({ text: '{"label":"yes"}' }))
  const small = await addModel(skein, 'small', () => ({ text: 'no JSON' }))
  const steps = [
    ask('ask', large, { output: { label: { type: 'string' } } }),
    ask('rare', large, { if: { left: 1, op: 'eq', right: 2 } }),
  ]
  const target = await withCases(asker(large, [], { steps, outputs: { label: '<<step.ask.label>>' } }), [
    { input: { text: '1' } },
  ])
  expect(await ended(await start(target, large, [small]))).toMatchObject({
    models: [{ rate: null }, { rate: null, difference: null, failedUnchecked: 1 }],
    reached: [`${target.slug}/ask`],
  })
})

test('the budget is for all models together, and cases that did not run count for none', async () => {
  const [large, small] = [
    await addModel(skein, 'large', undefined, costing(10)),
    await addModel(skein, 'small', undefined, costing(0)),
  ]
  const held = gate()
  const slow = await addModel(skein, 'slow', () => held.opened, costing(0))
  const target = await withCases(asker(large), yesCases(12))
  const key = await start(target, large, [small, slow], { budgetUsd: 0.01 })
  await until(async () => expect((await api.get.query(key)).present.evaluation.status).toBe('failed'))
  held.open({ text: 'yes' })
  const { models } = await ended(key)
  expect((await api.get.query(key)).candidates[1].evaluation.error.code).toBe('over-budget')
  expect(slow.requests.length).toBeLessThanOrEqual(3)
  expect(models[0].rate).toMatchObject({ passed: large.requests.length, cases: large.requests.length })
})

test('it goes on after a restart with the documents and cases that it began with, and can be cancelled', async () => {
  const held = gate()
  const [large, small] = [await addModel(skein, 'large'), await addModel(skein, 'small', () => held.opened)]
  const target = await withCases(asker(large), yesCases(5))
  const key = await start(target, large, [small], { repeats: 2 })
  await until(() => expect(small.requests).toHaveLength(3))
  await withCases(asker(large, [], { slug: target.slug, outputs: { label: 'no' } }), yesCases(1))
  const restarted = skein.restart()
  held.open({ text: 'yes' })
  await restarted
  expect((await ended(key)).models).toMatchObject([{ rate: { passed: 5 } }, { rate: { passed: 5 } }])
  expect({ large: large.requests.length, small: small.requests.length }).toEqual({ large: 10, small: 10 })

  const silent = await addModel(skein, 'silent', never)
  const second = await start(target, large, [silent])
  await until(() => expect(silent.requests).toHaveLength(1))
  await api.cancel.mutate(second)
  await until(() => expect(silent.requests[0].aborted).toBe(true))
  expect(await api.list.query({ slug: target.slug, name: 'golden' })).toMatchObject([
    { id: second.id, isRunning: false, candidates: [{ evaluation: { status: 'cancelled' } }] },
    { id: key.id },
  ])
})

test('a refusal starts none of its evaluations, and a comparison goes with its agent', async () => {
  const [large, small] = [await addModel(skein, 'large'), await addModel(skein, 'small')]
  const target = await withCases(asker(large), yesCases(1))
  await expect(start(target, large, [small, { name: `${small.name}x` }])).rejects.toThrow(`Did you mean ${small.name}?`)
  await expect(start(target, large, [large])).rejects.toThrow('evaluated twice')
  await expect(start(target, small, [large])).rejects.toThrow('No step')
  expect(await skein.trpc.evals.list.query({ slug: target.slug })).toEqual([])

  const { key } = await ended(await start(target, large, [small]))
  expect((await skein.ok('GET', `/agents/${target.slug}/evaluations`)).evaluations).toMatchObject([
    { modelComparison: key.id },
    { modelComparison: key.id },
  ])
  await expect((await skein.otherOrg()).trpc.modelComparisons.get.query(key)).rejects.toThrow('has no comparison')
  await skein.ok('DELETE', `/agents/${target.slug}`)
  expect(await (await skein.scope()).db.modelComparison.count({ where: { id: key.id } })).toBe(0)
})

describe('choosing a model', () => {
  const draftOf = async ({ slug }) => (await skein.trpc.agents.get.query({ slug })).draft
  const modelsIn = async (target) => (await draftOf(target)).steps.map(({ model }) => model)
  const statesOf = ({ steps }) => steps.map(({ agent, step, state }) => `${agent} ${step} ${state}`)

  async function compared(buildSteps = (_large, _inner) => []) {
    const [large, small, other] = [
      await addModel(skein, 'large'),
      await addModel(skein, 'small'),
      await addModel(skein, 'other'),
    ]
    const inner = asker(large)
    await skein.deploy(inner)
    const target = await withCases(asker(large, [call('inner', inner, text), ...buildSteps(large, inner)]), yesCases(1))
    const { key } = await ended(await start(target, large, [small, other]))
    const choose = ({ name }, client = api) => client.choose.mutate({ ...key, model: name })
    return { large, small, other, inner, target, key, choose }
  }

  test('changes the steps that were compared, keeps comments, names what it leaves, and is undone', async () => {
    const { large, small, other, inner, target, key, choose } = await compared((large, inner) => [
      ...['changed', 'removed'].map((name) => ask(name, large)),
      call('pinned', inner, text, { revision: 1 }),
    ])
    const [first, second, , , pinned] = target.steps
    const edited = { ...target, steps: [first, second, ask('changed', small), ask('added', large), pinned] }
    await draft(edited)
    const yaml = (model) =>
      `format: 1\nslug: ${inner.slug}\ninputs: { text: { type: string } }\nsteps:\n  # It sorts.\n  - name: ask\n    kind: llm\n    model: ${model.name} # Why this one\n    prompt: <<input.text>>\noutputs: { label: <<step.ask.output>> }\n`
    await skein.trpc.agents.saveDraft.mutate({
      slug: inner.slug,
      draft: inner,
      version: 1,
      yaml: { text: yaml(large) },
    })
    const stranger = asker(other, [call('inner', inner, text)])
    const [pinner, parent] = [
      asker(other, [call('inner', inner, text, { revision: 1 })]),
      asker(other, [call('target', target, text)]),
    ]
    await draft(stranger, pinner, parent)

    expect(await choose(small)).toEqual({ changed: 2 })
    expect(await modelsIn(target)).toEqual([small.name, undefined, small.name, large.name, undefined])
    expect((await skein.trpc.agents.draftWithYaml.query({ slug: inner.slug })).yaml.text).toBe(yaml(small))
    const view = await api.steps.query(key)
    expect(statesOf(view)).toEqual([
      `${target.slug} ask chosen`,
      `${target.slug} changed changed`,
      `${target.slug} removed gone`,
      `${inner.slug} ask chosen`,
      `${inner.slug} ask pinned`,
      `${target.slug} added added`,
    ])
    expect(view).toMatchObject({
      toDeploy: [target.slug, inner.slug],
      shared: [{ slug: inner.slug, usedBy: [stranger.slug] }],
    })
    await skein.ok('POST', `/agents/${inner.slug}:deploy`)
    expect((await api.steps.query(key)).toDeploy).toEqual([target.slug])

    expect(await choose(other)).toEqual({ changed: 2 })
    expect(await choose(large)).toEqual({ changed: 2 })
    expect([await draftOf(target), await draftOf(inner)]).toEqual([edited, inner])
    expect((await api.steps.query(key)).choice).toBeNull()
  })

  test('reaches groups, templates and inline models, and never offers a model twice', async () => {
    const delegation = (model, inlineModels) => ({
      templates: { helper: { model: model.name, instructions: 'Help' } },
      inlineModels,
    })
    const group = (model, inlineModels) => ({
      ...{ name: 'group', kind: 'group', outputs: {} },
      steps: [ask('lead', model, { delegation: delegation(model, inlineModels) })],
    })
    const { large, small, other, target, choose } = await compared((large) => [group(large, [large.name])])
    await draft({ ...target, steps: [...target.steps.slice(0, 2), group(large, [other.name, large.name])] })
    await choose(small)
    expect((await draftOf(target)).steps[2]).toEqual(group(small, [other.name, small.name]))
    await choose(other)
    expect((await draftOf(target)).steps[2]).toEqual(group(other, [other.name, large.name]))
  })

  test('a step whose other settings differ from what was compared is marked, and one that is only chosen is not', async () => {
    const { large, small, inner, key, choose } = await compared()
    await draft({ ...inner, steps: [ask('ask', large, { system: 'Be brief' })] })
    await choose(small)
    expect((await api.steps.query(key)).steps.map(({ isEdited }) => isEdited)).toEqual([false, true])
  })

  test('an undo leaves a step that has changed again', async () => {
    const { large, small, other, inner, target, choose } = await compared()
    await choose(small)
    await draft(asker(other, [], { slug: inner.slug }))
    expect(await choose(large)).toEqual({ changed: 1 })
    expect([(await modelsIn(target))[0], await modelsIn(inner)]).toEqual([large.name, [other.name]])
  })

  test('changes nothing without the right, for a model that is gone, or if one draft is saved meanwhile', async () => {
    const { large, small, other, inner, target, key, choose } = await compared()
    await expect(choose(small, skein.member('viewer').trpc.modelComparisons)).rejects.toThrow('cannot edit drafts')
    await expect(choose({ name: 'simulated' })).rejects.toThrow('was not compared')
    await skein.ok('DELETE', `/models/${other.name}`)
    await expect(choose(other)).rejects.toThrow('has been deleted')

    const { drafts } = skein.app()
    const readAll = drafts.all.bind(drafts)
    vi.spyOn(drafts, 'all').mockImplementationOnce(async (org) => {
      const read = await readAll(org)
      await skein.trpc.agents.saveDraft.mutate({ slug: inner.slug, draft: { ...inner, name: 'Renamed' }, version: 1 })
      return read
    })
    await expect(choose(small)).rejects.toThrow(`has changed the draft of ${inner.slug}`)
    expect([(await modelsIn(target))[0], await modelsIn(inner)]).toEqual([large.name, [large.name]])
    expect((await api.steps.query(key)).choice).toBeNull()
    expect(await choose(small, skein.member('editor').trpc.modelComparisons)).toEqual({ changed: 2 })
  })
})
