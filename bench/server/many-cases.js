// What another user waits while someone works with a dataset of 100,000 cases.
import { deepStrictEqual } from 'node:assert/strict'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { waitsTable } from './blocks.js'
import { range, studioOf } from './support.js'

const Database = createRequire(new URL('../../apps/cli/', import.meta.url))('libsql')

const CASES = 100_000
const PATH = '/agents/orders/datasets/large'
const DATASET = { slug: 'orders', name: 'large' }

const cases = range(CASES).map((index) => ({
  input: { text: `Order ${index}, "late"`, amount: index / 4 },
  expected: { reply: `About ${index}` },
}))

/** Running so many cases takes minutes, so their verdicts are written in. Every `nth` case fails. */
function decide(server, id, nth) {
  const db = new Database(join(server.data, 'skein.db'), { timeout: 5000 })
  db.prepare(
    `UPDATE "EvaluationCase" SET "verdict" = iif("position" % ? = 0, 'failed', 'passed') WHERE "evaluationId" = ?`,
  ).run([nth, id])
  db.close()
}

export async function manyCases(server) {
  const studio = await studioOf(server)
  const inputs = { text: { type: 'string' }, amount: { type: 'number' }, price: { type: 'number', required: false } }
  await server.deploy({ format: 1, slug: 'orders', inputs, outputs: { reply: '<<input.text>>' } })
  await server.ok('PUT', PATH, { cases })
  const { rows, measure } = waitsTable(server)

  for (const format of ['csv', 'xlsx', 'json', 'jsonl']) {
    const url = `${server.origin}/v1/default${PATH}?format=${format}`
    const headers = { 'x-api-key': server.key }
    const download = async () => (await fetch(url, { headers })).blob()
    const file = await measure(`export ${format}`, download, ({ size }) => size > CASES)
    const upload = async () => (await fetch(url, { method: 'PUT', headers, body: file })).json()
    await measure(`import ${format}`, upload, (answer) => answer.cases === CASES)
  }
  deepStrictEqual((await server.ok('GET', PATH)).cases, cases)

  const preview = () => server.ok('POST', '/agents/orders/datasets:preview', JSON.stringify({ cases }))
  await measure('preview an import', preview, ({ total }) => total === CASES)
  const lastPage = () => studio('evals.cases', { ...DATASET, offset: CASES - 50 })
  const [{ position, hash, case: old }] = await measure('read the last page', lastPage, ({ length }) => length === 50)
  await measure(
    'find what is unchecked',
    () => studio('evals.coverage', DATASET),
    ({ unchecked }) => unchecked === 0,
  )
  const change = { ...DATASET, at: { position, hash }, case: { ...old, expected: { reply: 'Other' } } }
  await measure(
    'change a case',
    () => studio('evals.changeCase', change),
    (at) => at.hash !== hash,
  )

  const evaluations = []
  for (const nth of [10, 5]) {
    const start = () => server.ok('POST', `${PATH}:evaluate`, { wait: false })
    const { id } = await measure('start an evaluation', start, ({ total }) => total === CASES)
    await server.ok('POST', `/agents/orders/evaluations/${id}:cancel`)
    decide(server, id, nth)
    evaluations.push(id)
  }
  const [baseline, id] = evaluations
  const failing = () => studio('evals.results', { slug: 'orders', id, failing: true, offset: CASES / 5 - 50 })
  await measure('read its last failures', failing, ({ length }) => length === 50)
  const compare = () => studio('evals.compare', { slug: 'orders', id, baseline })
  await measure('compare two', compare, ({ total, counts }) => total === CASES && counts.failing === CASES / 10)

  const move = () => studio('evals.moveValues', { ...DATASET, part: 'input', from: 'amount', to: 'price' })
  await measure('move a field', move, ({ moved }) => moved === CASES)
  await measure(
    'delete the agent',
    () => server.api('DELETE', '/agents/orders'),
    ({ status }) => status === 200,
  )
  return rows
}
