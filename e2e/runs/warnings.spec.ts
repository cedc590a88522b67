import { openAgent } from '../editor/canvas.ts'
import { agent, ask, call, choose, expect, line, runStatus, runTest, spanPanel, test } from './support.ts'

test('a warning shows in the test panel, leads to its span, and is found in the list', async ({ page, api, model }) => {
  model.script = ({ messages }) => ({ text: 'Do not', finish: messages[0].content === 'long' ? 'length' : 'stop' })
  const write = ask('write', '<<input.text>>', { maxOutputTokens: 4 })
  await api.deploy(
    agent('writer', [write], { text: '<<step.write.output>>' }),
    agent('main', [call('draft', 'writer', '<<input.text>>')], { text: '<<step.draft.text>>' }),
  )
  await api.execute('main', { text: 'short' })
  await openAgent(page, 'main')
  await runTest(page, { text: 'long' })
  await expect(runStatus(page)).toContainText('Succeeded with 1 warning')
  await expect(line(page, /^draft/).getByRole('img', { name: 'Succeeded with 1 warning' })).toBeVisible()
  await page.getByRole('tab', { name: 'Output' }).click()
  await page.getByRole('region', { name: 'Warnings' }).getByRole('button', { name: 'draft › write' }).click()
  await expect(spanPanel(page, 'write')).toContainText('The reply reached maxOutputTokens')

  await page.goto('/runs')
  const rows = page.getByRole('table', { name: 'Runs' }).getByRole('row').filter({ hasText: 'Succeeded' })
  await expect(rows).toHaveCount(2)
  await choose(page.getByRole('combobox', { name: 'Status' }), 'With warnings')
  await expect(rows).toHaveText([/long.*The reply reached maxOutputTokens/])
})

test('a 64-bit id keeps its digits in the form, across a reload, in the output and in a link', async ({
  page,
  api,
}) => {
  const id = '1234567890123456789'
  await api.draft(agent('main', [], { same: '<<input.id>>' }, { id: { type: 'integer' } }))
  await openAgent(page, 'main')
  await runTest(page, { id })
  await expect(runStatus(page)).toContainText('Succeeded')
  await page.reload()
  await page.getByRole('tab', { name: 'Output' }).click()
  await expect(page.getByRole('region', { name: 'Output' })).toContainText(id)
  await page.getByRole('button', { name: 'Run test' }).click()
  await expect(page.getByRole('dialog').getByLabel('id', { exact: true })).toHaveValue(id)

  await page.goto(`/runs?text=${id}`)
  await expect(page.getByRole('table', { name: 'Runs' })).toContainText(id)
})
