import { afterAll, expect, test } from 'vitest'
import { evalsOf, labelled, labeller } from './support/evals.ts'
import { startSkein } from './support/index.ts'

const skein = await startSkein()
afterAll(skein.stop)

const { draft, put, cases, path, evaluate } = evalsOf(skein)
const mine = skein.trpc.evals
const theirs = skein.member('admin').trpc.evals
const CASES = labelled({ a: 'a', b: 'b', c: 'x' })
const CONTAINS = { type: 'contains', field: 'label' } as const
const TIME = { type: 'time', maxMs: 1000 } as const

async function withDataset(more = {}) {
  const target = labeller('text')
  await draft(target)
  await put(target, CASES, more)
  const key = { slug: target.slug, name: 'golden' }
  const current = async () => (await mine.datasets.query(key))[0]
  return { target, key, current, seen: await current(), rows: await mine.cases.query(key) }
}

/** As an import does it, which carries no dataset along. */
const withOutputRenamed = (target) => draft({ ...target, outputs: { category: target.outputs.label } })

test('two removals of one case remove one, and undoing puts it back in its place', async () => {
  const { target, key, rows } = await withDataset()
  const answers = await Promise.allSettled([mine, theirs].map((one) => one.removeCase.mutate({ ...key, at: rows[0] })))
  expect(answers.flatMap((answer) => (answer.status === 'rejected' ? answer.reason.message : []))).toEqual([
    'This case was removed after you loaded it, so your change was not made.',
  ])
  expect(await cases(target)).toEqual(CASES.slice(1))
  await mine.restoreCase.mutate({ ...key, at: rows[0], case: rows[0].case })
  expect(await cases(target)).toEqual(CASES)
})

test('an edit or a removal never reaches the case that has taken the place of the one that was seen', async () => {
  const { target, key, rows } = await withDataset()
  await put(target, CASES.toReversed())
  await expect(mine.removeCase.mutate({ ...key, at: rows[0] })).rejects.toThrow('This case was changed after')
  await expect(mine.changeCase.mutate({ ...key, at: rows[0], case: CASES[1] })).rejects.toThrow('was changed after')
  await mine.restoreCase.mutate({ ...key, at: rows[0], case: CASES[1] })
  expect(await cases(target)).toEqual([...CASES.toReversed(), CASES[1]])
})

test("two people's scorers both survive, unless they change the same one", async () => {
  const { key, current } = await withDataset({ scorers: [TIME] })
  const cost = { type: 'cost', maxUsd: 1 } as const
  await Promise.all([
    mine.changeScorer.mutate({ ...key, to: CONTAINS }),
    theirs.changeScorer.mutate({ ...key, to: cost }),
  ])
  expect((await current()).scorers).toEqual(expect.arrayContaining([TIME, CONTAINS, cost]))

  await theirs.changeScorer.mutate({ ...key, from: TIME })
  await mine.changeScorer.mutate({ ...key, from: cost, to: { ...cost, maxUsd: 2 } })
  await expect(theirs.changeScorer.mutate({ ...key, from: cost })).rejects.toThrow(
    'changed or removed after you loaded',
  )
  await expect(theirs.changeScorer.mutate({ ...key, to: CONTAINS })).rejects.toThrow('has this scorer already')
  expect((await current()).scorers.toSorted((a, b) => a.type.localeCompare(b.type))).toEqual([
    CONTAINS,
    { ...cost, maxUsd: 2 },
  ])
})

test('a new dataset never joins one that exists, and a case never revives one that was deleted', async () => {
  const { target, key } = await withDataset()
  const add = { ...key, case: CASES[0] }
  await expect(mine.addCase.mutate({ ...add, isNewDataset: true })).rejects.toThrow('The dataset golden already exists')
  await expect(mine.createDataset.mutate(key)).rejects.toThrow('already exists')
  expect((await skein.api('PUT', `${path(target)}?basedOn=`, { cases: CASES })).status).toBe(409)
  expect(await cases(target)).toEqual(CASES)
  await theirs.deleteDataset.mutate(key)
  await expect(mine.addCase.mutate(add)).rejects.toThrow('has no dataset golden')
})

test('a dataset that has grown is not deleted, replaced or evaluated unseen, but a plain PUT replaces it', async () => {
  const { target, key, seen, current } = await withDataset()
  await theirs.addCase.mutate({ ...key, case: CASES[0] })
  const stale = { ...key, basedOn: seen.version }
  const refusal = 'The dataset golden was changed after you loaded it'
  await expect(mine.deleteDataset.mutate(stale)).rejects.toThrow(refusal)
  await expect(mine.start.mutate(stale)).rejects.toThrow(refusal)
  await expect(mine.moveValues.mutate({ ...stale, part: 'expected', from: 'label', to: null })).rejects.toThrow(refusal)
  const replace = (version) => skein.api('PUT', `${path(target)}?basedOn=${version}`, { cases: [CASES[0]] })
  expect(await replace(seen.version)).toMatchObject({ status: 409, body: { code: 'stale' } })
  expect(await cases(target)).toHaveLength(4)
  expect((await replace((await current()).version)).body).toEqual({ cases: 1 })
  expect(await put(target, CASES)).toEqual({ cases: 3 })
})

test("a gate that someone has set or changed meanwhile is kept, except from a program's PUT", async () => {
  const { key } = await withDataset()
  const { slug } = key
  const { version } = await mine.gate.query({ slug })
  await theirs.setGate.mutate({ slug, gate: { dataset: 'golden', noRegression: true }, basedOn: version })
  const gate = { dataset: 'golden', minPassRate: 0.5 }
  await expect(mine.setGate.mutate({ slug, gate, basedOn: version })).rejects.toThrow('was changed after you loaded')
  await expect(mine.setGate.mutate({ slug, gate: null, basedOn: version })).rejects.toThrow('was changed after')
  await skein.ok('PUT', `/agents/${slug}/gate`, gate)
  expect((await mine.gate.query({ slug })).gate).toMatchObject({ ...gate, noRegression: false })
})

test('a value for a field that the agent has lost survives an edit and an undo, and no new one is taken', async () => {
  const { target, key, rows } = await withDataset({ scorers: [CONTAINS] })
  await withOutputRenamed(target)
  const edited = { ...CASES[0], input: { text: 'edited' } }
  const at = await mine.changeCase.mutate({ ...key, at: rows[0], case: edited })
  const misspelt = { ...edited, expected: { ...edited.expected, categry: 'a' } }
  await expect(mine.changeCase.mutate({ ...key, at, case: misspelt })).rejects.toThrow('no output categry')
  await mine.removeCase.mutate({ ...key, at })
  await mine.restoreCase.mutate({ ...key, at, case: edited })
  expect(await cases(target)).toEqual(CASES.with(0, edited))
  expect(await evaluate(target)).toMatchObject({ passed: 0 })
  // Nor does the scorer of that output stand in the way of another.
  expect((await mine.changeScorer.mutate({ ...key, to: TIME })).scorers).toEqual([CONTAINS, TIME])
})

test('such values move to a field in every case with their scorers, and overwrite nothing', async () => {
  const { target, key, rows, current } = await withDataset({ scorers: [CONTAINS] })
  await withOutputRenamed(target)
  await mine.changeCase.mutate({ ...key, at: rows[2], case: { ...CASES[2], expected: { label: 'x', category: 'c' } } })
  expect((await mine.coverage.query(key)).unknownFields).toEqual([{ part: 'expected', name: 'label', cases: 3 }])
  const move = (to) => mine.moveValues.mutate({ ...key, part: 'expected', from: 'label', to })
  await expect(move('nothing')).rejects.toThrow('no other output nothing')

  expect(await move('category')).toEqual({ moved: 2, left: 1 })
  const expected = async () => (await cases(target)).map((one) => one.expected)
  expect(await expected()).toEqual([{ category: 'a' }, { category: 'b' }, { label: 'x', category: 'c' }])
  expect((await current()).scorers).toEqual([{ ...CONTAINS, field: 'category' }])
  expect(await move(null)).toEqual({ moved: 1, left: 0 })
  expect(await evaluate(target)).toMatchObject({ passed: 3, unchecked: 0 })
})

test('inputs are not moved to a field that they do not fit', async () => {
  const { target, key } = await withDataset()
  await draft({ ...target, inputs: { count: { type: 'number' } }, steps: [], outputs: { label: 'a' } })
  await expect(mine.moveValues.mutate({ ...key, part: 'input', from: 'text', to: 'count' })).rejects.toThrow(
    'Case 1 would not fit: count must be a number',
  )
  expect(await cases(target)).toEqual(CASES)
})

test('the case of a run keeps the outputs that the agent has lost since', async () => {
  const { target } = await withDataset()
  const { id } = await evaluate(target)
  const [{ trials }] = await mine.results.query({ slug: target.slug, id })
  await withOutputRenamed(target)
  expect((await mine.caseOfRun.query({ runId: trials[0].runId })).case).toEqual(CASES[0])
})
