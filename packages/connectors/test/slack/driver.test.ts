import { expect, test } from 'vitest'
import { createDriver } from '../../src/connections/slack/driver.ts'
import { replying, service, webClient } from '../support/web.ts'

// Loopback is not among the allowed hosts: a connection's own address may be private.
const { send } = webClient([])
const driver = createDriver()
const callWith = (more) => ({
  signal: new AbortController().signal,
  allowedHosts: [],
  prepare: (work) => work,
  http: { send: (request, { signal }) => send(request.url, request, signal) },
  ...more,
})
const settingsOf = (baseUrl: string) => ({ kind: 'slack', token: 'xoxb-1', baseUrl })
const post = (baseUrl: string, input = {}, call = {}) =>
  driver.call(settingsOf(baseUrl), { input: { channel: '#ops', text: 'Hi', ...input } }, callWith(call))
const answering = (body, headers?, status?) => replying('application/json', JSON.stringify(body), headers, status)
const formOf = ({ body }) => Object.fromEntries(new URLSearchParams(body.toString()))
const POSTED = { ok: true, channel: 'C1', ts: '17.000100' }

test('a post gives the thread that the next one answers in', async () => {
  const { url, requests } = await answering(POSTED)
  expect(await post(`${url}/api`, { text: '**Hi** <!here>' })).toEqual({
    channel: 'C1',
    ts: '17.000100',
    thread: '17.000100',
  })
  expect(await post(`${url}/api/`, { thread: '16.000200' })).toMatchObject({ thread: '16.000200' })
  expect(requests.map(({ url, headers }) => [url, headers.authorization, headers['content-type']])).toEqual(
    Array(2).fill(['/api/chat.postMessage', 'Bearer xoxb-1', 'application/x-www-form-urlencoded']),
  )
  const always = { channel: '#ops', unfurl_links: 'false', unfurl_media: 'false' }
  expect(requests.map(formOf)).toEqual([
    { ...always, text: '*Hi* &lt;!here&gt;' },
    { ...always, text: 'Hi', thread_ts: '16.000200' },
  ])
})

test('nothing is posted until the text is converted, and the engine has agreed', async () => {
  const { url, requests } = await answering(POSTED)
  const prepare = async (work) => Promise.reject(new Error(`Stopped with ${await work}`))
  await expect(post(url, { text: '**Hi**' }, { prepare })).rejects.toThrow('Stopped with *Hi*')
  expect(requests).toEqual([])
})

const refused = (error: string, more = {}) => [200, { ok: false, error, ...more }, {}]

test.each([
  [refused('channel_not_found'), "Give the channel's id", { code: 'slack-error', turnedDown: true }],
  [refused('not_in_channel'), '/invite', { code: 'slack-error', turnedDown: true }],
  [refused('invalid_auth'), 'xoxb-', { code: 'connection-error', turnedDown: false }],
  [refused('missing_scope', { needed: 'chat:write' }), 'Add the scope chat:write', { code: 'connection-error' }],
  [refused('internal_error'), 'perhaps after', { unanswered: true }],
  [[429, {}, { 'retry-after': '7' }], 'Try again in 7 s', { code: 'slack-error', turnedDown: false }],
  [[429, {}, {}], 'Try again later', {}],
  [[404, 'No', {}], 'answered 404', {}],
  [[502, 'Bad', {}], 'answered 502', { unanswered: true }],
  [[200, null, {}], "not one of Slack's", { unanswered: true }],
  [[200, { error: 'x'.repeat(200_000) }, {}], 'past the limit resultBytes', { unanswered: true }],
])('a failure says what to do, and is tried once (%#)', async ([status, body, headers], advice, traits) => {
  const { url, requests } = await answering(body, headers, status)
  await expect(post(url)).rejects.toMatchObject({
    message: expect.stringContaining(advice),
    unanswered: false,
    ...traits,
  })
  expect(requests).toHaveLength(1)
})

test('a post is unanswered only if it has left', async () => {
  const stop = new AbortController()
  const [broken, silent] = [await service((res) => res.destroy()), await service(() => stop.abort())]
  await expect(post(broken.url)).rejects.toMatchObject({ code: 'slack-error', unanswered: true })
  await expect(post(silent.url, {}, { signal: stop.signal })).rejects.toMatchObject({ unanswered: true })
  broken.close()
  await expect(post(broken.url)).rejects.toMatchObject({ code: 'connection-error', unanswered: false })
})

test('nothing goes to a host that is not allowed, or that a redirect names', async () => {
  const other = await answering(POSTED)
  const { url } = await answering({}, { location: `http://localhost:${other.port}/` }, 307)
  await expect(post(url)).rejects.toThrow('redirected the call elsewhere')
  await expect(post(other.url, {}, { allowedHosts: [['example.com']] })).rejects.toMatchObject({
    code: 'host-not-allowed',
  })
  await expect(post(other.url, { text: ' \n' })).rejects.toThrow("The post's text is empty")
  expect(other.requests).toEqual([])
})

test('the rest of a long text waits out a rate limit, and a failure in it says how much was posted', async () => {
  const answers = [POSTED, 429, POSTED, { ok: false, error: 'is_archived' }]
  const { url, requests } = await service((res) => {
    const answer = answers.shift()
    res.writeHead(answer === 429 ? 429 : 200, { 'retry-after': '0' }).end(JSON.stringify(answer))
  })
  const text = ['a', 'b', 'c'].map((letter) => letter.repeat(3000)).join('\n\n')
  await expect(post(url, { text })).rejects.toMatchObject({
    message: expect.stringContaining("Only 2 of the text's 3 messages"),
    unanswered: true,
  })
  expect(requests.map((request) => formOf(request).text[0])).toEqual(['a', 'b', 'b', 'c'])
})

test('a test asks who the token is, and whether it may post', async () => {
  const who = { ok: true, team: 'Acme', user: 'skein' }
  const { url, requests } = await answering(who, { 'x-oauth-scopes': 'im:read, chat:write' })
  expect(await driver.test(settingsOf(url), callWith({}))).toEqual({
    isVerified: true,
    message: 'Signed in to Acme as skein. Nothing was posted',
  })
  expect(requests.map(({ url }) => url)).toEqual(['/auth.test'])
  const reader = await answering(who, { 'x-oauth-scopes': 'im:read' })
  await expect(driver.test(settingsOf(reader.url), callWith({}))).rejects.toThrow('Add the scope chat:write')
})
