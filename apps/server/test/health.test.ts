import { findRun } from '@skein/store/runs'
import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { createDatabase, TEST_SERVER } from '../../../packages/store/test/support/postgres.js'
import { agent, startSkein } from './support/index.ts'
import { gate, runsOf, service, until } from './support/runs.ts'

const skein = await startSkein({ env: { SKEIN_METRICS_PORT: '0', SKEIN_METRICS_TOKEN: 'a token of 24 characters' } })
afterAll(skein.stop)

async function ask(url: string) {
  const answer = await fetch(url)
  return { http: answer.status, ...(await answer.json()) }
}

test('many who ask for readiness share one write, which leaves nothing behind', async () => {
  const { readiness, unbound } = skein.app()
  const write = vi.fn(unbound.writeProbe.upsert)
  const { writeProbe } = unbound
  unbound.writeProbe = { upsert: write, deleteMany: writeProbe.deleteMany }
  const causes = await Promise.all(Array.from({ length: 50 }, () => readiness.whyNot()))
  unbound.writeProbe = writeProbe
  expect({ causes: [...new Set(causes)], writes: write.mock.calls.length }).toEqual({ causes: [undefined], writes: 1 })
  expect(await writeProbe.count()).toBe(0)
  expect(await ask(`${skein.origin()}/readyz`)).toEqual({ http: 200, status: 'ok' })
})

test('a burst of look-ups in one tick is answered', async () => {
  const { db } = await skein.scope()
  const found = await Promise.all(Array.from({ length: 600 }, (_, i) => findRun(db, `run_${i}`)))
  expect([...new Set(found)]).toEqual([undefined])
})

test('a process that lets its calls finish is alive and not ready', async () => {
  const held = gate()
  const slow = await service(() => held.opened)
  const a = agent({ steps: [{ name: 'get', kind: 'http', url: slow.url }] })
  await skein.deploy(a)
  await runsOf(skein).begin(a)
  await slow.arrived(1)
  const origin = skein.app().metricsServer.origin()
  const halted = skein.halt()
  expect(await ask(`${origin}/readyz`)).toMatchObject({ http: 503, status: 'not-ready', code: 'stopping' })
  expect(await ask(`${origin}/healthz`)).toEqual({ http: 200, status: 'ok' })
  held.open({})
  await halted
})

test.runIf(TEST_SERVER)('a server is not ready while PostgreSQL is away, and recovers', async () => {
  const database = await createDatabase()
  const server = await startSkein({ env: { SKEIN_DATABASE_URL: database.url, SKEIN_LOG_LEVEL: 'silent' } })
  onTestFinished(() => server.stop().then(database.drop))
  await database.refuseConnections(true)
  await database.cutConnections()
  expect(await ask(`${server.origin()}/readyz`)).toMatchObject({ http: 503, code: 'store-unavailable' })
  expect((await ask(`${server.origin()}/healthz`)).http).toBe(200)
  await database.refuseConnections(false)
  await until(async () => expect((await ask(`${server.origin()}/readyz`)).http).toBe(200))
})
