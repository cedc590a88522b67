import { screen, within } from '@testing-library/react'
import { expect, test } from 'vitest'
import { newOrg, openStudio } from '../support/studio.tsx'

const rowsOf = async (name) =>
  within(await screen.findByRole('table', { name }))
    .getAllByRole('row')
    .slice(1)

test('a revoked key moves to a list of its own, and the audit log says which key went with an agent', async () => {
  const org = await newOrg()
  await org.deploy({ format: 1, slug: 'desk' })
  const gone = await org.admin.trpc.keys.create.mutate({ name: 'CI', agents: ['desk'] })
  const kept = await org.admin.trpc.keys.create.mutate({ name: 'CI' })
  await org.admin.trpc.agents.delete.mutate({ slug: 'desk' })

  const label = `CI (…${gone.id.slice(-4)})`

  const { user } = await openStudio(org.admin, '/settings/keys')
  const [revoked, ...others] = await rowsOf('Revoked keys')
  expect({ others, text: revoked.textContent }).toEqual({ others: [], text: expect.stringContaining(gone.prefix) })
  expect(within(revoked).queryByRole('button')).toBeNull()
  expect(within(revoked).getByRole('link', { name: `Runs of ${label}` }).href).toContain(`startedBy=${gone.id}`)
  expect((await rowsOf('API keys'))[0].textContent).toContain(kept.prefix)

  await user.click(screen.getByRole('link', { name: 'Audit log' }))
  const [deleted, keyRevoked] = (await rowsOf('Audit log')).map(({ textContent }) => textContent)
  expect(deleted).toContain(`Took with it 1 revisionAPI keys revoked ${label}`)
  expect(keyRevoked).toContain(`${label}Begins with ${gone.prefix}Reason Its only agent, desk, was deleted`)
})
