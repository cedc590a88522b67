import { afterAll, expect, test } from 'vitest'
import { dependencyIndex } from '../src/agents/dependents/dependency-index.ts'
import { evalsOf } from './support/evals.ts'
import { agent, restClient, startSkein, unique } from './support/index.ts'
import { addModel, assistant } from './support/models.ts'
import { call, runsOf } from './support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { agents, keys } = skein.trpc
const { execute, decide, ended } = runsOf(skein)
const evals = evalsOf(skein)
const dependents = (kind, name, more = {}) => agents.dependents.query({ kind, name, ...more })

test('a save or a deletion that was meant for a deleted agent is refused by the one that took its slug', async () => {
  const slug = unique('twice')
  await agents.create.mutate({ slug })
  const { id, version } = await agents.get.query({ slug })
  await agents.delete.mutate({ slug })
  await agents.create.mutate({ slug })
  const second = await agents.get.query({ slug })
  expect(second.version).toBe(version)
  expect((await agents.list.query()).find((one) => one.slug === slug).id).toBe(second.id)

  const edit = { slug, version, draft: { format: 1, slug, name: 'Edited' } }
  await expect(agents.saveDraft.mutate({ ...edit, id })).rejects.toMatchObject({ data: { code: 'agent-replaced' } })
  const releases = { [slug]: { id, deployed: null, canary: null } }
  await expect(agents.delete.mutate({ slug, releases })).rejects.toMatchObject({ data: { code: 'agent-replaced' } })
  expect(await agents.saveDraft.mutate({ ...edit, id: second.id })).toEqual({ slug, version: 2 })
})

test('all that goes with an agent is named, but keys and outgoing webhooks only to those who may list them', async () => {
  const target = agent({ outputs: { v: 1 } })
  const { slug } = target
  const caller = agent({ steps: [call('ask', target)] })
  await skein.deploy(target)
  await evals.draft(caller)
  await skein.ok('PUT', `/agents/${slug}/triggers/daily`, { kind: 'schedule', cron: '0 0 1 1 *' })
  await skein.ok('PUT', `/agents/${slug}/triggers/hook`, { kind: 'webhook' })
  await skein.ok('PUT', '/webhooks/alerts', { url: 'http://127.0.0.1:1/', agent: slug, enabled: false })
  await evals.put(target, [{ input: {}, expected: { v: 1 } }])
  await skein.trpc.evals.setGate.mutate({ slug, gate: { dataset: 'golden', minPassRate: 1 } })
  await keys.create.mutate({ name: 'Shop', agents: [slug] })

  const named = (list) => list.map(({ kind, name }) => `${kind} ${name}`).sort()
  const open = [`agent ${caller.slug}`, 'dataset golden', `gate ${slug}`, 'incomingWebhook hook', 'schedule daily']
  expect(named(await dependents('agent', slug))).toEqual([...open, 'key Shop', 'outgoingWebhook alerts'].sort())
  const seenByBuilder = await skein.member('builder').trpc.agents.dependents.query({ kind: 'agent', name: slug })
  expect(named(seenByBuilder)).toEqual([...open, 'key ', 'outgoingWebhook '].sort())
  expect(named(await dependents('dataset', 'golden', { agent: slug }))).toEqual([`gate ${slug}`])
  expect(await dependents('dataset', 'golden', { agent: caller.slug })).toEqual([])

  await agents.delete.mutate({ slug })
  expect(named(await dependents('agent', slug))).toEqual([`agent ${caller.slug}`])
})

test('a secret is used by an MCP server whose headers name it, and by the agents of that server', async () => {
  await skein.ok('PUT', '/secrets/CRM', { value: 'a long enough value' })
  await skein.ok('PUT', '/mcp-servers/crm', { url: 'http://127.0.0.1:1/mcp', headers: { key: '<<secret.CRM>>' } })
  const listed = async () => (await skein.ok('GET', '/secrets')).secrets.find(({ name }) => name === 'CRM')
  expect(await listed()).toMatchObject({ usedBy: [], mcpServers: ['crm'] })

  const tools = [{ kind: 'mcp', server: 'crm' }]
  const user = agent({ steps: [{ name: 'ask', kind: 'llm', model: 'simulated', prompt: 'Hi', tools }] })
  await evals.draft(user)
  expect((await listed()).usedBy).toEqual([{ slug: user.slug, live: false }])
  expect((await dependencyIndex(await skein.scope())).neededBy(user)).toEqual([
    { kind: 'model', name: 'simulated' },
    { kind: 'mcpServer', name: 'crm' },
    { kind: 'secret', name: 'CRM' },
  ])
})

test('a model is needed by the dataset whose judge it is', async () => {
  await skein.ok('PUT', '/models/judge', { provider: 'simulated', model: 'simulated' })
  const target = agent({ outputs: { v: 1 } })
  await evals.draft(target)
  await evals.put(target, [], { scorers: [{ type: 'judge', field: 'v', model: 'judge', rubric: 'Is it one?' }] })
  expect(await dependents('model', 'judge')).toEqual([{ kind: 'dataset', name: 'golden', agent: target.slug }])
})

test("keys that were limited to a deleted agent do not reach its slug's next agent, or any other", async () => {
  const [doomed, kept, other] = [agent(), agent(), agent()]
  await skein.deploy(doomed, kept, other)
  async function keyFor(...targets) {
    const { key } = await keys.create.mutate({ name: unique('key'), agents: targets.map(({ slug }) => slug) })
    const { api } = restClient(skein.origin, 'default', key)
    return () =>
      Promise.all([doomed, kept, other].map(async ({ slug }) => (await api('GET', `/agents/${slug}`)).status))
  }
  const [ofOne, ofTwo] = [await keyFor(doomed), await keyFor(doomed, kept)]
  expect({ ofOne: await ofOne(), ofTwo: await ofTwo() }).toEqual({ ofOne: [200, 403, 403], ofTwo: [200, 200, 403] })
  await agents.delete.mutate({ slug: doomed.slug })
  await skein.deploy(doomed)
  expect({ ofOne: await ofOne(), ofTwo: await ofTwo() }).toEqual({ ofOne: [401, 401, 401], ofTwo: [403, 200, 403] })
})

test("a new agent's charts and list hold none of the runs of a deleted one with its slug", async () => {
  const target = agent()
  const { byRevision, overTime } = skein.trpc.stats
  await skein.deploy(target)
  await execute(target)
  const old = await execute(target)
  await agents.delete.mutate({ slug: target.slug })
  await skein.deploy(target)
  const { id } = await execute(target)
  const listed = async (filter) => (await skein.trpc.runs.list.query(filter)).items.map((run) => run.id)
  expect(await listed({ agent: target.slug, lastMs: 3_600_000 })).toEqual([id])
  expect(await listed({})).toContain(old.id)
  expect(await byRevision.query({ agent: target.slug })).toMatchObject([{ revision: 1, runs: 1 }])
  const chart = await overTime.query({ agent: target.slug, from: Date.now() - 90_000, bucketMs: 3_600_000, buckets: 1 })
  expect(chart).toMatchObject({ total: { runs: 1 }, buckets: [{ runs: 1 }] })
})

test.each(['itself', 'its caller'])(
  "a deleted agent's turn does not reach the next one, though a run of %s was waiting and ends later",
  async (root) => {
    const model = await addModel(skein, () => ({ text: 'noted' }))
    const review = { name: 'review', kind: 'approval', message: 'Send it?', after: ['ask'] }
    const chat = assistant(model, { history: { turns: 5 } })
    const steps = root === 'itself' ? chat.steps : [call('ask', chat, { task: '<<input.task>>' })]
    const top = { ...(root === 'itself' ? chat : agent({ inputs: chat.inputs })), steps: [...steps, review] }
    await skein.deploy(chat)
    await skein.deploy(top)
    const session = { sessionId: chat.slug }
    const waiting = await execute(top, { task: 'private' }, session)
    for (const slug of new Set([top.slug, chat.slug])) await agents.delete.mutate({ slug })
    await skein.deploy(chat)

    await execute(chat, { task: 'one' }, session)
    expect(model.lastSent().map(({ content }) => content)).toEqual(['one'])
    await decide(waiting.waitingOn[0], { approved: true })
    await ended(waiting)
    await execute(chat, { task: 'two' }, session)
    expect(model.lastSent().map(({ content }) => content)).toEqual(['one', 'noted', 'two'])
  },
)
