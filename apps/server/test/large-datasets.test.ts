import { hashOfText } from '@skein/store/agents'
import { abandonedLists, CASES_A_PAGE, DatasetRepository, deleteUnlisted } from '@skein/store/evals'
import { afterAll, expect, test, vi } from 'vitest'
import { editDataset } from '../src/evaluations/datasets/edits.ts'
import { holdDataset } from '../src/evaluations/datasets/service.ts'
import { Converter } from '../src/evaluations/files/converter.ts'
import { evalsOf } from './support/evals.ts'
import { agent, startSkein } from './support/index.ts'

const skein = await startSkein()
afterAll(skein.stop)
const scope = await skein.scope()
const { db } = scope
const { evals } = skein.trpc
const { draft, put, cases } = evalsOf(skein)

const numbered = (count, from = 0) =>
  Array.from({ length: count }, (_, i) => ({ input: { a: from + i }, expected: {} }))
const MANY = numbered(2 * CASES_A_PAGE + 1)

async function withCases(given) {
  const target = agent({ inputs: { a: { type: 'any', required: false }, b: { type: 'number', required: false } } })
  await draft(target)
  await put(target, given)
  return { target, key: { slug: target.slug, name: 'golden' } }
}
const rowOf = ({ slug }) => new DatasetRepository(db).find(slug, 'golden')
const unlistedCases = () => db.datasetCase.count({ where: { dataset: { agent: '' } } })

test('cases keep their order, and the hash that stored evaluations name, through appends and edits at once', async () => {
  const { target, key } = await withCases(MANY)
  const [first] = await evals.cases.query({ ...key, limit: 1 })
  const [far, more] = [numbered(1, -1)[0], numbered(CASES_A_PAGE + 1, MANY.length)]
  await evals.restoreCase.mutate({ ...key, at: { position: 1e9, hash: first.hash }, case: far })
  await Promise.all([
    skein.ok('PUT', `/agents/${key.slug}/datasets/golden?mode=append`, { cases: more }),
    evals.removeCase.mutate({ ...key, at: first }),
  ])
  expect(await cases(target)).toEqual([...MANY.slice(1), far, ...more])

  const { id, size, casesHash } = await rowOf(target)
  const hashes = (await db.datasetCase.findMany({ where: { datasetId: id } })).map(({ hash }) => hash)
  expect({ size, casesHash }).toEqual({ size: hashes.length, casesHash: hashOfText(hashes.sort().join()) })
  expect(await unlistedCases()).toBe(0)
})

test('a change that fails on its last page leaves the dataset whole, and nothing behind', async () => {
  const given = [...MANY, { input: { a: 'no number' }, expected: {} }]
  const { target, key } = await withCases(given)
  const moving = evals.moveValues.mutate({ ...key, part: 'input', from: 'a', to: 'b' })
  await expect(moving).rejects.toThrow(`Case ${given.length} would not fit`)
  expect(await cases(target)).toEqual(given)
  expect(await unlistedCases()).toBe(0)
})

test('cases that are being written are not seen, and do not outlive their agent', async () => {
  const { key } = await withCases(numbered(3))
  const writing = editDataset(scope, key, async (datasets, { id }) => {
    async function* copy() {
      yield* datasets.pages(id)
      expect(await unlistedCases()).toBe(3)
      expect((await new DatasetRepository(db).list()).map(({ agent }) => agent)).not.toContain('')
      await skein.ok('DELETE', `/agents/${key.slug}`)
    }
    return { cases: copy() }
  })
  await expect(writing).rejects.toThrow(`There is no agent ${key.slug}`)
  expect(await db.dataset.count({ where: { agent: { in: ['', key.slug] } } })).toBe(0)
})

test('what a crash left half written is deleted once it is old, and can then not be published', async () => {
  const datasets = new DatasetRepository(db)
  const datasetId = await datasets.createUnlisted()
  const summary = await datasets.fill(datasetId, [[{ position: 0, hash: 'h', body: '{}', sealedContext: null }]])
  expect(await abandonedLists(db)).toEqual([])
  await db.dataset.update({ where: { id: datasetId }, data: { updatedAt: Date.now() - 2 * 3_600_000 } })
  expect(await abandonedLists(db)).toEqual([{ datasetId, orgId: db.orgId }])
  await deleteUnlisted(db, { datasetId })
  expect(await unlistedCases()).toBe(0)
  await expect(datasets.publish(datasetId, { agent: 'a', name: 'b', updatedBy: '', ...summary })).rejects.toThrow()
})

test('importing the same cases keeps the version, and no other organization is touched', async () => {
  const { target, key } = await withCases(numbered(3))
  const other = evalsOf(await skein.otherOrg())
  await other.draft(target)
  await other.put(target, numbered(2))
  const [{ version }] = await evals.datasets.query(key)
  await put(target, numbered(3))
  await evals.deleteDataset.mutate({ ...key, basedOn: version })
  expect(await other.cases(target)).toEqual(numbered(2))
})

test.each([
  ['coverage', (key) => evals.coverage.query(key), { unchecked: 2 }],
  ['the names used', ({ slug }) => skein.trpc.agents.namesUsed.query({ slug }), [{ names: [{ path: 'b' }] }]],
])('an import while %s is read gives that of the new cases', async (_, read, expected) => {
  const { target, key } = await withCases(numbered(3))
  vi.spyOn(DatasetRepository.prototype, 'pages').mockImplementationOnce(async function* (id) {
    await put(target, Array(2).fill({ input: { b: 1 }, expected: {} }))
    yield* new DatasetRepository(db).pages(id)
  })
  expect(await read(key)).toMatchObject(expected)
})

test('a deploy does not wait for work on many datasets', async () => {
  let finish
  const finished = new Promise((resolve) => (finish = resolve))
  const held = Array.from({ length: 25 }, (_, n) => holdDataset(scope, { slug: 'a', name: `${n}` }, () => finished))
  const target = agent()
  expect((await skein.deploy(target)).agents).toEqual([{ slug: target.slug, revision: 1 }])
  finish()
  await Promise.all(held)
})

test('stopping the converter ends the files under way and those that wait', async () => {
  const converter = new Converter()
  const job = { format: 'csv', pages: [Buffer.alloc(10_000)] }
  const ended = Promise.allSettled(Array.from({ length: 5 }, () => converter.write({ id: 'org' }, job)))
  await converter.stop()
  expect(await ended).toMatchObject(Array(5).fill({ reason: { code: 'shutting-down' } }))
})
