import { pdfOf } from '../packages/connectors/test/support/documents.ts'
import { scriptedModel } from '../packages/connectors/test/support/scripted-model.ts'
import { expect, test } from './support/index.ts'

const pdf = async (name, pages) => ({ name, mimeType: 'application/pdf', buffer: await pdfOf(pages) })

test('upload a PDF, and get an answer that cites it', async ({ page, api }) => {
  await page.goto('/knowledge')
  await page.getByRole('button', { name: 'New collection' }).click()
  await page.getByRole('dialog').getByLabel('Name').fill('handbook')
  await page.getByRole('button', { name: 'Create' }).click()

  const chooser = page.waitForEvent('filechooser')
  await page.getByRole('button', { name: 'Choose files' }).click()
  await (await chooser).setFiles([
    await pdf('scan.pdf', ['']),
    await pdf('policy.pdf', ['Orders ship on weekdays.', 'A refund is paid within 14 days.']),
  ])
  await expect(page.getByRole('row', { name: /policy\.pdf/ })).toContainText('Ready')
  await expect(page.getByRole('row', { name: /scan\.pdf/ })).toContainText('scan.pdf has no text')

  await page.getByLabel('Try a search').fill('refunds')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('list', { name: 'Passages' })).toContainText('A refund is paid within 14 days.')
  const download = page.waitForEvent('download')
  await page.getByRole('link', { name: 'policy.pdf, page 2' }).click()
  expect((await download).suggestedFilename()).toBe('policy.pdf')

  // The stand-in can cite only what the tool gave it.
  const model = await scriptedModel(({ messages, tools }) => {
    const result = messages.find(({ role }) => role === 'tool')
    if (!result) return { calls: [[tools[0].function.name, { query: 'When is a refund paid?' }]] }
    const [{ text, source }] = JSON.parse(result.content).passages
    return { text: `${text} (${source})` }
  })
  try {
    await api.putModel('reader', model.config)
    const tools = [{ kind: 'knowledge', knowledge: 'handbook' }]
    await api.deploy({
      format: 1,
      slug: 'librarian',
      inputs: { question: { type: 'string' } },
      steps: [{ name: 'ask', kind: 'llm', model: 'reader', prompt: '<<input.question>>', tools }],
      outputs: { answer: '<<step.ask.output>>' },
    })
    const run = await api.execute('librarian', { question: 'How long do refunds take?' })
    await page.goto(`/runs/${run.id}`)
    await expect(page.getByText('A refund is paid within 14 days. (policy.pdf, page 2)').first()).toBeVisible()
  } finally {
    await model.close()
  }

  await page.goto('/knowledge')
  await page.getByRole('button', { name: 'Delete collection' }).click()
  await expect(page.getByRole('dialog')).toContainText(/It cannot be deleted.*librarian/)
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Delete' })).toBeDisabled()
})
