import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { expect, onTestFinished, vi } from 'vitest'
import { formOf } from './files.ts'
import { unique } from './index.ts'

export const eventually = (check) => vi.waitFor(check, { timeout: 90_000, interval: 50 })

export const knowledgeOf = (skein) => ({
  collection: (settings?) => collection(skein, settings),
  embedder: (before?) => embedder(skein, before),
})

async function collection(skein, settings = {}) {
  const name = unique('collection')
  const path = `/knowledge/${name}`
  await skein.ok('PUT', path, settings)
  const documents = async () => (await skein.ok('GET', path)).documents
  return {
    name,
    path,
    documents,
    add: async (...files) => (await skein.raw('POST', `${path}/documents`, formOf(...files))).json(),
    search: async (query) => (await skein.ok('POST', `${path}:search`, { query })).passages,
    readAgain: () => skein.trpc.knowledge.readAgain.mutate({ name }),
    settled: () =>
      eventually(async () => {
        const all = await documents()
        expect(all.filter(({ status }) => status === 'queued' || status === 'reading')).toEqual([])
        return Object.fromEntries(all.map(({ name, error, status }) => [name, error ?? status]))
      }),
  }
}

/**
 * An embedding model that knows two topics. `before(texts)` may hold an answer back, or give a status to refuse with.
 * Under the id `mirrored` it is another model, whose vectors have the same length and the opposite meaning.
 */
async function embedder(skein, before = () => {}) {
  const model = { name: unique('embedder'), padding: [0.01] }
  const server = createServer(async (req, res) => {
    const { input, model: id } = await json(req)
    const status = await before(input)
    if (status) return res.writeHead(status).end('{"error":{"message":"Out of credit"}}')
    const topics = (text) => [Number(/dog|puppy/.test(text)), Number(/refund|money/.test(text)), ...model.padding]
    const data = input.map((text, index) => ({
      index,
      embedding: id === 'mirrored' ? [...topics(text).slice(0, 2).reverse(), ...model.padding] : topics(text),
    }))
    res.setHeader('content-type', 'application/json').end(JSON.stringify({ data }))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  const baseUrl = `http://127.0.0.1:${server.address().port}`
  model.pointAt = (id) =>
    skein.ok('PUT', `/models/${model.name}`, { provider: 'openai-compatible', model: id, baseUrl })
  await model.pointAt('topics')
  return model
}
