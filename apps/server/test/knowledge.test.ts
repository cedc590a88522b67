import fc from 'fast-check'
import { afterAll, expect, test, vi } from 'vitest'
import { PASSAGE_CHARACTERS, splitText } from '../src/resources/knowledge/split.ts'
import { agent, startSkein } from './support/index.ts'
import { eventually, knowledgeOf } from './support/knowledge.ts'

vi.setConfig({ testTimeout: 120_000 })

const skein = await startSkein({ env: { SKEIN_LIMIT_FILE_BYTES: '500000' } })
afterAll(skein.stop)

const { collection, embedder } = knowledgeOf(skein)

test('bad files are refused by name, and the others of the upload go on', async () => {
  const { add, settled, search } = await collection()
  const { refused } = await add(
    ['huge.txt', 'a'.repeat(900_000)],
    ['broken.pdf', 'not a PDF'],
    ['blank.txt', ' \n'],
    ['refunds.md', '# Refunds\nA refund takes five days.'],
    ['pets.html', '<p>Dogs are welcome on most days.</p>'],
  )
  expect(refused).toEqual([{ name: 'huge.txt', code: 'limit-exceeded', message: expect.stringContaining('fileBytes') }])
  expect(await settled()).toEqual({
    'broken.pdf': expect.stringMatching(/^broken\.pdf is damaged/),
    'blank.txt': 'blank.txt has no text',
    'refunds.md': 'ready',
    'pets.html': 'ready',
  })
  expect((await search('How many days for refunds?')).map(({ source }) => source)).toEqual(['refunds.md', 'pets.html'])
})

test('the same file twice is one document, and a removed one is gone from search and storage', async () => {
  const { add, settled, search, documents, path } = await collection()
  await add(['a.txt', 'walrus'], ['a.txt', 'walrus'], ['a.txt', 'beluga'])
  await settled()
  expect(await documents()).toHaveLength(2)
  const [{ fileId }] = await search('walrus')
  const { id } = (await documents()).find((document) => document.fileId === fileId)
  await skein.ok('DELETE', `${path}/documents/${id}`)
  expect((await search('walrus beluga')).map(({ text }) => text)).toEqual(['beluga'])
  expect((await skein.raw('GET', `/files/${fileId}`)).status).toBe(404)
  expect((await (await skein.otherOrg()).api('POST', `${path}:search`, { query: 'beluga' })).status).toBe(404)
})

test('choosing an embedding model adds search by meaning, and a change of that model is noticed', async () => {
  const { add, settled, search, path, name } = await collection()
  await add(['pets.txt', 'Bring your dog.'], ['refunds.txt', 'Ask for a refund with code X17.'])
  await settled()
  expect(await search('puppy')).toEqual([])
  expect((await skein.api('PUT', path, { embeddingModel: 'absent' })).body.detail).toMatch(/no model named "absent"/)

  const model = await embedder()
  await skein.ok('PUT', path, { embeddingModel: model.name })
  await settled()
  expect((await search('puppy'))[0]).toMatchObject({ source: 'pets.txt', score: 1 })
  expect((await search('X17'))[0].source).toBe('refunds.txt')

  model.padding = [0.01, 0.01]
  await expect(search('puppy')).rejects.toThrow(/has changed since/)
  await skein.trpc.knowledge.readAgain.mutate({ name })
  await settled()
  expect((await search('money back'))[0].source).toBe('refunds.txt')
})

test('reading shows its progress, and goes on after a restart from where it was', async () => {
  const batches = []
  const model = await embedder((texts) => {
    if (texts.length > 1 && batches.push(texts.length) === 3) return new Promise(() => {})
  })
  const { add, settled, documents } = await collection({ embeddingModel: model.name })
  await add(['long.txt', Array.from({ length: 100 }, (_, n) => `part${n} ${'word '.repeat(200)}`).join('\n\n')])
  await eventually(() => expect(batches).toHaveLength(3))
  const [document] = await documents()
  expect(document).toMatchObject({ status: 'reading', done: 64, total: 100 })

  await skein.restart()
  expect(await settled()).toEqual({ 'long.txt': 'ready' })
  expect(batches).toEqual([32, 32, 32, 32, 4])
  expect(await (await skein.scope()).db.passage.count({ where: { documentId: document.id } })).toBe(100)
})

test('an agent searches a collection, which cannot be deleted while it is live', async () => {
  const { add, settled, name, path } = await collection()
  await add(['hours.txt', 'We open at nine.'])
  await settled()
  const asker = agent({
    steps: [{ name: 'find', kind: 'search', knowledge: name, query: 'When do you open?' }],
    outputs: { passages: '<<step.find.passages>>' },
  })
  await skein.deploy(asker)
  expect((await skein.ok('POST', `/agents/${asker.slug}:execute`, {})).output).toEqual({
    passages: [{ text: 'We open at nine.', source: 'hours.txt', score: 1 }],
  })
  expect(await skein.api('DELETE', path)).toMatchObject({
    status: 409,
    body: { detail: expect.stringContaining(asker.slug) },
  })

  await skein.deploy({ format: 1, slug: asker.slug })
  await skein.ok('DELETE', path)
  await expect(skein.deploy(asker)).rejects.toThrow(name)
})

test('splitting loses no word, breaks no character and keeps passages short', () => {
  const gap = fc.constantFrom(' ', ' ', ' ', '. ', '\n', '\n\n', '。', '\n# ', ' | ')
  const gaps = fc.array(gap, { maxLength: 1500, size: 'max' })
  const keepsAll = fc.property(gaps, fc.nat(1500), (gaps, emoji) => {
    const words = gaps.map((_, at) => `w${at}x`)
    const passages = splitText(`${words.map((word, at) => word + gaps[at]).join('')} a${'😀'.repeat(emoji)}`)
    const kept = new Set(passages.join(' ').match(/w\d+x/g))
    expect([...kept]).toEqual(words)
    expect(passages.every((text) => text.length <= PASSAGE_CHARACTERS && text.isWellFormed())).toBe(true)
  })
  fc.assert(keepsAll, { seed: 1, numRuns: 60 })
})

test('a long table is cut between rows, and each passage has its headings', () => {
  const rows = Array.from({ length: 200 }, (_, n) => `Item ${n} | It is good. It is cheap. | ${n}.50`)
  const passages = splitText(
    `Sheet: Prices\nItem | Remark | Price\n${rows.join('\n')}\n\n${'Words after. '.repeat(100)}`,
  )
  const tables = passages
    .filter((text) => text.includes(' | '))
    .map((text) => text.replace('Sheet: Prices\n', '').split('\n'))
  expect(new Set(tables.map(([first]) => first))).toEqual(new Set(['Item | Remark | Price']))
  expect(tables.flatMap((lines) => lines.slice(1)).filter((line) => line.includes(' | '))).toEqual(rows)
  expect(Math.max(...passages.map(({ length }) => length))).toBeLessThanOrEqual(PASSAGE_CHARACTERS)
})
