import { exec } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { promisify } from 'node:util'
import { expect, test } from '../support/index.ts'
import { greeter, notifier } from './agents.ts'

test("the API tab's curl line works with a new key, until that is revoked", async ({ page, api }) => {
  await api.deploy(greeter())
  await page.goto('/agents/greeter/api')
  await page.getByRole('button', { name: 'New API key' }).click()
  await page.getByLabel('Name').fill('Website')
  await page.keyboard.press('Enter')
  const key = await page.getByRole('figure', { name: 'API key' }).innerText()
  await page.getByRole('button', { name: 'Done' }).click()
  await page.getByRole('button', { name: 'Copy Request', exact: true }).click()
  const command = await page.evaluate(() => navigator.clipboard.readText())

  const env = { PATH: process.env.PATH, SKEIN_API_KEY: key.trim() }
  const curl = async () => JSON.parse((await promisify(exec)(command, { env })).stdout)
  expect(await curl()).toMatchObject({ status: 'succeeded', output: { text: 'Hello, text' } })
  const chat = await page.getByRole('figure', { name: 'Chat request' }).innerText()
  const { choices } = JSON.parse((await promisify(exec)(chat, { env })).stdout)
  expect(choices[0].message.content).toBe('Hello, Hello')
  expect((await api.request('PUT', '/secrets/X', { value: 'x' }, env.SKEIN_API_KEY)).status).toBe(403)

  await page.getByRole('link', { name: 'API keys' }).click()
  await expect(page.getByRole('row', { name: 'Website' })).toContainText('Run agents, Read runs')
  await expect(page.locator('body')).not.toContainText(env.SKEIN_API_KEY)
  await page.getByRole('button', { name: 'Revoke Website' }).click()
  await expect(page.getByRole('dialog')).toHaveAccessibleName(/^Revoke Website \(…\w{4}\)\?$/)
  await page.getByRole('button', { name: 'Revoke', exact: true }).click()
  await expect(page.getByRole('dialog')).toHaveCount(0)
  expect(await curl()).toMatchObject({ status: 401 })
})

test('a secret is set, replaced and deleted, shows its users, and never comes back', async ({ page, api }) => {
  const received: unknown[] = []
  const service = createServer((request, response) => {
    received.push(request.headers.authorization)
    response.end('ok')
  })
  await once(service.listen(0, '127.0.0.1').unref(), 'listening')
  const answers: Promise<string>[] = []
  page.on('response', (response) => response.url().includes('/trpc/secrets') && answers.push(response.text()))

  await page.goto('/settings/secrets')
  await expect(page.getByText('No secrets yet')).toBeVisible()
  await page.getByRole('button', { name: 'New secret' }).click()
  await page.getByLabel('Name').fill('CRM_TOKEN')
  await page.getByLabel('Value').fill('first-hidden-value')
  await page.getByRole('button', { name: 'Save secret' }).click()
  await expect(page.getByRole('row', { name: 'CRM_TOKEN' })).toContainText('No agent')
  await api.deploy(notifier(`http://127.0.0.1:${service.address().port}/`))
  await api.execute('notifier')

  await page.getByRole('button', { name: 'Replace CRM_TOKEN' }).click()
  await expect(page.getByLabel('Value')).toHaveValue('')
  await page.getByLabel('Value').fill('second-hidden-value')
  await page.getByRole('button', { name: 'Save secret' }).click()
  await expect(page.getByRole('row', { name: 'CRM_TOKEN' })).toContainText('notifier')
  await api.execute('notifier')
  service.close()
  expect(received).toEqual(['Bearer first-hidden-value', 'Bearer second-hidden-value'])
  expect((await Promise.all(answers)).join()).not.toContain('hidden-value')

  await page.getByRole('button', { name: 'Delete CRM_TOKEN' }).click()
  await expect(page.getByRole('dialog')).toContainText(/will fail without it\s*The live agent notifier/)
  await page.getByRole('button', { name: 'Delete', exact: true }).click()
  await expect(page.getByText('No secrets yet')).toBeVisible()
})
