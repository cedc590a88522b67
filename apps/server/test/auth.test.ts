import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { SIGN_IN_LIMITS } from '../src/access/auth/rate-limits.ts'
import { isLoopback } from '../src/access/auth/set-up-token.ts'
import { resetPassword } from '../src/commands/reset-password.ts'
import { browser, PASSWORD, startSkein } from './support/index.ts'

const owner = { name: 'Owner', email: 'Owner@Example.com ', password: PASSWORD }

async function fresh(env) {
  const skein = await startSkein({ env })
  onTestFinished(skein.stop)
  return skein
}

test('the first visit makes the owner and the organization, and after it there is only sign-in', async () => {
  const { origin } = await fresh({ SKEIN_ADMIN_KEY: '' })
  const { trpc } = browser(origin)
  expect(await trpc.auth.session.query()).toEqual({ status: 'first-visit', org: null, needsToken: false })
  await expect(trpc.auth.signUp.mutate({ ...owner, org: { name: 'T', slug: 'tenants' } })).rejects.toMatchObject({
    data: { code: 'invalid-input', problems: [{ field: 'org.slug' }] },
  })
  await trpc.auth.signUp.mutate({ ...owner, org: { name: 'Acme', slug: 'acme' } })
  expect(await trpc.auth.session.query()).toMatchObject({ status: 'signed-in', org: { slug: 'acme' }, role: 'admin' })

  const second = browser(origin).trpc
  expect(await second.auth.session.query()).toEqual({ status: 'signed-out' })
  await expect(second.auth.signUp.mutate({ ...owner, email: 'b@example.com' })).rejects.toMatchObject({
    data: { code: 'sign-up-closed' },
  })
  await expect(second.auth.signIn.mutate({ ...owner, password: 'not this one' })).rejects.toMatchObject({
    data: { httpStatus: 401, code: 'wrong-credentials' },
  })
  expect(await second.auth.signIn.mutate(owner)).toMatchObject({ user: { email: 'owner@example.com' } })
})

test("of two first visits at once, one becomes the owner of the admin key's organization", async () => {
  const { origin } = await fresh({})
  const results = await Promise.allSettled(
    ['a', 'b'].map((name) => browser(origin).trpc.auth.signUp.mutate({ ...owner, email: `${name}@example.com` })),
  )
  expect(results.flatMap((result) => result.value?.org.slug ?? [])).toEqual(['default'])
})

const skein = await startSkein()
afterAll(skein.stop)

test('a session outlives a restart, and its cookie is worthless after sign-out', async () => {
  const admin = skein.member('admin')
  await admin.trpc.keys.list.query()
  await skein.restart()
  expect(await admin.trpc.keys.list.query()).toHaveLength(1)
  const copy = browser(skein.origin, { cookie: admin.cookie })
  await admin.trpc.auth.signOut.mutate()
  await expect(copy.trpc.keys.list.query()).rejects.toMatchObject({ data: { httpStatus: 401 } })
})

test('a cookie changes nothing for another site', async () => {
  const admin = skein.member('admin')
  await admin.trpc.auth.session.query()
  const create = (headers) =>
    browser(skein.origin, { cookie: admin.cookie, ...headers }).trpc.keys.create.mutate({ name: 'k' })
  for (const headers of [{ origin: 'https://example.com' }, { origin: 'null' }, { 'sec-fetch-site': 'same-site' }]) {
    await expect(create(headers)).rejects.toMatchObject({ data: { code: 'cross-site' } })
  }
  expect(await create({ origin: skein.origin() })).toMatchObject({ name: 'k' })
})

async function someone(server = skein) {
  const visitor = server.member('viewer')
  const { email } = (await visitor.trpc.auth.session.query()).user
  const signIn = (password, headers?) =>
    browser(server.origin, headers).fetch('/trpc/auth.signIn', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ email, password }),
    })
  return { visitor, email, signIn }
}

test('guesses are limited even when made at once, and only for the address that made them', async () => {
  const { signIn } = await someone(await fresh({ SKEIN_TRUST_PROXY: '127.0.0.1' }))
  const guesser = { 'x-forwarded-for': '192.0.2.1' }
  const limit = SIGN_IN_LIMITS.accountFromAddress
  const answers = await Promise.all(Array.from({ length: limit + 2 }, () => signIn('a wrong guess', guesser)))
  expect(answers.map(({ status }) => status).sort()).toEqual([...Array(limit).fill(401), 429, 429])
  const refused = await signIn(PASSWORD, guesser)
  expect(refused.status).toBe(429)
  expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0)
  expect((await signIn(PASSWORD, { 'x-forwarded-for': '192.0.2.2' })).status).toBe(200)
})

test('changing the password needs the current one, and ends the other sessions', async () => {
  const { visitor, email, signIn } = await someone()
  const elsewhere = browser(skein.origin).trpc
  await elsewhere.auth.signIn.mutate({ email, password: PASSWORD })
  const change = (current) => visitor.trpc.auth.changePassword.mutate({ current, next: 'another password' })
  await expect(change('not this one')).rejects.toThrow('The current password is wrong')
  await change(PASSWORD)
  expect((await visitor.trpc.auth.session.query()).status).toBe('signed-in')
  expect((await elsewhere.auth.session.query()).status).toBe('signed-out')
  expect([(await signIn(PASSWORD)).status, (await signIn('another password')).status]).toEqual([401, 200])
})

test('the operator resets a password beside the running server, which also lifts a lock-out', async () => {
  const { visitor, email, signIn } = await someone()
  for (let guess = 0; guess < SIGN_IN_LIMITS.accountFromAddress; guess++) await signIn('a wrong guess')
  // A header that no trusted proxy sent is no way around the limit.
  expect((await signIn(PASSWORD, { 'x-forwarded-for': '192.0.2.3' })).status).toBe(429)
  const reset = (address, password) => resetPassword(skein.app().settings, skein.app().assets, address, password)
  await expect(reset('nobody@example.com', PASSWORD)).rejects.toThrow('No account has the email')
  await expect(reset(email, 'short')).rejects.toThrow('at least 8')
  await reset(email.toUpperCase(), 'set by the operator')
  expect((await visitor.trpc.auth.session.query()).status).toBe('signed-out')
  expect((await signIn('set by the operator')).status).toBe(200)
  expect((await skein.ok('GET', '/audit')).entries[0]).toMatchObject({
    action: 'member.password-reset',
    subject: email,
  })
})

test('only loopback counts as local', () => {
  const local = ['127.0.0.1', '127.1.2.3', '::1', '[::1]', 'localhost']
  expect([...local, '0.0.0.0', '::', '192.0.2.1', '127.0.0.1.example.com', ''].filter(isLoopback)).toEqual(local)
})

test.each([
  ['listens beyond loopback', { SKEIN_HOST: '0.0.0.0', SKEIN_ADMIN_KEY: '' }, {}, 1],
  ['is behind a proxy', {}, { 'x-forwarded-for': '192.0.2.1' }, 0],
])('a server that %s needs the token that it printed', async (_, env, headers, printedAtStart) => {
  const printed = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => printed.mockRestore())
  const { origin } = await fresh(env)
  expect(printed).toHaveBeenCalledTimes(printedAtStart)
  const { trpc } = browser(() => origin().replace('0.0.0.0', '127.0.0.1'), headers)
  expect(await trpc.auth.session.query()).toMatchObject({ needsToken: true })
  for (const setUpToken of [undefined, 'wrong']) {
    await expect(trpc.auth.signUp.mutate({ ...owner, setUpToken })).rejects.toThrow('set-up token')
  }
  const setUpToken = printed.mock.calls[0][0].split(' ').at(-1)
  expect(await trpc.auth.signUp.mutate({ ...owner, setUpToken })).toMatchObject({ role: 'admin' })
})
