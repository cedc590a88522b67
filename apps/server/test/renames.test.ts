import { renameAcross, renameStep } from '@skein/flow/refactor'
import { Webhook } from 'standardwebhooks'
import { afterAll, expect, test } from 'vitest'
import { hashOfTree } from '../src/evaluations/results/hashes.ts'
import { evalsOf } from './support/evals.ts'
import { agent, startSkein } from './support/index.ts'
import { addModel, assistant } from './support/models.ts'
import { call, runsOf, until } from './support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { agents } = skein.trpc
const evals = evalsOf(skein)
const { execute, ended } = runsOf(skein)

const string = { type: 'string' }
const echo = () => agent({ inputs: { q: string }, outputs: { answer: '<<input.q>>' } })
const usedIn = async ({ slug }) => (await agents.namesUsed.query({ slug })).flatMap(({ names }) => names)
const rollBack = ({ slug }, revision) => skein.ok('POST', `/agents/${slug}/${revision}:deploy`, {})
const triggersOf = async ({ slug }) => (await skein.ok('GET', `/agents/${slug}/triggers`)).triggers

/** As the studio does it. Gives the new draft, which is saved. */
async function rename(document, side, from, to, within?) {
  const [catalog, used] = [await agents.catalog.query(), await usedIn(document)]
  const { agent: draft } = renameAcross({ catalog, agent: document, callers: [], used, side, from, to, within })
  await evals.draft(draft)
  return draft
}

const schedule = ({ slug }, input) =>
  skein.ok('PUT', `/agents/${slug}/triggers/daily`, { kind: 'schedule', cron: '0 0 29 2 *', input })

/** Makes the schedule come due, and gives its run's revision and answer. */
async function fire(target) {
  const { db } = await skein.scope()
  await db.trigger.updateMany({ where: { agent: target.slug }, data: { nextAt: Date.now() } })
  await until(async () => expect(Date.parse((await triggersOf(target))[0].next[0])).toBeGreaterThan(Date.now()))
  const { last } = (await triggersOf(target))[0]
  if (!last.runId) return last.error
  const { revision, output } = await ended({ id: last.runId })
  return `r${revision} ${output.answer}`
}

async function hook({ slug }, mapping = {}) {
  const { path, secret } = await skein.ok('PUT', `/agents/${slug}/triggers/hook`, { kind: 'webhook', mapping })
  return async (payload) => {
    const [id, at, body] = [crypto.randomUUID(), new Date(), JSON.stringify(payload)]
    const headers = {
      'webhook-id': id,
      'webhook-timestamp': String(Math.floor(at.getTime() / 1000)),
      'webhook-signature': new Webhook(secret).sign(id, at, body),
    }
    const { runId, detail } = await (await fetch(skein.origin() + path, { method: 'POST', body, headers })).json()
    return runId ? (await ended({ id: runId })).output.answer : detail
  }
}

test('a schedule runs at every stage of a rename: draft, canary, deploy, edit and rollback', async () => {
  const target = echo()
  await skein.deploy(target)
  await schedule(target, { q: 'news' })
  await rename(await rename(target, 'input', 'q', 'qestion'), 'input', 'qestion', 'question')
  expect(await fire(target)).toBe('r1 news')

  expect(await skein.ok('POST', `/agents/${target.slug}:canary`, { percent: 100 })).not.toHaveProperty('warnings')
  expect(await fire(target)).toBe('r2 news')
  await skein.ok('POST', `/agents/${target.slug}:deploy`, {})
  expect((await triggersOf(target))[0].input).toEqual({ question: 'news' })

  await schedule(target, { question: 'sport' })
  expect(await fire(target)).toBe('r2 sport')
  expect(await rollBack(target, 1)).not.toHaveProperty('warnings')
  expect(await fire(target)).toBe('r1 sport')
  expect((await triggersOf(target))[0].input).toEqual({ q: 'sport' })
})

test("a webhook's sender goes on sending what it did, mapped or not, at the top or nested", async () => {
  const inputs = { q: string, title: string, who: { type: 'object', fields: { nm: string } } }
  const target = agent({ inputs, outputs: { answer: '<<input.q>> <<input.title>> <<input.who.nm>>' } })
  await skein.deploy(target)
  const send = await hook(target, { title: 'body.issue.title' })
  let draft = await rename(target, 'input', 'q', 'question')
  draft = await rename(draft, 'input', 'title', 'subject')
  draft = await rename(draft, 'input', 'nm', 'name', ['who', 'fields'])
  expect((await skein.deploy(draft)).warnings).toEqual([])

  const payload = { q: 'Why', issue: { title: 'Late' }, who: { nm: 'Ann' } }
  expect(await send(payload)).toBe('Why Late Ann')
  expect(await send({ ...payload, who: { name: 'Bo' } })).toBe('Why Late Bo')
  expect((await triggersOf(target))[0].mapping).toEqual({ question: 'body.q', subject: 'body.issue.title' })
})

test('a webhook that is made after a rename reads the new name, also after a rollback', async () => {
  const target = echo()
  await skein.deploy(target)
  await skein.deploy(await rename(target, 'input', 'q', 'question'))
  const send = await hook(target)
  expect((await triggersOf(target))[0].mapping).toEqual({})
  expect(await send({ question: 'Why' })).toBe('Why')
  await rollBack(target, 1)
  expect(await send({ question: 'Why' })).toBe('Why')
})

test('cases and scorers follow a rename, and evaluate the draft and the deployed revision alike', async () => {
  const target = echo()
  const { slug } = target
  await skein.deploy(target)
  const cases = [
    { input: { q: 'yes' }, expected: { answer: 'YES' } },
    { input: { q: 'no' }, expected: { answer: 'other' } },
  ]
  await evals.put(target, cases, { scorers: [{ type: 'equal', field: 'answer', ignoreCase: true }] })
  const before = await evals.evaluate(target, { revision: 1 })
  await rename(await rename(target, 'input', 'q', 'question'), 'output', 'answer', 'reply')

  const dataset = { slug, name: 'golden' }
  const rows = await skein.trpc.evals.cases.query(dataset)
  expect(rows[1].case).toEqual({ input: { question: 'no' }, expected: { reply: 'other' } })
  const shape = await skein.trpc.evals.shape.query({ slug })
  expect([shape.inputs, Object.keys(shape.outputs)]).toEqual([{ question: string }, ['reply']])
  expect(await skein.trpc.evals.coverage.query(dataset)).toMatchObject({ unknownOutputs: [], uncheckedOutputs: [] })

  await skein.trpc.evals.changeCase.mutate({ ...dataset, at: rows[1], case: rows[1].case })
  const after = await evals.evaluate(target, { revision: 'draft' })
  expect(after).toMatchObject({ passed: 1, failed: 1, unchecked: 0, unknownOutputs: [] })
  expect((await evals.results(after))[1]).toMatchObject({ expected: { reply: 'other' }, verdict: 'failed' })
  const { counts } = await skein.trpc.evals.compare.query({ slug, id: after.id, baseline: before.id })
  expect(counts).toMatchObject({ passing: 1, failing: 1, unmatched: 0 })

  await skein.trpc.evals.addCase.mutate({ ...dataset, case: { input: { question: 'a' }, expected: { reply: 'a' } } })
  expect(await evals.evaluate(target, { revision: 1 })).toMatchObject({ passed: 2, failed: 1, unknownOutputs: [] })
})

test('until the rename is deployed, a program may still upload cases in the deployed names', async () => {
  const target = echo()
  await skein.deploy(target)
  await rename(await rename(target, 'input', 'q', 'question'), 'output', 'answer', 'reply')
  const scorers = [{ type: 'contains', field: 'answer' }]
  await evals.put(target, [{ input: { q: 'a' }, expected: { answer: 'a' } }], { scorers })
  expect(await skein.ok('GET', evals.path(target))).toEqual({
    cases: [{ input: { question: 'a' }, expected: { reply: 'a' } }],
    scorers: [{ type: 'contains', field: 'reply' }],
  })
})

test('the dataset of an agent that was never deployed follows its outputs and its steps', async () => {
  const target = agent({
    steps: [{ name: 'ask', kind: 'approval', message: 'Pay?' }],
    outputs: { ok: '<<step.ask.approved>>' },
  })
  await evals.draft(target)
  await evals.put(target, [{ input: {}, expected: { ok: true }, approvals: { ask: true }, calls: { ask: true } }])
  const draft = await rename(target, 'output', 'ok', 'paid')
  await evals.draft(renameStep(draft, 'ask', 'review', await usedIn(target)).document)
  expect(await evals.cases(target)).toEqual([
    { input: {}, expected: { paid: true }, approvals: { review: true }, calls: { review: true } },
  ])
  expect(await evals.evaluate(target, { revision: 'draft' })).toMatchObject({ passed: 1, unchecked: 0 })
})

test('a run from before a rename can be replayed, and made a case', async () => {
  const target = echo()
  await skein.deploy(target)
  const { id } = await execute(target, { q: 'then' })
  await skein.deploy(await rename(await rename(target, 'input', 'q', 'question'), 'output', 'answer', 'reply'))
  expect((await skein.ok('POST', `/runs/${id}:replay`, {})).output).toEqual({ reply: 'then' })
  const found = await skein.trpc.evals.caseOfRun.query({ runId: id })
  expect(found.case).toEqual({ input: { question: 'then' }, expected: { reply: 'then' } })
})

test('a renamed model step goes on with its conversations, and so does a rollback', async () => {
  const model = await addModel(skein, () => ({ text: 'noted' }))
  const target = assistant(model, { history: { turns: 5 } })
  const say = (task) => execute(target, { task }, { sessionId: target.slug })
  const asked = () => model.lastSent().flatMap(({ role, content }) => (role === 'user' ? content : []))
  await skein.deploy(target)
  await say('one')
  expect((await skein.deploy(renameStep(target, 'ask', 'reply').document)).warnings).toEqual([])
  await say('two')
  expect(asked()).toEqual(['one', 'two'])
  const turns = await skein.trpc.sessions.turns.query({ agent: target.slug, sessionId: target.slug, test: false })
  expect(turns.map(({ step }) => step)).toEqual(['reply', 'reply'])
  await rollBack(target, 1)
  await say('three')
  expect(asked()).toEqual(['one', 'two', 'three'])
})

test('a rename in the text is named before the deploy, with the note that carries everything along', async () => {
  const model = await addModel(skein, () => ({ text: 'noted' }))
  const target = assistant(model, { history: { turns: 5 } })
  await skein.deploy(target)
  await execute(target, { task: 'one' }, { sessionId: target.slug })
  await schedule(target, { task: 'news' })
  await hook(target)
  await evals.put(target, [{ input: { task: 'a' }, expected: { answer: 'noted' } }])
  const edited = JSON.parse(
    JSON.stringify(target).replaceAll('task', 'topic').replaceAll('ask', 'chat').replace('answer', 'reply'),
  )
  async function warningsOf(draft) {
    await evals.draft(draft)
    return (await agents.previewDeploy.query({ slugs: [target.slug] })).problems.map(
      (one) => `${one.code}: ${one.message}`,
    )
  }

  expect(await warningsOf(edited)).toEqual([
    expect.stringMatching(/^breaks-trigger: The schedule daily does not fit.*inputs: { topic: task }/),
    expect.stringMatching(/^breaks-trigger: The webhook hook would now read body.topic/),
    'loses-history: No step would go on with the conversations of the step ask. If ask was renamed, add originalNames: { steps: { chat: ask } } to the agent.',
    expect.stringMatching(/^breaks-dataset: The dataset golden names the input task.*inputs: { topic: task }/),
    expect.stringMatching(/^breaks-dataset: The dataset golden names the output answer.*outputs: { reply: answer }/),
  ])
  const originalNames = { inputs: { topic: 'task' }, outputs: { reply: 'answer' }, steps: { chat: 'ask' } }
  expect(await warningsOf({ ...edited, originalNames })).toEqual([])

  await skein.deploy(edited)
  expect(await warningsOf({ ...edited, originalNames })).toEqual([
    'loses-history: The step chat would go on with the conversations of ask, in place of any that it has had until now.',
  ])
})

test("a deploy names the datasets, its callers' too, that check for a tool or a step which it renames", async () => {
  const tool = (name) => ({ kind: 'code', name, source: 'return {}' })
  const named = (step, toolName) => ({
    steps: [{ name: step, kind: 'llm', model: 'simulated', prompt: 'Hi', tools: [tool(toolName)] }],
  })
  const inner = agent(named('ask', 'refund'))
  const outer = agent({ steps: [call('desk', inner)] })
  await skein.deploy(inner, outer)
  await evals.put(inner, [{ input: {}, expected: {}, calls: { refund: false } }])
  await evals.put(outer, [{ input: {}, expected: {}, calls: { ask: true }, effects: { 'desk.ask.refund': {} } }])
  const { warnings } = await skein.deploy({ ...inner, ...named('reply', 'pay_back') })
  expect(warnings.map(({ message }) => message)).toEqual([
    `The dataset golden of ${inner.slug} names refund, which ${inner.slug} would not have.`,
    `The dataset golden of ${outer.slug} names ask, refund, which ${inner.slug} would not have.`,
  ])
})

test("a deploy names a caller's dataset that expects a field of a result which is handed up whole", async () => {
  const inner = echo()
  const middle = agent({ steps: [call('ask', inner, { q: 'a' })], outputs: { result: '<<step.ask>>' } })
  const outer = agent({ steps: [call('ask', middle)], outputs: { all: ['<<step.ask.result>>'] } })
  await skein.deploy(inner, middle, outer)
  await evals.put(middle, [{ input: {}, expected: { result: { answer: 'a' } } }])
  await evals.put(outer, [{ input: {}, expected: { all: [{ answer: 'a' }] } }])
  await rename(inner, 'output', 'answer', 'reply')
  const { problems } = await agents.previewDeploy.query({ slugs: [inner.slug] })
  expect(problems.map(({ message }) => message)).toEqual([
    `The dataset golden of ${middle.slug} expects result.answer, which would be gone. Change its cases.`,
    `The dataset golden of ${outer.slug} expects all.answer, which would be gone. Change its cases.`,
  ])
})

test('a field inside an output is warned of when it is renamed in the text, and not when it is carried along', async () => {
  const shaped = (value) => ({
    steps: [{ name: 'shape', kind: 'transform', value }],
    outputs: { who: '<<step.shape>>' },
  })
  const target = agent(shaped({ mail: 'a' }))
  await skein.deploy(target)
  await evals.put(target, [{ input: {}, expected: { who: { mail: 'a' } } }])
  const renamed = { ...target, ...shaped({ email: 'a' }) }
  async function codesOf(draft) {
    await evals.draft(draft)
    return (await agents.previewDeploy.query({ slugs: [target.slug] })).problems.map(({ code }) => code)
  }
  expect(await codesOf(renamed)).toEqual(['breaks-dataset'])
  expect(await codesOf({ ...renamed, originalNames: { outputs: { 'who.email': 'mail' } } })).toEqual([])
})

test("a dataset's paths follow a rename within a group, and a deploy names those that a move would break", async () => {
  const send = { name: 'send', kind: 'http', method: 'POST', url: 'https://example.com/' }
  const group = (name, steps, more = {}) => ({ name, kind: 'group', steps, ...more })
  const each = (steps) => group('each', steps, { forEach: { in: [1] }, outputs: { body: '<<step.send.body>>' } })
  const target = agent({ steps: [each([send])], outputs: { body: '<<step.each.items[0].body>>' } })
  await skein.deploy(target)
  const effects = { 'each[0].send': { status: 200, headers: {}, body: 'sent' } }
  await evals.put(target, [{ input: {}, expected: { body: 'sent' }, effects }])
  async function warningsOf(...drafts) {
    for (const draft of drafts) await evals.draft(draft)
    const { problems } = await agents.previewDeploy.query({ slugs: drafts.map(({ slug }) => slug) })
    return problems.map(({ message }) => message)
  }

  expect(await warningsOf(renameStep(target, 'send', 'post', await usedIn(target)).document)).toEqual([])
  const { cases } = await skein.ok('GET', `/agents/${target.slug}/datasets/golden`)
  expect(Object.keys(cases[0].effects)).toEqual(['each[0].post'])

  const withEach = (steps) => [{ ...each(steps), outputs: { body: 1 } }]
  const lost = `The dataset golden of ${target.slug} names each.send, but that path would no longer lead to the step. Change its cases.`
  expect(await warningsOf({ ...target, steps: [send, ...withEach([])] })).toEqual([lost])
  expect(await warningsOf({ ...target, steps: withEach([group('inner', [send])]) })).toEqual([])
  expect(await warningsOf({ ...target, steps: [group('outer', target.steps)], outputs: { body: 1 } })).toEqual([])

  const part = agent({ steps: [send], outputs: { body: '<<step.send.body>>' } })
  await skein.deploy(part)
  expect(await warningsOf({ ...target, steps: [{ ...call('each', part), forEach: { in: [1] } }] })).toEqual([])
})

test('a deploy warns of a conversation that moves into a loop, and not into a plain group', async () => {
  const target = {
    ...assistant(await addModel(skein, () => ({ text: 'noted' })), { history: { turns: 5 } }),
    outputs: {},
  }
  await skein.deploy(target)
  async function warningsIn(settings) {
    await evals.draft({ ...target, steps: [{ name: 'each', kind: 'group', steps: target.steps, ...settings }] })
    return (await agents.previewDeploy.query({ slugs: [target.slug] })).problems.map(({ message }) => message)
  }
  expect(await warningsIn({})).toEqual([])
  expect(await warningsIn({ forEach: { in: [1] } })).toEqual([
    'The step ask would run in the loop of each, where it has no history.',
  ])
})

test("the order of a group's steps does not change an agent's content", async () => {
  const [a, b] = ['a', 'b'].map((name) => ({ name, kind: 'transform', value: {} }))
  const org = await skein.scope()
  async function hashOf(...steps) {
    const document = { format: 1, slug: 'flow', steps: [{ name: 'g', kind: 'group', steps }] }
    return (await hashOfTree(org, 'flow', async () => document)).hash
  }
  expect(await hashOf(b, a)).toBe(await hashOf(a, b))
  expect(await hashOf(a)).not.toBe(await hashOf(a, b))
})
