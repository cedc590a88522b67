import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { sendMail, storeFile, testMail } from '../support/mail-driver.ts'
import { lacksMailpit, mailpitFiles, startMailpit } from '../support/mailpit.ts'

describe.skipIf(lacksMailpit)('Mailpit', () => {
  let files, plain, starttls, smtps, url
  const login = `ann%40example.com:${encodeURIComponent('p/ss#wörd')}`
  beforeAll(async () => {
    files = mailpitFiles('ann@example.com:p/ss#wörd')
    ;[plain, starttls, smtps] = await Promise.all([
      startMailpit('--smtp-allowed-recipients', '@example\\.com$'),
      startMailpit(...files.flags, '--smtp-require-starttls'),
      startMailpit(...files.flags, '--smtp-require-tls'),
    ])
    url = `smtp://127.0.0.1:${plain.port}`
  })
  afterAll(async () => {
    await Promise.all([plain, starttls, smtps].map((mailpit) => mailpit?.stop()))
    files.remove()
  })

  test('a mail arrives with its recipients, both of its parts and its files', async () => {
    const bytes = Buffer.from('a,b\n1,é\r\n.\n'.repeat(10_000))
    const markdown = '# Grüße\n\nAll **well**\n.\nBye'
    const result = await sendMail(url, {
      to: '"Doe, Zoë" <zoe@example.com>; bo@example.com,',
      cc: ['cy@example.com', null, ''],
      bcc: 'di@example.com',
      replyTo: 'help@example.com',
      subject: 'Grüße 🎉',
      markdown,
      attachments: [storeFile('März "1".csv', 'text/csv; charset=utf-8', bytes)],
    })
    const mail = await plain.read(result)
    expect(result).toEqual({
      messageId: `<${mail.MessageID}>`,
      accepted: ['zoe@example.com', 'bo@example.com', 'cy@example.com', 'di@example.com'],
    })
    expect(mail).toMatchObject({
      From: { Name: 'Shop', Address: 'shop@example.com' },
      To: [{ Name: 'Doe, Zoë', Address: 'zoe@example.com' }, { Address: 'bo@example.com' }],
      Cc: [{ Address: 'cy@example.com' }],
      ReplyTo: [{ Address: 'help@example.com' }],
      Subject: 'Grüße 🎉',
      Text: markdown.replaceAll('\n', '\r\n'),
      HTML: expect.stringContaining('All <strong>well</strong><br>'),
      Attachments: [{ FileName: 'März "1".csv', ContentType: 'text/csv' }],
    })
    expect(bytes.equals(await plain.part(mail, mail.Attachments[0]))).toBe(true)
  })

  test.each([
    ['Hi\r\nBcc: eve@example.com\r\n\r\nBody', 'Hi Bcc: eve@example.com Body'],
    ['=?utf-8?Q?a=0D=0Ab?=', '=?utf-8?Q?a=0D=0Ab?='],
  ])('the subject %j stays text', async (subject, shown) => {
    const attachments = [storeFile('a\r\nX-Added: 1.txt', 'text/plain\r\nX-Added: 2', Buffer.alloc(0))]
    const mail = await plain.read(await sendMail(url, { subject, attachments }))
    expect(mail).toMatchObject({ Subject: shown, Bcc: [], Text: 'Hi', HTML: '' })
    expect(mail.source).not.toMatch(/^(X-Added|Bcc)/m)
  })

  test('a refused recipient fails the call, which is not repeated if others got the mail', async () => {
    const before = await plain.count()
    await expect(sendMail(url, { to: 'bo@example.org' })).rejects.toMatchObject({
      code: 'mail-error',
      message: expect.stringMatching(/^Nothing was sent, because 127.0.0.1 refused bo@example.org \(550/),
      unanswered: false,
      turnedDown: true,
    })
    await expect(sendMail(url, { cc: 'bo@example.org' })).rejects.toMatchObject({
      message: expect.stringMatching(/^The mail went to ann@example.com, but 127.0.0.1 refused bo@example.org \(550/),
      unanswered: true,
    })
    expect(await plain.count()).toBe(before + 1)
  })

  test('a test sends nothing, and claims no more than it saw', async () => {
    const before = await plain.count()
    expect(await testMail(url)).toMatchObject({ isVerified: false, message: expect.stringContaining('Only a mail') })
    expect(await testMail(`smtp://a:b@127.0.0.1:${plain.port}`)).toMatchObject({
      isVerified: false,
      message: expect.stringContaining('the password was not checked'),
    })
    expect(await plain.count()).toBe(before)
  })

  test('TLS that cannot be trusted, or is not there, ends the call', async () => {
    const failsWith = (address, text) =>
      expect(sendMail(address)).rejects.toMatchObject({
        code: 'connection-error',
        message: expect.stringContaining(text),
        unanswered: false,
      })
    await failsWith(`smtp://${login}@127.0.0.1:${starttls.port}`, 'is not trusted: self-signed certificate')
    await failsWith(`smtps://${login}@127.0.0.1:${smtps.port}`, 'is not trusted: self-signed certificate')
    await failsWith(`${url}?requireTLS=true`, 'offers no TLS')
    await failsWith(`smtps://127.0.0.1:${plain.port}`, 'does not begin with TLS')
    await failsWith(`smtp://127.0.0.1:${starttls.port}?ignoreTLS=true`, 'only after a sign-in or over TLS')
  })

  test('with a trusted certificate, it signs in and sends over both kinds of TLS', async () => {
    const addresses = [
      `smtp://${login}@127.0.0.1:${starttls.port}`,
      `smtps://${login}@127.0.0.1:${smtps.port}`,
      `smtps://ann:wrong@127.0.0.1:${smtps.port}`,
      `smtps://${login}@localhost:${smtps.port}`,
    ]
    const script = join(import.meta.dirname, '../support/send-mails.ts')
    const { stdout } = await promisify(execFile)(process.execPath, ['--import', 'tsx', script, ...addresses], {
      env: { ...process.env, NODE_EXTRA_CA_CERTS: files.certificate },
    })
    const sent = {
      isVerified: true,
      message: 'Signed in to 127.0.0.1 over TLS. No mail was sent',
      accepted: ['ann@example.com'],
    }
    expect(JSON.parse(stdout)).toEqual([
      sent,
      sent,
      { code: 'connection-error', message: expect.stringContaining('refused the user or the password: 535') },
      { code: 'connection-error', message: expect.stringContaining('does not match') },
    ])
    expect([await starttls.count(), await smtps.count()]).toEqual([1, 1])
  })
})
