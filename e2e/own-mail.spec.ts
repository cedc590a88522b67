import { lacksMailpit, startMailpit } from '../packages/connectors/test/support/mailpit.ts'
import { expect, test } from './support/index.ts'

const GUEST = { email: 'guest@example.com', password: 'the password of a guest' }

test.skip(Boolean(lacksMailpit), 'It needs Mailpit')

let mailpit
test.beforeAll(async () => {
  mailpit = await startMailpit('--smtp-allowed-recipients', '@example\\.com$')
})
test.afterAll(() => mailpit.stop())

async function linkInMail(position: number) {
  await expect.poll(() => mailpit.mailsTo(GUEST.email)).toHaveLength(position + 1)
  return (await mailpit.mailsTo(GUEST.email))[position].Text.match(/http\S+/)[0]
}

test('someone is invited by mail, forgets their password, and sets a new one by mail', async ({ page, guest, api }) => {
  await guest.goto('/')
  await guest.getByRole('link', { name: 'Forgot your password?' }).click()
  await expect(guest.getByText('Ask whoever runs this Skein server')).toBeVisible()

  await api.call('PUT', '/connections/shop', { kind: 'smtp', url: '<<secret.SMTP_URL>>', from: 'shop@example.com' })
  await page.goto('/settings/members')
  const dialog = page.getByRole('dialog')
  await expect(page.getByText('The connection shop is for agents only')).toBeVisible()
  await page.getByRole('button', { name: 'Add a mail server' }).click()
  await dialog.getByLabel('Name').fill('mail')
  await dialog.getByLabel('Address').fill(`smtp://127.0.0.1:${mailpit.port}`)
  await dialog.getByLabel('From').fill('skein@example.com')
  await dialog.getByRole('button', { name: 'Save' }).click()
  await dialog.waitFor({ state: 'detached' })
  await page.getByRole('button', { name: 'Invite' }).click()
  await dialog.getByLabel('Email').fill('guest@refused.example')
  await dialog.getByRole('button', { name: 'Use it' }).click()
  await dialog.getByRole('button', { name: 'Send invitation' }).click()
  await expect(dialog.getByRole('alert')).toContainText('The invitation was not mailed')
  await expect(dialog.getByRole('figure', { name: 'Invitation link' })).toContainText('/join#')
  await dialog.getByRole('button', { name: 'Done' }).click()

  await page.getByRole('button', { name: 'Invite' }).click()
  await dialog.getByLabel('Email').fill(GUEST.email)
  await dialog.getByRole('button', { name: 'Send invitation' }).click()
  await expect(dialog).toContainText(`The mail server took the invitation for ${GUEST.email}`)
  await guest.goto(await linkInMail(0))
  await guest.getByLabel('Name').fill('Guest')
  await guest.getByLabel('Password').fill(GUEST.password)
  await guest.keyboard.press('Enter')
  await expect(guest.getByRole('heading', { name: 'Agents' })).toBeVisible()

  await guest.context().clearCookies()
  await guest.goto('/')
  await guest.getByRole('link', { name: 'Forgot your password?' }).click()
  await guest.getByRole('heading', { name: 'Forgot your password?' }).waitFor()
  await guest.getByLabel('Email').fill(GUEST.email)
  await guest.keyboard.press('Enter')
  await expect(guest.getByRole('heading', { name: 'Look in your mail' })).toBeVisible()
  const link = await linkInMail(1)
  await guest.goto(link)
  await guest.getByLabel('New password').fill('one that I will remember')
  await guest.keyboard.press('Enter')
  await expect(guest.getByRole('heading', { name: 'Agents' })).toBeVisible()
  await guest.goto(link)
  await expect(guest.getByRole('heading', { name: 'This link cannot be used' })).toBeVisible()

  await page.goto('/settings/connections')
  await page.getByRole('button', { name: 'Delete mail' }).click()
  await expect(dialog).toContainText('The mail for invitations and forgotten passwords')
  await expect(dialog.getByRole('button', { name: 'Delete' })).toBeDisabled()
})
