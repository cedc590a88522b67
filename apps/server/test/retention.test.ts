import { afterAll, expect, test } from 'vitest'
import { saveFile } from '../src/resources/files/service.ts'
import { startRun } from '../src/runs/start.ts'
import { agent, startSkein } from './support/index.ts'
import { receiver } from './support/receiver.ts'
import { call, gate, runsOf, service, until } from './support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { execute, approvals, decide, ended } = runsOf(skein)
const org = await skein.scope()
const { db } = org

const LONG_AGO = Date.now() - 40 * 86_400_000
const statusOf = async (path) => (await skein.raw('GET', path)).status
const kept = async (...runs) => Promise.all(runs.map(async ({ id }) => (await statusOf(`/runs/${id}`)) === 200))

async function age(...runs) {
  const rootId = { in: runs.map(({ id }) => id) }
  const { run } = skein.app().unbound
  await run.updateMany({ where: { rootId }, data: { startedAt: LONG_AGO } })
  await run.updateMany({ where: { rootId, endedAt: { not: null } }, data: { endedAt: LONG_AGO } })
}

async function sweep() {
  await skein.ok('PUT', '/retention', { days: 30 })
  return until(async () => {
    const { sweeping, lastSweep } = await skein.ok('GET', '/retention')
    expect(sweeping).toBe(false)
    return lastSweep
  })
}

test('old ended runs go whole, in batches; waiting, lately ended and foreign ones stay', async () => {
  expect(await skein.ok('GET', '/retention')).toMatchObject({ days: null })
  const inner = agent({
    steps: [
      { name: 'note', kind: 'state', op: 'set', key: 'k', value: 1 },
      { name: 'ask', kind: 'approval', message: 'Go on?' },
    ],
  })
  const [outer, plain] = [agent({ steps: [call('sub', inner)] }), agent()]
  await skein.deploy(inner, outer, plain)
  const old = await skein.ok('POST', `/agents/${outer.slug}:execute`, {}, { 'idempotency-key': 'k' })
  await decide((await approvals(old))[0], { approved: true })
  await ended(old)
  await db.writeReceipt.updateMany({ data: { createdAt: new Date(LONG_AGO - 1) } })
  const many = await Promise.all(Array.from({ length: 60 }, () => execute(plain)))
  const [waiting, recent] = [await execute(outer), await execute(plain)]
  await db.writeReceipt.updateMany({
    where: { createdAt: { gt: new Date(LONG_AGO) } },
    data: { createdAt: new Date(LONG_AGO + 1) },
  })
  await db.run.updateMany({ where: { id: recent.id }, data: { startedAt: LONG_AGO } })
  const other = await skein.otherOrg()
  await other.deploy(plain)
  const foreign = await runsOf(other).execute(plain)
  await age(old, waiting, foreign, ...many)

  expect(await skein.trpc.retention.countOlder.query({ days: 30 })).toBe(61)
  expect(await sweep()).toMatchObject({ runs: 61 })
  expect(await kept(old, waiting, recent)).toEqual([false, true, true])
  expect((await other.api('GET', `/runs/${foreign.id}`)).status).toBe(200)
  expect(await db.run.count({ where: { rootId: old.id } })).toBe(0)
  for (const table of ['journalRow', 'runRequest', 'approval', 'idempotencyKey']) {
    expect(await db[table].count({ where: { runId: old.id } }), table).toBe(0)
  }
  expect(await db.writeReceipt.count()).toBe(1)
  await decide((await approvals(waiting))[0], { approved: true })
  expect((await ended(waiting)).status).toBe('succeeded')
})

test('a large value, and a file that only it names, go with the last run that uses it', async () => {
  const echo = agent({ inputs: { list: { type: 'array' } }, outputs: { list: '<<input.list>>' } })
  await skein.deploy(echo)
  const file = await saveFile(org, { name: 'deep.txt', mediaType: '', bytes: Buffer.from('deep') })
  const pages = Array.from({ length: 60 }, (_, i) => `${i === 0 ? file.id : i}`.padEnd(2000, ' page'))
  const [first, second] = [await execute(echo, { list: pages }), await execute(echo, { list: pages.slice(0, 50) })]
  await age(first)
  await sweep()
  expect((await skein.ok('GET', `/runs/${second.id}/trace`)).output).toEqual({ list: pages.slice(0, 50) })
  expect([await db.largeValue.count(), await statusOf(`/files/${file.id}`)]).toEqual([51, 200])

  await age(second)
  await sweep()
  expect([await db.largeValue.count(), await statusOf(`/files/${file.id}`)]).toEqual([0, 404])
})

test("a run's file goes with it unless something else uses it", async () => {
  const inputs = { doc: { type: 'file' } }
  const reader = agent({ inputs })
  const keeper = (op, value) => agent({ inputs, steps: [{ name: 's', kind: 'state', op, key: 'k', value }] })
  const [setter, adder] = [keeper('set', '<<input.doc>>'), keeper('addNew', ['<<input.doc>>'])]
  await skein.deploy(reader, setter, adder)
  const names = ['alone', 'run', 'state', 'set', 'dataset', 'knowledge', 'schedule', 'upload']
  const ids = {}
  for (const name of names) {
    ids[name] = (await saveFile(org, { name: `${name}.txt`, mediaType: '', bytes: Buffer.from(name) })).id
    if (name !== 'upload') await age(await execute({ state: setter, set: adder }[name] ?? reader, { doc: ids[name] }))
  }
  const later = await execute(reader, { doc: ids.run })
  const path = `/agents/${reader.slug}`
  await skein.ok('PUT', `${path}/datasets/d`, { cases: [{ input: { doc: ids.dataset }, expected: {} }] })
  await skein.ok('PUT', `${path}/triggers/t`, {
    ...{ kind: 'schedule', cron: '@yearly', enabled: false, input: { doc: ids.schedule } },
  })
  const documents = { create: { id: 'doc', orgId: org.id, fileId: ids.knowledge, name: 'a', size: 1, status: 'ready' } }
  await db.collection.create({ data: { id: 'collection', name: 'docs', documents } })

  const missing = async () => {
    const statuses = await Promise.all(names.map((name) => statusOf(`/files/${ids[name]}`)))
    return names.filter((_, index) => statuses[index] !== 200)
  }
  expect(await sweep()).toMatchObject({ runs: 7, files: 1 })
  expect(await missing()).toEqual(['alone'])
  await age(later)
  await sweep()
  expect(await missing()).toEqual(['alone', 'run'])
  expect(await db.fileChunk.count()).toBe(names.length - 2)
})

test('a draft goes with its last run, and can be run again; a revision stays', async () => {
  const target = agent({ outputs: { text: 'deployed' } })
  await skein.deploy(target)
  const tryDraft = async (text) => {
    await skein.ok('POST', '/agents:import', { agents: [{ ...target, outputs: { text } }] })
    return (await startRun(org, { agent: target.slug, revision: 'draft', source: 'test' })).endedOrWaiting()
  }
  const stored = async () => {
    const rows = await db.storedDocument.findMany({ where: { text: { contains: `"${target.slug}"` } } })
    return rows.map(({ text }) => JSON.parse(text).outputs.text).sort()
  }
  await age(await execute(target), await tryDraft('dropped'), await tryDraft('shared'))
  await tryDraft('shared')
  await db.storedDocument.updateMany({ data: { keptAt: LONG_AGO } })
  await sweep()
  expect(await stored()).toEqual(['deployed', 'shared'])
  await tryDraft('dropped')
  expect(await stored()).toEqual(['deployed', 'dropped', 'shared'])
})

test('the values of variables go with the last run that started with them', async () => {
  const target = agent({ outputs: { text: '<<var.RETAINED>>' } })
  const runWith = async (value) => {
    await skein.ok('PUT', '/variables/RETAINED', { value })
    await skein.deploy(target)
    return execute(target)
  }
  await age(await runWith('dropped'), await runWith('shared'))
  await runWith('shared')
  await db.storedDocument.updateMany({ data: { keptAt: LONG_AGO } })
  await sweep()
  const rows = await db.storedDocument.findMany({ where: { text: { startsWith: '{"RETAINED"' } } })
  expect(rows.map(({ text }) => JSON.parse(text))).toEqual([{ RETAINED: 'shared' }])
})

test('a run stays while a replay, an evaluation or a webhook needs it', async () => {
  const held = gate()
  const api = await service(({ body }) => body.hold && held.opened)
  const [replayed, told] = [agent(), agent()]
  const evaluated = agent({
    inputs: { hold: { type: 'boolean' } },
    steps: [{ name: 'post', kind: 'http', method: 'POST', url: api.url, body: { hold: '<<input.hold>>' } }],
  })
  await skein.deploy(replayed, told, evaluated)
  const source = await execute(replayed)
  await skein.deploy({ ...replayed, steps: [{ name: 'ask', kind: 'approval', message: 'Go on?' }] })
  const replay = await skein.ok('POST', `/runs/${source.id}:replay`, {})

  const hook = await receiver(() => ({ status: 500 }))
  await skein.ok('PUT', '/webhooks/failing', { url: hook.url, agent: told.slug })
  const untold = await execute(told)

  const dataset = `/agents/${evaluated.slug}/datasets/d`
  await skein.ok('PUT', dataset, { cases: [false, true].map((hold) => ({ input: { hold }, expected: {} })) })
  const evaluation = skein.ok('POST', `${dataset}:evaluate`, { allowEffects: true })
  await api.arrived(2)
  const trial = await until(() => db.run.findFirstOrThrow({ where: { agent: evaluated.slug, status: 'succeeded' } }))

  await age(source, untold, trial)
  await sweep()
  expect(await kept(source, untold, trial)).toEqual([true, true, true])
  held.open()
  await evaluation
  await decide((await approvals(replay))[0], { approved: true })
  await ended(replay)
  await skein.ok('DELETE', '/webhooks/failing')
  await sweep()
  expect(await kept(source, untold, trial, replay)).toEqual([false, false, false, true])
})

test('it can be turned off, and takes only whole days', async () => {
  for (const days of [0, 1.5, '30']) expect((await skein.api('PUT', '/retention', { days })).status).toBe(422)
  expect(await skein.ok('PUT', '/retention', { days: null })).toEqual({ days: null, sweeping: false, lastSweep: null })
})
