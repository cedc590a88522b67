// Outside a `db.scan`, no statement may pass over a large table, or over all of an organization's or an agent's rows in one.
// Deleting an agent or a webhook is the exception: it passes over its own rows, in one transaction.
import { putFeedback } from '@skein/store/feedback'
import { orgsWithScratch } from '@skein/store/memory'
import { countOpenRuns } from '@skein/store/runs'
import { afterAll, expect, test } from 'vitest'
import { saveFile } from '../src/resources/files/service.ts'
import { memoryPorts } from '../src/resources/memory/ports.ts'
import { addSlack } from './support/approval-links.ts'
import { propose, says, scriptAssistant } from './support/assistant.ts'
import { connectBuilder } from './support/builder.ts'
import { evalsOf } from './support/evals.ts'
import { agent, restClient, startSkein, unique } from './support/index.ts'
import { fillLargeTables, LARGE_TABLES, ROWS } from './support/large-tables.ts'
import { addModel, assistant } from './support/models.ts'
import { echo, publish } from './support/pages.ts'
import { restartWatched } from './support/query-costs.ts'
import { receiver } from './support/receiver.ts'
import { call, runsOf, until } from './support/runs.ts'
import { startSlack } from './support/slack.ts'

const skein = await startSkein()
afterAll(skein.stop)
const workspace = await startSlack()
afterAll(workspace.close)
const { trpc } = skein
const { execute, decide, ended } = runsOf(skein)

const slack = await addSlack(skein)
afterAll(slack.close)

const slug = 'busy'
const LONG_AGO = Date.now() - 40 * 86_400_000

async function deployWithComment(document) {
  const yaml = [{ agent: document.slug, text: '# About it.\n' }]
  await skein.ok('POST', '/agents:import', { agents: [document], yaml, deploy: true })
}

async function deployAgents() {
  const helper = assistant(await addModel(skein, () => ({ text: 'noted' })), { history: { turns: 5 } })
  const notify = [{ connection: slack.name, to: '<<run.id>>' }]
  const steps = [
    helper.steps[0],
    call('sub', helper, { task: '<<input.task>>' }),
    { name: 'keep', kind: 'state', op: 'set', key: 'last', value: 1 },
    { name: 'fresh', kind: 'state', op: 'addNew', key: 'seen', value: ['<<run.id>>'], keep: 'on-success' },
    { name: 'review', kind: 'approval', message: 'Go on?', after: ['ask', 'sub', 'keep'], notify },
    { name: 'paid', kind: 'wait', event: 'paid', when: 'review.approved' },
  ]
  await skein.deploy(helper, { ...helper, slug, steps }, agent({ slug: 'quiet', steps: [steps[2]] }))
  await deployWithComment({ ...helper, slug, steps })
  await skein.ok('PUT', '/webhooks/told', { url: (await receiver()).url })
  // A webhook keeps few deliveries, so this one's copies stand for those of many others.
  await skein.ok('PUT', `/agents/${slug}/triggers/flooded`, { kind: 'webhook' })
  await deliver()
}

async function deliver() {
  const route = '/agents/quiet/triggers/hook'
  const { path } = await skein.ok('PUT', route, { kind: 'webhook', signature: 'none', enabled: false })
  await (await fetch(skein.origin() + path, { method: 'POST', body: '{}' })).text()
  const { deliveries } = await skein.ok('GET', `${route}/deliveries`)
  await skein.ok('GET', `${route}/deliveries/${deliveries[0].id}`)
}

/** Leaves one run that has ended, and one that waits for a person. */
async function runAgents() {
  const sessionId = unique('session')
  const largeInput = () => ({ task: unique('a long task').repeat(2000) })
  const once = () => ({ 'idempotency-key': unique('key') })
  const run = await skein.ok('POST', `/agents/${slug}:execute`, { input: largeInput(), sessionId }, once())
  expect(run).toMatchObject({ status: 'waiting', error: null })
  const link = await slack.linkTo(run.id)
  expect((await fetch(link)).status).toBe(200)
  await skein.ok('POST', `/approvals/${run.waitingOn[0].id}/notifications/0:resend`)
  await decide(run.waitingOn[0], { approved: true })
  await skein.ok('POST', '/events', { key: 'paid' }, once())
  expect((await ended(run)).status).toBe('succeeded')
  const waiting = await execute({ slug }, largeInput(), { sessionId })
  const completion = { model: slug, messages: [{ role: 'user', content: sessionId }] }
  await skein.ok('POST', '/openai/chat/completions', completion, { 'x-stainless-retry-count': '1' })
  const scope = await skein.scope()
  await until(() =>
    scope.db.webhookDelivery.findFirstOrThrow({ where: { runId: run.id, subject: run.id, status: 'delivered' } }),
  )
  await putFeedback(scope.db, run.id, { rating: 'down', comment: 'Too slow' })
  const { memory } = memoryPorts(scope, false)
  const shelf = { agent: slug, scope: 'ann', label: 'ann' }
  await memory.save(shelf, 'Likes tea', unique('call'))
  await memory.search(shelf, 'tea')
  const file = await saveFile(scope, { name: 'a.txt', mediaType: 'text/plain', bytes: Buffer.from(sessionId) })
  await (await skein.raw('GET', `/files/${file.id}`)).text()
  return { run, waiting, sessionId }
}

async function visitPage() {
  const target = { ...echo(), slug: 'public', inputs: { task: { type: 'string' }, scan: { type: 'file' } } }
  const page = await publish(skein, target)
  const input = { task: 'Hello', scan: (await (await page.upload('a note')).json()).id }
  const { conversation, message } = await page.chat(input)
  await page.chat(input, conversation, { 'idempotency-key': unique('a key that is long enough') })
  await page.send('PUT', `/conversations/${conversation}/messages/${message}/feedback`, { rating: 'up' })
  expect(await page.read(conversation)).toHaveLength(2)
  await skein.ok('PUT', `/agents/${slug}/triggers/page`, { kind: 'page' })
}

async function askInSlack() {
  await skein.ok('PUT', '/connections/bot', workspace.settings)
  await skein.deploy(agent({ slug: 'echo', inputs: { say: { type: 'string' } }, outputs: { reply: '<<input.say>>' } }))
  const { path } = await skein.ok('PUT', '/agents/echo/triggers/slack', { kind: 'slack', connection: 'bot' })
  const expected = workspace.posts.length + 2
  for (const text of ['Hello', '']) await workspace.deliver(skein.origin() + path, workspace.direct(text))
  await until(() => expect(workspace.posts).toHaveLength(expected))
  const { db } = await skein.scope()
  await until(async () => expect(await db.outboxEntry.count({ where: { dueAt: { gt: 0 } } })).toBe(0))
}

async function evaluate(target) {
  const evals = evalsOf(skein)
  await evals.put(target, [{ input: {}, expected: {} }])
  return evals.evaluate(target)
}

async function compareModels() {
  const at = { slug: 'compared', name: 'golden' }
  const [model, other] = [await addModel(skein, () => ({ text: 'a' })), await addModel(skein, () => ({ text: 'b' }))]
  await skein.deploy(agent({ slug: at.slug, steps: [{ name: 'ask', kind: 'llm', model: model.name, prompt: 'Hi' }] }))
  await evalsOf(skein).put(at, [{ input: {}, expected: {} }])
  const comparisons = trpc.modelComparisons
  const { id } = await comparisons.start.mutate({ ...at, model: model.name, candidates: [other.name], budgetUsd: 1 })
  const key = { slug: at.slug, id }
  await until(async () => expect((await comparisons.get.query(key)).isRunning).toBe(false))
  await comparisons.results.query(key)
  await comparisons.choose.mutate({ ...key, model: other.name })
  for (const name of [at.name, 'other']) await comparisons.list.query({ ...at, name })
}

async function askAssistant(agent) {
  await scriptAssistant(skein, says('Nothing to do.'))
  const { id } = await propose(trpc, { agent, text: 'Look at it' })
  await propose(trpc, { agent, text: 'Look again', continues: id })
  return id
}

async function buildWithCases({ slug: agent }) {
  const builder = await connectBuilder(skein)
  const at = { agent, dataset: 'golden' }
  await builder.call('add_cases', { ...at, cases: [{ calls: { none: false } }] })
  await builder.call('read_cases', at)
  await builder.refusal('edit_cases', { ...at, remove: ['abcdefgh'] })
}

async function readLists() {
  const hits = [{}, { agent: slug }, { status: 'succeeded' }, { status: 'waiting' }, { agent: slug, status: 'waiting' }]
  const misses = [
    ...[{ agent: 'quiet', revision: 9 }, { revision: 'draft' }, { status: 'failed' }, { warned: true }],
    ...[{ startedBy: 'nobody' }, { model: 'unused' }, { agent: slug, step: 'none' }, { test: true }],
    ...[{ source: 'trigger' }, { sessionId: 'none' }, { text: 'nowhere' }, { to: '2000-01-01T00:00:00Z' }],
  ]
  const rated = [{ feedback: 'up' }, ...[...hits, ...misses].map((filter) => ({ ...filter, feedback: 'down' }))]
  for (const nested of [false, true]) {
    for (const filter of [...hits, ...misses, ...hits.map((hit) => ({ ...hit, warned: true })), ...rated]) {
      const { nextCursor } = await trpc.runs.list.query({ ...filter, nested, limit: 5 })
      if (nextCursor) await trpc.runs.list.query({ ...filter, nested, limit: 5, cursor: nextCursor })
    }
  }
  for (const status of ['pending', 'settled']) {
    await trpc.approvals.list.query({ status, cursor: (await trpc.approvals.list.query({ status })).nextCursor })
  }
  const { key } = await trpc.keys.create.mutate({ name: 'limited', agents: ['quiet'] })
  expect(await restClient(skein.origin, 'default', key).ok('GET', '/approvals')).toEqual({ approvals: [] })
  for (const test of [false, true]) {
    await trpc.sessions.list.query({ agent: slug, test })
    await trpc.memory.state.query({ agent: slug, test })
    await trpc.memory.notes.query({ agent: slug, test })
  }
  await deliver()
  await trpc.triggers.outgoing.deliveries.query()
  await skein.ok('PUT', '/webhooks/unused', { url: (await receiver()).url, agent: 'quiet' })
  await skein.ok('GET', '/webhooks/unused/deliveries')
  for (const area of [undefined, ...(await trpc.team.auditAreas.query())]) await trpc.team.audit.query({ area })
}

async function readFigures() {
  for (const agent of [slug, 'quiet']) {
    await trpc.stats.byRevision.query({ agent, reruns: false })
    await trpc.stats.overTime.query({ agent, from: Date.now() - 3_600_000, bucketMs: 60_000, buckets: 60 })
  }
  for (const by of ['agent', 'step', 'model', 'key'])
    await trpc.usage.overTime.query({ by, starts: [Date.now() - 7_200_000, Date.now() - 60_000] })
  await orgsWithScratch(skein.app().unbound)
  await trpc.memory.totals.query({ agent: slug })
  expect(await trpc.approvals.count.query()).toBeGreaterThan(ROWS)
  expect(await trpc.retention.countOlder.query({ days: 1 })).toBe(0)
  expect(await countOpenRuns(skein.app().unbound)).toMatchObject([{ status: 'waiting' }])
}

async function workWithRuns({ run, waiting, sessionId }) {
  await skein.ok('GET', `/runs/${run.id}/trace`)
  await trpc.evals.addRuns.mutate({ slug, name: 'rated', runIds: [run.id], isNewDataset: true })
  await trpc.evals.addRuns.mutate({ slug, name: 'rated', runIds: [run.id] })
  await trpc.approvals.list.query({ runId: run.id, status: 'settled' })
  await trpc.sessions.turns.query({ agent: slug, sessionId, test: false })
  const replay = await skein.ok('POST', `/runs/${run.id}:replay`, {})
  await trpc.replay.related.query({ runId: replay.id })
  for (const open of [waiting, replay]) {
    await skein.api('POST', `/runs/${open.id}:cancel`)
    await ended(open)
  }
  await trpc.sessions.delete.mutate({ sessionId, test: false })
}

async function deleteOld({ run, waiting }) {
  const { db } = await skein.scope()
  const long = { startedAt: LONG_AGO, endedAt: LONG_AGO }
  await db.run.updateMany({ where: { rootId: { in: [run.id, waiting.id] } }, data: long })
  await db.event.updateMany({ where: { id: 'copy_1' }, data: { sentAt: LONG_AGO } })
  await skein.ok('PUT', '/budget', { limitUsd: 100, timeZone: 'Asia/Kolkata' })
  await skein.ok('PUT', '/retention', { days: 30 })
  await until(async () => expect((await skein.ok('GET', '/retention')).lastSweep?.runs).toBeGreaterThan(0))
}

test('no statement outside a scan reads through a large table', async () => {
  await deployAgents()
  await runAgents()
  await askInSlack()
  await visitPage()
  const first = agent()
  await skein.deploy(first)
  const large = await evaluate(first)
  await askAssistant(first.slug)
  await compareModels()
  await fillLargeTables(skein.app().unbound)

  const costsAtEnd = await restartWatched(skein)
  const used = await runAgents()
  await askInSlack()
  await evaluate({ slug: 'quiet' })
  await trpc.evals.results.query({ slug: first.slug, id: large.id, offset: 0, limit: 20, failing: true })
  await buildWithCases(first)
  await compareModels()
  await visitPage()
  await deployWithComment((await trpc.agents.draftWithYaml.query({ slug })).draft)
  await trpc.assistant.close.mutate({ id: await askAssistant('echo') })
  await readLists()
  await readFigures()
  await workWithRuns(used)
  await deleteOld(used)
  await skein.ok('DELETE', '/agents/quiet')
  await (await skein.scope()).db.run.count({ where: { excerpt: 'a scan that this test must notice' } })
  const costs = await costsAtEnd()

  const unwatched = LARGE_TABLES.filter((table) => !costs.some(({ sql }) => new RegExp(`[\`"]${table}[\`"]`).test(sql)))
  expect(unwatched).toEqual([])
  const scans = costs.filter(({ rows }) => rows >= ROWS)
  const isPlanted = ({ sql }) => /COUNT.*WHERE.*excerpt/.test(sql)
  expect(scans.filter(isPlanted)).toHaveLength(1)
  expect(scans.filter((cost) => !isPlanted(cost))).toEqual([])
})
