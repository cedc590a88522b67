// What another user waits while someone reads or deletes among many runs, and what retention costs for each run.
import { execFileSync } from 'node:child_process'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { copyRows } from '../../packages/store/test/support/copy-rows.js'
import { longestWaits } from './blocks.js'
import { cpuMs, expect, newServer, studioOf, threeSteps, timed } from './support.js'

const Database = createRequire(new URL('../../packages/store/package.json', import.meta.url))('libsql')

const DAY_MS = 86_400_000
const DAYS = 30
const DELETED = 5000
const COST_USD = 0.25

/** Stores `count` ended runs of the last 30 days, each with a model's cost. The first 5,000 are 20 days older. */
async function storeRuns(server, count) {
  await (await threeSteps(server))('a question of about the usual length, '.repeat(5))
  await server.kill('SIGTERM')
  const db = new Database(join(server.data, 'skein.db'))
  db.exec('PRAGMA synchronous = FULL; PRAGMA cache_size = -200000')
  const query = (sql) => (sql.startsWith('SELECT') ? db.prepare(sql).all() : db.exec(sql))
  const [{ id: original }] = query(`SELECT id FROM Run WHERE agent = 'three'`)
  const id = `printf('run_%025d', i)`
  const startedAt = `${Date.now() - DAYS * DAY_MS} + i * ${Math.floor(((DAYS - 1) * DAY_MS) / count)} - (i <= ${DELETED}) * ${20 * DAY_MS}`
  const usage = { model: { inputTokens: 100, outputTokens: 10, costUsd: COST_USD, partial: false } }
  await copyRows(query, 'Run', `id = '${original}'`, count, {
    ...{ id, rootId: id, startedAt, endedAt: `${startedAt} + i * 7919 % 20000` },
    ...{ costUsd: COST_USD, ownUsage: `'${JSON.stringify(usage)}'` },
  })
  for (const table of ['RunRequest', 'JournalRow']) {
    await copyRows(query, table, `runId = '${original}'`, count, { runId: id })
  }
  query(`UPDATE Agent SET createdAt = '2020-01-01T00:00:00.000+00:00'; PRAGMA wal_checkpoint(TRUNCATE)`)
  db.close()
  // Or the server's first flushes would wait for the disk to finish with all this.
  execFileSync('sync')
  await sleep(5000)
  await server.start()
}

async function deleteOldRuns(server) {
  let retention = await server.ok('PUT', '/retention', { days: DAYS + 1 })
  for (; retention.sweeping; await sleep(50)) retention = await server.ok('GET', '/retention')
  expect(retention.lastSweep.runs === DELETED, `${DELETED} runs deleted`)
}

async function retentionCost(server) {
  const before = cpuMs(server)
  await deleteOldRuns(server)
  return { 'processor ms for each run': Number(((cpuMs(server) - before) / DELETED).toFixed(2)) }
}

export async function retention() {
  const rows = {}
  for (const count of [20_000, 200_000]) {
    const server = await newServer().start()
    try {
      await storeRuns(server, count)
      rows[`deleting ${DELETED} of ${count} runs`] = await retentionCost(server)
    } finally {
      await server.remove()
    }
  }
  return rows
}

export async function manyRuns(server) {
  const count = 200_000
  await storeRuns(server, count)
  const studio = await studioOf(server)
  const from = Date.now() - 60 * DAY_MS
  const charts = async () => {
    const [{ total }, [revision]] = await Promise.all([
      studio('stats.overTime', { agent: 'three', from, bucketMs: DAY_MS, buckets: 60 }),
      studio('stats.byRevision', { agent: 'three', from }),
    ])
    expect(total.runs === count + 1 && revision.runs === count + 1, 'every run counted')
    expect(total.costUsd === count * COST_USD && Math.abs(total.medianMs - 10_000) < 5, 'their cost and median')
  }
  const list = (filter, found) => async () =>
    expect((await studio('runs.list', { limit: 50, ...filter })).items.length === found, `${found} runs`)
  const actions = {
    "an agent's charts": charts,
    'a text search that misses': list({ text: 'nowhere' }, 0),
    'a filter that misses': list({ agent: 'three', warned: true }, 0),
    'counting what retention would delete': async () =>
      expect((await studio('retention.countOlder', { days: 1 })) === count, 'every run'),
  }
  const rows = {}
  for (const [name, action] of Object.entries(actions)) rows[name] = await longestWaits(server, action)
  const beside = async (action) => {
    const underWay = charts()
    await sleep(50)
    const ms = await timed(action)
    await underWay
    return { 'action ms': Math.round(ms) }
  }
  rows['a list, during the charts'] = await beside(list({}, 50))
  rows['the search, during the charts'] = await beside(actions['a text search that misses'])
  rows[`retention deletes ${DELETED}`] = await longestWaits(server, () => deleteOldRuns(server))
  return rows
}
