import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Prisma, SOURCE_MIGRATIONS } from '@skein/store'
import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { startSkein } from './support/index.ts'
import { eventually, knowledgeOf } from './support/knowledge.ts'

vi.setConfig({ testTimeout: 120_000 })

const skein = await startSkein()
afterAll(skein.stop)
const { collection, embedder } = knowledgeOf(skein)

const PETS = ['pets.txt', 'Bring your dog.']
const REFUNDS = ['refunds.txt', 'Ask for a refund with code X17.']
/** 100 passages, which take two batches. */
const LONG = ['long.txt', Array.from({ length: 100 }, (_, n) => `part${n} dog ${'word '.repeat(200)}`).join('\n\n')]
const isLastBatch = (texts) => texts.at(-1).startsWith('part99 ')
const never = () => new Promise(() => {})

/** A collection that has been read. `model.before` then decides what becomes of each request. */
async function working(...files) {
  const model = await embedder((texts) => model.before?.(texts))
  const made = await collection({ embeddingModel: model.name })
  await made.add(...files)
  await made.settled()
  const sources = async (query) => (await made.search(query)).map(({ source }) => source)
  const storedPassages = async () =>
    (await skein.scope()).db.passage.count({
      where: { documentId: { in: (await made.documents()).map(({ id }) => id) } },
    })
  return { ...made, model, sources, storedPassages }
}

test('reading again while the model refuses keeps every passage, and says that it failed', async () => {
  const { model, name, readAgain, settled, documents, sources } = await working(PETS, REFUNDS)
  model.before = () => 402
  await readAgain()
  const refused = expect.stringContaining('Out of credit')
  expect(await settled()).toEqual({ 'pets.txt': refused, 'refunds.txt': refused })
  expect(await documents()).toMatchObject(Array(2).fill({ status: 'failed', searchable: 1 }))
  const { collections } = await skein.ok('GET', '/knowledge')
  expect(collections.find((each) => each.name === name)).toMatchObject({ ready: 0, failed: 2, passages: 2 })

  model.before = undefined
  expect((await sources('puppy'))[0]).toBe('pets.txt')
  expect((await sources('X17'))[0]).toBe('refunds.txt')
  await readAgain()
  expect(await settled()).toEqual({ 'pets.txt': 'ready', 'refunds.txt': 'ready' })
  expect(await sources('puppy')).toEqual(['pets.txt', 'refunds.txt'])
})

test('halfway through, and after a restart there, a search finds each passage once', async () => {
  const { model, readAgain, settled, documents, path, storedPassages } = await working(LONG)
  const everything = async () => {
    const { passages } = await skein.ok('POST', `${path}:search`, { query: 'dog', limit: 100 })
    return new Set(passages.map(({ text }) => text)).size
  }
  model.before = (texts) => isLastBatch(texts) && never()
  await readAgain()
  await eventually(async () =>
    expect(await documents()).toMatchObject([{ status: 'reading', done: 64, searchable: 100 }]),
  )
  expect(await everything()).toBe(100)

  model.before = (texts) => isLastBatch(texts) && 402
  await skein.restart()
  expect(await settled()).toEqual({ 'long.txt': expect.stringContaining('Out of credit') })
  expect({ found: await everything(), stored: await storedPassages() }).toEqual({ found: 100, stored: 100 })
})

test('half of a new document is never found', async () => {
  const { model, add, documents, sources, path } = await working(REFUNDS)
  model.before = (texts) => isLastBatch(texts) && never()
  const [{ id }] = (await add(LONG)).documents
  await eventually(async () => expect((await documents())[0]).toMatchObject({ done: 64, searchable: 0 }))
  expect(await sources('dog')).toEqual(['refunds.txt'])
  await skein.ok('DELETE', `${path}/documents/${id}`)
})

test('with another model that fails midway, each document is searched with the model that read it', async () => {
  const { model, path, settled, sources } = await working(PETS, REFUNDS, ['hours.txt', 'We open at nine.'])
  const next = await embedder((texts) => texts[0] === PETS[1] && 402)
  await next.pointAt('mirrored')
  await skein.ok('PUT', path, { embeddingModel: next.name })
  expect(await settled()).toMatchObject({
    'pets.txt': expect.stringContaining('Out of credit'),
    'refunds.txt': 'ready',
  })
  expect((await sources('your puppy'))[0]).toBe('pets.txt')
  expect(await sources('puppy')).toContain('pets.txt')
  expect((await sources('money')).filter((source) => source !== 'pets.txt')[0]).toBe('refunds.txt')

  // Once the earlier model is gone, its documents are still found by their words.
  model.before = () => 401
  expect(await sources('puppy')).not.toContain('pets.txt')
  expect(await sources('bring')).toContain('pets.txt')
})

test('a name that is pointed at another model is noticed, though the vectors have the same length', async () => {
  const { model, path, settled, sources } = await working(PETS, REFUNDS)
  await model.pointAt('mirrored')
  expect(await skein.ok('GET', path)).toMatchObject({ modelChanged: true })
  expect((await sources('puppy'))[0]).not.toBe('refunds.txt')
  await settled()
  expect(await skein.ok('GET', path)).toMatchObject({ modelChanged: false })
  expect((await sources('puppy'))[0]).toBe('pets.txt')
})

test('a model that changes in the middle of a document makes its reading begin again', async () => {
  const { model, readAgain, settled, sources, storedPassages } = await working(LONG)
  let firstBatches = 0
  model.before = async (texts) => {
    if (texts[0].startsWith('part0 ') && ++firstBatches === 1) await model.pointAt('mirrored')
  }
  await readAgain()
  expect(await settled()).toEqual({ 'long.txt': 'ready' })
  expect({ firstBatches, stored: await storedPassages() }).toEqual({ firstBatches: 2, stored: 100 })
  expect(await sources('puppy')).toHaveLength(5)
})

test('a collection that the first format stored keeps its vectors, and is read again like any other', async () => {
  const skein = await startSkein()
  onTestFinished(skein.stop)
  const model = await knowledgeOf(skein).embedder(() => model.status)
  const { add, settled, search, readAgain, documents } = await knowledgeOf(skein).collection({
    embeddingModel: model.name,
  })
  await add(PETS, REFUNDS)
  await settled()

  const { unbound } = skein.app()
  const data = { searchable: null, embeddingModel: null, embeddingModelId: null, vectorSpace: null, warnings: null }
  await unbound.collectionDocument.updateMany({ data })
  await unbound.execute(Prisma.raw('UPDATE "PassageVector" SET "collectionId" = (SELECT "id" FROM "Collection")'))
  const migration = readFileSync(join(SOURCE_MIGRATIONS, unbound.dialect, '0002_knowledge.sql'), 'utf8')
  for (const statement of migration.trim().split(';').filter(Boolean)) await unbound.execute(Prisma.raw(statement))

  model.status = 402
  await readAgain()
  await settled()
  model.status = undefined
  expect(await documents()).toMatchObject(Array(2).fill({ status: 'failed', searchable: 1, warnings: [] }))
  expect((await search('puppy'))[0].source).toBe('pets.txt')
})
