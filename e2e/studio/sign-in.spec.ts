import { expect, OWNER, runCommand, test } from '../support/index.ts'

test.describe('on the first visit', () => {
  test.use({ byCommand: true, signedIn: false, serverEnv: { SKEIN_ADMIN_KEY: undefined } })

  test('the owner and the organization are made, and later visits ask to sign in', async ({ page }) => {
    await page.goto('/')
    await page.getByLabel('Name').fill(OWNER.name)
    await page.getByLabel('Email').fill(OWNER.email)
    await page.getByLabel('Password').fill(OWNER.password)
    await page.getByLabel('Organization').fill('Société Exemple')
    await page.getByRole('button', { name: 'Create account' }).click()
    await expect(page.getByRole('link', { name: 'Support router' })).toBeVisible()

    await runCommand(page, 'Sign out')
    await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible()
    await page.goto('/agents/support-router/api')
    await page.getByLabel('Email').fill(OWNER.email)
    await page.getByLabel('Password').fill('not the password')
    await page.keyboard.press('Enter')
    await expect(page.getByRole('alert')).toHaveText('The email or the password is wrong')
    await page.getByLabel('Password').fill(OWNER.password)
    await page.keyboard.press('Enter')
    await expect(page.getByRole('figure', { name: 'Request', exact: true })).toContainText(
      '/v1/societe-exemple/agents/',
    )
  })
})

test('an expired sign-in is asked for in place, and the held change goes through', async ({ page, context }) => {
  await page.goto('/settings/secrets')
  await page.getByRole('button', { name: 'New secret' }).click()
  await page.getByLabel('Name').fill('CRM_TOKEN')
  await page.getByLabel('Value').fill('a value')
  // It expires as the change leaves, so that no refresh in the background notices first.
  await page.route('**/trpc/secrets.put', (route) => context.clearCookies().then(() => route.continue()), { times: 1 })
  await page.keyboard.press('ControlOrMeta+Enter')

  const dialog = page.getByRole('dialog', { name: 'Your sign-in has expired' })
  await dialog.getByLabel('Password').fill(OWNER.password)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('row', { name: 'CRM_TOKEN' })).toBeVisible()
  await expect(page.getByRole('dialog')).toHaveCount(0)
})
