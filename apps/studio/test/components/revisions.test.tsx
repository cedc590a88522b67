import { screen, waitFor, within } from '@testing-library/react'
import { expect, test } from 'vitest'
import { newOrg, openStudio } from '../support/studio.tsx'

const desk = (name, more = {}) => ({ format: 1, slug: 'desk', name, ...more })
const button = (name) => screen.findByRole('button', { name })

/** r1 is deployed, and r2 is a canary. */
async function withCanary(more = {}, percent = 10) {
  const org = await newOrg()
  const draft = (...agents) => org.ok('POST', '/agents:import', { agents })
  await org.deploy(desk('One'))
  await draft(desk('Two', more))
  await org.ok('POST', '/agents/desk:canary', { percent })
  const withdraw = () => org.ok('POST', '/agents/desk:canary', { percent: 0 })
  return { org, draft, withdraw, live: () => org.ok('GET', '/agents/desk') }
}

async function openDeploy(org) {
  const studio = await openStudio(org.admin, '/agents/desk')
  await studio.user.click(await button('Deploy…'))
  const dialog = within(await screen.findByRole('dialog'))
  await dialog.findByText(/since r1/, { selector: 'h3' })
  return { ...studio, dialog }
}

test('an open tab does not promote a canary that was withdrawn', async () => {
  const { org, withdraw, live } = await withCanary()
  const { user } = await openStudio(org.admin, '/agents/desk/revisions')
  const promote = await button('Promote r2')
  await withdraw()
  await user.click(promote)
  expect(await screen.findByRole('dialog')).toHaveTextContent('Now r1 is deployed, and there is no canary.')
  await screen.findByText('withdrawn canary')
  expect((await live()).deployed).toBe(1)
})

test('a withdrawn canary is no rollback, and is deployed only after a question', async () => {
  const { org, withdraw, live } = await withCanary()
  await withdraw()
  await org.deploy(desk('Three'))
  const { user } = await openStudio(org.admin, '/agents/desk/revisions')
  const rollbacks = await screen.findAllByRole('button', { name: /^Roll back/ })
  expect(rollbacks.map((each) => each.getAttribute('aria-label'))).toEqual(['Roll back to r1'])
  expect(screen.getByRole('combobox', { name: 'Compare from' })).toHaveTextContent('r1')

  await user.click(await button('Deploy r2…'))
  expect((await live()).deployed).toBe(3)
  await user.click(await button('Deploy r2'))
  await user.click(await button('Back to r3'))
  await screen.findByText('Deployed desk r3')
  expect((await live()).deployed).toBe(3)
})

test('a draft that was saved behind the question is not restored over', async () => {
  const { org, draft, live } = await withCanary()
  const { user, refresh } = await openStudio(org.admin, '/agents/desk/revisions')
  await user.click(await button(/^Restore r2/))
  await draft(desk('Theirs'))
  await refresh()
  await user.click(await button('Restore'))
  await screen.findByText(/has changed the draft of desk/)
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull())
  expect((await live()).name).toBe('Theirs')
})

test('a canary whose runs all hang does not show 0% failed', async () => {
  const { org } = await withCanary({ steps: [{ name: 'wait', kind: 'approval', message: 'Sure?' }] }, 100)
  await org.ok('POST', '/agents/desk:execute', {})
  await openStudio(org.admin, '/agents/desk/revisions')
  const row = await screen.findByRole('row', { name: /r2 canary/ })
  expect(row).toHaveTextContent(/1 going.*None has finished/)
  expect(row).not.toHaveTextContent('(0%)')
})

test("an open tab says when its canary's share is no longer the live one, and shows that when asked", async () => {
  const { org } = await withCanary()
  const { user } = await openStudio(org.admin, '/agents/desk/revisions')
  const row = await screen.findByRole('row', { name: /r2 canary 10%/ })
  await org.ok('POST', '/agents/desk:canary', { percent: 75 })
  const show = await button('Show what is live')
  expect(row).toHaveTextContent('10%')
  await user.click(show)
  await waitFor(() => expect(row).toHaveTextContent('75%'))
  expect(screen.queryByText(/these shares are out of date/)).toBeNull()
})

test('the charts compare revisions as the canary does: without re-runs, and with the runs that hang', async () => {
  const { org } = await withCanary({ steps: [{ name: 'wait', kind: 'approval', message: 'Sure?' }] }, 100)
  await org.ok('POST', '/agents/desk:execute', {})
  const { id } = await org.ok('POST', '/agents/desk/1:execute', {})
  await org.ok('POST', `/runs/${id}:replay`, { revision: 1 })
  const { user } = await openStudio(org.admin, '/agents/desk/runs')
  await user.click(await screen.findByRole('tab', { name: 'Charts' }))
  const table = within(await screen.findByRole('table', { name: 'By revision' }))
  expect(table.getByRole('row', { name: /^r2/ })).toHaveTextContent(/1 going.*None has finished/)
  expect(table.getByRole('row', { name: /^r1/ })).toHaveTextContent('0 of 1 (0%)')
})

test('ticking another agent does not turn a canary into a full release', async () => {
  const { org, draft, live } = await withCanary()
  await draft({ format: 1, slug: 'front', steps: [{ name: 'ask', kind: 'subagent', agent: 'desk' }] }, desk('Three'))
  const { user, dialog } = await openDeploy(org)
  await user.click(dialog.getByRole('switch', { name: 'As a canary' }))
  await user.click(dialog.getByRole('checkbox', { name: /front/ }))
  expect(dialog.getByRole('switch', { name: 'As a canary' })).toBeChecked()
  expect(dialog.getByText(/A canary is of one agent alone/)).toBeVisible()
  expect(dialog.getByRole('button', { name: 'Start canary' })).toHaveAttribute('aria-disabled', 'true')
  expect((await live()).deployed).toBe(1)
})

test('a draft that changes under an open preview is deployed only once that was acknowledged', async () => {
  const { org, draft, live } = await withCanary()
  await draft(desk('Mine'))
  const { user, dialog, refresh } = await openDeploy(org)
  await draft(desk('Theirs'))
  await refresh()
  const looked = await button('I have looked')
  expect(dialog.getByRole('button', { name: 'Deploy r3' })).toHaveAttribute('aria-disabled', 'true')
  await user.click(looked)
  await user.click(dialog.getByRole('button', { name: 'Deploy r3' }))
  await waitFor(async () => expect((await live()).deployed).toBe(3))
})
