import { once } from 'node:events'
import { createServer } from 'node:http'
import { screen, waitFor, within } from '@testing-library/react'
import { expect, onTestFinished, test } from 'vitest'
import { newOrg, openStudio } from '../support/studio.tsx'

const button = (name) => screen.findByRole('button', { name })
const dialog = async () => within(await screen.findByRole('dialog'))
const dialogClosed = () => waitFor(() => expect(screen.queryByRole('dialog')).toBeNull())

/** The MCP server `crm` never answers at `/hangs`, and refuses at once anywhere else. */
async function orgWithHangingServer() {
  const paths = []
  const server = createServer((request, response) => {
    paths.push(request.url)
    if (request.url !== '/hangs') response.writeHead(500).end()
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const origin = `http://127.0.0.1:${server.address().port}`
  const org = await newOrg()
  await org.ok('PUT', '/mcp-servers/crm', { url: `${origin}/hangs` })
  return { org, origin, asked: (path) => waitFor(() => expect(paths).toContain(path)) }
}

/** The procedures that the open tab calls from now on, and those of them that were answered. */
function recordCalls() {
  const calls = { sent: [], answered: [] }
  const send = globalThis.fetch
  globalThis.fetch = async (url, init) => {
    const procedure = String(url).replace('/trpc/', '')
    calls.sent.push(procedure)
    const response = await send(url, init)
    calls.answered.push(procedure)
    return response
  }
  return calls
}

test('a deploy answers while an MCP server hangs', async () => {
  const { org, asked } = await orgWithHangingServer()
  await org.ok('PUT', '/models/fast', { provider: 'simulated', model: 'simulated' })
  const steps = [{ name: 'reply', kind: 'llm', model: 'fast', prompt: 'Hi', tools: [{ kind: 'mcp', server: 'crm' }] }]
  await org.ok('POST', '/agents:import', { agents: [{ format: 1, slug: 'desk', steps }] })
  const { user } = await openStudio(org.admin, '/agents/desk?step=reply')
  const calls = recordCalls()
  await user.click(await screen.findByRole('button', { name: /crm/, expanded: false }))
  await asked('/hangs')

  await user.click(await button('Deploy…'))
  await user.click(await (await dialog()).findByRole('button', { name: 'Deploy r1' }))
  await screen.findByText('Deployed desk r1')
  expect(calls.sent.filter((procedure) => procedure === 'mcp.tools')).toHaveLength(1)
  expect(calls.answered).not.toContain('mcp.tools')
})

test('saving an MCP server does not wait for it, and a corrected address is asked at once', async () => {
  const { org, origin, asked } = await orgWithHangingServer()
  const { user } = await openStudio(org.admin, '/settings/connections')
  const calls = recordCalls()
  async function saveAddress(path) {
    await user.click(await button('Edit crm'))
    const form = await dialog()
    await user.clear(form.getByLabelText('Address'))
    await user.paste(origin + path)
    await user.click(form.getByRole('button', { name: 'Save' }))
    await dialogClosed()
  }
  await asked('/hangs')
  await saveAddress('/hangs')
  expect(calls.answered).not.toContain('mcp.tools')

  await saveAddress('/refuses')
  await asked('/refuses')
  await screen.findByText('Failed')
})

test('hanging MCP servers hold at most three connections, and none once their page is left', async () => {
  const { org, origin } = await orgWithHangingServer()
  for (const name of ['a', 'b', 'c', 'd']) await org.ok('PUT', `/mcp-servers/${name}`, { url: `${origin}/hangs` })
  const { router } = await openStudio(org.admin, '/settings/secrets')
  const signals = []
  const send = globalThis.fetch
  globalThis.fetch = (url, init) => {
    if (String(url).endsWith('mcp.tools')) signals.push(init.signal)
    return send(url, init)
  }
  const open = () => signals.filter((signal) => !signal?.aborted).length

  await router.navigate({ to: '/settings/connections' })
  await button('Edit d')
  await waitFor(() => expect(open()).toBe(3))
  await router.navigate({ to: '/settings/secrets' })
  await waitFor(() => expect(open()).toBe(0))
})

test('a change loads again what it affects before it answers, and nothing else', async () => {
  const org = await newOrg()
  await org.deploy({ format: 1, slug: 'desk' })
  await org.ok('PUT', '/agents/desk/triggers/daily', { kind: 'schedule', cron: '0 0 29 2 *', input: {} })
  await openStudio(org.admin, '/agents/desk/triggers')
  const isOn = await screen.findByRole('switch', { name: 'daily is on' })
  const { client } = await import('../../src/api/trpc.ts')
  const calls = recordCalls()

  await client.triggers.enable.mutate({ slug: 'desk', name: 'daily', enabled: false })
  expect(calls.answered).toContain('triggers.list')
  // The page and its header show these too.
  for (const unrelated of ['agents.list', 'agents.get', 'agents.revision']) expect(calls.sent).not.toContain(unrelated)
  await waitFor(() => expect(isOn).not.toBeChecked())
})

test("a change reaches other routers' queries: the secrets' users, and the audit log", async () => {
  const org = await newOrg()
  await org.ok('PUT', '/secrets/CRM', { value: 'a long enough value' })
  const { router } = await openStudio(org.admin, '/settings/secrets')
  const row = await screen.findByRole('row', { name: /CRM/ })
  expect(row).toHaveTextContent('No agent')
  const { client } = await import('../../src/api/trpc.ts')
  const steps = [{ name: 'call', kind: 'http', url: 'http://127.0.0.1', headers: { key: '<<secret.CRM>>' } }]

  await client.agents.saveDraft.mutate({ slug: 'desk', draft: { format: 1, slug: 'desk', steps }, version: null })
  await waitFor(() => expect(row).toHaveTextContent('desk'))

  await router.navigate({ to: '/settings/audit' })
  await screen.findByRole('row', { name: /Secret changed/ })
  await client.agents.deploy.mutate({ slugs: ['desk'] })
  await screen.findByRole('row', { name: /Agent deployed/ })
})
