import { afterAll, expect, onTestFinished, test } from 'vitest'
import { agent, startSkein, unique } from './support/index.ts'
import { receiver } from './support/receiver.ts'
import { gate, runsOf, until } from './support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { execute } = runsOf(skein)

const CLIENT = { clientId: 'my app:1', clientSecret: 'p+ss/word=hidden' }
const formOf = ({ raw }) => Object.fromEntries(new URLSearchParams(raw))
const expire = async (name) => {
  const { db, app, id } = await skein.scope()
  await db.secret.updateMany({ where: { name }, data: { renewAt: 1 } })
  await app.peers.publish(`secrets ${id}`, null)
}

/** An agent that sends the secret to a service, which says it back along with `echo`. */
async function caller(oauth, echo = '') {
  const name = unique('TOKEN').replace('-', '_')
  await skein.ok('PUT', `/secrets/${name}`, { oauth })
  const api = await receiver(({ headers }) => ({ body: { said: `${headers.authorization} ${echo}`.trim() } }))
  const target = agent({
    steps: [{ name: 'get', kind: 'http', url: api.url, headers: { authorization: `Bearer <<secret.${name}>>` } }],
    outputs: { said: '<<step.get.body.said>>' },
  })
  await skein.deploy(target)
  return { name, target, sent: () => api.requests.map(({ headers }) => headers.authorization) }
}

/** It accepts each refresh token once. */
function rotatingProvider() {
  let valid = 'refresh-token-0'
  return receiver((request, nth) => {
    if (formOf(request).refresh_token !== valid) return { status: 400, body: { error: 'invalid_grant' } }
    valid = `refresh-token-${nth}`
    return { body: { access_token: `access-token-${nth}`, refresh_token: valid, expires_in: '3600' } }
  })
}

test('client credentials give one token for many calls, a new one when it is due, and nothing shows', async () => {
  const provider = await receiver((_, nth) => ({ body: { access_token: `access-token-${nth}`, expires_in: 3600 } }))
  const oauth = { ...CLIENT, tokenUrl: provider.url, scope: 'read write', parameters: { audience: 'crm' } }
  const { name, target, sent } = await caller(oauth, CLIENT.clientSecret)
  const runs = await Promise.all([1, 2, 3, 4].map(() => execute(target)))
  expect(provider.requests.map(formOf)).toEqual([
    { grant_type: 'client_credentials', scope: 'read write', audience: 'crm' },
  ])
  expect(provider.requests[0].headers).toMatchObject({
    authorization: `Basic ${btoa('my+app%3A1:p%2Bss%2Fword%3Dhidden')}`,
    'content-type': 'application/x-www-form-urlencoded',
  })
  expect(runs[0].output.said).toBe(`Bearer [secret ${name}] [secret ${name} clientSecret]`)

  const { renewAt } = await (await skein.scope()).db.secret.findFirst({ where: { name } })
  expect((renewAt - Date.now()) / 60_000).toSatisfy((minutes) => minutes > 50 && minutes <= 59)
  await expire(name)
  await execute(target)
  expect(sent()).toEqual([...Array(4).fill('Bearer access-token-1'), 'Bearer access-token-2'])
  const shown = [
    await skein.ok('GET', '/secrets'),
    await skein.ok('GET', `/runs/${runs[0].id}/trace`),
    await skein.trpc.secrets.oauthSettings.query({ name }),
    await (await skein.scope()).db.secret.findMany(),
  ]
  expect(JSON.stringify(shown)).not.toMatch(/access-token|word(=|%3D)hidden/)
})

test('a rotated refresh token is kept, through a test and a restart', async () => {
  const provider = await rotatingProvider()
  const oauth = { ...CLIENT, tokenUrl: provider.url, refreshToken: 'refresh-token-0', authentication: 'body' }
  const { name, target, sent } = await caller(oauth)
  expect(await skein.ok('POST', `/secrets/${name}:test`)).toEqual({ expiresInSeconds: 3600 })
  await execute(target)
  await expire(name)
  await skein.restart()
  await execute(target)
  expect(sent()).toEqual(['Bearer access-token-1', 'Bearer access-token-2'])
  expect(provider.requests[1].headers.authorization).toBeUndefined()
  expect(formOf(provider.requests[1])).toEqual({
    grant_type: 'refresh_token',
    refresh_token: 'refresh-token-1',
    client_id: CLIENT.clientId,
    client_secret: CLIENT.clientSecret,
  })
})

test.runIf(skein.app().settings.databaseUrl)('two servers use a refresh token once', async () => {
  const second = await startSkein({ env: { SKEIN_DATABASE_URL: skein.app().settings.databaseUrl } })
  onTestFinished(second.stop)
  const provider = await rotatingProvider()
  const { name } = await caller({ clientId: 'app', tokenUrl: provider.url, refreshToken: 'refresh-token-0' })
  const maps = await Promise.all(
    [skein, second].map(async (one) => one.app().secrets.valuesOf(await one.scope(), [name])),
  )
  expect(maps.map((map) => map.get(name))).toEqual(['access-token-1', 'access-token-1'])
  expect(provider.requests).toHaveLength(1)
})

test('a secret that is replaced during a renewal keeps its new value', async () => {
  const held = gate()
  const provider = await receiver(() => held.opened.then(() => ({ body: { access_token: 'late-access-token' } })))
  const { name, target, sent } = await caller({ ...CLIENT, tokenUrl: provider.url })
  const run = execute(target)
  await until(() => expect(provider.requests).toHaveLength(1))
  await skein.ok('PUT', `/secrets/${name}`, { value: 'replacement' })
  held.open()
  await run
  expect(sent()).toEqual(['Bearer replacement'])
})

test.each([
  [
    { status: 401, body: { error: 'invalid_client', error_description: `Bad ${CLIENT.clientSecret}` } },
    /answered 401: invalid_client \(Bad \[secret TOKEN_\d+\]\)/,
  ],
  [{ body: 'A sign-in page' }, /answered 200 with no access_token/],
  [{ status: 307, headers: { location: '/elsewhere' } }, /answered 307 with no access_token/],
])('a refusal fails the step before its request, and says why (%#)', async (answer, message) => {
  const provider = await receiver(() => answer)
  const { name, target, sent } = await caller({ ...CLIENT, tokenUrl: provider.url })
  expect((await execute(target)).error).toMatchObject({ code: 'oauth-error', message: expect.stringMatching(message) })
  expect(sent()).toEqual([])
  expect(await skein.api('POST', `/secrets/${name}:test`)).toMatchObject({ status: 424, body: { code: 'oauth-error' } })
  expect(provider.requests.map(({ path }) => path)).not.toContain('/elsewhere')
})

test('credentials are not sent in the clear or to a private host that is not allowed', async () => {
  const provider = await receiver()
  const put = (oauth) => skein.api('PUT', '/secrets/GUARDED', { oauth })
  expect((await put({ ...CLIENT, tokenUrl: `http://localhost:${provider.port}` })).body.detail).toMatch(/https/)
  expect((await put({ clientId: 'a', tokenUrl: provider.url })).body.detail).toMatch(/client secret, a refresh token/)
  await put({ ...CLIENT, tokenUrl: `https://localhost:${provider.port}` })
  expect((await skein.api('POST', '/secrets/GUARDED:test')).body.detail).toMatch(/SKEIN_ALLOW_HOSTS/)
  expect(provider.requests).toEqual([])
})

test('a step cannot ask for the client secret', async () => {
  const { name } = await caller({ ...CLIENT, tokenUrl: (await receiver()).url })
  await expect(skein.app().secrets.valuesOf(await skein.scope(), [`${name} clientSecret`])).rejects.toThrow(
    /There is no secret/,
  )
})
