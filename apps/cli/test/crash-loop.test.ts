import { expect, onTestFinished, test } from 'vitest'
import { ServerProcess } from '../../../chaos/server.js'
import { testDatabase } from '../../../packages/store/test/support/index.ts'
import { runSql, TEST_SERVER } from '../../../packages/store/test/support/postgres.js'
import { gate, runsOf, service, until } from '../../server/test/support/runs.ts'

/** A run's context is parsed as it is resumed. This makes that deadly at once, where filling a heap would take seconds. */
const DIE_OF_POISON = `const { parse } = JSON
JSON.parse = (text, ...rest) => text === '{"poison":true}' ? process.kill(process.pid, 'SIGKILL') : parse(text, ...rest)`
const nodeFlags = ['--import', `data:text/javascript,${encodeURIComponent(DIE_OF_POISON)}`]

function processOf(options) {
  const child = new ServerProcess(options)
  onTestFinished(() => child.remove())
  return child
}

async function oneServer() {
  const server = await processOf({ nodeFlags }).start()
  return { server, worker: server, afterDeath: async () => {} }
}

async function withWorker() {
  const { url } = await testDatabase()
  const env = { SKEIN_DATABASE_URL: url, SKEIN_ENCRYPTION_KEY: 'shared by all' }
  const [server, worker] = await Promise.all([
    processOf({ env: { ...env, SKEIN_RUNS_PER_WORKER: '0' } }).start(),
    processOf({ env, nodeFlags, worker: true }).start(),
  ])
  // Spares the seconds after which a silent worker is taken for dead.
  return { server, worker, afterDeath: () => runSql(url, 'UPDATE "Worker" SET "seenAt" = 0') }
}

test('a run that keeps killing its process is set aside, and the runs beside it go on', {
  timeout: 180_000,
}, async () => {
  const { server, worker, afterDeath } = await (TEST_SERVER ? withWorker() : oneServer())
  const { begin, ended } = runsOf(server)
  const held = gate()
  const slow = await service(() => held.opened)
  const waits = { format: 1, slug: 'waits', steps: [{ name: 'get', kind: 'http', url: slow.url }] }
  await server.deploy(waits)
  const innocent = [await begin(waits), await begin(waits)]
  await slow.arrived(2)
  const poison = await begin(waits, {}, { context: { poison: true } })
  await worker.kill()

  let deaths = 1
  for (; ; deaths++) {
    await afterDeath()
    await worker.start().catch(() => {})
    const isSetAside = await until(async () => {
      if (!worker.isRunning) return false
      expect((await server.ok('GET', `/runs/${poison.id}`)).status).toBe('failed')
      return true
    })
    if (isSetAside) break
    await worker.kill()
  }
  held.open()
  expect((await ended(poison)).error).toMatchObject({ code: 'crashed', message: expect.stringContaining('times') })
  expect(deaths).toBeLessThanOrEqual(8)
  for (const run of innocent) expect((await ended(run)).status).toBe('succeeded')
})
