import { afterAll, expect, test } from 'vitest'
import { agent, startSkein } from './support/index.ts'
import { addModel, assistant } from './support/models.ts'
import { call, runsOf, service } from './support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { execute, ended, decide } = runsOf(skein)

const history = { turns: 5 }
const say = (target, task) => execute(target, { task }, { sessionId: target.slug })
const heard = (model) => model.lastSent().map(({ content }) => content)
const refund = (shop, more) => ({ kind: 'http', name: 'refund', method: 'POST', url: shop.url, ...more })
const refunding = (afterwards = { text: 'refunded' }) =>
  addModel(skein, ({ messages }) => {
    const { role, content } = messages.at(-1)
    return role === 'tool' ? afterwards : content === 'refund A200' ? { calls: [['refund', {}]] } : { text: 'noted' }
  })

test('a turn that waits is in the history, marked, until its answer takes its place', async () => {
  const model = await refunding()
  const a = assistant(model, { history, tools: [refund(await service(), { approval: { message: 'Pay 240?' } })] })
  await skein.deploy(a)
  const waiting = await say(a, 'refund A200')
  await say(a, 'any news?')
  expect(heard(model)).toEqual(['refund A200', expect.stringMatching(/waiting for a person.*Pay 240\?/), 'any news?'])
  const shown = await skein.trpc.sessions.turns.query({ agent: a.slug, sessionId: a.slug, test: false })
  expect(shown.map(({ prompt }) => prompt)).toEqual(['refund A200', 'any news?'])

  await decide(waiting.waitingOn[0], { approved: true })
  await ended(waiting)
  await say(a, 'thanks')
  expect(heard(model)).toEqual(['any news?', 'noted', 'refund A200', 'refunded', 'thanks'])
})

test("a session's history tells the model not to start a waiting run again", async () => {
  const model = await refunding()
  const tools = [refund(await service(), { approval: true })]
  const a = assistant(model, { history: { ...history, scope: 'session' }, tools })
  await skein.deploy(a)
  await say(a, 'refund A200')
  await say(a, 'any news?')
  expect(heard(model)).toEqual(['refund A200', expect.stringMatching(/waiting.*Do not start it again/), 'any news?'])
})

test("a sub-agent's answer that waits at a later step is marked too, and is forgotten with its session", async () => {
  const model = await addModel(skein, () => ({ text: 'a draft' }))
  const inner = assistant(model, { history })
  const review = { name: 'review', kind: 'approval', message: 'Send it?', after: ['write'] }
  const a = agent({ inputs: inner.inputs, steps: [call('write', inner, { task: '<<input.task>>' }), review] })
  await skein.deploy(inner, a)
  await say(a, 'one')
  await say(a, 'two')
  expect(heard(model)).toEqual(['one', expect.stringMatching(/^a draft\n\n\[.*Send it\?/), 'two'])
  await skein.trpc.sessions.delete.mutate({ sessionId: a.slug, test: false })
  await say(a, 'three')
  expect(heard(model)).toEqual(['three'])
})

test('a conversation that has gone on since it was listed is not deleted', async () => {
  const a = assistant(await addModel(skein, () => ({ text: 'fine' })), { history })
  await skein.deploy(a)
  const listed = async () => (await skein.trpc.sessions.list.query({ agent: a.slug })).items
  const remove = ({ sessionId, test, version }) =>
    skein.trpc.sessions.delete.mutate({ agent: a.slug, sessionId, test, basedOn: version })
  await say(a, 'one')
  const [seen] = await listed()
  await say(a, 'two')
  await expect(remove(seen)).rejects.toThrow('The conversation was changed after you loaded it')
  const [current] = await listed()
  expect(current.turns).toBe(2)
  await remove(current)
  expect(await listed()).toEqual([])
})

test('a turn that failed after it had an effect is not forgotten', async () => {
  const model = await refunding({ status: 400 })
  const a = assistant(model, { history, tools: [refund(await service())] })
  await skein.deploy(a)
  expect((await say(a, 'refund A200')).status).toBe('failed')
  await say(a, 'well?')
  expect(heard(model)).toEqual(['refund A200', expect.stringMatching(/failed.*already sent.*: refund\./), 'well?'])
})

test.each(['step', 'session'])('a new agent inherits no %s history from a deleted one of its slug', async (scope) => {
  const model = await refunding()
  const a = assistant(model, { history: { turns: 5, scope } })
  await skein.deploy(a)
  await say(a, 'private')
  await skein.ok('DELETE', `/agents/${a.slug}`)
  await skein.deploy(a)
  await say(a, 'hello')
  expect(heard(model)).toEqual(['hello'])
})

test("a conversation goes on past the model's window", async () => {
  const message = "This model's maximum context length is 8192 tokens. However, your messages resulted in 9000 tokens."
  const model = await addModel(skein, ({ messages }) =>
    messages.length > 3 ? { status: 400, message } : { text: 'ok' },
  )
  const a = assistant(model, { history })
  await skein.deploy(a)
  for (const task of ['one', 'two']) expect((await say(a, task)).warnings).toEqual([])
  expect(await say(a, 'three')).toMatchObject({ status: 'succeeded', warnings: [{ code: 'history-trimmed' }] })
  expect(heard(model)).toEqual(['two', 'ok', 'three'])
})
