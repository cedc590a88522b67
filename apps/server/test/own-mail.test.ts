import { text } from 'node:stream/consumers'
import { addMember, setPasswordsOff, setSsoFacts } from '@skein/store/auth'
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { lacksMailpit, startMailpit } from '../../../packages/connectors/test/support/mailpit.ts'
import { mailServer } from '../../../packages/connectors/test/support/smtp-server.ts'
import { RESET_LIMITS } from '../src/access/auth/rate-limits.ts'
import { browser, PASSWORD, startSkein, unique } from './support/index.ts'
import { orgWithSso } from './support/sso.ts'

const PUBLIC_URL = 'https://skein.example.com'
const NEW_PASSWORD = 'a password that is new'
const skein = await startSkein({ env: { SKEIN_PUBLIC_URL: PUBLIC_URL } })
afterAll(skein.stop)
const { unbound, afterAnswer } = skein.app()
beforeEach(async () => void (await unbound.tally.deleteMany()))

const stranger = (headers?) => browser(skein.origin, headers).trpc
const newAddress = () => `${unique('person')}@example.com`
const smtp = (url) => ({ kind: 'smtp', url, from: 'skein@example.com' })
const outcome = (call) =>
  call.then(
    () => 'allowed',
    ({ data }) => data.code,
  )
const finish = (token, password = NEW_PASSWORD) => outcome(stranger().passwordReset.finish.mutate({ token, password }))
const signIn = (email, password) => outcome(stranger().auth.signIn.mutate({ email, password }))
const dbOf = async (org) => (await skein.scope(org.key)).db

async function orgWithMail(url) {
  const org = await skein.otherOrg()
  await org.ok('PUT', '/connections/mail', smtp(url))
  await org.trpc.ownMail.choose.mutate({ connection: 'mail' })
  return org
}

async function memberOf(org, role = 'viewer') {
  const visitor = org.member(role)
  return { ...(await visitor.trpc.auth.session.query()).user, trpc: visitor.trpc }
}

async function askFor(email, headers?) {
  const answer = await stranger(headers).passwordReset.ask.mutate({ email })
  await afterAnswer.settled()
  return answer
}

test('with no mail chosen, an invitation is only a link, and the sign-in page is told so', async () => {
  expect(await stranger().passwordReset.isByMail.query()).toBe(false)
  const server = await mailServer()
  await skein.ok('PUT', '/connections/mail', smtp(server.url))
  const { mail } = await skein.trpc.team.invite.mutate({ role: 'viewer', email: newAddress() })
  await askFor((await memberOf(skein)).email)
  expect({ mail, sockets: server.sockets }).toEqual({ mail: null, sockets: [] })
  await skein.trpc.ownMail.choose.mutate({ connection: 'mail' })
  expect(await stranger().passwordReset.isByMail.query()).toBe(true)
})

test('a mail that is refused or unanswered is reported so, without the link, which still works', async () => {
  const quoting = await mailServer({
    onData: async (data, _session, done) => {
      const [token] = (await text(data)).replaceAll('=\r\n', '').match(/[0-9a-f]{48}/)
      done(Object.assign(new Error(`Spam: ${token}`), { responseCode: 554 }))
    },
  })
  const org = await orgWithMail(quoting.url)
  const { mail, token } = await org.trpc.team.invite.mutate({ role: 'viewer', email: newAddress() })
  expect(mail).toEqual({ status: 'failed', reason: expect.stringContaining('Spam: [link]') })
  expect(await stranger().auth.invitation.mutate({ token })).toMatchObject({ role: 'viewer' })

  await askFor((await memberOf(org)).email)
  const [entry] = (await org.ok('GET', '/audit')).entries
  expect(entry).toMatchObject({ action: 'member.password-link-requested', details: { mail: mail.reason } })

  const late = await mailServer({ onData: (data) => text(data).then(late.hangUp) })
  const other = await orgWithMail(late.url)
  expect((await other.trpc.team.invite.mutate({ role: 'viewer', email: newAddress() })).mail.status).toBe('unknown')
})

test('the answer does not wait for the mail server, and is the same for any address, as is the limit', async () => {
  const greetings = []
  const slow = await mailServer({ onConnect: (_session, greet) => greetings.push(greet) })
  const { email } = await memberOf(await orgWithMail(slow.url))
  const ask = (email) =>
    stranger()
      .passwordReset.ask.mutate({ email })
      .catch(({ data }) => data.code)
  const answers = { known: [], unknown: [] }
  for (let i = 0; i <= RESET_LIMITS.account; i++) {
    answers.known.push(await ask(email))
    answers.unknown.push(await ask('nobody@example.com'))
  }
  expect(answers.known).toEqual([...Array(RESET_LIMITS.account).fill({ minutes: 30 }), 'rate-limited'])
  expect(answers.unknown).toEqual(answers.known)
  await vi.waitFor(() => expect(greetings).toHaveLength(RESET_LIMITS.account), 20_000)
  slow.hangUp()

  for (let i = answers.known.length * 2; i < RESET_LIMITS.address; i++) await ask(newAddress())
  expect(await ask(newAddress())).toBe('rate-limited')
})

test('a connection that a step could read is neither chosen nor made so afterwards', async () => {
  const org = await orgWithMail('smtp://user:typed@127.0.0.1:1')
  await org.ok('PUT', '/secrets/MAIL', { value: 'hush' })
  await org.ok('PUT', '/variables/SENDER', { value: 'bounces@example.com' })
  const readable = [
    smtp('smtp://user:<<secret.MAIL>>@127.0.0.1:1'),
    { ...smtp('smtp://127.0.0.1:1'), from: '<<var.SENDER>>' },
    { ...smtp('smtp://127.0.0.1:1'), from: '<<context.sender>>' },
  ]
  for (const settings of readable) {
    await org.ok('PUT', '/connections/other', settings)
    expect(await outcome(org.trpc.ownMail.choose.mutate({ connection: 'other' }))).toBe('unfit-for-own-mail')
    expect(await outcome(org.trpc.connections.save.mutate({ name: 'mail', settings }))).toBe('unfit-for-own-mail')
  }
  expect(await org.trpc.ownMail.get.query()).toMatchObject({
    chosen: { connection: 'mail', whyStopped: null },
    connections: [
      { name: 'mail', server: '127.0.0.1:1', whyUnfit: null },
      { name: 'other', server: null, whyUnfit: expect.stringContaining('a step can read') },
    ],
  })
})

test('a key can neither change the chosen connection nor delete it, and a choice names what the admin saw', async () => {
  const org = await orgWithMail('smtp://127.0.0.1:1')
  const [{ version }] = (await org.trpc.ownMail.get.query()).connections
  expect((await org.api('PUT', '/connections/mail', smtp('smtp://127.0.0.1:2'))).status).toBe(403)
  await org.ok('PUT', '/connections/mail', smtp('smtp://127.0.0.1:1'))
  const refused = await org.api('DELETE', '/connections/mail')
  expect(refused.status).toBe(409)
  expect(JSON.stringify(refused.body)).toContain("the organization's own mail")

  await org.trpc.ownMail.choose.mutate({ connection: null })
  await org.ok('PUT', '/connections/mail', smtp('smtp://127.0.0.1:2'))
  expect(await outcome(org.trpc.ownMail.choose.mutate({ connection: 'mail', basedOn: version }))).toBe('stale')
  await org.ok('DELETE', '/connections/mail')
  const { entries } = await org.ok('GET', '/audit?area=mail')
  expect(entries.map(({ action }) => action)).toEqual(['mail.turned-off', 'mail.chosen'])
})

describe.skipIf(lacksMailpit)('through Mailpit', () => {
  let mailpit
  let url
  beforeAll(async () => {
    mailpit = await startMailpit()
    url = `smtp://127.0.0.1:${mailpit.port}`
  })
  afterAll(() => mailpit.stop())

  const linksTo = async (email) => (await mailpit.mailsTo(email)).map(({ Text }) => new URL(Text.match(/http\S+/)[0]))
  async function tokenFor(email) {
    const before = (await linksTo(email)).map(String)
    await askFor(email)
    return (await linksTo(email)).find(({ href }) => !before.includes(href))?.hash.slice(1)
  }

  test('an invitation with an address is mailed, with the link that the admin is shown', async () => {
    const org = await orgWithMail(url)
    const email = newAddress()
    const { mail, token } = await org.trpc.team.invite.mutate({ role: 'approver', email })
    expect(mail).toEqual({ status: 'taken' })
    expect((await linksTo(email)).map(String)).toEqual([`${PUBLIC_URL}/join#${token}`])
    expect((await org.trpc.team.invite.mutate({ role: 'viewer' })).mail).toBeNull()
  })

  test('a link sets the password once, ends all sessions, is audited, and is in no table or log', async () => {
    const lines = (['debug', 'info', 'warn', 'error'] as const).map((level) => vi.spyOn(skein.app().log, level))
    onTestFinished(() => void vi.restoreAllMocks())
    const org = await orgWithMail(url)
    const { email, trpc } = await memberOf(org)
    await askFor(email.toUpperCase(), { 'x-forwarded-host': 'other.example', forwarded: 'host=other.example' })
    const [link] = await linksTo(email)
    expect(link.origin + link.pathname).toBe(`${PUBLIC_URL}/reset-password`)
    const [token, second] = [link.hash.slice(1), await tokenFor(email)]
    const rows = await unbound.passwordReset.findMany()

    expect(await stranger().passwordReset.open.mutate({ token })).toEqual({ email })
    expect(await finish(token, 'short')).toBe('invalid-input')
    expect(await signIn(email, PASSWORD)).toBe('allowed')
    expect((await Promise.all([finish(token), finish(token)])).sort()).toEqual(['allowed', 'invalid-reset'])
    expect({
      second: await finish(second),
      session: (await trpc.auth.session.query()).status,
      old: await signIn(email, PASSWORD),
      next: await signIn(email, NEW_PASSWORD),
    }).toEqual({ second: 'invalid-reset', session: 'signed-out', old: 'wrong-credentials', next: 'allowed' })

    const { entries } = await org.ok('GET', '/audit?area=member')
    expect(entries.map(({ action, subject }) => `${action} ${subject}`)).toEqual([
      `member.password-reset ${email}`,
      ...Array(2).fill(`member.password-link-requested ${email}`),
    ])
    expect(JSON.stringify([rows, entries, lines.map(({ mock }) => mock.calls)])).not.toContain(token)
  })

  test('a link is void once it has expired, the password has changed, or the connection has', async () => {
    const org = await orgWithMail(url)
    const { email, id, trpc } = await memberOf(org)
    const expired = await tokenFor(email)
    await unbound.passwordReset.updateMany({ where: { userId: id }, data: { expiresAt: new Date() } })
    expect(await finish(expired)).toBe('invalid-reset')
    const outdated = await tokenFor(email)
    await trpc.auth.changePassword.mutate({ current: PASSWORD, next: 'remembered after all' })
    expect(await finish(outdated)).toBe('invalid-reset')
    const rerouted = await tokenFor(email)
    await org.trpc.connections.save.mutate({ name: 'mail', settings: smtp('smtp://127.0.0.1:1') })
    expect(await finish(rerouted)).toBe('invalid-reset')
  })

  test('an account that is also a member elsewhere gets no link, and one from before is void', async () => {
    const [org, elsewhere] = [await orgWithMail(url), await orgWithMail(url)]
    const { email, id } = await memberOf(org)
    const token = await tokenFor(email)
    await addMember(await dbOf(elsewhere), id, 'admin')
    expect({ used: await finish(token), next: await tokenFor(email) }).toEqual({ used: 'invalid-reset' })
    await org.trpc.team.remove.mutate({ id })
    expect(await finish(token)).toBe('invalid-reset')
    expect(await finish(await tokenFor(email))).toBe('allowed')
  })

  test("another organization's provider stops no link by claiming the address, and the link opens nothing there", async () => {
    const org = await orgWithMail(url)
    const { email } = await memberOf(org)
    const other = await orgWithSso(skein, { rules: [{ by: 'domain', value: 'example.com', role: 'admin' }] })
    await other.signedOn(other.provider.add(email))
    expect(await finish(await tokenFor(email))).toBe('allowed')
    const tab = other.tab()
    await tab.trpc.auth.signIn.mutate({ email, password: NEW_PASSWORD })
    expect([await tab.access(org.slug), await tab.access()]).toEqual(['ok', 'provider-needed'])

    await tab.signOn(email)
    expect(await tokenFor(email)).toBeUndefined()
    await setPasswordsOff(unbound, (await dbOf(other)).orgId, true)
    expect(await tokenFor(email)).toBeUndefined()
  })

  test("an invitation's link is shown on the public address", async () => {
    expect((await skein.trpc.team.invite.mutate({ role: 'viewer' })).publicUrl).toBe(PUBLIC_URL)
  })

  test.each([
    ['passwords are off', (db) => setPasswordsOff(unbound, db.orgId, true)],
    ['only the provider lets them in', (db, id) => setSsoFacts(db, id, { providerOnlySince: new Date() })],
    ['the account has no password', (_db, userId) => unbound.account.deleteMany({ where: { userId } })],
  ])('no link is sent or works where %s', async (_name, change) => {
    const org = await orgWithMail(url)
    const { email, id } = await memberOf(org)
    const token = await tokenFor(email)
    await change(await dbOf(org), id)
    expect({ used: await finish(token), next: await tokenFor(email) }).toEqual({ used: 'invalid-reset' })
  })

  test('mail stops when the admin who last changed its connection steps down, until another chooses it', async () => {
    const org = await orgWithMail('smtp://127.0.0.1:1')
    const [former, { email }] = [await memberOf(org, 'admin'), await memberOf(org)]
    await former.trpc.connections.save.mutate({ name: 'mail', settings: smtp(url) })
    const kept = await tokenFor(email)
    await org.trpc.team.setRole.mutate({ id: former.id, role: 'viewer' })
    expect({ used: await finish(kept), next: await tokenFor(email) }).toEqual({ used: 'invalid-reset' })
    const { mail } = await org.trpc.team.invite.mutate({ role: 'viewer', email: newAddress() })
    expect(mail).toEqual({ status: 'failed', reason: expect.stringContaining('is no longer an admin') })

    await org.trpc.ownMail.choose.mutate({ connection: 'mail' })
    expect(await finish(kept)).toBe('invalid-reset')
    expect(await finish(await tokenFor(email))).toBe('allowed')
  })
})
