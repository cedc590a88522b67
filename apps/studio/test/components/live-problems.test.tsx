import { screen, waitFor, within } from '@testing-library/react'
import { expect, onTestFinished, test } from 'vitest'
import { mcpServer } from '../../../../packages/connectors/test/support/mcp-server.ts'
import { newOrg, openStudio } from '../support/studio.tsx'

test("a tool that has gone shows on its server's card and on the live agent, until it is back", async () => {
  const tools = { find: {}, close: {} }
  const server = await mcpServer(tools)
  onTestFinished(server.close)
  const org = await newOrg()
  await org.ok('PUT', '/mcp-servers/tickets', { url: server.url })
  const steps = [{ name: 'look', kind: 'action', connection: 'tickets', operation: 'find' }]
  await org.deploy({ format: 1, slug: 'desk', steps }, { format: 1, slug: 'other' })
  delete tools.find

  const { user, router } = await openStudio(org.admin, '/settings/connections')
  const card = async () => within(await screen.findByRole('region', { name: 'tickets' }))
  const told = /desk › look.*In r1: tickets has no operation find/
  expect(await (await card()).findByRole('alert')).toHaveTextContent(told)

  await router.navigate({ to: '/agents' })
  await user.click(await screen.findByRole('button', { name: '1 problem' }))
  expect(await screen.findByRole('dialog', { name: 'Problems of desk' })).toHaveTextContent(told)

  tools.find = {}
  await router.navigate({ to: '/settings/connections' })
  await user.click(await (await card()).findByRole('button', { name: 'Test tickets' }))
  await (await card()).findByText('2 tools')
  await waitFor(() => expect(screen.queryByRole('alert')).toBeNull())
})
