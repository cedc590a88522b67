import { choose, expect, test } from './support/index.ts'

test('a preset fills in its address, and opens again as that host', async ({ page }) => {
  await page.goto('/settings/models')
  await page.getByRole('button', { name: 'Add model' }).click()
  const dialog = page.getByRole('dialog')
  await dialog.getByLabel('Name').fill('hosted')
  await choose(dialog.getByLabel('Provider'), 'Ollama')
  await expect(dialog.getByLabel('Address')).toHaveValue('http://localhost:11434/v1')

  await choose(dialog.getByLabel('Provider'), 'Groq')
  await dialog.getByLabel('Model ID').fill('openai/gpt-oss-120b')
  await dialog.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByRole('row', { name: /hosted/ })).toContainText(/Groq.*api\.groq\.com.*Missing/)

  await page.getByRole('button', { name: 'Edit hosted' }).click()
  await expect(dialog.getByLabel('Provider')).toHaveText('Groq')
})
