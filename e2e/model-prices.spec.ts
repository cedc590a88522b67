import { cachingAnthropic } from '../packages/connectors/test/support/caching-anthropic.ts'
import { choose, expect, test } from './support/index.ts'

test("a known model shows the table's price and window, until others are typed", async ({ page, api }) => {
  const anthropic = await cachingAnthropic(() => ({ text: 'Hello' }))
  await page.goto('/settings/models')
  await page.getByRole('button', { name: 'Add model' }).click()
  const dialog = page.getByRole('dialog')
  await dialog.getByLabel('Name').fill('claude')
  await choose(dialog.getByLabel('Provider'), 'Anthropic')
  await dialog.getByLabel('Model ID').fill('claude-sonnet-4-5')
  await expect(dialog.getByLabel('Input price')).toHaveAttribute('placeholder', '3')
  await expect(dialog).toContainText('Above 200,000 input tokens: $6 in, $22.5 out')

  await dialog.getByRole('button', { name: 'Advanced' }).click()
  await dialog.getByLabel('Address').fill(anthropic.url)
  await expect(dialog).toContainText('Skein knows none for this model at this host')
  await dialog.getByLabel('This is a proxy of Anthropic').check()
  await expect(dialog.getByLabel('Context window')).toHaveAttribute('placeholder', '200,000')
  await dialog.getByRole('button', { name: 'Save' }).click()
  const row = page.getByRole('row', { name: /claude/ })
  await expect(row).toContainText(/From \$3 in, \$15 out\s*genai-prices [\d.]+\s*200,000/)
  await row.getByRole('button', { name: 'Test claude' }).click()
  await expect(page.getByText('claude works')).toBeVisible()

  const system = 'Be exact. '.repeat(600)
  const ask = { name: 'ask', kind: 'llm', model: 'claude', system, prompt: 'Hi', tools: [{ kind: 'memory' }] }
  await api.deploy({ format: 1, slug: 'cached', steps: [ask] })
  await api.execute('cached')
  const run = await api.execute('cached')
  await page.goto(`/runs/${run.id}?span=2`)
  await expect(page.getByRole('region', { name: 'Span claude' })).toContainText(/Cached input\s*1,\d+ read, 0 written/)

  await page.goto('/settings/models')
  await page.getByRole('button', { name: 'Edit claude' }).click()
  await dialog.getByLabel('Cache read').fill('0.2')
  await expect(dialog.getByRole('button', { name: 'Save' })).toBeDisabled()
  await dialog.getByLabel('Input price').fill('2')
  await dialog.getByLabel('Output price').fill('10')
  await dialog.getByLabel('Context window').fill('50000')
  await dialog.getByRole('button', { name: 'Save' }).click()
  await expect(row).toContainText(/\$2 in, \$10 out\s*Set here\s*50,000/)
  const { models } = await api.call('GET', '/models')
  expect(models.find(({ name }) => name === 'claude').price).toEqual({
    inputPerMTok: 2,
    outputPerMTok: 10,
    cacheReadPerMTok: 0.2,
  })
  await anthropic.close()
})
