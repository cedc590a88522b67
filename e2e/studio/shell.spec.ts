import { expect, runCommand, test } from '../support/index.ts'

test('the first page loads under 300 kB of compressed script, all from its own server', async ({ page, server }) => {
  const scripts: Promise<{ responseBodySize: number }>[] = []
  const origins = new Set()
  page.on('request', (request) => origins.add(new URL(request.url()).origin))
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.request().sizes()))
  await page.goto('/')
  await expect(page.getByRole('link', { name: 'Support router' })).toBeVisible()

  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + script.responseBodySize, 0)
  test.info().annotations.push({ type: 'script bytes', description: String(bytes) })
  expect(bytes).toBeGreaterThan(0)
  expect(bytes).toBeLessThan(300_000)
  expect([...origins]).toEqual([server.url])
})

test('the palette opens pages and agents, and the chosen theme outlives a reload', async ({ page }) => {
  await page.goto('/settings/keys')
  await runCommand(page, 'Support router')
  await expect(page).toHaveURL('/agents/support-router?org=default')
  await runCommand(page, 'Secrets')
  await expect(page).toHaveTitle('Secrets · Skein')

  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(247, 247, 249)')
  await runCommand(page, 'Switch to the dark theme')
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark')
  await page.reload()
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(18, 18, 23)')
})

test('a shortcut opens a dialog, leaves typing alone, and focus returns after it', async ({ page }) => {
  await page.goto('/settings/keys')
  const revoke = page.getByRole('button', { name: 'Revoke SKEIN_ADMIN_KEY' })
  await revoke.focus()
  await page.keyboard.press('n')
  await expect(page.getByLabel('Name')).toBeFocused()
  await page.keyboard.type('nightly')
  await expect(page.getByLabel('Name')).toHaveValue('nightly')
  await page.keyboard.press('Escape')
  await expect(revoke).toBeFocused()
})

test('a page says when the server is gone, and recovers', async ({ page, server }) => {
  await page.goto('/agents')
  await page.getByRole('link', { name: 'Support router' }).waitFor()
  await page.route('**/trpc/keys.list*', (route) => route.abort())
  await page.getByRole('link', { name: 'API keys' }).click()
  await expect(page.getByRole('alert')).toContainText('The server cannot be reached')
  await server.restart()
  await page.unrouteAll()
  await page.getByRole('button', { name: 'Try again' }).click()
  await expect(page.getByRole('table', { name: 'API keys' })).toBeVisible()
})

test("the editor's header fits a small laptop", async ({ page }) => {
  await page.goto('/agents/support-router')
  for (const width of [1366, 1280, 1100]) {
    await page.setViewportSize({ width, height: 700 })
    await expect(page.getByRole('button', { name: 'Deploy…' })).toBeInViewport({ ratio: 1 })
    await page.screenshot({ path: test.info().outputPath(`${width}.png`) })
  }
})

test('an unknown address and an unknown agent each say so', async ({ page }) => {
  await page.goto('/nowhere')
  await expect(page.getByText('There is no page at this address')).toBeVisible()
  await page.goto('/agents/nobody/revisions')
  await expect(page.getByRole('alert')).toContainText('nobody')
})
