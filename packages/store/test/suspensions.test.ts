import { expect, test, vi } from 'vitest'
import { Prisma } from '../src/index.ts'
import { inboxesOf } from '../src/runs/inbox.ts'
import { findRun } from '../src/runs/index.ts'
import { storeEvent, waitsOf, wakeAllDue, wakeDue } from '../src/suspensions/index.ts'
import { valuesOf } from '../src/values/index.ts'
import { commitOf, question, setUp, suspension } from './support/commits.ts'
import { TEST_SERVER } from './support/postgres.js'

async function sweep(unbound) {
  const posted = []
  for await (const woken of wakeAllDue(unbound)) posted.push(...woken.posted)
  return posted
}

const keysWoken = async (unbound) => (await sweep(unbound)).map(({ message }) => message.key)

test('only approvals whose time has passed expire', async () => {
  const { db, unbound, committer, lease, create } = await setUp()
  const run = await create(lease())
  const asked = [question('past', { expiresAt: 5 }), question('later', { expiresAt: 9e12 }), question('never')]
  const suspended = asked.map(({ id, expiresAt }) => suspension(id, { type: 'approval', until: expiresAt }))
  await committer.commit(run, commitOf(run, 0, { asked, suspended, park: true }))
  const message = { approvalId: 'past', decision: { approved: false, expired: true } }
  expect(await sweep(unbound)).toMatchObject([{ runId: run.id, message }])
  expect([await sweep(unbound), (await findRun(db, run.id)).status]).toEqual([[], 'queued'])
})

test('each of more due waits than a sweep takes is woken once, and a short one is left to its run', async () => {
  const { unbound, committer, lease, create } = await setUp()
  const run = await create(lease())
  const due = Array.from({ length: 150 }, (_, span) => suspension(`${span}`, { span, until: 5 }))
  await committer.commit(run, commitOf(run, 0, { suspended: [...due, suspension('own', { type: 'short', until: 5 })] }))
  const rounds = [await keysWoken(unbound), await keysWoken(unbound), await keysWoken(unbound)]
  expect(rounds).toEqual([due.slice(0, 100), due.slice(100), []].map((round) => round.map(({ key }) => key)))
})

test('a wait takes one event, even if its commit is sent again', async () => {
  const { db, unbound, committer, lease, create } = await setUp()
  const run = await create(lease())
  for (const data of [1, 2]) await storeEvent(db, { key: 'paid', data })
  const commit = commitOf(run, 0, { suspended: [suspension('first', { event: 'paid' })] })
  await committer.commit(run, commit)
  expect(await keysWoken(unbound)).toEqual(['first'])
  await committer.commit(run, commit)
  expect({ woken: await keysWoken(unbound), waits: await waitsOf(db, run.id) }).toEqual({ woken: [], waits: [] })
})

test("an event on its way to a wait that is closed goes to the run's next wait", async () => {
  const { db, unbound, committer, lease, create } = await setUp()
  const run = await create(lease())
  const suspended = ['closed', 'next'].map((key, span) => suspension(key, { span, event: 'paid' }))
  await committer.commit(run, commitOf(run, 0, { suspended }))
  await storeEvent(db, { key: 'paid', data: 1 })
  expect(await keysWoken(unbound)).toEqual(['closed'])
  await committer.commit(run, commitOf(run, 1, { withdrawn: ['closed'] }))
  expect(await keysWoken(unbound)).toEqual(['next'])
})

test("one organization's many due waits do not hold up another's", async () => {
  const { unbound, other, committer, lease, create } = await setUp()
  const [busy, quiet] = [await create(lease()), await create(lease({ orgId: other.orgId }))]
  const many = Array.from({ length: 250 }, (_, span) => suspension(`${span}`, { span, until: 5 }))
  await committer.commit(busy, commitOf(busy, 0, { suspended: many }))
  await committer.commit(quiet, commitOf(quiet, 0, { suspended: [suspension('later', { until: 6 })] }))
  expect(await keysWoken(unbound)).toContain('later')
})

test('an event for some agents leaves the waits of the others at rest', async () => {
  const { db, unbound, committer, lease, create } = await setUp()
  const run = await create(lease())
  await committer.commit(run, commitOf(run, 0, { suspended: [suspension('wait', { event: 'paid' })] }))
  await sweep(unbound)
  const dueAfter = async (agents) => {
    await storeEvent(db, { key: 'paid', data: 1, agents })
    return db.suspension.count({ where: { dueAt: { not: null } } })
  }
  expect([await dueAfter(['b']), await dueAfter(['a', 'b'])]).toEqual([0, 1])
})

test('a large event is stored once for all the runs that it reaches', async () => {
  const { unbound, db, committer, lease, create } = await setUp()
  const runs = await Promise.all(Array.from({ length: 5 }, () => create(lease())))
  const suspended = [suspension('wait', { event: 'paid' })]
  await Promise.all(runs.map((run) => committer.commit(run, commitOf(run, 0, { suspended }))))
  await storeEvent(db, { key: 'paid', data: 'x'.repeat(3_000_000) })
  expect((await wakeDue(db)).posted).toHaveLength(5)
  const inboxes = [
    ...(
      await inboxesOf(
        unbound,
        runs.map(({ id }) => id),
      )
    ).values(),
  ]
  const data = await valuesOf(db).readAll(inboxes.map(([{ wakeUp }]) => wakeUp.data))
  expect(data.map(({ length }) => length)).toEqual(Array(5).fill(3_000_000))
  const stored = [await db.largeValue.findMany(), await db.event.findMany(), await db.inboxMessage.findMany()]
  expect(JSON.stringify(stored).length).toBeLessThan(3_010_000)
})

test.runIf(TEST_SERVER).each(['a sweep', 'a commit'])(
  '%s locks runs in the order of their ids, so that the two cannot deadlock',
  async (who) => {
    const { db, unbound, committer, lease, create } = await setUp()
    const runs = [await create(lease({ id: 'run_b' })), await create(lease({ id: 'run_a' }))]
    const commitAll = (offset, more) =>
      Promise.all(runs.map((run, n) => committer.commit(run, commitOf(run, offset, more(n)))))
    await commitAll(0, (n) => ({ suspended: [suspension('wait', { until: 5 + n })] }))
    const lock = (tx, id) => tx.query(Prisma.sql`SELECT "id" FROM "Run" WHERE "id" = ${id} FOR UPDATE SKIP LOCKED`)
    const blocked = Prisma.sql`
      SELECT "pid" FROM pg_stat_activity WHERE "datname" = current_database() AND "wait_event_type" = 'Lock'`
    let work
    const stillFree = await unbound.transaction(
      async (tx) => {
        await lock(tx, 'run_a')
        work = who === 'a sweep' ? wakeDue(db) : commitAll(1, () => ({}))
        await vi.waitFor(async () => expect(await unbound.query(blocked)).toHaveLength(1), { timeout: 20_000 })
        return lock(tx, 'run_b')
      },
      { concurrent: true },
    )
    await work
    expect(stillFree).toEqual([{ id: 'run_b' }])
  },
)
