import { NO_COUNTS } from '@skein/engine'
import { expect, test } from 'vitest'
import { findApproval, settleApproval } from '../src/approvals/index.ts'
import { historyPort } from '../src/history/index.ts'
import { Prisma } from '../src/index.ts'
import {
  Committer,
  cancelledRunIds,
  claimRuns,
  endUnownedRun,
  findRun,
  LeaseLost,
  listRuns,
  loadRuns,
  NoFreeSlot,
  queuedRuns,
  readJournal,
  recordSuspicion,
  releaseRuns,
  requestCancel,
} from '../src/runs/index.ts'
import { spentSince } from '../src/usage/index.ts'
import { commitOf, question, setUp, summary } from './support/commits.ts'
import { TEST_SERVER } from './support/postgres.js'
import { addEndpoint, deliveriesIn } from './support/webhooks.ts'

const runLimit = { limit: 100 }

const APPROVED = { approved: true, expired: false, decidedBy: 'Ada', comment: null }

test('many runs are created and committed in one transaction', async () => {
  const { db, committer, transaction, lease, create } = await setUp()
  const runs = Array.from({ length: 200 }, () => lease())
  const ended = (run) => ({ root: summary(run.id, { status: 'succeeded', output: { id: run.id }, endedAt: 2 }) })
  await Promise.all(runs.flatMap((run) => [create(run), committer.commit(run, commitOf(run, 0, ended(run)))]))
  expect(transaction).toHaveBeenCalledTimes(1)
  for (const { id } of runs) expect(await findRun(db, id)).toMatchObject({ output: { id }, journalLength: 1 })
})

test('a commit with more nested runs than one statement holds is stored whole', async () => {
  const { db, committer, lease, create } = await setUp()
  const run = await create(lease())
  const nested = Array.from({ length: 2500 }, (_, i) => summary(`${run.id}.${i + 1}`, { span: i + 1 }))
  await committer.commit(run, commitOf(run, 0, { nested }))
  expect(await db.run.count({ where: { rootId: run.id, nested: true } })).toBe(2500)
})

test("a root run's question and end are announced once, with their commit or not at all", async () => {
  const { db, unbound, committer, transaction, lease, create } = await setUp()
  await addEndpoint(db, 'hook')
  const ending = (run) => {
    const end = { status: 'failed', endedAt: 2 }
    const nested = [summary(`${run.id}.1`, { span: 1, ...end })]
    return commitOf(run, 0, { root: summary(run.id, end), nested, asked: [question(`q-${run.id}`)] })
  }
  const [run, replaced, refused] = [await create(lease()), await create(lease()), lease()]
  await committer.commit(run, ending(run))
  await committer.commit(run, ending(run))
  await claimRuns(unbound, [replaced.id], 'me', runLimit)
  await expect(committer.commit(replaced, ending(replaced))).rejects.toThrow(LeaseLost)
  transaction.mockImplementationOnce((work) => unbound.write((tx) => work(tx).then(() => Promise.reject('undone'))))
  await Promise.allSettled([create(refused), committer.commit(refused, ending(refused))])
  expect(await findRun(db, refused.id)).toBeUndefined()
  expect(await deliveriesIn(db)).toEqual([`hook: approval.waiting q-${run.id}`, `hook: run.failed ${run.id}`])
})

test('ending a run from outside announces its end, unless it had ended or is a test run', async () => {
  const { db, unbound, committer, lease, create } = await setUp()
  const [open, ended, tested] = await Promise.all([create(lease()), create(lease()), create(lease({ test: true }))])
  await committer.commit(open, commitOf(open, 0, { nested: [summary(`${open.id}.1`, { span: 1 })] }))
  await committer.commit(ended, commitOf(ended, 0, { root: summary(ended.id, { status: 'failed', endedAt: 2 }) }))
  await addEndpoint(db, 'hook', { agent: 'a' })
  for (const { id } of [open, ended, tested]) await endUnownedRun(unbound, id, 'me')
  expect(await deliveriesIn(db)).toEqual([`hook: run.cancelled ${open.id}`])
})

test('an owner that was replaced can write nothing, and the runs beside it are stored', async () => {
  const { db, unbound, committer, lease, create } = await setUp()
  const [stale, sound] = await Promise.all([create(lease()), create(lease())])
  const [claim] = (await claimRuns(unbound, [stale.id], 'me', runLimit)).claims
  const late = committer.commit(stale, commitOf(stale, 0, { row: 'late', asked: [question('q')] }))
  await Promise.all([expect(late).rejects.toThrow(LeaseLost), committer.commit(sound, commitOf(sound, 0))])
  await committer.commit(claim.lease, commitOf(stale, 0))
  expect([await readJournal(db, stale.id), await readJournal(db, sound.id)]).toEqual([['row 0'], ['row 0']])
  expect(await findApproval(db, 'q')).toBeUndefined()
})

test('a run parks only on an empty inbox, and a message queues a parked one', async () => {
  const { db, unbound, committer, lease, create } = await setUp()
  const run = await create(lease())
  const status = async () => (await findRun(db, run.id)).status
  await committer.commit(run, commitOf(run, 0, { asked: [question('one'), question('two')] }))
  const posted = await settleApproval(db, { id: 'one', runId: run.id }, APPROVED)
  expect(await committer.commit(run, commitOf(run, 1, { park: true }))).toEqual(posted)
  expect(await status()).toBe('running')

  expect(await committer.commit(run, commitOf(run, 2, { park: true, consumed: [posted[0].id] }))).toEqual([])
  expect([await status(), (await claimRuns(unbound, [run.id], 'me', runLimit)).claims]).toEqual(['waiting', []])

  const cancel = await requestCancel(db, run.id)
  expect((await queuedRuns(unbound, runLimit)).ready).toEqual([run.id])
  expect(await settleApproval(db, { id: 'two', runId: run.id }, APPROVED)).toEqual([])
  expect((await claimRuns(unbound, [run.id], 'me', runLimit)).claims).toMatchObject([{ cancelled: true }])
  expect((await loadRuns(unbound, [{ ...run, epoch: 2 }])).get(run.id)).toMatchObject({
    inbox: cancel,
    rows: ['row 0', 'row 1', 'row 2'],
  })
})

test('room goes to the oldest queued runs, whichever are claimed first', async () => {
  const { db, unbound, lease, create } = await setUp()
  const [oldest, middle, newest] = await Promise.all(
    [1, 2, 3].map(async (startedAt) => (await create(lease(), { queued: true, startedAt })).id),
  )
  const claim = async (...ids) => {
    const { claims, full } = await claimRuns(unbound, ids, 'me', { limit: 2 })
    return { claimed: claims.map(({ lease }) => lease.id), full: [...full] }
  }
  expect(await claim(newest)).toEqual({ claimed: [], full: [db.orgId] })
  expect(await claim(middle, newest)).toEqual({ claimed: [middle], full: [db.orgId] })
  expect(await claim(newest)).toEqual({ claimed: [], full: [db.orgId] })
  expect(await claim(oldest)).toEqual({ claimed: [oldest], full: [] })

  await requestCancel(db, newest)
  expect(await cancelledRunIds(unbound, 'me')).toEqual([newest])
})

test('a claim counts the death of an owner, but not one that let go, and parking clears the count', async () => {
  const { db, unbound, committer, lease, create } = await setUp()
  const run = await create(lease(), { ownerId: 'first' })
  const claim = async (ownerId) => (await claimRuns(unbound, [run.id], ownerId, runLimit)).claims[0]
  await unbound.worker.create({ data: { id: 'first', seenAt: 1 } })
  expect([await claim('second'), await endUnownedRun(unbound, run.id, 'second')]).toEqual([undefined, undefined])
  await unbound.worker.deleteMany()
  expect(await claim('second')).toMatchObject({ crashes: 1 })
  await recordSuspicion(unbound, [{ lease: (await claim('second')).lease, crashes: 1, blame: 4 }])
  await releaseRuns(unbound, 'second', [run.id])
  expect(await claim('third')).toMatchObject({ crashes: 1, blame: 4 })
  const fourth = await claim('fourth')
  expect(fourth).toMatchObject({ crashes: 2, blame: 4, bytes: '{}'.length })
  await committer.commit(fourth.lease, commitOf(run, 0, { asked: [question('q')], park: true }))
  await settleApproval(db, { id: 'q', runId: run.id }, APPROVED)
  expect(await claim('fifth')).toMatchObject({ crashes: 0, blame: 0 })
})

test.runIf(TEST_SERVER)(
  'processes that begin and claim runs at once fill exactly the slots that there are',
  async () => {
    const { db, unbound, lease, create } = await setUp()
    const queued = await Promise.all([1, 2, 3].map(() => create(lease(), { queued: true })))
    const committers = Array.from({ length: 6 }, () => new Committer(unbound, () => {}, 7))
    const request = { agent: 'a', revision: 1, startedAt: 2, tree: '{}', options: '{}', context: null, input: {} }
    const begun = Promise.allSettled(
      committers.flatMap((one) => [one.create(lease(), request), one.create(lease(), request)]),
    )
    await Promise.all(queued.map(({ id }) => claimRuns(unbound, [id], id, { limit: 7 })))
    const refused = (await begun).filter(
      (result) => result.status === 'rejected' && result.reason instanceof NoFreeSlot,
    )
    expect({ refused: refused.length, running: await db.run.count({ where: { status: 'running' } }) }).toEqual({
      refused: 8,
      running: 7,
    })
  },
)

test('a commit whose answer was lost can be sent again', async () => {
  const { db, committer, lease, create } = await setUp()
  const run = await create(lease({ sessionId: 's' }))
  const turns = [{ agent: 'a', step: 'chat', prompt: 'p', answer: 'a' }]
  const counts = [{ ...NO_COUNTS, span: 2, at: Date.now(), agent: 'a', step: 'chat', model: 'm', calls: 1, costUsd: 3 }]
  const commit = commitOf(run, 0, { asked: [question('q')], turns, counts })
  await committer.commit(run, commit)
  await settleApproval(db, { id: 'q', runId: run.id }, APPROVED)
  await committer.commit(run, commit)
  expect(await readJournal(db, run.id)).toEqual(['row 0'])
  expect(await spentSince(db, 0)).toEqual({ costUsd: 3, unpriced: 0 })
  expect((await findApproval(db, 'q')).status).toBe('approved')
  await committer.commit(run, commitOf(run, 1, { root: summary(run.id, { endedAt: 2 }) }))
  expect(await historyPort(db, false).turns('s', 'later', 'a', 'chat', 9)).toEqual([{ prompt: 'p', answer: 'a' }])
})

test('a refused run takes its commit with it, and no other run', async () => {
  const { db, committer, lease, create } = await setUp()
  const runs = [lease(), lease(), lease()]
  const keys = ['same', 'same', 'other']
  const created = runs.map((run, i) => create(run, { idempotency: { key: keys[i], bodyHash: '' } }))
  const results = await Promise.allSettled([...created, ...runs.map((run) => committer.commit(run, commitOf(run, 0)))])
  expect(results.map(({ status }) => status === 'fulfilled')).toEqual([true, false, true, true, false, true])
  await expect(committer.commit(runs[1], commitOf(runs[1], 0))).rejects.toThrow(LeaseLost)
  expect(await findRun(db, runs[1].id)).toBeUndefined()
})

test.skipIf(TEST_SERVER)('a commit that does not fit waits for room, while small ones go on', async () => {
  const { db, unbound, committer, failures, lease, create } = await setUp()
  const [large, small] = await Promise.all([create(lease()), create(lease())])
  const [{ page_count }] = await unbound.query(Prisma.raw('PRAGMA page_count'))
  await unbound.query(Prisma.raw(`PRAGMA max_page_count = ${Number(page_count) + 10}`))
  const row = 'x'.repeat(1_000_000)
  const waiting = committer.commit(large, commitOf(large, 0, { row }))
  await committer.commit(small, commitOf(small, 0))
  await expect(create(lease(), { input: { row } })).rejects.toThrow(/full/)
  expect([failures, await readJournal(db, large.id)]).toEqual([[large.id], []])
  await unbound.query(Prisma.raw('PRAGMA max_page_count = 1000000'))
  await waiting
  expect(await readJournal(db, large.id)).toEqual([row])
})

test('text comes back exactly, with a NUL, half a pair or the look of a date', async () => {
  const { db, committer, lease, create } = await setUp()
  const text = 'a\0b \ud800 é'
  const sessionId = '2026-01-01T00:00:00.000Z'
  const run = await create(lease({ sessionId }), { input: { text } })
  const root = summary(run.id, { output: { text }, error: { code: 'x', message: text, path: [] } })
  const turns = [{ agent: 'a', step: 'chat', prompt: text, answer: text }]
  await committer.commit(run, commitOf(run, 0, { root, turns, asked: [question('q', { message: text, data: text })] }))
  await settleApproval(db, { id: 'q', runId: run.id }, { ...APPROVED, comment: text })
  expect(await findRun(db, run.id)).toMatchObject({ sessionId, output: { text }, error: { message: text } })
  expect(await findApproval(db, 'q')).toMatchObject({ message: text, data: text, comment: text })
  await committer.commit(run, commitOf(run, 1, { root: { ...root, endedAt: 2 } }))
  expect(await historyPort(db, false).turns(sessionId, 'later', 'a', 'chat', 1)).toEqual([
    { prompt: text, answer: text },
  ])
  expect(await historyPort(db, false).runs(sessionId, 'next', 1)).toMatchObject([{ input: { text } }])
})

test('a list pages through equal times, searches literally in any case, and keeps to its organization', async () => {
  const { db, other, lease, create } = await setUp()
  const texts = ['ÜBER 100%', 'über 1000', 'a_b', 'axb', 'c\\d']
  const runs = await Promise.all(texts.map((text) => create(lease(), { input: { text } })))
  const seen = []
  for (let cursor; cursor !== null; ) {
    const page = await listRuns(db, {}, 2, cursor)
    seen.push(...page.items.map(({ id }) => id))
    cursor = page.next
  }
  expect(seen.toSorted()).toEqual(runs.map(({ id }) => id).toSorted())
  const find = async (text) => (await listRuns(db, { text }, 9)).items.map(({ excerpt }) => excerpt).sort()
  expect(await find('Über')).toEqual(['ÜBER 100%', 'über 1000'])
  const found = await Promise.all(['100%', 'a_b', '\\', runs[3].id].map(find))
  expect(found).toEqual([['ÜBER 100%'], ['a_b'], ['c\\d'], ['axb']])
  expect([(await listRuns(other, {}, 9)).items, await findRun(other, runs[0].id)]).toEqual([[], undefined])
})
