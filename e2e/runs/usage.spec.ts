import { agent, ask, call, choose, expect, test } from './support.ts'

test('the dearest step is found, and leads to its runs', async ({ page, api, model }) => {
  // Every call takes 100 input tokens, so it costs $1 on `fast` and $10 on `dear`.
  await api.putModel('fast', { ...model.config, price: { inputPerMTok: 10_000, outputPerMTok: 0 } })
  await api.putModel('dear', { ...model.config, price: { inputPerMTok: 100_000, outputPerMTok: 0 } })
  model.script = ({ messages: [{ content }] }) => (content === 'broken' ? { status: 400 } : { text: content })
  await page.goto('/usage')
  await expect(page.getByText('Nothing was used in this period')).toBeVisible()

  await api.deploy(
    agent('writer', [ask('write', '<<input.text>>', { model: 'dear' })]),
    agent('desk', [ask('sort', '<<input.text>>'), call('reply', 'writer', '<<step.sort.output>>')]),
  )
  for (const text of ['one', 'two', 'broken']) await api.execute('desk', { text })
  await page.reload()
  await expect(page.getByRole('button', { name: 'Cost $22.00' })).toBeVisible()

  await choose(page.getByRole('combobox', { name: 'Group' }), 'By step')
  const steps = page.getByRole('table', { name: 'Usage by step' }).getByRole('row')
  await expect(steps).toHaveText([/Step/, /^writer › write20.*\$20\.0091%$/, /^desk › sort21.*\$2\.009%$/])
  await page.getByRole('button', { name: 'Failed calls 1' }).click()
  await expect(steps.nth(1)).toContainText('desk › sort')

  const runs = page.getByRole('table', { name: 'Runs' }).getByRole('row')
  await page.getByRole('link', { name: 'writer › write' }).click()
  await expect(runs.filter({ hasText: 'called by desk › reply' })).toHaveCount(2)
  await expect(page.getByRole('button', { name: 'Clear: Step write called a model' })).toBeVisible()

  await page.goBack()
  await choose(page.getByRole('combobox', { name: 'Group' }), 'By key, trigger or person')
  await page.getByRole('table', { name: 'Usage by key' }).getByRole('link', { name: '1', exact: true }).click()
  await expect(runs).toHaveText([/Status/, /Failed.*broken/])
  await expect(page.getByRole('combobox', { name: 'Started by' })).not.toContainText('anyone')
})

test('a cost that leaves calls out says so', async ({ page, api, model }) => {
  await api.putModel('unpriced', { ...model.config, price: undefined })
  await api.deploy(agent('desk', [ask('sort', 'hi'), ask('guess', 'hi', { model: 'unpriced' })]))
  await api.execute('desk', { text: '' })
  await page.goto('/usage?by=model')
  await expect(page.getByText('The cost of 1 model call is not known')).toBeVisible()
  await expect(page.getByRole('button', { name: 'Cost ≥$0.0002' })).toBeVisible()
  await expect(page.getByRole('row', { name: /^unpriced/ })).toContainText('no price')
})
