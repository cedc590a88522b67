import { createHash } from 'node:crypto'
import { screen } from '@testing-library/react'
import { expect, onTestFinished, test, vi } from 'vitest'
import { newOrg, openStudio } from '../support/studio.tsx'

const button = (name) => screen.findByRole('button', { name })

test('a blocked window leaves a link to the consent screen, and Back ends that consent and keeps the form', async () => {
  const open = vi.spyOn(window, 'open').mockReturnValue(null)
  onTestFinished(() => open.mockRestore())
  const org = await newOrg()
  await org.ok('PUT', '/secrets/CRM', {
    oauth: { tokenUrl: 'https://crm.invalid/token', clientId: 'app', refreshToken: 'by hand' },
  })
  const { user } = await openStudio(org.admin, '/settings/secrets')
  await user.click(await button('Connect CRM'))
  await screen.findByText(/The secret CRM exists/)
  await user.click(screen.getByLabelText('Authorization URL'))
  await user.paste('https://crm.invalid/authorize')
  await user.click(await button('Continue'))

  await screen.findByText('The browser blocked the window')
  const { href } = screen.getByRole('link', { name: 'Open in a tab' })
  expect(href).toMatch(/^https:\/\/crm\.invalid\/authorize\?.*client_id=app/)
  await user.click(await button('Back'))
  expect(screen.getByLabelText('Authorization URL')).toHaveValue('https://crm.invalid/authorize')
  const id = createHash('sha256').update(new URL(href).searchParams.get('state')).digest('hex')
  await expect
    .poll(async () => (await org.admin.trpc.oauth.status.query({ id })).status, { timeout: 20_000 })
    .toBe('failed')
})
