import { parseDocumentText } from '@skein/flow'
import { changeCopy, findProposal } from '@skein/store/assistant'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { proposalWorkspace } from '../../src/builder/assistant/workspace.ts'
import { callBuildingTool } from '../../src/builder/call.ts'
import { chooseHeldBack } from '../../src/builder/cases/hold-back.ts'
import { measurementOf, measureProposal, refuseIfRunHeldBack } from '../../src/builder/cases/index.ts'
import { createCaseSweeper } from '../../src/evaluations/discard-cases.ts'
import { calls, endedProposal, propose, says, scriptAssistant, writes } from '../support/assistant.ts'
import { evalsOf, labelled, labeller } from '../support/evals.ts'
import { startSkein } from '../support/index.ts'
import { addModel } from '../support/models.ts'
import { gate, runsOf, until } from '../support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { path, draft, put, cases, evaluate, get, results } = evalsOf(skein)
const { trpc } = skein
const { signal } = new AbortController()

const numbered = (prefix, count) => Array.from({ length: count }, (_, i) => `${prefix}-${i}-`)
const upperCased = (texts) => labelled(Object.fromEntries(texts.map((text) => [text, text.toUpperCase()])))
const MENDED = 'text.toUpperCase()'
const listed = async ({ slug }) => (await skein.ok('GET', `/agents/${slug}/evaluations`)).evaluations

/** Its draft fails each case that begins with `bad`. */
async function broken(texts, more = {}) {
  const target = labeller(`text.startsWith('bad') ? text : ${MENDED}`, more)
  await draft(target)
  await put(target, upperCased(texts))
  return target
}

/** A proposal whose assistant has ended without a change, so that the test can act in its place. */
async function opened(target, asked = {}) {
  await scriptAssistant(skein, says('Nothing to do'))
  const { id } = await propose(trpc, { agent: target.slug, text: 'Look', ...asked })
  const scope = await skein.scope()
  const stored = () => findProposal(scope.db, { id })
  const workspace = proposalWorkspace(scope, await stored())
  const use = (name, args) =>
    callBuildingTool(workspace, name, { agent: target.slug, dataset: 'golden', ...args }, signal)
  return {
    ...{ id, scope, workspace, use },
    async tool(name, args = {}) {
      const { text, isError } = await use(name, args)
      expect(isError, text).toBe(false)
      return parseDocumentText(text)
    },
    change: async (document) =>
      changeCopy(scope.db, await stored(), { draft: { ...document, slug: target.slug }, yaml: null }),
    measure: () => measureProposal(workspace, signal).then(() => measurementOf(scope, id)),
  }
}

test('a third of the failing and of the other inputs is held back, alike in any order, and never a picked one', () => {
  const [bad, good] = [numbered('bad', 6), numbered('good', 9)]
  const pointed = { failing: new Set(bad), picked: new Set([bad[0]]) }
  expect(chooseHeldBack([...bad, ...good], pointed)).toEqual([bad[1], bad[2], ...good.slice(0, 3)])
  expect(chooseHeldBack([...good, ...bad, ...bad].reverse(), pointed)).toEqual([bad[1], bad[2], ...good.slice(0, 3)])
  expect(chooseHeldBack([bad[1], ...good.slice(0, 2)], pointed)).toEqual([good[0]])
  expect(chooseHeldBack(good.slice(0, 2), pointed)).toEqual([])
})

test('a fix is measured on cases that the assistant never saw, and leaves no evaluation behind', async () => {
  const texts = [...numbered('bad', 18), ...numbered('good', 6)]
  const target = await broken(texts)
  const at = { agent: target.slug, dataset: 'golden' }
  await skein.ok('PUT', `/agents/${target.slug}/gate`, { dataset: 'golden', minPassRate: 1 })
  const earlier = await evaluate(target)
  const mended = labeller(MENDED, { slug: target.slug })
  const model = await scriptAssistant(
    skein,
    ...[0, 10, 20].map((offset) => calls('read_cases', { ...at, offset })),
    ...[5, 10, 15].map((offset) => calls('read_evaluation', { agent: at.agent, evaluationId: earlier.id, offset })),
    calls('evaluate', at),
    writes(mended),
    says('Done'),
  )
  const evidence = { type: 'cases', evaluationId: earlier.id, position: 4 }
  const { id, state, measurement } = await propose(trpc, { agent: target.slug, text: 'Fix', evidence })

  const sent = JSON.stringify(model.requests.map(({ body }) => body))
  const unseen = texts.filter((text) => !sent.toLowerCase().includes(text))
  expect(unseen.map((text) => text.split('-')[0])).toEqual([...Array(6).fill('bad'), 'good', 'good'])
  expect(unseen).not.toContain(texts[4])
  expect(new Set(sent.match(/total: \d+/g))).toEqual(new Set(['total: 16']))
  expect(state).toBe('ready')
  expect(measurement).toMatchObject({
    ...{ status: 'done', isStale: false, evaluations: { before: earlier.id } },
    shown: { total: 16, before: 4, after: 16, fixed: 12, broke: 0, significant: true },
    heldBack: { total: 8, before: 2, after: 8, fixed: 6, broke: 0, chance: expect.closeTo(0.03125, 6) },
    limits: [expect.stringContaining('earlier evaluation')],
  })

  expect(await get({ agent: target.slug, id: measurement.evaluations.after })).toMatchObject({ proposed: true })
  await draft(mended)
  expect((await listed(target)).map((one) => one.id)).toEqual([earlier.id])
  expect((await skein.api('POST', `/agents/${target.slug}:deploy`, {})).body.code).toBe('gate-failed')

  await trpc.assistant.close.mutate({ id })
  const sweeper = createCaseSweeper(skein.app())
  sweeper.start()
  sweeper.runNow()
  onTestFinished(() => sweeper.stop())
  const { db } = await skein.scope()
  await until(async () => expect(await db.evaluation.count({ where: { proposalId: id } })).toBe(0))
  expect(await listed(target)).toHaveLength(1)
})

test("a held-back case's run is refused, until the person picks that case", async () => {
  const target = await broken(numbered('bad', 3))
  const earlier = await evaluate(target)
  const evidence = { type: 'cases', evaluationId: earlier.id }
  const { id, workspace, tool } = await opened(target, { evidence })
  const rows = await results(earlier)
  const refused = async () => {
    const tried = await Promise.allSettled(rows.map(({ trials }) => refuseIfRunHeldBack(workspace, trials[0].runId)))
    return rows.filter((_, index) => tried[index].status === 'rejected')
  }
  const [held, ...others] = await refused()
  expect(others).toEqual([])
  expect(JSON.stringify(await tool('read_cases'))).not.toContain(held.input.text)
  // Otherwise the answer would tell that the dataset has this very case.
  expect(await tool('add_cases', { cases: [{ input: held.input, expected: held.expected }] })).toMatchObject({
    added: 1,
  })

  await propose(trpc, {
    agent: target.slug,
    text: 'This',
    continues: id,
    evidence: { ...evidence, position: held.position },
  })
  expect(await refused()).toEqual([])
})

test("the case of the evidence's run is shown, with every case of the same input", async () => {
  const inputs = { text: { type: 'string' }, tone: { type: 'string', default: 'plain' } }
  const target = labeller('nothing', { inputs })
  const texts = numbered('text', 3)
  await skein.deploy(target)
  await put(target, [...upperCased(texts), ...texts.map((text) => ({ input: { text }, expected: {} }))])
  for (const text of texts) {
    const { id: runId } = (await skein.api('POST', `/agents/${target.slug}:execute`, { input: { text }, wait: false }))
      .body
    await runsOf(skein).ended({ id: runId })
    const { tool } = await opened(target, { evidence: { type: 'span', runId, span: 1 }, replace: true })
    const shown = (await tool('read_cases')).cases.map(({ input }) => input.text)
    expect({ all: shown.length, ofRun: shown.filter((one) => one === text).length }).toEqual({ all: 4, ofRun: 2 })
  }
})

test('a case is no longer held back once the person points at a run of it, whichever dataset that request has', async () => {
  const target = labeller('nothing')
  const texts = numbered('text', 3)
  await skein.deploy(target)
  await put(target, upperCased(texts))
  const { id, tool } = await opened(target)
  const shown = async () => (await tool('read_cases')).cases.map(({ input }) => input.text)
  const first = await shown()
  const { id: runId } = await runsOf(skein).execute(target, { text: texts.find((text) => !first.includes(text)) })
  await skein.ok('PUT', path(target).replace('golden', 'other'), { cases: upperCased(['other']) })
  const evidence = { type: 'span', runId, span: 1 }
  await propose(trpc, { agent: target.slug, text: 'This', continues: id, dataset: 'other', evidence })
  expect(await shown()).toEqual(texts)
})

test('drafted cases fit the copy, run in its evaluations, count in no measurement, and are added on accepting', async () => {
  const target = await broken(['bad', 'good'])
  const { id, tool, use, change, measure } = await opened(target)
  const outputs = { label: '<<step.label.label>>', echo: '<<input.text>>' }
  const ofCopy = { input: { text: 'new' }, expected: { echo: 'new' } }
  expect((await use('add_cases', { cases: [ofCopy] })).text).toMatch(/no output echo/)
  await change(labeller(MENDED, { outputs }))
  expect(
    await tool('add_cases', { cases: [ofCopy, ...upperCased(['good']), ...labelled({ x: 'wrong' })] }),
  ).toMatchObject({ added: 2, alreadyThere: 1 })
  const scorers = [{ type: 'contains', field: 'label' }]
  await tool('add_cases', { dataset: 'more', cases: labelled({ long: 'LO' }), scorers })
  expect(await tool('evaluate', { dataset: 'more' })).toMatchObject({ total: 1, passed: 1 })
  const { total, failures } = await tool('evaluate')
  expect(total).toBe(4)
  await tool('edit_cases', { remove: [failures[0].id] })
  const [{ id: ofPerson }] = (await tool('read_cases')).cases
  expect((await use('edit_cases', { remove: [ofPerson] })).text).toMatch(/not one that you drafted/)
  expect((await use('add_cases', { agent: (await broken([])).slug, cases: upperCased(['a']) })).text).toMatch(
    /no other agent/,
  )

  expect(await measure()).toMatchObject({
    ...{ shown: { total: 2, before: 1, after: 2, significant: false }, heldBack: null },
    limits: [expect.stringContaining('too few cases')],
  })
  expect((await skein.ok('GET', `/agents/${target.slug}/datasets`)).datasets).toMatchObject([{ size: 2 }])
  expect((await endedProposal(trpc, target.slug)).draftedCases).toMatchObject([
    { dataset: 'golden', isNewDataset: false, cases: [{ case: ofCopy, misfit: null }] },
    { dataset: 'more', isNewDataset: true, scorers },
  ])

  await trpc.assistant.close.mutate({ id, addCases: true })
  expect(await cases(target)).toEqual([...upperCased(['bad', 'good']), { ...ofCopy, modelLabelled: true }])
  expect(await skein.ok('GET', path(target).replace('golden', 'more'))).toMatchObject({ scorers, modelLabelled: true })
})

test("cases for a gate's dataset are drafted for a builder, and refused for an editor", async () => {
  const target = await broken(['good'])
  await skein.ok('PUT', `/agents/${target.slug}/gate`, { dataset: 'golden', minPassRate: 1 })
  const adds = calls('add_cases', { agent: target.slug, dataset: 'golden', cases: upperCased(['new']) })
  const model = await scriptAssistant(skein, adds, says('Done'))
  const asked = { agent: target.slug, text: 'Draft cases' }
  expect((await propose(skein.member('editor').trpc, asked)).draftedCases).toEqual([])
  expect(model.toolResults()).toEqual([expect.stringContaining('The gate of')])
  const builder = skein.member('builder').trpc
  await builder.assistant.close.mutate({ id: (await propose(builder, asked)).id, addCases: true })
  expect(await cases(target)).toHaveLength(2)
})

test('measuring again runs nothing again, and says what has changed since', async () => {
  const target = await broken(['bad', 'good', 'fine'])
  const { id, scope, change, measure } = await opened(target)
  await change(labeller("text === 'good' ? '' : text.toUpperCase()"))
  const [first, second] = await Promise.all([measure(), measure()])
  expect(second).toEqual(first)
  expect(await scope.db.evaluation.count({ where: { proposalId: id } })).toBe(2)
  const sum = (name) => first.shown[name] + first.heldBack[name]
  expect({ fixed: sum('fixed'), broke: sum('broke'), limits: first.limits }).toEqual({ fixed: 1, broke: 1, limits: [] })

  await change(labeller(MENDED))
  await put(target, upperCased(['other']))
  expect(await measurementOf(scope, id)).toMatchObject({
    isStale: true,
    limits: [expect.stringMatching(/^The proposal has changed/), expect.stringMatching(/^golden has changed/)],
  })
})

test('it says that the draft did not compile, that a model is simulated, and which cases tell nothing', async () => {
  await skein.ok('PUT', '/models/made-up', { provider: 'simulated', model: 'simulated' })
  const target = await broken([])
  await put(target, [{ input: { text: 'a' }, expected: {} }, ...labelled({ b: 'B' })])
  await draft({ ...target, outputs: { label: '<<step.none.label>>' } })
  const { change, measure } = await opened(target)
  const steps = [
    { name: 'ask', kind: 'llm', model: 'made-up', prompt: '<<input.text>>' },
    { name: 'review', kind: 'approval', message: 'Well?', if: { left: '<<input.text>>', op: 'eq', right: 'b' } },
  ]
  await change(labeller('', { steps, outputs: { label: '<<step.ask.output>>' } }))
  expect(await measure()).toMatchObject({
    shown: { total: 2, before: null, after: 1, unchecked: 1, fixed: 0 },
    evaluations: { before: null },
    limits: [
      /did not compile/,
      /^1 case could not be evaluated with/,
      /^Nothing checks 1 case/,
      /simulated model \(made-up\)/,
      /too few/,
    ].map((words) => expect.stringMatching(words)),
  })
})

test('a large dataset is measured on a stated sample that holds the failures', async () => {
  const plain = (label) => ({ steps: [], outputs: { label } })
  const target = labeller('', plain('same'))
  await draft(target)
  const pairs = [
    ...numbered('good', 324).map((text) => [text, 'same']),
    ...numbered('bad', 6).map((text) => [text, 'other']),
  ]
  await put(target, labelled(Object.fromEntries(pairs)))
  const { change, measure } = await opened(target, {
    evidence: { type: 'cases', evaluationId: (await evaluate(target)).id },
  })
  await change(labeller('', plain('other')))
  expect(await measure()).toMatchObject({
    shown: { total: 100, fixed: 4, broke: 96 },
    heldBack: { total: 100, fixed: 2, broke: 98 },
    limits: [expect.stringMatching(/sample of 200 of the 330 cases. It favours/)],
  })
}, 120_000)

const asking = ({ name }, prompt = '<<input.text>>') =>
  labeller('', {
    steps: [{ name: 'ask', kind: 'llm', model: name, prompt }],
    outputs: { label: '<<step.ask.output>>' },
  })

test('a measurement goes on after a restart, and runs no case twice', async () => {
  const held = gate()
  const model = await addModel(skein, () => held.opened)
  const target = asking(model)
  await draft(target)
  await put(target, labelled({ a: 'yes', b: 'yes', c: 'no' }))
  await scriptAssistant(skein, writes({ ...asking(model, 'Now <<input.text>>'), slug: target.slug }), says('Done'))
  await trpc.assistant.ask.mutate({ agent: target.slug, text: 'Change it' })
  await until(() => expect(model.requests).toHaveLength(6))
  const restarted = skein.restart()
  held.open({ text: 'yes' })
  await restarted
  const { state, error, measurement } = await endedProposal(trpc, target.slug)
  expect({ state, error }).toEqual({ state: 'ready', error: null })
  expect(measurement).toMatchObject({ status: 'done', progress: { done: 6, total: 6 } })
  expect(model.requests).toHaveLength(6)
})
