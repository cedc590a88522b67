import { afterEach, describe, expect, test, vi } from 'vitest'
import { toModelError } from '../../src/models/failure.ts'
import { chatChunk, sendEvents, sendJson } from '../support/scripted-model.ts'
import { anthropicStream, anthropicText, googleStream, openaiStream } from './streams.ts'
import { KEY, standIn } from './support.ts'

/** For each provider, the events of a reply up to and including this text. */
const OPENINGS = {
  openai: (text) => openaiStream([{ type: 'message', id: 'msg_1', text }]).slice(0, 3),
  anthropic: (text) => anthropicStream([anthropicText(text)]).slice(0, 4),
  google: (text) => googleStream([{ text }]).slice(0, 1),
  'openai-compatible': (content) => [chatChunk({ content })],
}

afterEach(() => vi.unstubAllEnvs())

describe.each(Object.keys(OPENINGS))('%s', { timeout: 30_000 }, (provider) => {
  const config = { provider, model: 'some-model' }
  const opening = OPENINGS[provider]
  const failureOf = async (reply, limits) => {
    const model = await standIn(config, reply, limits)
    const error = await model.ask().catch((thrown) => thrown)
    expect(model.requests).toHaveLength(1)
    return { ...model, error }
  }
  const refusal = (status, headers) => (_, response) =>
    sendJson(response, status, { error: { message: `Bad key ${KEY}` } }, headers)
  const breakingOff = (end) => (_, response) => {
    sendEvents(response, opening('Half'))
    response.write('\n', () => end(response))
  }

  test("gives the provider's refusal without the key", async () => {
    const { error } = await failureOf(refusal(401))
    expect(error).toMatchObject({ code: 'model-error', busy: undefined })
    expect(error.message).toMatch(/"fast".* 401: Bad key \[API key\]$/)
  })

  test('marks 429 and 5xx as busy, with the wait in seconds or as a date', async () => {
    expect((await failureOf(refusal(429, { 'retry-after': '7' }))).error.busy).toEqual({ retryAfterMs: 7000 })
    expect((await failureOf(refusal(500, { 'retry-after': 'soon' }))).error.busy).toEqual({})
    const inAnHour = new Date(Date.now() + 3_600_000).toUTCString()
    const { error } = await failureOf(refusal(503, { 'retry-after': inAnHour }))
    expect(Math.round(error.busy.retryAfterMs / 600_000)).toBe(6)
  })

  test('a reply that breaks off is told from a refusal, which cost nothing', async () => {
    expect((await failureOf(() => opening('Half'))).error.unanswered).toBe(true)
    expect((await failureOf(refusal(400))).error.unanswered).toBe(false)
  })

  test.each([
    ['ends early', () => opening('Half'), /ended/],
    ['is not JSON', () => [...opening('Half'), '{"broken'], /not JSON/],
    ['is a web page', (_, response) => response.setHeader('content-type', 'text/html').end('<p>'), /web page/],
    ['is a redirect', (_, response) => response.writeHead(307, { location: '/other' }).end(), /redirects to \/other/],
  ])('fails on a reply that %s', async (_, reply, message) => {
    const { error } = await failureOf(reply)
    expect(error).toMatchObject({ code: 'model-error', busy: undefined, message: expect.stringMatching(message) })
  })

  test.each([
    ['reset before the reply', (_, response) => response.socket.resetAndDestroy()],
    ['closed before the reply', (_, response) => response.destroy()],
    ['reset within the reply', breakingOff((response) => response.socket.resetAndDestroy())],
    ['closed within the reply', breakingOff((response) => response.destroy())],
    ['timed out by the server', refusal(408)],
  ])('a connection that is %s is worth another try', async (_, reply) => {
    expect((await failureOf(reply)).error).toMatchObject({ code: 'model-error', busy: {} })
  })

  test('names the host that is down', async () => {
    const { ask, close, url } = await standIn(config, () => [])
    await close()
    await expect(ask()).rejects.toMatchObject({
      busy: {},
      message: expect.stringContaining(`Could not reach ${new URL(url).host}`),
    })
  })

  test('hangs up when aborted', async () => {
    const { ask, requests } = await standIn(config, (_, response) => sendEvents(response, opening('Half')))
    const controller = new AbortController()
    const outcome = ask({}, controller.signal).catch((error) => error)
    await vi.waitUntil(() => ask.deltas.length > 0, 20_000)
    controller.abort('cancelled')
    expect(await outcome).toBe('cancelled')
    await vi.waitUntil(() => requests[0].aborted, 20_000)
  })

  test.each([
    ['text', (response) => sendEvents(response, opening('x'.repeat(500)).slice(-1))],
    ['line', (response) => response.write('x'.repeat(500))],
  ])('cuts an endless %s at the limit', async (_, more) => {
    const endless = (_, response) => {
      sendEvents(response, opening('x'))
      const timer = setInterval(() => more(response), 1)
      response.on('close', () => clearInterval(timer))
    }
    const { error, requests } = await failureOf(endless, { resultBytes: 10_000 })
    expect(error).toMatchObject({ code: 'limit-exceeded', message: expect.stringContaining('resultBytes') })
    await vi.waitUntil(() => requests[0].aborted, 20_000)
  })

  test("never sends a key from the server's environment", async () => {
    for (const name of ['OPENAI', 'ANTHROPIC', 'GOOGLE_GENERATIVE_AI']) vi.stubEnv(`${name}_API_KEY`, 'operators-key')
    const { ask, requests } = await standIn({ ...config, apiKey: undefined }, refusal(401))
    await expect(ask()).rejects.toThrow('401')
    expect(JSON.stringify(requests[0])).not.toContain('operators-key')
  })
})

test('an address that does not exist is down and not worth another try, and a bad certificate is neither', () => {
  const failureOf = (code) => toModelError(Object.assign(new Error(code), { code }), 'fast', { provider: 'openai' })
  expect(failureOf('ENOTFOUND')).toMatchObject({ isDown: true, busy: undefined })
  expect(failureOf('CERT_HAS_EXPIRED')).toMatchObject({ isDown: false, busy: undefined })
})
