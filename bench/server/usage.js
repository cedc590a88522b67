// How long the Usage page's figures, and the lists that its rows lead to, take among a million runs.
import { execFileSync } from 'node:child_process'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { copyRows } from '../../packages/store/test/support/copy-rows.js'
import { expect, sessionOf, studioOf, threeSteps, timed } from './support.js'

const Database = createRequire(new URL('../../packages/store/package.json', import.meta.url))('libsql')

const [HOUR_MS, DAY_MS] = [3_600_000, 86_400_000]
const [RUNS, DAYS, AGENTS, KEYS, STEPS] = [1_000_000, 30, 25, 3, 3]
const COST_USD = 0.25
const PLACE = 'orgId, at, agent, step, model, starter, test'
const COUNTS =
  'calls failedCalls unpriced inputTokens outputTokens costUsd runs failedRuns nestedRuns failedNested'.split(' ')

/** Each key calls each agent in every hour, and each run calls a model in three steps. Gives the time of the first. */
async function storeUsage(server) {
  await (await threeSteps(server))('a question')
  await server.kill('SIGTERM')
  const db = new Database(join(server.data, 'skein.db'))
  db.exec('PRAGMA synchronous = OFF; PRAGMA cache_size = -500000')
  const query = (sql) => (sql.startsWith('SELECT') ? db.prepare(sql).all() : db.exec(sql))
  const from = Math.floor(Date.now() / HOUR_MS) * HOUR_MS - DAYS * DAY_MS
  const id = `printf('run_%025d', i)`
  const startedAt = `${from} + i * ${Math.floor((DAYS * DAY_MS) / RUNS)}`
  const steps = Array.from({ length: STEPS }, (_, at) => at)
  await copyRows(query, 'Run', `agent = 'three'`, RUNS, {
    ...{ id, rootId: id, startedAt, endedAt: startedAt, costUsd: STEPS * COST_USD },
    ...{ agent: `'agent-' || (i % ${AGENTS})`, actorId: `'key-' || (i % ${KEYS})` },
    modelUses: `'${steps.map((at) => `<step${at}|model${at}>`).join('')}'`,
  })
  query('DELETE FROM UsageEntry; DELETE FROM UsageHour')
  const calls = steps.map((at) => `(${at + 1}, 'step${at}', 'model${at}', 1)`)
  query(`
    WITH spans (span, step, model, calls) AS (VALUES (0, '', '', 0), ${calls})
    INSERT INTO UsageEntry (id, ${PLACE}, ${COUNTS})
    SELECT id || '.' || spans.span, orgId, endedAt, agent, step, model, actorId, false,
      calls, 0, 0, calls * 100, calls * 10, calls * ${COST_USD}, 1 - calls, 0, 0, 0
    FROM Run CROSS JOIN spans WHERE agent <> 'three';
    INSERT INTO UsageHour (${PLACE}, ${COUNTS})
    SELECT ${PLACE.replace(' at,', ` at - at % ${HOUR_MS},`)}, ${COUNTS.map((name) => `SUM(${name})`)}
    FROM UsageEntry GROUP BY 1, 2, 3, 4, 5, 6, 7;
    PRAGMA wal_checkpoint(TRUNCATE)`)
  db.close()
  execFileSync('sync')
  await sleep(5000)
  await server.start()
  return from
}

/** Needs `chromium-headless-shell` on PATH. */
async function browserTab(server, cookie) {
  const fromTests = createRequire(new URL('../../e2e/package.json', import.meta.url))
  const executablePath = fromTests('which').sync('chromium-headless-shell')
  const browser = await fromTests('@playwright/test').chromium.launch({ executablePath })
  const page = await browser.newPage({ baseURL: server.origin, extraHTTPHeaders: { cookie } })
  const open = (path) => async () => {
    await page.goto(path)
    // A locator looks again only every half second.
    await page.evaluate(async () => {
      while (!document.querySelector('table')) await new Promise(requestAnimationFrame)
    })
  }
  return { open, close: () => browser.close() }
}

export async function usage(server) {
  const from = await storeUsage(server)
  const cookie = await sessionOf(server)
  const [tab, studio] = [await browserTab(server, cookie), await studioOf(server, cookie)]
  const daysFrom = (first, zoneMs) =>
    Array.from({ length: DAYS - first }, (_, day) => from - zoneMs + (first + day) * DAY_MS)
  const report =
    (by, first, zoneMs = 0) =>
    async () => {
      const { total } = await studio('usage.overTime', { by, starts: daysFrom(first, zoneMs) })
      expect(first > 0 || total.costUsd === RUNS * STEPS * COST_USD, 'the cost of every run')
    }
  const list = (filter, found) => async () =>
    expect((await studio('runs.list', { limit: 50, nested: true, ...filter })).items.length === found, `${found} runs`)
  const actions = {
    'the page opens': tab.open('/usage'),
    'the page opens on 30 days by step': tab.open('/usage?by=step&period=30d'),
    '7 days by agent': report('agent', DAYS - 7),
    ...Object.fromEntries(['agent', 'step', 'model', 'key'].map((by) => [`30 days by ${by}`, report(by, 0)])),
    '30 days by step, half an hour off UTC': report('step', 0, HOUR_MS / 2),
    "a step's runs": list({ agent: 'agent-1', step: 'step1' }, 50),
    "a key's runs": list({ startedBy: 'key-1' }, 50),
    'the runs of a model that none called': list({ model: 'unused' }, 0),
  }
  const rows = {}
  for (const [name, action] of Object.entries(actions)) {
    const times = []
    for (let round = 0; round < 5; round++) times.push(Math.round(await timed(action)))
    rows[name] = { 'first ms': times[0], 'median ms': times.sort((a, b) => a - b)[2] }
  }
  await tab.close()
  return rows
}
