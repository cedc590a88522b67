import { addNewState, getState, setState } from '@skein/store/memory'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { scriptedModel } from '../../../packages/connectors/test/support/scripted-model.ts'
import { memoryPorts } from '../src/resources/memory/ports.ts'
import { evalsOf } from './support/evals.ts'
import { agent, startSkein, unique } from './support/index.ts'
import { call, never, runsOf, service, until } from './support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { draft, put, evaluate, results } = evalsOf(skein)
const { db } = await skein.scope()

const scratchRows = async () => {
  const where = { scratch: { not: null } }
  return (
    (await db.stateEntry.count({ where })) + (await db.note.count({ where })) + (await db.writeReceipt.count({ where }))
  )
}

/** Adds its input to a set, does `between`, then reads the set. */
const collector = (...between) =>
  agent({
    inputs: { id: { type: 'string' } },
    steps: [
      { name: 'fresh', kind: 'state', op: 'addNew', key: 'seen', value: ['<<input.id>>'] },
      ...between.map((step) => ({ ...step, after: ['fresh'] })),
      { name: 'all', kind: 'state', op: 'get', key: 'seen', after: ['fresh', ...between.map(({ name }) => name)] },
    ],
    outputs: { fresh: '<<step.fresh.value>>', all: '<<step.all.value>>' },
  })

test("each run of a case starts from the test runs' state, and keeps its writes to itself", async () => {
  const child = collector()
  const parent = agent({
    inputs: child.inputs,
    steps: [call('sub', child, { id: '<<input.id>>' })],
    outputs: { fresh: '<<step.sub.fresh>>', all: '<<step.sub.all>>' },
  })
  await skein.deploy(child, parent)
  const [live, tested] = [false, true].map((test) => ({ agent: child.slug, test }))
  await setState(db, live, 'seen', ['live'], unique('call'))
  await addNewState(db, tested, 'seen', ['old'], unique('call'))
  await put(parent, [
    { input: { id: 'a' }, expected: { fresh: ['a'], all: ['old', 'a'] } },
    { input: { id: 'live' }, expected: { fresh: ['live'], all: ['old', 'live'] } },
    { input: { id: 'old' }, expected: { fresh: [], all: ['old'] } },
    { input: { id: 'b' }, expected: { fresh: ['given'] }, effects: { fresh: { value: ['given'] } } },
  ])
  for (const allowEffects of [false, true]) {
    expect(await evaluate(parent, { repeats: 2, allowEffects })).toMatchObject({ total: 4, passed: 4 })
  }
  expect([await getState(db, live, 'seen'), await getState(db, tested, 'seen')]).toEqual([['live'], ['old']])
  expect(await scratchRows()).toBe(0)
})

test('notes that a case saves and forgets are its own', async () => {
  const model = await scriptedModel(({ messages }) => {
    const answers = messages.filter(({ role }) => role === 'tool').map(({ content }) => JSON.parse(content))
    const [found, , , foundAgain] = answers
    if (foundAgain) return { text: foundAgain.notes.map(({ text }) => text).join() }
    const search = ['search_memory', { query: 'likes' }]
    const save = ['save_memory', { text: `Likes ${messages.find(({ role }) => role === 'user').content}` }]
    return { calls: [[search, ['forget_memory', { id: found?.notes[0].id }], save, search][answers.length]] }
  })
  onTestFinished(model.close)
  const name = unique('model')
  await skein.ok('PUT', `/models/${name}`, model.config)
  const target = agent({
    inputs: { drink: { type: 'string' } },
    steps: [
      { name: 'ask', kind: 'llm', model: name, prompt: '<<input.drink>>', tools: [{ kind: 'memory', scope: 'ann' }] },
    ],
    outputs: { notes: '<<step.ask.output>>' },
  })
  await draft(target)
  const { memory } = memoryPorts(await skein.scope(), true)
  const noteScope = { agent: target.slug, scope: 'ann', label: 'ann' }
  const note = await memory.save(noteScope, 'Likes water', unique('call'))
  await put(
    target,
    ['tea', 'milk'].map((drink) => ({ input: { drink }, expected: { notes: `Likes ${drink}` } })),
  )
  expect(await evaluate(target)).toMatchObject({ passed: 2 })
  expect(await memory.search(noteScope, '')).toEqual([note])
  expect(await scratchRows()).toBe(0)
})

test('the Memory tab neither shows nor deletes a scratch copy, which goes once its run is cancelled', async () => {
  const slow = await service(never)
  const target = collector({ name: 'wait', kind: 'http', url: slow.url })
  await draft(target)
  await put(target, [{ input: { id: 'a' }, expected: {} }])
  const { id } = await evaluate(target, { wait: false })
  await slow.arrived(1)
  const keeper = { agent: target.slug, test: true }
  expect((await skein.trpc.memory.state.query(keeper)).items).toEqual([])
  expect(await skein.trpc.memory.deleteState.mutate(keeper)).toBe(0)
  expect(await scratchRows()).toBe(2)

  await skein.ok('POST', `/agents/${target.slug}/evaluations/${id}:cancel`)
  await until(async () => {
    skein.app().scratchSweeper.runNow()
    expect(await scratchRows()).toBe(0)
  })
})

test('a case that is made from a run reads what it sets', async () => {
  const target = agent({
    steps: [
      { name: 'keep', kind: 'state', op: 'set', key: 'cursor', value: 7 },
      { name: 'read', kind: 'state', op: 'get', key: 'cursor', after: ['keep'] },
    ],
    outputs: { cursor: '<<step.read.value>>' },
  })
  await skein.deploy(target)
  const found = await skein.trpc.evals.caseOfRun.query({ runId: (await runsOf(skein).execute(target)).id })
  await put(target, [found.case])
  expect(await results(await evaluate(target))).toMatchObject([{ verdict: 'passed', expected: { cursor: 7 } }])
})

test('state keeps the digits of large whole numbers, and tells neighbours apart', async () => {
  const keeper = { agent: unique('agent'), test: false }
  const [first, second] = [1234567890123456789n, 1234567890123456788n]
  await setState(db, keeper, 'seen', [{ id: first }], unique('call'))
  expect(await addNewState(db, keeper, 'seen', [{ id: first }, { id: second }], unique('call'))).toEqual([
    { id: second },
  ])
  expect(await getState(db, keeper, 'seen')).toEqual([{ id: first }, { id: second }])
})
