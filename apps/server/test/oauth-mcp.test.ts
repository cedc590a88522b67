import { afterAll, expect, test } from 'vitest'
import { consentsOf, secretName } from './support/consents.ts'
import { startSkein, unique } from './support/index.ts'
import { CLIENT_SECRET } from './support/oauth-provider.ts'

// SKEIN_ALLOW_HOSTS has 127.0.0.1 and not `localhost`, which thus stands for a private host.
const skein = await startSkein()
afterAll(skein.stop)
const { admin, provider: newProvider, finish, expire } = consentsOf(skein)
const ISSUER_PATH = '/.well-known/oauth-authorization-server'

async function addServer(options = {}) {
  const provider = await newProvider({ host: 'localhost', ...options })
  const [server, name] = [unique('server'), secretName()]
  await skein.ok('PUT', `/mcp-servers/${server}`, { url: provider.resource, headers: { 'X-Team': 'typed value' } })
  return {
    provider,
    server,
    name,
    start: (choices = {}) => admin.trpc.oauth.startMcp.mutate({ server, name, ...choices }),
    tools: async () => (await admin.trpc.mcp.tools.query({ name: server })).map((tool) => tool.name),
    headers: async () => (await skein.app().mcpServers.byName.get(await skein.scope())).get(server).settings().headers,
  }
}

async function changeIssuer(provider, change) {
  const metadata = await (await fetch(`${provider.url}/.well-known/openid-configuration`)).json()
  provider.answers[ISSUER_PATH] = { body: { ...metadata, ...change } }
}

test('Connect finds the issuer, registers, sets the header, and renews the token for that server', async () => {
  const { provider, name, start, tools, headers } = await addServer()
  await expect(tools()).rejects.toThrow(/401.*Connect/)
  const started = await start()
  expect(Object.fromEntries(new URL(started.url).searchParams)).toMatchObject({
    resource: provider.resource,
    scope: 'tools offline_access',
  })
  expect(await finish(started)).toEqual({ status: 'connected', failure: null })
  expect(await headers()).toEqual({ 'X-Team': 'typed value', Authorization: `Bearer <<secret.${name}>>` })
  expect(await tools()).toEqual(['whoami'])

  await expire(name)
  expect(await tools()).toEqual(['whoami'])
  await finish(await admin.trpc.oauth.start.mutate({ name }))
  expect(await tools()).toEqual(['whoami'])
  expect(provider.grants).toMatchObject(
    ['authorization_code', 'refresh_token', 'authorization_code'].map((grant_type) => ({
      grant_type,
      resource: provider.resource,
    })),
  )
})

test('where there is no registration it asks for a client, and keeps it for the next time', async () => {
  const { start, tools } = await addServer({ registers: false })
  await expect(start()).rejects.toMatchObject({ data: { code: 'client-needed' } })
  await finish(await start({ clientId: 'basic', clientSecret: CLIENT_SECRET }))
  expect(await tools()).toEqual(['whoami'])
  expect((await finish(await start())).status).toBe('connected')
})

test("the challenge's scope comes first, and metadata that it does not name is looked for", async () => {
  const { provider, start } = await addServer()
  const { answers, metadataPath } = provider
  const asked = async () => Object.fromEntries(new URL((await start()).url).searchParams)
  answers['/mcp'] = { status: 401, headers: { 'www-authenticate': 'Bearer scope="openid"' } }
  expect(await asked()).toMatchObject({ scope: 'openid offline_access', resource: provider.resource })

  answers['/.well-known/oauth-protected-resource'] = { body: { ...answers[metadataPath].body, resource: provider.url } }
  delete answers[metadataPath]
  expect((await asked()).resource).toBe(provider.url)

  delete answers['/.well-known/oauth-protected-resource']
  expect((await asked()).resource).toBe(provider.resource)

  answers['/.well-known/openid-configuration'] = { status: 404 }
  await expect(start()).rejects.toThrow(/does not offer OAuth/)
})

const challenge = (url) => ({ status: 401, headers: { 'www-authenticate': `Bearer resource_metadata="${url}"` } })
const changeResource = ({ answers, metadataPath }, change) => Object.assign(answers[metadataPath].body, change)

test.each([
  ['its metadata', (own, url) => Object.assign(own.answers, { '/mcp': challenge(url) })],
  [
    'a redirect',
    (own, location) => Object.assign(own.answers[own.metadataPath], { status: 302, headers: { location } }),
  ],
  ['its issuer', (own, url) => changeResource(own, { authorization_servers: [url] })],
  ['registration', (own, url) => changeIssuer(own, { registration_endpoint: url })],
])('a server cannot name another private host for %s', async (_, name) => {
  const { provider, start } = await addServer()
  const other = await newProvider({ host: 'localhost' })
  for (const url of [other.url, other.url.replace('http', 'https')]) {
    await name(provider, url)
    await expect(start()).rejects.toThrow(/SKEIN_ALLOW_HOSTS/)
  }
  expect(other.paths).toEqual([])
})

test('nor for its tokens', async () => {
  const { provider, start } = await addServer()
  const other = await newProvider({ host: 'localhost' })
  await changeIssuer(provider, { token_endpoint: `${other.url}/token` })
  await expect(start()).rejects.toThrow(/SKEIN_ALLOW_HOSTS/)
  await changeIssuer(provider, { token_endpoint: `${other.url.replace('http', 'https')}/token` })
  expect((await finish(await start())).failure).toMatch(/SKEIN_ALLOW_HOSTS/)
  expect(other.paths).toEqual([])
})

test.each([
  [(own) => changeResource(own, { resource: `${own.url}/other` }), /not its own address/],
  [(own) => changeIssuer(own, { issuer: 'https://other.invalid' }), /another issuer/],
  [(own) => changeIssuer(own, { authorization_endpoint: 'javascript:0' }), /authorization_endpoint: Expected an https/],
  [(own) => changeIssuer(own, { code_challenge_methods_supported: ['plain'] }), /PKCE with S256/],
])('faulty metadata is refused with its cause (%#)', async (spoil, message) => {
  const { provider, start } = await addServer()
  await spoil(provider)
  await expect(start()).rejects.toThrow(message)
  expect(provider.paths).not.toContain('/reg')
})

test('a server that was moved during the consent is not sent the token', async () => {
  const { provider, server, start, headers } = await addServer()
  const started = await start()
  await skein.ok('PUT', `/mcp-servers/${server}`, { url: `${provider.url}/moved` })
  expect((await finish(started)).failure).toMatch(/no header was set/)
  expect(await headers()).toEqual({})
})
