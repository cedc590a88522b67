import { afterAll, expect, onTestFinished, test } from 'vitest'
import { consentsOf, secretName } from './support/consents.ts'
import { agent, browser, PASSWORD, startSkein } from './support/index.ts'
import { answerConsent, CLIENT_SECRET } from './support/oauth-provider.ts'
import { runsOf } from './support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { admin, provider: newProvider, comeBack, finish, tokenOf, expire } = consentsOf(skein)
const { oauth } = admin.trpc
const CONNECTED = { status: 'connected', failure: null }

const addressesOf = ({ url }) => ({ authorizationUrl: `${url}/auth`, tokenUrl: `${url}/token` })
const BASIC = { clientId: 'basic', clientSecret: CLIENT_SECRET, scope: 'openid offline_access' }
const listed = async (name) => (await skein.ok('GET', '/secrets')).secrets.find((secret) => secret.name === name)

async function begin(settings = {}, name = secretName()) {
  const provider = await newProvider()
  const client = { ...BASIC, ...(settings.issuer ? {} : addressesOf(provider)), ...settings }
  if (settings.issuer === true) client.issuer = provider.url
  return { provider, name, client, started: await oauth.start.mutate({ name, client }) }
}

test.each([
  ['a Basic header', {}],
  ['the body', { clientId: 'body', authentication: 'body' }],
  ['no secret, and discovery', { clientId: 'public', clientSecret: undefined, issuer: true }],
])('a consent ends in a secret that a step uses and that is renewed: %s', async (_, settings) => {
  const { provider, name, started } = await begin(settings)
  expect(await listed(name)).toBeUndefined()
  expect(await finish(started)).toEqual(CONNECTED)

  const headers = { authorization: `Bearer <<secret.${name}>>` }
  const target = agent({
    steps: [{ name: 'me', kind: 'http', url: `${provider.url}/me`, headers }],
    outputs: { user: '<<step.me.body.sub>>' },
  })
  await skein.deploy(target)
  for (const _run of [1, 2, 3]) {
    expect((await runsOf(skein).execute(target)).output).toEqual({ user: 'user' })
    await expire(name)
  }
  expect(provider.grants.map((form) => form.grant_type)).toEqual([
    'authorization_code',
    'refresh_token',
    'refresh_token',
  ])
  expect((await listed(name)).consent).toEqual({ state: 'renewable' })
  const { entries } = await skein.ok('GET', '/audit')
  expect(entries.find(({ subject }) => subject === name)).toMatchObject({ action: 'secret.connected' })
})

test('the authorization request keeps the query of its address, and takes more parameters but none of its own', async () => {
  const { url } = await newProvider()
  const client = { ...BASIC, ...addressesOf({ url }), authorizationUrl: `${url}/auth?owner=user`, scope: 'read write' }
  const start = (parameters) => oauth.start.mutate({ name: 'ASKED', client: { ...client, parameters } })
  const started = await start({ access_type: 'offline', prompt: 'consent' })
  expect(Object.fromEntries(new URL(started.url).searchParams)).toEqual({
    owner: 'user',
    access_type: 'offline',
    prompt: 'consent',
    scope: 'read write',
    response_type: 'code',
    client_id: 'basic',
    redirect_uri: `${skein.origin()}/oauth/callback`,
    state: expect.stringMatching(/^default\.[\da-f]{48}$/),
    code_challenge: expect.stringMatching(/^[\w-]{43}$/),
    code_challenge_method: 'S256',
  })
  await expect(start({ state: 'mine' })).rejects.toThrow(/their own settings/)
  expect(JSON.stringify(await (await skein.scope()).db.consent.findMany())).not.toMatch(/client\+secret|default\./)
})

test("an issuer may be given by its discovery document's address", async () => {
  const { url } = await newProvider()
  const { started } = await begin({ issuer: `${url}/.well-known/openid-configuration` })
  expect(await finish(started)).toEqual(CONNECTED)
})

test('only the browser that began a consent finishes it, and only once', async () => {
  const { provider, name, started } = await begin()
  const back = await answerConsent(started.url)
  back.searchParams.set('user', 'a name at the provider')
  const samePerson = browser(skein.origin)
  const { user } = await admin.trpc.auth.session.query()
  await samePerson.trpc.auth.signIn.mutate({ email: user.email, password: PASSWORD })
  const others = [browser(skein.origin), samePerson, skein.member('admin'), (await skein.otherOrg()).member('admin')]
  const refusals = await Promise.all(others.map((other) => comeBack(back, other)))
  expect(refusals.map(({ status }) => status)).toEqual([401, 400, 400, 404])
  expect(provider.grants).toEqual([])

  const twice = await Promise.all([comeBack(back), comeBack(back)])
  expect(twice.map(({ status }) => status).sort()).toEqual([200, 400])
  expect(await oauth.status.query(started)).toEqual(CONNECTED)
  expect(await skein.ok('POST', `/secrets/${name}:test`)).toEqual({ expiresInSeconds: 3600 })
})

test.runIf(skein.app().settings.databaseUrl)('another server process takes the answer', async () => {
  const second = await startSkein({ env: { SKEIN_DATABASE_URL: skein.app().settings.databaseUrl } })
  onTestFinished(second.stop)
  const { started } = await begin()
  await comeBack(await answerConsent(started.url), browser(second.origin, { cookie: admin.cookie }))
  expect(await oauth.status.query(started)).toEqual(CONNECTED)
})

test.each([
  ['is cancelled', ({ id }) => oauth.cancel.mutate({ id })],
  [
    'has expired',
    async ({ id }) => (await skein.scope()).db.consent.updateMany({ where: { id }, data: { expiresAt: 1 } }),
  ],
])('the code of a consent that %s is not used', async (_, end) => {
  const { provider, started } = await begin()
  await end(started)
  expect((await finish(started)).status).toBe('failed')
  expect(provider.paths).not.toContain('/token')
})

test('a refusal is shown as text with its cause, and the secret stays as it was', async () => {
  const name = secretName()
  await skein.ok('PUT', `/secrets/${name}`, { value: 'the former value' })
  const denied = await begin({}, name)
  const { page } = await comeBack(await answerConsent(denied.started.url, 'deny'))
  expect(page).toContain('access_denied (The user said &#60;b&#62;no')
  expect((await oauth.status.query(denied.started)).failure).toContain('(The user said <b>no</b>)')

  const wrong = await begin({ clientSecret: 'another secret' }, name)
  expect((await finish(wrong.started)).failure).toMatch(/answered 401: invalid_client/)
  expect(await tokenOf(name)).toBe('the former value')
})

test('a secret that was made during the consent is not replaced', async () => {
  const { name, client } = await begin()
  const started = await oauth.start.mutate({ name, client, basedOn: null })
  await skein.ok('PUT', `/secrets/${name}`, { value: 'from someone else' })
  expect((await finish(started)).failure).toMatch(/already exists/)
  expect(await tokenOf(name)).toBe('from someone else')
})

test.each([
  [{ issuer: true }, 'https://other.invalid', /came from https:\/\/other.invalid, not from/],
  [{ issuer: true }, undefined, /does not name its issuer/],
  [{}, 'https://other.invalid', /enter it as the issuer/],
])('an answer from another issuer is not exchanged (%#)', async (settings, iss, message) => {
  const { provider, started } = await begin(settings)
  const back = await answerConsent(started.url)
  back.searchParams.delete('iss')
  if (iss) back.searchParams.set('iss', iss)
  expect((await comeBack(back)).page).toMatch(message)
  expect(provider.paths).not.toContain('/token')
})

test('a token with no refresh token is used until it expires, and then needs connecting again', async () => {
  const { provider, name, started } = await begin({ scope: 'openid' })
  await finish(started)
  const first = await tokenOf(name)
  expect((await listed(name)).consent).toEqual({ state: 'expiring' })
  expect((await skein.api('POST', `/secrets/${name}:test`)).body.code).toBe('not-renewable')
  await expire(name)
  await expect(tokenOf(name)).rejects.toThrow(/has expired.*Connect it again/)
  expect((await listed(name)).consent).toEqual({ state: 'expired' })
  expect(provider.paths.filter((path) => path === '/token')).toHaveLength(1)

  expect(await finish(await oauth.start.mutate({ name }))).toEqual(CONNECTED)
  expect(await tokenOf(name)).not.toBe(first)
})

test('a token with neither an expiry nor a refresh token is kept for good', async () => {
  const { provider, name, started } = await begin()
  provider.answers['/token'] = { body: { access_token: 'lasting-token', token_type: 'bearer', expires_in: null } }
  await finish(started)
  expect(await tokenOf(name)).toBe('lasting-token')
  expect((await listed(name)).consent).toEqual({ state: 'fixed' })
})

test('a dead refresh token says to connect again, which keeps the client secret for its own token URL only', async () => {
  const { provider, name, started } = await begin()
  await finish(started)
  provider.answers['/token'] = { status: 400, body: { error: 'invalid_grant' } }
  expect((await skein.api('POST', `/secrets/${name}:test`)).body.detail).toMatch(/invalid_grant\. Connect it again/)
  delete provider.answers['/token']

  const shown = await oauth.settings.query({ name })
  expect(shown.clientSecret).toBe('[hidden]')
  const moved = { ...shown, tokenUrl: `${provider.url}/elsewhere` }
  await expect(oauth.start.mutate({ name, client: moved })).rejects.toThrow(/not sent to another address/)
  expect(await finish(await oauth.start.mutate({ name, client: { ...shown, scope: 'openid' } }))).toEqual(CONNECTED)
})

test('addresses are held to the rules of token requests', async () => {
  const provider = await newProvider({ host: 'localhost' })
  const start = (settings) => oauth.start.mutate({ name: 'GUARDED', client: { ...BASIC, ...settings } })
  await expect(start(addressesOf(provider))).rejects.toThrow(/only to an https/)
  await expect(start({ issuer: provider.url })).rejects.toThrow(/only to an https/)
  await expect(start({ issuer: provider.url.replace('http', 'https') })).rejects.toThrow(/SKEIN_ALLOW_HOSTS/)
  await expect(start({ ...addressesOf(provider), authorizationUrl: 'javascript:0' })).rejects.toThrow(
    /Expected an https/,
  )
  await expect(start({})).rejects.toThrow(/both addresses, or only an issuer/)
  expect(provider.paths).toEqual([])
})

test('the redirect address is the public one, where the studio must then be open', async () => {
  const behindProxy = await startSkein({ env: { SKEIN_PUBLIC_URL: 'https://skein.invalid/' } })
  onTestFinished(behindProxy.stop)
  const person = behindProxy.member('admin')
  expect(await person.trpc.oauth.redirectUri.query()).toBe('https://skein.invalid/oauth/callback')
  const direct = browser(behindProxy.origin, { cookie: person.cookie, origin: behindProxy.origin() })
  await expect(direct.trpc.oauth.start.mutate({ name: 'ANY' })).rejects.toThrow(/Open the studio there/)
})
