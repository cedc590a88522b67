import { screen, waitFor, within } from '@testing-library/react'
import { expect, inject, onTestFinished, test } from 'vitest'
import { sendJson, serve } from '../../../../packages/connectors/test/support/scripted-model.ts'
import { restClient } from '../../../server/test/support/clients.ts'
import { eventsOf } from '../../../server/test/support/runs.ts'
import { ECHO, findButton, findDialog } from '../support/datasets.ts'
import { newOrg, openStudio } from '../support/studio.tsx'

const origin = () => inject('origin')

async function askBuilder({ raw }, method, params) {
  const headers = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' }
  const response = await raw('POST', '/mcp/builder', JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }), headers)
  return (await eventsOf(response).done).at(-1).data.result
}

test('the settings for a coding assistant hold an address and a new key that build, and cannot deploy', async () => {
  const org = await newOrg()
  const { user } = await openStudio(org.admin, '/settings/connections')
  await user.click(await screen.findByRole('tab', { name: 'Cursor' }))
  await user.click(await findButton('Make a key for building'))
  await user.click(await findButton('Create key'))
  await screen.findByText('Copy your key now')
  const settings = (await findDialog()).getByRole('figure', { name: 'settings for Cursor' })
  const { url, headers } = JSON.parse(settings.textContent).mcpServers['skein-builder']
  expect(url).toBe(`${location.origin}/v1/${org.slug}/mcp/builder`)

  const key = headers.Authorization.replace('Bearer ', '')
  const builder = restClient(origin, org.slug, key)
  expect((await askBuilder(builder, 'tools/list')).tools).toEqual((await askBuilder(org, 'tools/list')).tools)
  await expect(builder.deploy(ECHO)).rejects.toThrow('403')

  await user.click(await findButton('Done'))
  expect(document.body).not.toHaveTextContent(key)
})

test("a call that a builder's test holds is shown as it would be sent, and leaves once it is approved", async () => {
  const shop = await serve((_request, response) => sendJson(response, 200, {}))
  onTestFinished(shop.close)
  const org = await newOrg()
  const refund = { name: 'refund', kind: 'http', method: 'POST', url: `${shop.url}/refunds`, body: { order: 'A-17' } }
  await org.ok('POST', '/agents:import', { agents: [{ format: 1, slug: 'refunds', steps: [refund] }] })
  await askBuilder(org, 'tools/call', { name: 'test_draft', arguments: { agent: 'refunds', askPerson: true } })

  const { user } = await openStudio(org.admin, '/approvals')
  const card = within(await screen.findByRole('article'))
  expect(card.getByRole('group', { name: 'The call' })).toHaveTextContent(/refunds.*A-17/)
  expect(card.getAllByRole('textbox')).toEqual([card.getByRole('textbox', { name: 'Comment' })])
  await user.click(card.getByRole('link', { name: 'Open run' }))
  const span = within(await screen.findByRole('region', { name: 'Span refund' }))
  expect(await span.findByRole('group', { name: 'The call' })).toHaveTextContent('A-17')
  expect(shop.requests).toEqual([])

  await user.click(span.getByRole('button', { name: 'Approve' }))
  await waitFor(() => expect(shop.requests.map(({ body }) => body)).toEqual([{ order: 'A-17' }]))
})
