import { createHmac } from 'node:crypto'
import { TriggerRepository } from '@skein/store/triggers'
import { Webhook } from 'standardwebhooks'
import { afterAll, expect, test, vi } from 'vitest'
import { agent, startSkein } from './support/index.ts'
import { runsOf, until } from './support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { ended } = runsOf(skein)

async function hooked(settings = {}) {
  const target = agent({
    inputs: { title: { type: 'string' }, event: { type: 'string', default: 'none' } },
    outputs: { text: '<<input.event>>: <<input.title>>' },
  })
  await skein.deploy(target)
  const route = `/agents/${target.slug}/triggers/hook`
  const { path, secret } = await skein.ok('PUT', route, { kind: 'webhook', ...settings })
  async function post(body, headers, to = path) {
    const response = await fetch(skein.origin() + to, { method: 'POST', body, headers })
    return { status: response.status, ...(await response.json()) }
  }
  const signed = (id, body, at = new Date()) => ({
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(at.getTime() / 1000)),
    'webhook-signature': `v1,b2xk ${new Webhook(secret).sign(id, at, body)}`,
  })
  const runs = async () => (await skein.scope()).db.run.count({ where: { agent: target.slug } })
  const list = async () => (await skein.ok('GET', `/agents/${target.slug}/triggers`)).triggers
  return { route, path, secret, post, signed, runs, list }
}

test("a delivery that Standard Webhooks' own library signed starts one run, however often it comes", async () => {
  const { post, signed, runs, list, secret, route, path } = await hooked()
  const body = '{ "title":  "Grüße", "more": 1 }\n'
  const answers = await Promise.all([1, 2, 3].map(() => post(body, signed('msg_1', body))))
  expect(answers.map(({ runId }) => runId)).toEqual(Array(3).fill(answers[0].runId))
  expect((await ended({ id: answers[0].runId })).output).toEqual({ text: 'none: Grüße' })

  const edited = await skein.ok('PUT', route, { kind: 'webhook' })
  expect([edited.path, edited.secret]).toEqual([path, undefined])
  await skein.restart()
  expect(await post(body, signed('msg_1', body))).toEqual({ status: 200, runId: answers[0].runId, repeated: true })
  await post(body, signed('msg_2', body))
  expect(await runs()).toBe(2)
  expect(JSON.stringify(await list())).not.toContain(secret)
})

test('a delivery that is unsigned, altered, stale or misaddressed starts nothing, and is counted if it names a webhook', async () => {
  const { post, signed, runs, list, path } = await hooked()
  const body = '{"title":"a"}'
  const good = signed('msg_1', body)
  const elsewhere = path.replace('/default/', `/${(await skein.otherOrg()).slug}/`)
  const answers = [
    await post(body, {}),
    await post(`${body} `, good),
    await post(body, { ...good, 'webhook-id': 'msg_2' }),
    await post(body, signed('msg_1', body, new Date(Date.now() - 600_000))),
    await post(body, signed('msg_1', body, new Date(Date.now() + 600_000))),
    await post(body, good, `${path}x`),
    await post(body, good, elsewhere),
  ]
  expect(answers.map(({ status }) => status)).toEqual([401, 401, 401, 401, 401, 404, 404])
  expect([await runs(), (await list())[0].last]).toEqual([0, null])
  await until(async () =>
    expect((await list())[0].refused).toMatchObject({ count: 5, reason: expect.stringContaining('5 minutes') }),
  )
})

test('X-Hub-Signature-256 works with a chosen secret, and inputs come from paths in the body and headers', async () => {
  const secret = 'a secret of the sender'
  const mapping = { title: 'body.issues[0].title', event: 'headers["x-github-event"]' }
  const { post, runs } = await hooked({ signature: 'x-hub-signature-256', secret, mapping })
  const body = '{"issues":[{"title":"Broken"}]}'
  const send = (more = {}, key = secret) =>
    post(body, {
      'x-hub-signature-256': `sha256=${createHmac('sha256', key).update(body).digest('hex')}`,
      'x-github-event': 'issues',
      ...more,
    })
  expect((await send({}, 'another secret')).status).toBe(401)
  expect(await send({ 'x-github-event': 'ping' })).toMatchObject({ status: 200, runId: null })
  expect((await ended({ id: (await send()).runId })).output).toEqual({ text: 'issues: Broken' })
  expect((await send()).repeated).toBe(true)
  for (const id of ['a', 'a', 'b']) await send({ 'x-github-delivery': id })
  expect(await runs()).toBe(3)
})

test('the sender and the list are told of a body that does not fit, and it can be sent again', async () => {
  const { post, signed, list, route } = await hooked()
  const send = (body) => post(body, signed('msg_1', body))
  expect(await send('title=a')).toMatchObject({ status: 400, code: 'invalid-json' })
  expect(await send('[]')).toMatchObject({ status: 422, problems: [{ field: 'title' }] })
  expect((await list())[0].last.error).toBe('title is required')
  await skein.ok('POST', `${route}:pause`)
  expect(await send('{"title":"a"}')).toMatchObject({ status: 409, code: 'trigger-paused' })
  await skein.ok('POST', `${route}:resume`)
  expect(await send('{"title":"a"}')).toMatchObject({ status: 200, repeated: false })
  for (const [settings, message] of [
    [{ mapping: { titel: 'body.a' } }, 'title'],
    [{ mapping: { title: 'secret.A' } }, 'Expected a path'],
    [{ secret: 'not base64!' }, 'whsec_'],
  ]) {
    expect((await skein.api('PUT', route, { kind: 'webhook', ...settings })).body.detail).toContain(message)
  }
})

test.each([
  ['a bad signature', 'webhook-id', ({ post }) => post('{}', {})],
  [
    'a body over the limit',
    'The body',
    ({ post }) => post('x'.repeat(skein.app().settings.limits.requestBytes + 1), {}),
  ],
  ['a body that is not JSON', 'JSON', ({ post, signed }) => post('a=b', signed('msg_2', 'a=b'))],
  ['an input that does not fit', 'title', ({ post, signed }) => post('{}', signed('msg_2', '{}'))],
  [
    'a pause',
    'paused',
    ({ post, signed, route }) => skein.ok('POST', `${route}:pause`).then(() => post('{}', signed('msg_2', '{}'))),
  ],
])('a delivery refused for %s marks its trigger at once, beside the last run', async (_cause, words, refuse) => {
  const hook = await hooked()
  const body = '{"title":"a"}'
  const { runId } = await hook.post(body, hook.signed('msg_1', body))
  await refuse(hook)
  expect(await hook.list()).toMatchObject([
    { lastRun: { runId }, refused: { count: 1, reason: expect.stringContaining(words) } },
  ])
  await skein.ok('PUT', hook.route, { kind: 'webhook' })
  expect(await hook.list()).toMatchObject([{ lastRun: { runId }, refused: null }])
})

test("many unsigned deliveries share a few writes, are all counted, and hide no signed one's fault", async () => {
  const { post, signed, list } = await hooked()
  const writes = vi.spyOn(TriggerRepository.prototype, 'addRefusals')
  await post('{}', signed('msg_1', '{}'))
  await Promise.all(Array.from({ length: 100 }, () => post('{}', {})))
  await skein.restart()
  expect(await list()).toMatchObject([{ last: { error: expect.stringContaining('title') }, refused: { count: 101 } }])
  expect(writes.mock.calls.length).toBeLessThan(15)
  writes.mockRestore()
})

test('a webhook that becomes a schedule loses its address and its secret for good', async () => {
  const { route, path, secret, post, signed } = await hooked()
  const schedule = await skein.ok('PUT', route, { kind: 'schedule', cron: '0 0 1 1 *', input: { title: 'a' } })
  expect(schedule).toMatchObject({ kind: 'schedule', next: expect.any(Array) })
  expect(schedule).not.toHaveProperty('path')
  const again = await skein.ok('PUT', route, { kind: 'webhook' })
  expect(again.path).not.toBe(path)
  expect(again.secret).toMatch(/^whsec_/)
  expect(again.secret).not.toBe(secret)
  expect(await post('{}', signed('msg_1', '{}'))).toMatchObject({ status: 404 })
  expect((await skein.api('PUT', route, { kind: 'pigeon' })).body.detail).toContain('Expected the kind schedule')
})
