import { screen, waitFor, within } from '@testing-library/react'
import { expect, test } from 'vitest'
import { newOrg, openStudio } from '../support/studio.tsx'

const string = { type: 'string' }
const button = (name) => screen.findByRole('button', { name })
const dialog = () => screen.findByRole('dialog')
const desk = { format: 1, slug: 'desk', inputs: { q: string }, outputs: { answer: '<<input.q>>' } }
const front = {
  format: 1,
  slug: 'front',
  steps: [{ name: 'ask', kind: 'subagent', agent: 'desk', input: { q: 'Hi' } }],
}
const schedule = (org, input) =>
  org.ok('PUT', '/agents/desk/triggers/daily', { kind: 'schedule', cron: '0 0 29 2 *', input })
const draftOf = async (org, slug) => (await org.ok('GET', `/agents/${slug}`)).draft

async function rename(user, label, to) {
  const field = await screen.findByRole('textbox', { name: label })
  await user.clear(field)
  await user.type(field, `${to}{Enter}`)
}

async function openEntry(org) {
  const studio = await openStudio(org.admin, '/agents/desk?step=%24entry')
  await button(/^Used by/)
  return studio
}

test("the dialog that deletes an agent names its triggers, webhooks, keys and callers' drafts, and any that come later", async () => {
  const org = await newOrg()
  await org.deploy(desk)
  await org.ok('POST', '/agents:import', { agents: [front] })
  await schedule(org, { q: 'news' })
  await org.ok('PUT', '/webhooks/alerts', { url: 'http://127.0.0.1:1/', agent: 'desk', enabled: false })
  await org.admin.trpc.keys.create.mutate({ name: 'Shop', agents: ['desk'] })
  await org.admin.trpc.keys.create.mutate({ name: 'Both', agents: ['desk', 'front'] })
  const { user } = await openStudio(org.admin, '/agents')
  await user.click(await button(/desk/))
  await user.click(await screen.findByRole('menuitem', { name: /Delete/ }))

  await within(await dialog()).findByText('The schedule daily')
  for (const text of [
    /have to be changed\s*The draft of front, in ask/,
    /deleted with it\s*The schedule daily\s*The outgoing webhook alerts/,
    /are revoked\s*The API key Shop \(…\w{4}\)/,
    /other agents\s*The API key Both/,
  ]) {
    expect(await dialog()).toHaveTextContent(text)
  }

  await org.ok('PUT', '/agents/desk/triggers/late', { kind: 'webhook' })
  await user.click(await button('Delete'))
  await within(await dialog()).findByText(/nothing was deleted/)
  expect(await dialog()).toHaveTextContent('The incoming webhook late')
  await user.click(await button('Delete'))
  await screen.findByText('Deleted desk')
})

test('a secret that only an MCP server uses says so, in the list and before it is deleted', async () => {
  const org = await newOrg()
  await org.ok('PUT', '/secrets/CRM', { value: 'a long enough value' })
  await org.ok('PUT', '/mcp-servers/crm', { url: 'http://127.0.0.1:1/mcp', headers: { key: '<<secret.CRM>>' } })
  const { user } = await openStudio(org.admin, '/settings/secrets')
  const row = await screen.findByRole('row', { name: /CRM/ })
  expect(row).toHaveTextContent('The MCP server crm')
  expect(row).not.toHaveTextContent('No agent')
  await user.click(await button('Delete CRM'))
  await waitFor(async () => expect(await dialog()).toHaveTextContent(/fail without it\s*The MCP server crm/))
})

test("a second rename reaches the callers' drafts, and the schedule goes with the deploy", async () => {
  const org = await newOrg()
  await org.deploy(desk, front)
  await schedule(org, { q: 'news' })
  const { user } = await openEntry(org)
  await rename(user, 'Name of input 1', 'qestion')
  await within(await dialog()).findByText('The schedule daily')
  await user.click(await button('Rename in drafts'))
  await screen.findByText('Renamed q to qestion.')

  await rename(user, 'Name of input 1', 'question')
  const deploy = await button('Rename and deploy 2 agents')
  expect(await dialog()).not.toHaveTextContent('other edits')
  await user.click(deploy)
  await screen.findByText(/Renamed qestion to question/)
  expect((await draftOf(org, 'front')).steps[0].input).toEqual({ question: 'Hi' })
  expect((await org.ok('GET', '/agents/desk/triggers')).triggers[0].input).toEqual({ question: 'news' })
})

test("an input that was never deployed is followed into a caller's draft that names it", async () => {
  const org = await newOrg()
  await org.deploy({ format: 1, slug: 'desk' })
  await org.ok('POST', '/agents:import', { agents: [{ ...desk, inputs: { q: string, spare: string } }, front] })
  const { user } = await openEntry(org)
  await rename(user, 'Name of input 2', 'unused')
  await waitFor(async () => expect(Object.keys((await draftOf(org, 'desk')).inputs)).toEqual(['q', 'unused']))

  await rename(user, 'Name of input 1', 'question')
  await within(await dialog()).findByText('Rewrites ask.')
  await user.click(await button('Rename in drafts'))
  await screen.findByText('Renamed q to question.')
  expect((await draftOf(org, 'front')).steps[0].input).toEqual({ question: 'Hi' })
})

test('renaming a nested field rewrites its references', async () => {
  const org = await newOrg()
  const inputs = { who: { type: 'object', fields: { nm: string } } }
  await org.deploy({ ...desk, inputs, outputs: { answer: '<<input.who.nm>>' } })
  const { user } = await openEntry(org)
  await user.click(await button('Settings of who'))
  await rename(user, 'Name of field 1', 'name')
  await waitFor(async () => expect((await draftOf(org, 'desk')).outputs).toEqual({ answer: '<<input.who.name>>' }))
})

test('a rollback that stops a schedule asks first, and is no plain success', async () => {
  const org = await newOrg()
  await org.deploy({ format: 1, slug: 'desk' })
  await org.deploy(desk)
  await schedule(org, { q: 'news' })
  const { user } = await openStudio(org.admin, '/agents/desk/revisions')
  await user.click(await button('Roll back to r1'))
  expect(await dialog()).toHaveTextContent('The schedule daily does not fit')
  expect((await org.ok('GET', '/agents/desk')).deployed).toBe(2)
  await user.click(await button('Deploy r1'))
  const toast = (await screen.findByText('Deployed desk r1')).closest('li')
  expect(toast).toHaveTextContent('The schedule daily does not fit')
})

test('an agent that someone deployed while the dialog was open is not deleted', async () => {
  const org = await newOrg()
  await org.ok('POST', '/agents:import', { agents: [desk] })
  const { user, refresh } = await openStudio(org.admin, '/agents')
  await user.click(await button(/desk/))
  await user.click(await screen.findByRole('menuitem', { name: /Delete/ }))
  await dialog()
  await org.deploy(desk)
  await refresh()
  await user.click(await button('Delete'))
  await screen.findByText(/The release of desk was changed.*Now r1 is deployed/)
  expect(await draftOf(org, 'desk')).toMatchObject({ slug: 'desk' })
})
