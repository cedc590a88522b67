import { screen, within } from '@testing-library/react'
import { expect, test } from 'vitest'
import { newOrg, openStudio } from '../support/studio.tsx'

test('a new agent whose slug a colleague has just taken is refused, and theirs stays', async () => {
  const org = await newOrg()
  await org.deploy({ format: 1, slug: 'first' })
  const { user } = await openStudio(org.admin, '/agents')
  await user.click(await screen.findByRole('button', { name: 'New agent' }))
  const dialog = within(await screen.findByRole('dialog'))
  await user.type(dialog.getByLabelText('Name'), 'Triage')

  const colleague = await org.member('builder')
  await colleague.trpc.agents.create.mutate({ slug: 'triage', name: 'Theirs' })
  await user.click(dialog.getByRole('button', { name: 'Create agent' }))

  expect(await dialog.findByText(/There is already an agent triage/)).toBeVisible()
  expect((await org.admin.trpc.agents.get.query({ slug: 'triage' })).name).toBe('Theirs')
})
