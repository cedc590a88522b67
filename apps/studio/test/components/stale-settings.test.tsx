import { act, fireEvent, screen, waitFor, within } from '@testing-library/react'
import { expect, inject, test } from 'vitest'
import { newOrg, openStudio } from '../support/studio.tsx'

const button = (name) => screen.findByRole('button', { name })
const refusal = async () => within(await screen.findByRole('dialog')).findByRole('alert')
const schedule = (cron) => ({ kind: 'schedule', cron })

async function withAgent() {
  const org = await newOrg()
  await org.deploy({ format: 1, slug: 'desk' })
  return org
}

test('a double click on Create key makes one key, which stays on screen', async () => {
  const org = await newOrg()
  const { user } = await openStudio(org.admin, '/settings/keys')
  await user.click(await button('New API key'))
  await user.type(screen.getByLabelText('Name'), 'twice')
  await user.dblClick(await button('Create key'))
  await screen.findByRole('dialog', { name: 'Copy your key now' })
  expect((await org.admin.trpc.keys.list.query()).filter(({ name }) => name === 'twice')).toHaveLength(1)
})

test("a new secret does not replace a colleague's", async () => {
  const org = await newOrg()
  const { user } = await openStudio(org.admin, '/settings/secrets')
  await screen.findByText('No secrets yet')
  await user.click(await button('New secret'))
  await user.type(screen.getByLabelText('Name'), 'TOKEN')
  await user.type(screen.getByLabelText('Value'), 'mine')
  await org.ok('PUT', '/secrets/TOKEN', { value: 'theirs' })
  const theirs = await org.ok('GET', '/secrets')
  await user.click(await button('Save secret'))
  expect(await refusal()).toHaveTextContent('The secret TOKEN already exists')
  expect(await org.ok('GET', '/secrets')).toEqual(theirs)
})

test.each([
  ['new', 'New schedule', 'nightly', 'already exists'],
  ['edited', 'Edit daily', 'daily', 'was changed after you loaded it'],
])(
  "a schedule that is %s does not replace a colleague's that was loaded behind the dialog",
  async (kind, opener, name, words) => {
    const org = await withAgent()
    await org.ok('PUT', '/agents/desk/triggers/daily', schedule('0 9 1 1 *'))
    const { user, refresh } = await openStudio(org.admin, '/agents/desk/triggers')
    await user.click(await button(opener))
    if (kind === 'new') await user.type(screen.getByLabelText('Name'), name)
    await org.ok('PUT', `/agents/desk/triggers/${name}`, schedule('5 5 1 1 *'))
    await refresh()
    await user.click(await button('Save schedule'))
    expect(await refusal()).toHaveTextContent(words)
    expect((await org.ok('GET', '/agents/desk/triggers')).triggers).toContainEqual(
      expect.objectContaining({ name, cron: '5 5 1 1 *' }),
    )
  },
)

test('pausing an outgoing webhook from an old row does not put its old address back', async () => {
  const org = await newOrg()
  await org.ok('PUT', '/webhooks/ops', { url: 'http://127.0.0.1/old' })
  const { user } = await openStudio(org.admin, '/settings/webhooks')
  const toggle = await screen.findByRole('switch', { name: 'ops is on' })
  await org.ok('PUT', '/webhooks/ops', { url: 'http://127.0.0.1/new' })
  await user.click(toggle)
  await screen.findByText(/The webhook ops was changed/)
  expect((await org.ok('GET', '/webhooks')).webhooks).toMatchObject([{ url: 'http://127.0.0.1/new', enabled: true }])
})

test('an edited model replaces a newer edit only once the person was told of it', async () => {
  const org = await newOrg()
  const { user } = await openStudio(org.admin, '/settings/models')
  await user.click(await button('Edit simulated'))
  await org.ok('PUT', '/models/simulated', { provider: 'simulated', model: 'theirs' })
  await user.click(await button('Save'))
  expect(await refusal()).toHaveTextContent('The model simulated was changed')
  const saved = async () => (await org.ok('GET', '/models')).models[0].model
  expect(await saved()).toBe('theirs')
  await user.click(await button('Save anyway'))
  await waitFor(async () => expect(await saved()).toBe('simulated'))
})

test('what was typed into a refused form can still be saved', async () => {
  const org = await newOrg()
  await org.ok('PUT', '/webhooks/ops', { url: 'http://127.0.0.1/old' })
  const { user } = await openStudio(org.admin, '/settings/webhooks')
  await user.click(await button('Edit ops'))
  await user.type(screen.getByLabelText('URL'), '/mine')
  await org.ok('PUT', '/webhooks/ops', { url: 'http://127.0.0.1/theirs' })
  await user.click(await button('Save webhook'))
  expect(await refusal()).toHaveTextContent('The webhook ops was changed')
  await user.click(await button('Save anyway'))
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull())
  expect((await org.ok('GET', '/webhooks')).webhooks).toMatchObject([{ url: 'http://127.0.0.1/old/mine' }])
})

test('Save anyway does not pass over a change that came after the refusal', async () => {
  const org = await newOrg()
  await org.ok('PUT', '/webhooks/ops', { url: 'http://127.0.0.1/old' })
  const { user } = await openStudio(org.admin, '/settings/webhooks')
  await user.click(await button('Edit ops'))
  await org.ok('PUT', '/webhooks/ops', { url: 'http://127.0.0.1/theirs' })
  await user.click(await button('Save webhook'))
  await refusal()
  await org.ok('DELETE', '/webhooks/ops')
  await user.click(await button('Save anyway'))
  await screen.findByText(/The webhook ops was removed/)
  expect((await org.ok('GET', '/webhooks')).webhooks).toEqual([])
})

test('retention that a colleague has set is kept, and then shown', async () => {
  const org = await newOrg()
  const { user } = await openStudio(org.admin, '/settings/retention')
  await user.click(await screen.findByRole('switch', { name: /Delete old runs/ }))
  await org.ok('PUT', '/retention', { days: 365 })
  await user.click(await button('Save'))
  await screen.findByText('No run is that old yet.')
  await user.click(await button('Delete older runs'))
  await screen.findByText(/Now runs are kept for 365 days/)
  await waitFor(() => expect(screen.getByLabelText('Days to keep an ended run')).toHaveValue('365'))
})

test('a refused delivery shows on its webhook', async () => {
  const org = await withAgent()
  const { path } = await org.ok('PUT', '/agents/desk/triggers/hook', { kind: 'webhook' })
  await org.api('POST', `/hooks/${path.split('/').at(-1)}`, {})
  await openStudio(org.admin, '/agents/desk/triggers')
  expect(await screen.findByRole('row', { name: /^hook/ })).toHaveTextContent(
    /Refused a delivery.*webhook-id is missing/,
  )
})

test('new deliveries wait while the pointer is over their table', async () => {
  const org = await newOrg()
  await org.ok('PUT', '/webhooks/ops', { url: `${inject('origin')}/healthz` })
  await org.ok('POST', '/webhooks/ops:test')
  const { refresh } = await openStudio(org.admin, '/settings/webhooks')
  const table = await screen.findByRole('table', { name: 'Deliveries' })
  // As when the page is scrolled under a pointer that stands still.
  fireEvent.pointerEnter(table)
  await org.ok('POST', '/webhooks/ops:test')
  await act(() => refresh().then(() => new Promise((resolve) => setTimeout(resolve))))
  expect(within(table).getAllByText('ops')).toHaveLength(1)
  fireEvent.pointerLeave(table)
  expect(within(table).getAllByText('ops')).toHaveLength(2)
})

test("the list of triggers holds still while the pointer is on a row's switch", async () => {
  const org = await withAgent()
  await org.ok('PUT', '/agents/desk/triggers/nightly', schedule('0 9 1 1 *'))
  const { user } = await openStudio(org.admin, '/agents/desk/triggers')
  const toggle = await screen.findByRole('switch', { name: 'nightly is on' })
  await user.hover(toggle)
  await org.ok('PUT', '/agents/desk/triggers/daily', schedule('0 9 1 1 *'))
  const { queryClient } = await import('../../src/api/query-client.ts')
  act(() => queryClient.getQueryCache().onFocus())
  await waitFor(() => expect(queryClient.isFetching()).toBe(0))
  await act(() => new Promise((resolve) => setTimeout(resolve)))
  expect(screen.getAllByRole('switch')).toEqual([toggle])
  await user.unhover(toggle)
  expect(await screen.findByRole('switch', { name: 'daily is on' })).toBeVisible()
})

test("a pasted curl command's token does not replace a secret that a colleague has just made", async () => {
  const org = await newOrg()
  await org.deploy({ format: 1, slug: 'desk', steps: [{ name: 'send', kind: 'http', url: 'http://127.0.0.1/' }] })
  const { user } = await openStudio(org.admin, '/agents/desk?step=send')
  await waitFor(() => expect(screen.getByRole('textbox', { name: 'URL' })).toHaveClass('cm-content'))
  act(() => screen.getByRole('textbox', { name: 'URL' }).focus())
  await user.paste("curl http://127.0.0.1/notes -H 'Authorization: Bearer sk-0123456789'")
  const { value: name } = await screen.findByLabelText('Secret for Authorization')
  await org.ok('PUT', `/secrets/${name}`, { value: 'theirs' })
  await user.click(await button('Save and fill the form'))
  expect(await refusal()).toHaveTextContent(`The secret ${name} already exists`)
})

test.each([
  ['/settings/secrets', '/secrets/ops', (word) => ({ value: word })],
  ['/settings/models', '/models/ops', (word) => ({ provider: 'simulated', model: word })],
  ['/settings/webhooks', '/webhooks/ops', (word) => ({ url: `http://127.0.0.1/${word}` })],
])('on %s, a stale deletion closes its question, and the next one goes through', async (page, path, bodyOf) => {
  const org = await newOrg()
  await org.ok('PUT', path, bodyOf('old'))
  const { user } = await openStudio(org.admin, page)
  async function deleteIt(meanwhile = async () => {}) {
    await user.click(await button('Delete ops'))
    await meanwhile()
    await waitFor(async () => expect(await button('Delete')).not.toHaveAttribute('aria-disabled'))
    await user.click(await button('Delete'))
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull())
  }
  await deleteIt(() => org.ok('PUT', path, bodyOf('theirs')))
  await screen.findByText(/ops was changed after you loaded it/)
  await deleteIt()
  expect(screen.queryByRole('button', { name: 'Delete ops' })).toBeNull()
})
