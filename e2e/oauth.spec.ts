import { CLIENT_SECRET, startProvider } from '../apps/server/test/support/oauth-provider.ts'
import { expect, test } from './support/index.ts'

// The server then sends the opener policy that it sends over HTTPS, which cuts the tie to the popup.
test.use({ extraHTTPHeaders: { 'x-forwarded-proto': 'https' }, serverEnv: { SKEIN_ALLOW_HOSTS: 'localhost' } })

test('a secret is connected through the consent screen, after a refusal and a closed window', async ({
  page,
  context,
  server,
}) => {
  // Another site than the studio's 127.0.0.1, as far as cookies go.
  const provider = await startProvider(server.url, { host: 'localhost' })
  const dialog = page.getByRole('dialog')
  const field = (name) => dialog.getByLabel(name, { exact: true })
  async function windowOf(control) {
    const [opened] = await Promise.all([context.waitForEvent('page'), control.click()])
    await expect(opened.getByRole('heading')).toHaveText('Let Skein in?')
    return opened
  }

  await page.goto('/settings/secrets')
  await page.getByRole('button', { name: 'Connect', exact: true }).click()
  await expect(field('Redirect address')).toHaveValue(`${server.url}/oauth/callback`)
  await field('Secret name').fill('CRM')
  await field('Client ID').fill('basic')
  await field('Client secret').fill(CLIENT_SECRET)
  await field('Scope').fill('openid')
  await field('Issuer').fill(provider.url)

  const denied = await windowOf(dialog.getByRole('button', { name: 'Continue' }))
  await denied.getByRole('button', { name: 'Deny' }).click()
  await expect(denied.getByText('The user said <b>no</b>')).toBeVisible()
  await expect(dialog.getByRole('alert')).toContainText('access_denied')
  await expect(field('Client secret')).toHaveValue(CLIENT_SECRET)

  await (await windowOf(dialog.getByRole('button', { name: 'Continue' }))).close()
  const tab = await windowOf(dialog.getByRole('link', { name: 'Open in a tab' }))
  await tab.getByRole('button', { name: 'Allow' }).click({ noWaitAfter: true })
  await expect(page.getByText('CRM is connected, until its token expires')).toBeVisible()
  await expect(page.getByText('Will expire')).toBeVisible()

  await page.getByRole('button', { name: 'Connect CRM again' }).click()
  await field('Scope').fill('openid offline_access')
  const again = await windowOf(dialog.getByRole('button', { name: 'Continue' }))
  await Promise.all([
    again.waitForEvent('close'),
    again.getByRole('button', { name: 'Allow' }).click({ noWaitAfter: true }),
  ])
  await page.getByRole('button', { name: 'Test CRM' }).click()
  await expect(page.getByText('CRM got a token')).toBeVisible()
  provider.stop()
})

test('an MCP server that is connected offers to connect again', async ({ page, context, server, api }) => {
  const provider = await startProvider(server.url, { host: 'localhost' })
  await api.call('PUT', '/mcp-servers/tickets', { url: provider.resource })
  await page.goto('/settings/connections')
  await page.getByRole('button', { name: 'Connect tickets', exact: true }).click()
  const [consent] = await Promise.all([
    context.waitForEvent('page'),
    page.getByRole('button', { name: 'Continue' }).click(),
  ])
  await consent.getByRole('button', { name: 'Allow' }).click({ noWaitAfter: true })
  await expect(page.getByRole('button', { name: 'Connect tickets again' })).toHaveText('Connect again')
  await expect(page.getByRole('region', { name: 'tickets' })).toContainText('Verified')
  provider.stop()
})
