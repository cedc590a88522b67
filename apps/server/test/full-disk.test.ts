import { Prisma } from '@skein/store'
import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { agent, startSkein } from './support/index.ts'
import { gate, runsOf, service, until } from './support/runs.ts'

const skein = await startSkein({ env: { SKEIN_DATABASE_URL: '', SKEIN_LOG_LEVEL: 'silent' } })
afterAll(skein.stop)
const { execute, begin, ended, decide } = runsOf(skein)

const pragma = (setting) => skein.app().unbound.query(Prisma.raw(`PRAGMA ${setting}`))
const statusOf = async (path) => (await fetch(skein.origin() + path)).status
const large = 'x'.repeat(500_000)

test.each([
  ['is full', 'max_page_count = 1', 'max_page_count = 1000000'],
  ['refuses every write', 'query_only = ON', 'query_only = OFF'],
])('while the database %s, new runs are refused and those in flight wait', async (_, fail, mend) => {
  const held = gate()
  const [first, second] = [await service(() => held.opened), await service()]
  const post = (name, { url }, after?) => ({ name, kind: 'http', method: 'POST', url, after })
  const steps = [post('first', first), post('second', second, ['first'])]
  const a = agent({ inputs: { text: { type: 'string', default: '' } }, steps })
  const asks = agent({ steps: [{ name: 'ask', kind: 'approval', message: 'Sure?', data: '' }] })
  await skein.deploy(a, asks)
  const [run, parked] = [await begin(a), await execute(asks)]
  await first.arrived(1)

  await pragma(fail)
  held.open({ large })
  const refused = { status: 503, body: { code: 'store-unavailable' } }
  for (const wait of [true, false]) {
    expect(await skein.api('POST', `/agents/${a.slug}:execute`, { input: { text: large }, wait })).toMatchObject(
      refused,
    )
  }
  expect(await decide(parked.waitingOn[0], { approved: true, data: large })).toMatchObject(refused)
  expect([await statusOf('/healthz'), await statusOf('/readyz')]).toEqual([200, 503])
  const { items } = await skein.trpc.runs.list.query({ agent: a.slug })
  expect(items).toMatchObject([{ id: run.id, status: 'running' }])
  expect([first.requests.length, second.requests.length]).toEqual([1, 0])

  await pragma(mend)
  await until(async () => expect(await statusOf('/readyz')).toBe(200))
  expect((await decide(parked.waitingOn[0], { approved: true })).status).toBe(200)
  expect([(await ended(run)).status, (await ended(parked)).status]).toEqual(['succeeded', 'succeeded'])
  expect([first.requests.length, second.requests.length]).toEqual([1, 1])
})

test('the server starts although an expiry cannot be stored, and stores it later', async () => {
  const asks = agent({ steps: [{ name: 'ask', kind: 'approval', message: 'Sure?', expiresInMs: 3_600_000 }] })
  await skein.deploy(asks)
  const parked = await execute(asks)
  const run = (sql) => skein.app().unbound.execute(Prisma.raw(sql))
  await run("CREATE TRIGGER refuse BEFORE INSERT ON InboxMessage BEGIN SELECT RAISE(FAIL, 'no room'); END")
  await skein.app().unbound.suspension.updateMany({ where: { runId: parked.id }, data: { dueAt: 1 } })
  await skein.restart()
  expect((await skein.ok('GET', `/runs/${parked.id}`)).status).toBe('waiting')
  await run('DROP TRIGGER refuse')
  expect((await ended(parked)).status).toBe('succeeded')
})

/** There is room for a run's commits, and none for a row in this table. */
async function fullFor(table) {
  const run = (sql) => skein.app().unbound.execute(Prisma.raw(sql))
  const warn = vi.spyOn(skein.app().log, 'warn')
  await pragma('max_page_count = 2000')
  await run('CREATE TABLE IF NOT EXISTS ballast (bytes BLOB)')
  await run(`CREATE TRIGGER full BEFORE INSERT ON ${table} BEGIN INSERT INTO ballast VALUES (zeroblob(1e7)); END`)
  const mend = () => run('DROP TRIGGER IF EXISTS full')
  onTestFinished(() => mend().then(() => warn.mockRestore()))
  return { mend, met: () => until(() => expect(warn).toHaveBeenCalled()) }
}

const keep = { name: 'keep', kind: 'state', op: 'addNew', key: 'seen', value: ['a'] }

test('a step whose own write finds the disk full waits, and then succeeds', async () => {
  const a = agent({ steps: [keep], outputs: { fresh: '<<step.keep.value>>' } })
  await skein.deploy(a)
  const { met, mend } = await fullFor('StateEntry')
  const run = await begin(a)
  await met()
  await mend()
  expect((await ended(run)).output).toEqual({ fresh: ['a'] })
})

test('a run can be cancelled during that wait', async () => {
  const a = agent({ steps: [keep] })
  await skein.deploy(a)
  const { met } = await fullFor('StateEntry')
  const run = await begin(a)
  await met()
  await skein.ok('POST', `/runs/${run.id}:cancel`)
  expect((await ended(run)).status).toBe('cancelled')
})

test('a reply that cannot be saved as a file yet is held, and its POST is not sent again', async () => {
  const printer = await service(() => ({ page: 1 }))
  const print = { name: 'print', kind: 'http', method: 'POST', url: printer.url, as: 'file' }
  const a = agent({ steps: [print], outputs: { size: '<<step.print.body.size>>' } })
  await skein.deploy(a)
  const { met, mend } = await fullFor('File')
  const run = await begin(a)
  await met()
  await mend()
  expect([(await ended(run)).output, printer.requests.length]).toEqual([{ size: 10 }, 1])
})
