import { File } from 'node:buffer'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { screen, waitFor, within } from '@testing-library/react'
import { expect, onTestFinished, test, vi } from 'vitest'
import { newOrg, openStudio } from '../support/studio.tsx'

const PAGE = '/settings/connections'
const KEY = 'the-key-of-the-shop'

const button = (name) => screen.findByRole('button', { name })
const card = async (name) => within(await screen.findByRole('region', { name }))
const dialogClosed = () => waitFor(() => expect(screen.queryByRole('dialog')).toBeNull())
const field = (label) => screen.findByLabelText(label)
const read = (operationId) => ({ get: { operationId, summary: `Read ${operationId}`, responses: {} } })

/** An API on loopback that takes `KEY` in any form, and serves its description. */
async function shopApi(more = {}) {
  const requests = []
  const server = createServer(({ url, headers }, response) => {
    requests.push({ url, headers })
    const basic = atob(/^Basic (.*)/.exec(headers.authorization)?.[1] ?? '')
    const isAllowed = url === '/openapi.json' || (JSON.stringify(headers) + basic).includes(KEY)
    response.writeHead(isAllowed ? 200 : 401, { 'content-type': 'application/json' })
    response.end(JSON.stringify(url === '/openapi.json' ? document : {}))
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const url = `http://127.0.0.1:${server.address().port}`
  const document = {
    openapi: '3.1.0',
    info: { title: 'Shop', version: '1' },
    servers: [{ url }],
    security: [{ key: [] }],
    components: { securitySchemes: { key: { type: 'apiKey', in: 'header', name: 'X-Key' } } },
    paths: { '/orders': read('orders') },
    ...more,
  }
  return { url, documentUrl: `${url}/openapi.json`, document, requests }
}

async function openPage(org) {
  const { user } = await openStudio(org.admin, PAGE)
  return {
    user,
    press: async (name) => user.click(await button(name)),
    async fill(label, text) {
      await user.clear(await field(label))
      await user.paste(text)
    },
    upload: async (file) => user.upload((await field('File of the description')).querySelector('input'), file),
  }
}

test('an API is added from a file, asks for its key, and is tested as it is saved', async () => {
  const [org, shop] = [await newOrg(), await shopApi()]
  await org.ok('PUT', '/secrets/SHOP', { value: KEY })
  const { user, press, fill, upload } = await openPage(org)
  await press('Choose a service')
  await press(/^API/)
  await fill('Name', 'shop')

  const huge = Object.defineProperty(new File([], 'huge.json'), 'size', { value: 20_000_000 })
  await upload(huge)
  expect(await screen.findByRole('alert')).toHaveTextContent(/huge.json could not be read.*requestBytes/)
  await upload(new File(['{ "name": "something else" }'], 'package.json'))
  expect((await screen.findByText('package.json could not be read')).parentElement).toHaveTextContent(/OpenAPI/)
  await upload(new File([JSON.stringify(shop.document)], 'shop.json'))
  await screen.findByText(`1 operation at ${shop.url}`)

  await fill('API key', 'a wrong key')
  await press('Save')
  const listed = await card('shop')
  expect(await listed.findByRole('alert')).toHaveTextContent('The credentials were refused')

  await press('Edit shop')
  expect(await field('API key')).toHaveValue('[hidden]')
  await press('Use a secret for API key')
  await user.click(await screen.findByRole('menuitem', { name: 'SHOP' }))
  await waitFor(async () => expect(await field('API key')).toHaveValue('<<secret.SHOP>>'))
  await press('Save')
  await listed.findByText('Verified')
})

test('an edit keeps the operations and the hidden key, and a reading that breaks a live agent loses nothing', async () => {
  const [org, shop] = [await newOrg(), await shopApi()]
  await org.ok('PUT', '/connections/shop', {
    kind: 'openapi',
    documentUrl: shop.documentUrl,
    credentials: { key: KEY },
  })
  const steps = [{ name: 'list', kind: 'action', connection: 'shop', operation: 'orders' }]
  await org.deploy({ format: 1, slug: 'desk', steps })
  await org.ok('POST', '/agents:import', { agents: [{ format: 1, slug: 'sketch', steps }] })
  shop.document.paths = { '/carts': read('carts') }
  const { press, fill } = await openPage(org)
  expect(await screen.findByRole('region', { name: 'shop' })).toHaveTextContent(
    /Used live by desk.*Used in drafts by sketch.*Not tested/,
  )

  await press('Edit shop')
  await press('Save')
  await (await card('shop')).findByText('Verified')
  expect(shop.requests.filter(({ url }) => url === '/openapi.json')).toHaveLength(1)

  await press('Edit shop')
  await fill('API key', 'a new key')
  await press('Read again')
  await waitFor(() => expect(shop.requests.at(-1).url).toBe('/openapi.json'))
  await waitFor(async () => expect(await button('Save')).not.toHaveAttribute('aria-disabled'))
  await press('Save')
  const refusal = within(await screen.findByRole('alert'))
  expect(refusal.getByRole('link', { name: /desk › list/ })).toHaveAttribute(
    'href',
    expect.stringContaining('step=list'),
  )
  expect(await field('API key')).toHaveValue('a new key')
})

test("a preset asks for the customer's site, and for one way to sign in by the service's own words", async () => {
  const securitySchemes = { basicAuth: { type: 'http', scheme: 'basic' }, OAuth2: { type: 'oauth2', flows: {} } }
  const [org, shop] = [
    await newOrg(),
    await shopApi({ components: { securitySchemes }, security: [{ basicAuth: [] }] }),
  ]
  const { user, press, fill } = await openPage(org)
  await press('Add connection')
  await press(/^Jira/)
  await fill('Address of the description', shop.documentUrl)
  await user.keyboard('{Enter}')
  await fill('Email address', 'me@example.com')
  await fill('API token', KEY)
  expect(screen.queryByLabelText('Access token')).toBeNull()
  expect(await button('Save')).toHaveAttribute('aria-disabled')
  await fill('Address of the API', shop.url)
  await press('Save')
  await (await card('jira')).findByText('Verified')
})

test('a description without schemes keeps its credential, and what was not checked is not green', async () => {
  const [org, shop] = [await newOrg(), await shopApi({ components: {}, security: [], paths: {} })]
  await org.ok('PUT', '/connections/shop', { kind: 'openapi', document: shop.document, credentials: { mine: KEY } })
  const { press } = await openPage(org)
  await press('Edit shop')
  expect(await field('Token')).toHaveValue('[hidden]')
  await press('Save')
  await (await card('shop')).findByText('Not verified')
  await screen.findByText(/credentials were not checked/)
  const { connections } = await org.ok('GET', '/connections')
  expect(connections[0].settings.credentials).toEqual({ mine: '[hidden]' })
})

test('files of a description that were not read are a warning on its card and in its form', async () => {
  const [org, shop] = [await newOrg(), await shopApi({ paths: { '/a': read('a'), '/b': { $ref: 'b.yaml' } } })]
  await org.ok('PUT', '/connections/shop', { kind: 'openapi', document: shop.document })
  const { press } = await openPage(org)
  await (await card('shop')).findByText(/a file that was not read/)
  await press('Edit shop')
  await within(await screen.findByRole('dialog')).findByText(/a file that was not read/)
})

test('a fault stands at its field, a hidden password asks to be typed again, and a stale edit can be saved anyway', async () => {
  const org = await newOrg()
  const mail = { kind: 'smtp', url: 'smtp://me:a-password@127.0.0.1:1', from: 'a@example.com' }
  await org.ok('PUT', '/connections/mail', mail)
  const { press, fill } = await openPage(org)
  await press('Edit mail')
  await fill('Address', 'mail.example.com')
  await press('Save')
  await waitFor(async () => expect(await field('Address')).toHaveAccessibleDescription(/begins with smtps:/))
  await fill('Address', 'smtp://me:[hidden]@127.0.0.1:2')
  expect(await field('Address')).toHaveAccessibleDescription(/Type it in place of \[hidden\]/)
  await press('Keep the saved value')
  expect(await field('Address')).toHaveValue('smtp://me:[hidden]@127.0.0.1:1')

  await fill('From', 'mine@example.com')
  await org.ok('PUT', '/connections/mail', { ...mail, from: 'theirs@example.com' })
  await press('Save')
  await press('Save anyway')
  await dialogClosed()
  await (await card('mail')).findByText(/from mine@example.com/)
})

test('a stored test shows its age, a failure its cause, and only a present success is green', async () => {
  const [org, shop] = [await newOrg(), await shopApi()]
  for (const [name, key] of Object.entries({ good: KEY, bad: 'a wrong key' })) {
    await org.ok('PUT', `/connections/${name}`, { kind: 'openapi', document: shop.document, credentials: { key } })
    await org.api('POST', `/connections/${name}:test`)
  }
  const { press } = await openPage(org)
  expect((await card('bad')).getByRole('alert')).toHaveTextContent('The credentials were refused')
  const mark = (await card('good')).getByRole('status')
  expect(mark).toHaveTextContent(/^Verified (just now|.* ago)$/)
  expect(mark.className).not.toMatch(/-ok\b/)
  await press('Test good')
  await waitFor(() => expect(mark.className).toMatch(/-ok\b/))
})

test('a database that live agents write to names them, and can be neither made read-only nor deleted', async () => {
  const org = await newOrg()
  await org.ok('PUT', '/connections/till', { kind: 'postgres', url: 'postgres://me@127.0.0.1:1/till' })
  const steps = [{ name: 'add', kind: 'sql', connection: 'till', query: 'insert into notes default values' }]
  for (const slug of ['desk', 'front']) await org.deploy({ format: 1, slug, steps })
  const { user, press } = await openPage(org)
  expect(await screen.findByRole('region', { name: 'till' })).toHaveTextContent('Used live by desk, front')

  await press('Edit till')
  await user.click(await screen.findByRole('checkbox', { name: /Read-only/ }))
  await press('Save')
  expect(await screen.findByRole('alert')).toHaveTextContent(/break live agents.*desk › add.*till is read-only/)
  await press('Cancel')

  await press('Delete till')
  await screen.findByText('It cannot be deleted while these need it')
  expect(await button('Delete')).toHaveAttribute('aria-disabled')
})

/** Reads a description with these schemes from a file, and presses its only Connect. Nothing is saved or sent. */
async function openConnect(securitySchemes, security) {
  const [org, shop] = [await newOrg(), await shopApi({ components: { securitySchemes }, security })]
  const { press, upload } = await openPage(org)
  await press('Add connection')
  await press(/^API/)
  await upload(new File([JSON.stringify(shop.document)], 'shop.json'))
  await press('Connect')
}

test.each([
  ['those that the description asks for', { a: '', b: '', c: '' }, [{ o: ['a', 'c'] }, { o: ['b'] }], 'a c'],
  ['the one for a refresh token too', { a: '', offline_access: '' }, [{ o: ['a'] }], 'a offline_access'],
  ['the only one on offer', { a: '' }, [{ o: [] }], 'a'],
  ['none of several', { a: '', b: '' }, [], ''],
])('of the scopes, Connect starts with %s', async (_, scopes, security, chosen) => {
  const authorizationCode = { authorizationUrl: '/auth', tokenUrl: '/token', scopes }
  await openConnect({ o: { type: 'oauth2', flows: { authorizationCode } } }, security)
  expect(await field('Scope')).toHaveValue(chosen)
  expect(await field('Scope')).toHaveAccessibleDescription(/Most providers/)
})

test("a file with Google's two schemes has one Connect, which asks for a refresh token", async () => {
  const implicit = { authorizationUrl: 'https://accounts.google.com/o/oauth2/auth' }
  const authorizationCode = { ...implicit, tokenUrl: 'https://accounts.google.com/o/oauth2/token' }
  await openConnect(
    { Oauth2: { type: 'oauth2', flows: { implicit } }, Oauth2c: { type: 'oauth2', flows: { authorizationCode } } },
    [{ Oauth2: [], Oauth2c: [] }],
  )
  expect(await field('Token URL')).toHaveValue(authorizationCode.tokenUrl)
  expect(await field('More parameters')).toHaveValue('access_type=offline&prompt=consent')
  expect(await field('Scope')).toHaveValue('')
})

test('of many operations only some are drawn, and a search finds the rest', async () => {
  const paths = Object.fromEntries(Array.from({ length: 300 }, (_, n) => [`/things/${n}`, read(`thing${n}`)]))
  const [org, shop] = [await newOrg(), await shopApi({ paths })]
  await org.ok('PUT', '/connections/shop', { kind: 'openapi', document: shop.document })
  const { press, fill } = await openPage(org)
  const height = vi.spyOn(Element.prototype, 'clientHeight', 'get').mockReturnValue(360)
  onTestFinished(() => height.mockRestore())
  await press('300 operations')
  const list = within(await field('What shop can do'))
  expect((await list.findAllByRole('listitem')).length).toBeLessThan(50)
  await fill('Search shop', 'GET thing299')
  expect(list.getByRole('listitem')).toHaveTextContent(/thing299.*Only reads/)

  await press('Delete shop')
  await waitFor(async () => expect(await button('Delete')).not.toHaveAttribute('aria-disabled'))
  await press('Delete')
  await screen.findByText('No connections yet')
})

test('the old address leads here, and the page is closed to a builder', async () => {
  const org = await newOrg()
  const { router } = await openStudio(await org.member('builder'), '/settings/mcp')
  await screen.findByText('This page is closed to you')
  expect(router.state.location.pathname).toBe(PAGE)
})
