// Times searches of one large collection through the REST API. See docs/knowledge.md for the command and the figures.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { cpus } from 'node:os'
import { startSkein } from '../apps/server/test/support/index.ts'
import { addPassages } from '../packages/store/src/knowledge/index.ts'

const PASSAGES = Number(process.argv[2] ?? 100_000)
const WORDS_IN_PASSAGE = 150
const VOCABULARY = 50_000
const DIMENSIONS = 768
const QUERIES = 100
const BATCH = 500

let seed = 1
function random() {
  seed = (seed * 48_271) % 2_147_483_647
  return seed / 2_147_483_647
}
const times = (length, make) => Array.from({ length }, make)
/** By Zipf's law, as in real text: the commonest words are in nearly every passage. */
const word = () => `w${Math.floor(VOCABULARY ** random())}`
const vector = () => times(DIMENSIONS, () => random() - 0.5)

const embedder = createServer((_request, response) => {
  response.setHeader('content-type', 'application/json').end(JSON.stringify({ data: [{ embedding: vector() }] }))
})
await once(embedder.listen(0, '127.0.0.1'), 'listening')
const skein = await startSkein()
const baseUrl = `http://127.0.0.1:${embedder.address().port}`
await skein.ok('PUT', '/models/embedder', { provider: 'openai-compatible', model: 'random', baseUrl })
await skein.ok('PUT', '/knowledge/large', {})

const { db } = await skein.scope()
const { id: collectionId } = await db.collection.findFirstOrThrow()
const document = { id: 'doc', orgId: db.orgId, collectionId, fileId: 'none', name: 'generated.txt', round: 0 }
await db.collectionDocument.create({ data: { ...document, size: 0, status: 'reading' } })
const quotations = []
for (let from = 0; from < PASSAGES; from += BATCH) {
  const passages = times(BATCH, () => ({ text: times(WORDS_IN_PASSAGE, word).join(' '), page: null, vector: vector() }))
  await addPassages(db, document, {
    from,
    total: PASSAGES,
    passages,
    embedder: { name: 'embedder', modelId: 'random' },
  })
  await new Promise(setImmediate)
  quotations.push({ query: passages[0].text.split(' ').slice(0, 8).join(' '), text: passages[0].text })
}

async function measure(search, queries) {
  const durations = []
  let found = 0
  const cpuBefore = process.cpuUsage()
  for (const { query, text } of queries) {
    const start = performance.now()
    const { passages } = await skein.ok('POST', '/knowledge/large:search', { query })
    durations.push(performance.now() - start)
    found += Number(passages.some((passage) => passage.text === text))
  }
  const { user, system } = process.cpuUsage(cpuBefore)
  const cpu = Math.round((user + system) / 1000 / queries.length)
  durations.sort((a, b) => a - b)
  const at = (share) => Math.round(durations[Math.ceil(durations.length * share) - 1])
  const sourceInTop5 = queries[0].text ? `${found} of ${queries.length}` : ''
  return { search, 'median ms': at(0.5), '95th percentile ms': at(0.95), 'mean CPU ms': cpu, sourceInTop5 }
}

const quoted = quotations.slice(-QUERIES)
const common = times(QUERIES, () => ({ query: times(3, () => `w${1 + Math.floor(random() * 20)}`).join(' ') }))
const rows = [await measure('8 words of a passage', quoted), await measure('3 of the 20 commonest words', common)]
await db.collection.updateMany({ data: { embeddingModel: 'embedder' } })
rows.push(await measure('8 words of a passage, hybrid', quoted))

console.log(`${PASSAGES} passages, ${cpus().length} × ${cpus()[0].model}, Node ${process.version}`)
console.table(rows)
await skein.stop()
embedder.close().closeAllConnections()
