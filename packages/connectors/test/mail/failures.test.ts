import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { expect, test, vi } from 'vitest'
import { smtp } from '../../src/connections/smtp/definition.ts'
import { mailServerAt, needsTls } from '../../src/connections/smtp/server.ts'
import { sendMail, storeFile } from '../support/mail-driver.ts'
import { mailServer } from '../support/smtp-server.ts'

const refusal = (responseCode: number) => Object.assign(new Error('Not now'), { responseCode })

test('a call is unanswered only once the whole mail has left', async () => {
  const early = await mailServer({ onRcptTo: () => early.hangUp() })
  const late = await mailServer({ onData: (data) => text(data).then(late.hangUp) })
  const silent = await mailServer({ onData: (data) => data.resume() })
  await expect(sendMail(early.url)).rejects.toMatchObject({ code: 'connection-error', unanswered: false })
  await expect(sendMail(late.url)).rejects.toMatchObject({ code: 'mail-error', unanswered: true })
  await expect(sendMail(silent.url, {}, { silenceMs: 1000 })).rejects.toMatchObject({
    message: expect.stringContaining('timed out'),
  })
  await once(early.close(), 'close')
  await expect(sendMail(early.url)).rejects.toMatchObject({
    code: 'connection-error',
    message: expect.stringContaining('the connection was refused'),
    unanswered: false,
  })
})

test.each([
  [554, true],
  [451, false],
  [421, false],
])('a mail that is answered with %i was not taken', async (status, turnedDown) => {
  const { url } = await mailServer({ onData: (data, _, done) => text(data).then(() => done(refusal(status))) })
  await expect(sendMail(url)).rejects.toMatchObject({
    code: 'mail-error',
    message: `Nothing was sent, because 127.0.0.1 refused the mail: ${status} Not now`,
    unanswered: false,
    turnedDown,
  })
})

test.each([
  ['onConnect', false],
  ['onRcptTo', false],
  ['onData', true],
])('an abort in %s closes the socket, and the engine knows whether the mail had left', async (phase, unanswered) => {
  const stop = new AbortController()
  let isPreparing = false
  let wasPreparing: boolean | undefined
  stop.signal.addEventListener('abort', () => (wasPreparing = isPreparing))
  function prepare(work) {
    isPreparing = true
    return work.finally(() => (isPreparing = false))
  }
  const { url, sockets } = await mailServer({
    [phase]: async (data) => stop.abort(phase === 'onData' && (await text(data))),
  })
  await expect(sendMail(url, {}, { signal: stop.signal, prepare })).rejects.toMatchObject({ unanswered })
  expect(wasPreparing).toBe(!unanswered)
  await vi.waitFor(() => expect(sockets.map(({ closed }) => closed)).toEqual([true]), { timeout: 120_000 })
})

test.each([
  [{ to: 'ann@example.com\r\nBcc: eve@example.com' }, 'to holds a line break'],
  [{ to: 'Bcc: eve@example.com' }, 'to must be a mail address'],
  [{ to: 'ann@example.com eve@example.com' }, 'Put commas between addresses'],
  [{ to: '<ann@example.com> <eve@example.com>' }, 'Put commas between addresses'],
  [{ to: 'ann@example.com, bob' }, 'to must be a mail address'],
  [{ cc: ['a@example.com, b@example.com'] }, 'cc[0] must be one address'],
  [{ replyTo: { path: 'notes.txt' } }, 'replyTo must be a mail address, not an object'],
  [{ to: [] }, 'no recipient'],
  [{ to: Array(501).fill('ann@example.com') }, 'may have 500'],
  [{ replyTo: Array(200_000).fill('not parsed') }, 'replyTo has 200000 members'],
  [{ cc: 'x'.repeat(50_001) }, 'may have 50,000'],
  [{ markdown: 'x'.repeat(500_001) }, 'is longer than 500,000 characters'],
  [{ markdown: '>'.repeat(200) }, 'too deeply'],
  [{ attachments: Array(101).fill(storeFile('a', '', new Uint8Array(1))) }, 'may have 100'],
  [{ subject: 'x'.repeat(901) }, 'The subject is longer'],
  [{ text: undefined }, 'Give text or markdown'],
  [{ text: 'a', markdown: 'b' }, 'not as both'],
  [{ attachments: Array(2).fill(storeFile('big', '', new Uint8Array(3_000_000))) }, 'past the limit fileBytes'],
])('a mail that is not sound is refused before any connection (%#)', async (input, cause) => {
  const { url, sockets } = await mailServer()
  await expect(sendMail(url, input)).rejects.toThrow(cause)
  expect(sockets).toEqual([])
})

test('a long body, which is encoded in pieces, arrives whole', async () => {
  const sources = []
  const { url } = await mailServer({
    onData: (data, _, done) => text(data).then((source) => sources.push(source) && done()),
  })
  const body = 'Grüße 🎉 =\r\n.\r\n'.repeat(10_000)
  await sendMail(url, { text: body })
  const encoded = sources[0].slice(sources[0].indexOf('\r\n\r\n') + 4)
  expect(decodeURIComponent(encoded.replaceAll('=\r\n', '').replaceAll('=', '%'))).toBe(body)
})

test('limits.allowedHosts holds', async () => {
  const { url, sockets } = await mailServer()
  const allowedHosts = [['127.0.0.1'], ['example.com']]
  await expect(sendMail(url, {}, { allowedHosts })).rejects.toMatchObject({ code: 'host-not-allowed' })
  expect(sockets).toEqual([])
})

test.each(['sendmail=true', 'proxy=x', 'tls.rejectUnauthorized=false', 'requireTLS=yes'])(
  'the option %s is refused as it is saved, and where a secret gives it',
  (option) => {
    const url = `smtp://127.0.0.1:1?${option}`
    expect(smtp.schema.safeParse({ kind: 'smtp', url, from: 'a@example.com' }).error?.message).toContain('option')
    expect(() => mailServerAt(url)).toThrow('option')
  },
)

test.each([
  ['smtp://ann:pw@mail.test', '192.0.2.1', true],
  ['smtp://ann:pw@localhost', '192.0.2.1', true],
  ['smtp://ann:pw@mail.test', undefined, true],
  ['smtp://ann:pw@mail.test?ignoreTLS=true', '192.0.2.1', false],
  ['smtp://ann:pw@mail.test', '::ffff:127.0.0.1', false],
  ['smtp://mail.test', '192.0.2.1', false],
])('%s, found at %s, needs TLS: %s', (url, reached, needed) => {
  expect(needsTls(mailServerAt(url), reached)).toBe(needed)
})
