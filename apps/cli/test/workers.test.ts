import { describe, expect, onTestFinished, test } from 'vitest'
import { ServerProcess } from '../../../chaos/server.js'
import { testDatabase } from '../../../packages/store/test/support/index.ts'
import { runSql, TEST_SERVER } from '../../../packages/store/test/support/postgres.js'
import { gate, never, runsOf, service, until } from '../../server/test/support/runs.ts'

function started(options) {
  const child = new ServerProcess(options)
  onTestFinished(() => child.remove())
  return child.start()
}

/** A server that works no runs, and its first worker. */
async function cluster(workerEnv = {}) {
  const env = { SKEIN_DATABASE_URL: (await testDatabase()).url, SKEIN_ENCRYPTION_KEY: 'shared by all' }
  const addWorker = () => started({ env: { ...env, ...workerEnv }, worker: true })
  const [server, first] = await Promise.all([started({ env: { ...env, SKEIN_RUNS_PER_WORKER: '0' } }), addWorker()])
  return { url: env.SKEIN_DATABASE_URL, server, first, addWorker, ...runsOf(server) }
}

const http = (method, name, { url }, after?) => ({ name, kind: 'http', method, url, after })
const agent = (slug, ...steps) => ({ format: 1, slug, steps })

test('a worker without PostgreSQL says what it needs', async () => {
  await expect(started({ worker: true })).rejects.toThrow('needs SKEIN_DATABASE_URL')
})

describe.runIf(TEST_SERVER)('workers', { timeout: 120_000 }, () => {
  test("a killed worker's runs move to another, which repeats only what is safe", async () => {
    const { server, first, addWorker, begin, ended } = await cluster()
    const [before, unsafe] = [await service(), await service(never)]
    const safe = await service((_request, nth) => nth > 20 || never())
    const resumes = agent('resumes', http('POST', 'before', before), http('GET', 'get', safe, ['before']))
    const charges = agent('charges', http('POST', 'charge', unsafe))
    await server.deploy(resumes, charges)
    const runs = await Promise.all(Array.from({ length: 20 }, () => begin(resumes)))
    const charge = await begin(charges)
    await Promise.all([safe.arrived(20), unsafe.arrived(1), addWorker()])
    await first.kill()
    for (const run of runs) expect((await ended(run)).status).toBe('succeeded')
    expect((await ended(charge)).error.code).toBe('interrupted')
    expect([before.requests.length, unsafe.requests.length]).toEqual([20, 1])
  })

  test('a run that a server began itself moves to a worker when that server is killed', async () => {
    const { url, server, ended } = await cluster()
    const busy = await started({ env: { SKEIN_DATABASE_URL: url, SKEIN_ENCRYPTION_KEY: 'shared by all' } })
    const safe = await service((_request, nth) => nth > 1 || never())
    const a = agent('one', http('GET', 'get', safe))
    await server.deploy(a)
    const run = await runsOf(busy).begin(a)
    await safe.arrived(1)
    await busy.kill()
    expect([run.status, (await ended(run)).status, safe.requests.length]).toEqual(['running', 'succeeded', 2])
  })

  test('a worker holds no more runs than it may, and leaves the rest to others', async () => {
    const { url, server, addWorker, begin, ended } = await cluster({ SKEIN_RUNS_PER_WORKER: '2' })
    const held = gate()
    const slow = await service(() => held.opened)
    const a = agent('one', http('GET', 'get', slow))
    await server.deploy(a)
    const runs = await Promise.all(Array.from({ length: 30 }, () => begin(a)))
    await Promise.all([slow.arrived(2), addWorker()])
    await slow.arrived(4)
    expect((await runSql(url, `SELECT FROM "Run" WHERE status = 'running'`)).rowCount).toBe(4)
    held.open()
    for (const run of runs) expect((await ended(run)).status).toBe('succeeded')
    expect(slow.requests).toHaveLength(30)
  })

  test('a frozen worker that wakes neither writes nor starts a further step', async () => {
    const { server, first, addWorker, begin, ended } = await cluster()
    const stale = gate()
    const read = await service((_request, nth) => (nth === 1 ? stale.opened.then(() => ({ nth })) : { nth }))
    const next = await service()
    const a = agent('two', http('GET', 'read', read), http('GET', 'next', next, ['read']))
    await server.deploy({ ...a, outputs: { nth: '<<step.read.body.nth>>' } })
    const run = await begin(a)
    await Promise.all([read.arrived(1), addWorker()])
    let before
    await first.freeze(async () => {
      stale.open()
      before = await ended(run)
    })
    await until(() => expect(first.log).toContain('left to its next owner'))
    expect([before.output, await ended(run), next.requests.length]).toEqual([{ nth: 2 }, before, 1])
  })

  test('a worker that froze as its commit went through does not act on the old answer', async () => {
    const { url, server, first, addWorker, begin, ended } = await cluster()
    const held = gate()
    const [read, next] = [await service(() => held.opened), await service()]
    const a = agent('two', http('GET', 'read', read), http('GET', 'next', next, ['read']))
    await server.deploy(a)
    const run = await begin(a)
    await Promise.all([read.arrived(1), addWorker()])
    // The next COMMIT of a journal lasts for as long as this table has its row.
    await runSql(
      url,
      `CREATE TABLE hold AS SELECT;
      CREATE FUNCTION wait() RETURNS trigger LANGUAGE plpgsql AS
        'BEGIN WHILE EXISTS (SELECT FROM hold) LOOP PERFORM pg_sleep(0.02); END LOOP; RETURN NULL; END';
      CREATE CONSTRAINT TRIGGER wait AFTER INSERT ON "JournalRow" INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION wait()`,
    )
    held.open()
    const committing = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'"
    await until(async () => expect((await runSql(url, committing)).rowCount).toBe(1))
    await first.freeze(async () => {
      await runSql(url, 'DELETE FROM hold')
      await ended(run)
    })
    await until(() => expect(first.log).toContain('left to its next owner'))
    await first.kill('SIGTERM')
    expect([read.requests.length, next.requests.length]).toEqual([1, 1])
  })

  test('on SIGTERM a run that has drained moves at once, while another still waits for its call', async () => {
    const { server, first, addWorker, begin, ended } = await cluster()
    const [quick, slow] = [gate(), gate()]
    const [early, late] = [await service(() => quick.opened), await service(() => slow.opened)]
    const moves = agent('moves', http('GET', 'early', early), http('GET', 'next', await service(), ['early']))
    const stays = agent('stays', http('POST', 'late', late))
    await server.deploy(moves, stays)
    const [moving, staying] = [await begin(moves), await begin(stays)]
    await Promise.all([early.arrived(1), late.arrived(1)])
    await addWorker()
    const exited = first.kill('SIGTERM')
    await until(() => expect(first.log).toContain('Stopping'))
    quick.open()
    expect((await ended(moving)).status).toBe('succeeded')
    slow.open()
    expect([await exited, (await ended(staying)).status]).toEqual([0, 'succeeded'])
  })

  test('on SIGTERM a worker finishes its call in flight, and another makes the next', async () => {
    const { server, first, addWorker, begin, ended } = await cluster()
    const held = gate()
    const [charge, ship] = [await service(() => held.opened), await service()]
    const a = agent('two', http('POST', 'charge', charge), http('POST', 'ship', ship, ['charge']))
    await server.deploy(a)
    const run = await begin(a)
    await charge.arrived(1)
    const exited = first.kill('SIGTERM')
    await until(() => expect(first.log).toContain('Stopping'))
    held.open()
    expect([await exited, ship.requests.length]).toEqual([0, 0])
    const later = await begin(a)
    expect(later.status).toBe('queued')
    await addWorker()
    for (const one of [run, later]) expect((await ended(one)).status).toBe('succeeded')
    expect([charge.requests.length, ship.requests.length]).toEqual([2, 2])
  })
})
