import { choose, OWNER } from './support/index.ts'
import { expect, logInAtProvider, SSO_CLIENT, setUpSso, signInThroughProvider, test } from './support/sso.ts'

const CONTINUE = { name: 'Continue with single sign-on' }

test('an admin sets the provider up and turns passwords off, and people come in by rule or invitation', async ({
  page,
  guest,
  provider,
  server,
}) => {
  const field = (name) => page.getByLabel(name, { exact: true })
  const press = (name) => page.getByRole('button', { name, exact: true }).click()
  await page.goto('/settings/sso')
  await expect(field('Redirect address')).toHaveValue(`${server.url}/sso/default/callback`)
  await field('Issuer').fill(provider.issuer)
  await field('Client ID').fill(SSO_CLIENT.clientId)
  await field('Client secret').fill('wrong')
  await press('Test')
  await expect(page.getByRole('alert')).toContainText("refused Skein's client ID or secret")
  await field('Client secret').fill(SSO_CLIENT.clientSecret)
  await press('Add a rule')
  await field('Domain or group').fill('editors')
  await press('Save')
  await expect(page.getByRole('group', { name: 'Rule 1' })).toContainText('Enter one whole domain')
  await choose(field('Match by'), 'Group')
  await choose(field('Role'), /^Editor/)
  await press('Save')
  await expect(field('Client secret')).toHaveValue('')
  await expect(page.getByRole('button', { name: 'Turn passwords off…' })).toBeDisabled()

  await press('Remove rule 1')
  await expect(page.getByText('Members who matched editors are removed at their next sign-in')).toBeVisible()
  await page.reload()

  await press('Sign in through the provider')
  await logInAtProvider(page, provider.add('other@example.com', { groups: ['editors'] }))
  await expect(page.getByText('Your account was not linked')).toBeVisible()
  await page.getByRole('link', { name: 'Back to Skein' }).click()
  await press('Sign in through the provider')
  await logInAtProvider(page, provider.add(OWNER.email, { name: OWNER.name }))
  await expect(page.getByRole('row', { name: OWNER.email })).toContainText('The provider or a password')
  await press('Turn passwords off…')
  await press('Turn passwords off')
  await expect(page.getByText('Passwords are off.')).toBeVisible()

  await guest.goto('/agents/support-router/api')
  await expect(guest.getByRole('heading', { name: 'Sign in to Default' })).toBeVisible()
  await expect(guest.getByLabel('Password')).toHaveCount(0)
  await guest.getByRole('button', CONTINUE).click()
  await logInAtProvider(guest, provider.add('editor@example.com', { groups: ['editors'], email_verified: false }))
  await expect(guest.getByText('has not verified your address, editor@example.com')).toBeVisible()
  await guest.getByRole('link', { name: 'Back to Skein' }).click()
  await signInThroughProvider(guest, provider.add('editor@example.com', { groups: ['editors'] }))
  await expect(guest).toHaveURL('/agents/support-router/api?org=default')
  await guest.getByRole('button', { name: /^Account/ }).click()
  await expect(guest.getByRole('menu')).toContainText('editor@example.com · editor')
  await expect(guest.getByRole('menuitem')).toHaveText([/theme/, 'Sign out'])
  await guest.getByRole('menuitem', { name: 'Sign out' }).click()
  await guest.getByRole('button', CONTINUE).waitFor()

  const invitation = await page.request.post('/trpc/team.invite', { data: { role: 'builder' } })
  await guest.goto(`/join#${(await invitation.json()).result.data.token}`)
  await expect(guest.getByRole('heading', { name: 'Join Default' })).toBeVisible()
  await expect(guest.getByLabel('Password')).toHaveCount(0)
  await signInThroughProvider(guest, provider.add('builder@example.org'))
  await page.reload()
  await expect(page.getByRole('row', { name: 'builder@example.org' })).toContainText('Builder')
})

test('someone with no password signs in again in another window, and their change goes through', async ({
  page,
  guest,
  provider,
}) => {
  await setUpSso(page, provider, [{ by: 'domain', value: 'example.com', role: 'admin' }])
  const login = provider.add('admin@example.com')
  await guest.goto('/settings/secrets')
  await signInThroughProvider(guest, login)
  await guest.getByRole('button', { name: 'New secret' }).click()
  await guest.getByLabel('Name').fill('CRM_TOKEN')
  await guest.getByLabel('Value').fill('a value')
  const context = guest.context()
  await guest.route('**/trpc/secrets.put', (route) => context.clearCookies().then(() => route.continue()), { times: 1 })
  await guest.keyboard.press('ControlOrMeta+Enter')

  const dialog = guest.getByRole('dialog', { name: 'Your sign-in has expired' })
  await expect(dialog.getByRole('button', CONTINUE)).toBeFocused()
  provider.answers['/.well-known/openid-configuration'] = { status: 503 }
  await dialog.getByRole('button', CONTINUE).click()
  await expect(dialog.getByRole('alert')).toContainText('The provider answered 503')
  await expect(dialog.getByLabel('Password')).toHaveCount(0)
  delete provider.answers['/.well-known/openid-configuration']
  const [popup] = await Promise.all([context.waitForEvent('page'), dialog.getByRole('button', CONTINUE).press('Enter')])
  await logInAtProvider(popup, login)
  await expect(guest.getByRole('row', { name: 'CRM_TOKEN' })).toBeVisible()
  await expect(guest.getByRole('dialog')).toHaveCount(0)
})
