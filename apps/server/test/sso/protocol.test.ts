import { generateKeyPairSync } from 'node:crypto'
import { afterAll, afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { TEST_SERVER } from '../../../../packages/store/test/support/postgres.js'
import { browser, startSkein } from '../support/index.ts'
import { codeOf, newEmail, orgWithSso, tabIn } from '../support/sso.ts'
import { SSO_CLIENT, visitProvider } from '../support/sso-provider.ts'

const skein = await startSkein()
afterAll(skein.stop)
afterEach(() => vi.useRealTimers())

const DISCOVERY = '/.well-known/openid-configuration'
const NOT_BEGUN = { status: 400, says: expect.stringContaining('was not begun in this browser') }

function inMinutes(minutes) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + minutes * 60_000, shouldAdvanceTime: true })
}

describe('a sign-in', () => {
  test.each([
    ['in the profile', {}, {}],
    [
      'in the token, and the secret in the body',
      { clientId: 'skein-post', authentication: 'body' },
      { claimsInToken: true },
    ],
  ])('makes an account, with the claims %s', async (_, settings, options) => {
    const org = await orgWithSso(skein, settings, options)
    const email = newEmail()
    const tab = org.tab()
    const answer = await tab.signOn(org.provider.add(email.toUpperCase(), { name: 'Newcomer' }), {
      returnTo: '/runs/7?tab=a#span',
    })
    expect(answer).toMatchObject({ status: 303, location: `/runs/7?tab=a&org=${org.slug}#span` })
    expect(await tab.trpc.auth.session.query()).toMatchObject({
      user: { email, name: 'Newcomer' },
      role: 'viewer',
      byProvider: true,
    })
    expect(await org.audit('member')).toMatchObject([
      { action: 'member.joined', subject: email, details: { role: 'viewer', rule: 'domain corp.example: viewer' } },
    ])
  })

  test.each([
    [{ email_verified: false }, 'has not verified your address'],
    [{ email_verified: 'false' }, 'has not verified your address'],
    [{ email_verified: undefined }, 'did not say that it has verified'],
    [{ email: undefined }, 'no usable email address'],
    [{ email: '\u212Aim@corp.example' }, 'no usable email address'],
  ])('with %o neither makes nor links an account', async (claims, reason) => {
    const org = await orgWithSso(skein)
    for (const email of [newEmail(), org.adminEmail]) {
      const tab = org.tab()
      expect(await tab.signOn(org.provider.add(email, claims))).toMatchObject({
        status: 403,
        says: expect.stringContaining(reason),
      })
      expect(await tab.access()).toBe('unauthorized')
    }
    expect((await org.trpc.sso.get.query()).members).toMatchObject([{ email: org.adminEmail, isLinked: false }])
  })

  test('is finished only by the browser that began it, once, and in time', async () => {
    const org = await orgWithSso(skein)
    const login = org.provider.add(newEmail())
    const [tab, other] = [org.tab(), org.tab()]
    const [first, second] = [await tab.start(), await tab.start()]
    await other.start()
    expect(Object.fromEntries(new URL(first).searchParams)).toMatchObject({
      code_challenge_method: 'S256',
      nonce: expect.any(String),
    })
    const back = await visitProvider(first, { login })
    expect(await other.finish(back)).toMatchObject(NOT_BEGUN)
    expect((await tab.finish(back)).status).toBe(303)
    expect(await tab.finish(back)).toMatchObject(NOT_BEGUN)
    const late = await visitProvider(second, { login })
    inMinutes(16)
    expect(await tab.finish(late)).toMatchObject(NOT_BEGUN)
  })

  test("refuses another sign-in's code, and an answer at another organization's address", async () => {
    const [org, other] = [await orgWithSso(skein), await orgWithSso(skein)]
    const tab = org.tab()
    const back = await visitProvider(await org.tab().start(), { login: org.provider.add(newEmail()) })
    back.searchParams.set('state', new URL(await tab.start({ org: other.slug })).searchParams.get('state'))
    expect(await tab.finish(back)).toMatchObject(NOT_BEGUN)
    back.searchParams.set('state', new URL(await tab.start()).searchParams.get('state'))
    expect((await tab.finish(back)).says).toContain('refused to finish the sign-in: invalid_grant')
  })

  test('leads back to this server only', async () => {
    const org = await orgWithSso(skein)
    const login = org.provider.add(newEmail())
    const home = `/?org=${org.slug}`
    for (const returnTo of [
      'https://a.invalid/',
      '//a.invalid',
      '/\\a.invalid',
      '/.//a.invalid',
      'javascript:1',
      '/?org=b',
    ]) {
      expect((await org.tab().signOn(login, { returnTo })).location, returnTo).toBe(home)
    }
    expect((await org.tab().signOn(login, { returnTo: `/runs?q=${'x'.repeat(3000)}` })).location).toBe(
      `/runs?org=${org.slug}`,
    )
    expect(await org.tab().signOn(login, { returnTo: undefined })).toMatchObject({ status: 200, location: null })
  })

  test('takes only an ID token that was made for it', async () => {
    const org = await orgWithSso(skein)
    const { issuer, answers, sign } = org.provider
    async function withToken(changes, key?) {
      const tab = org.tab()
      const { state, nonce } = Object.fromEntries(new URL(await tab.start()).searchParams)
      const iat = Math.floor(Date.now() / 1000)
      const claims = {
        iss: issuer,
        aud: 'skein',
        sub: 'one',
        iat,
        exp: iat + 60,
        nonce,
        email: newEmail(),
        email_verified: true,
      }
      answers['/token'] = { body: { id_token: await sign({ ...claims, ...changes }, key), access_token: 'a' } }
      const { says, status } = await tab.finish(`/sso/${org.slug}/callback?code=c&state=${state}`)
      return says ?? status
    }
    expect(await withToken({ nonce: 'another' })).toContain('nonce')
    expect(await withToken({ nonce: undefined })).toContain('nonce')
    expect(await withToken({ aud: 'another' })).toContain('aud')
    expect(await withToken({ aud: ['skein', 'another'], azp: 'another' })).toContain('another client')
    expect(await withToken({ iss: `${issuer}/another` })).toContain('iss')
    expect(await withToken({ exp: 1 })).toContain('exp')
    expect(await withToken({}, generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey)).toContain('signature')
    answers['/me'] = { body: { sub: 'two', email: newEmail(), email_verified: true } }
    expect(await withToken({ email: undefined })).toContain('not that of the person')
    answers['/me'] = { body: { sub: 'one', email_verified: true } }
    expect(await withToken({ email_verified: undefined })).toContain('did not say that it has verified')
    expect(await withToken({})).toBe(303)
  })

  test('lasts 12 hours, however much it is used', async () => {
    const org = await orgWithSso(skein)
    const tab = await org.signedOn(org.provider.add(newEmail()))
    inMinutes(11 * 60 + 50)
    expect(await tab.access()).toBe('ok')
    // Nor does a sign-in that replaces it renew it.
    await browser(skein.origin, { cookie: tab.cookie }).trpc.auth.signIn.mutate({
      email: org.adminEmail,
      password: 'correct horse battery',
    })
    inMinutes(11)
    expect(await tab.access()).toBe('unauthorized')
  })

  test.skipIf(!TEST_SERVER)('is finished by another server', async () => {
    const second = await startSkein({ env: { SKEIN_DATABASE_URL: skein.app().settings.databaseUrl } })
    onTestFinished(second.stop)
    const org = await orgWithSso(skein)
    const [here, there] = [org.tab(), tabIn(second, org.slug)]
    const back = await visitProvider(await here.start(), { login: org.provider.add(newEmail()) })
    there.cookie = here.cookie
    expect((await there.finish(back)).status).toBe(303)
    here.cookie = there.cookie
    expect(await here.access()).toBe('ok')
  })
})

describe('a provider that fails is named as the cause', () => {
  test('when it refuses the person or the secret, or the settings change meanwhile', async () => {
    const org = await orgWithSso(skein)
    const [tab, login] = [org.tab(), org.provider.add(newEmail())]
    const denied = await tab.finish(await visitProvider(await tab.start(), { deny: '1' }))
    expect(denied.says).toBe('The provider refused the sign-in: access_denied (Not &#60;b&#62;you&#60;/b&#62;)')
    const back = await visitProvider(await tab.start(), { login })
    await org.save({ clientSecret: 'wrong' })
    expect((await tab.finish(back)).says).toContain('changed the settings')
    expect((await tab.signOn(login)).says).toContain("refused Skein's client ID or secret: invalid_client")
  })

  test('when it is down, or is not what the issuer names', async () => {
    const org = await orgWithSso(skein)
    const { answers, issuer } = org.provider
    const tab = org.tab()
    const back = await visitProvider(await tab.start(), { login: org.provider.add(newEmail()) })
    const metadata = await (await fetch(issuer + DISCOVERY)).json()
    answers[DISCOVERY] = { status: 503 }
    await expect(tab.start()).rejects.toThrow('answered 503 when asked for its settings')
    answers[DISCOVERY] = { body: { ...metadata, issuer: `${issuer}/realm` } }
    await expect(tab.start()).rejects.toThrow(`calls itself ${issuer}/realm`)
    answers[DISCOVERY] = { body: { ...metadata, jwks_uri: undefined } }
    await expect(tab.start()).rejects.toThrow('jwks_uri')
    org.provider.stop()
    await expect(tab.start()).rejects.toThrow('could not be reached')
    expect(await tab.finish(back)).toMatchObject({ status: 424, says: expect.stringContaining('could not be reached') })
  })

  test('when its host is private, and the operator has not allowed it', async () => {
    const org = await orgWithSso(skein)
    const { port } = new URL(org.provider.issuer)
    for (const scheme of ['http', 'https']) {
      await org.save({ issuer: `${scheme}://localhost:${port}` })
      await expect(org.tab().start()).rejects.toThrow('SKEIN_ALLOW_HOSTS')
    }
  })
})

describe('the settings', () => {
  test('keep the secret sealed and unseen, and send it to no other issuer', async () => {
    const org = await orgWithSso(skein)
    const stored = await (await skein.scope(org.key)).db.ssoProvider.findMany()
    expect(JSON.stringify([stored, await org.trpc.sso.get.query(), await org.audit('sso')])).not.toContain(
      SSO_CLIENT.clientSecret,
    )
    await org.save({ clientSecret: undefined })
    expect(await (await org.signedOn(org.provider.add(newEmail()))).access()).toBe('ok')
    const elsewhere = { ...org.settings, issuer: `${org.provider.issuer}/other`, clientSecret: undefined }
    await expect(org.trpc.sso.save.mutate(elsewhere)).rejects.toThrow('since the issuer has changed')
    await expect(org.trpc.sso.test.mutate(elsewhere)).rejects.toThrow('since the issuer has changed')
  })

  test('refuse bad input and a stale change', async () => {
    const org = await orgWithSso(skein)
    const { version } = await org.trpc.sso.get.query()
    await expect(org.save({ issuer: 'corp' })).rejects.toThrow('address of the issuer')
    await expect(org.save({ scopes: 'email' })).rejects.toThrow('must include openid')
    await expect(org.save({ rules: [{ by: 'domain', value: '*.example', role: 'viewer' }] })).rejects.toThrow(
      'one whole domain',
    )
    await org.save({ rules: [], basedOn: version })
    expect(await codeOf(org.save({ basedOn: version }))).toBe('stale')
  })

  test('have a Test that passes only what it checked', async () => {
    const org = await orgWithSso(skein)
    const outcomes = async (changes) =>
      (await org.trpc.sso.test.mutate({ ...org.settings, ...changes })).map((one) => one.outcome)
    expect(await outcomes({ clientSecret: undefined })).toEqual(['passed', 'passed', 'unchecked', 'unchecked'])
    expect(await outcomes({ clientSecret: 'wrong' })).toEqual(['passed', 'passed', 'failed'])
    expect(await outcomes({ issuer: `${org.provider.issuer}/none` })).toEqual(['failed'])
  })
})
