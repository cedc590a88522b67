import { mcpServer } from '../packages/connectors/test/support/mcp-server.ts'
import { scriptedModel } from '../packages/connectors/test/support/scripted-model.ts'
import { test as base, choose, expect } from './support/index.ts'

const test = base.extend({
  async model({ server: _ }, use) {
    const model = await scriptedModel(({ model }) =>
      model === 'llama' ? { text: 'Hello there' } : { status: 404, message: `No model ${model}` },
    )
    await use(model)
    await model.close()
  },
  async tickets({ server: _ }, use) {
    const tickets = await mcpServer({
      search: { description: 'Find tickets by their words', annotations: { readOnlyHint: true } },
      close_ticket: { description: 'Close a ticket and tell its author' },
    })
    await use(tickets)
    await tickets.close()
  },
})

test('add a model, test it, edit it without its key, and delete it once nothing needs it', async ({
  page,
  api,
  model,
}) => {
  await page.goto('/settings/models')
  await page.getByRole('button', { name: 'Add model' }).click()
  const dialog = page.getByRole('dialog')
  await dialog.getByLabel('Name').fill('fast')
  await choose(dialog.getByLabel('Provider'), 'OpenAI-compatible')
  await dialog.getByLabel('Model ID').fill('lama')
  await dialog.getByLabel('Address').fill('no address')
  await dialog.getByLabel('API key').fill('sk-typed-once')
  await dialog.getByRole('button', { name: 'Save' }).click()
  await expect(dialog.getByLabel('Address')).toHaveAccessibleDescription(/http or https/)

  await dialog.getByLabel('Address').fill(model.url)
  await dialog.getByRole('button', { name: 'Test' }).click()
  await expect(dialog.getByRole('alert')).toContainText('No model lama')
  await dialog.getByLabel('Model ID').fill('llama')
  await dialog.getByRole('button', { name: 'Test' }).click()
  await expect(dialog.getByRole('status')).toContainText('Hello there')
  await dialog.getByRole('button', { name: 'Save' }).click()

  await page.getByRole('button', { name: 'Edit fast' }).click()
  await expect(dialog.getByLabel('API key')).toBeEmpty()
  await dialog.getByLabel('Input price').fill('0.25')
  await dialog.getByLabel('Output price').fill('2')
  await page.keyboard.press('Enter')
  const row = page.getByRole('row', { name: /fast/ })
  await expect(row).toContainText('$0.25 in, $2 out')
  await row.getByRole('button', { name: 'Test fast' }).click()
  await expect(page.getByText('fast works')).toBeVisible()
  expect(model.requests.at(-1).headers.authorization).toBe('Bearer sk-typed-once')

  const greeter = { format: 1, slug: 'greeter' }
  await api.deploy({ ...greeter, steps: [{ name: 'ask', kind: 'llm', model: 'fast', prompt: 'Hi' }] })
  await row.getByRole('button', { name: 'Delete fast' }).click()
  await expect(dialog).toContainText('The live agent greeter')
  await expect(dialog.getByRole('button', { name: 'Delete' })).toBeDisabled()
  await dialog.getByRole('button', { name: 'Cancel' }).click()
  await api.deploy(greeter)
  await row.getByRole('button', { name: 'Delete fast' }).click()
  await dialog.getByRole('button', { name: 'Delete' }).click()
  await expect(dialog).toBeHidden()
  await expect(page.getByRole('table', { name: 'Models' })).not.toContainText('fast')
})

test('add an MCP server, see its tools, and see why it is down', async ({ page, api, tickets }) => {
  await api.putSecret('TICKETS', 'tickets-token')
  await page.goto('/settings/mcp')
  await expect(page).toHaveURL(/settings\/connections/)
  await expect(page.getByRole('figure', { name: 'client settings' })).toContainText('/v1/default/mcp')
  await page.getByRole('button', { name: 'Add connection' }).click()
  const dialog = page.getByRole('dialog')
  await dialog.getByRole('button', { name: 'MCP server' }).click()
  await dialog.getByLabel('Name', { exact: true }).fill('tickets')
  await dialog.getByLabel('Address').fill(tickets.url)
  await dialog.getByRole('button', { name: 'Add header' }).click()
  await dialog.getByLabel('Header 1 name').fill('Authorization')
  await dialog.getByLabel('Header 1 value').fill('Bearer <<input.token>>')
  await page.keyboard.press('Enter')
  await expect(dialog).toContainText('Only secrets, variables and context')
  await dialog.getByLabel('Header 1 value').fill('Bearer <<secret.TICKETS>>')
  await page.keyboard.press('Enter')

  const card = page.getByRole('region', { name: 'tickets' })
  await card.getByRole('button', { name: '2 tools' }).click()
  await expect(card.getByRole('listitem')).toHaveText([/search.*Only reads/, /close_ticket.*May change things/])
  expect(tickets.requests[0].headers.authorization).toBe('Bearer tickets-token')

  await card.getByRole('button', { name: 'Edit tickets' }).click()
  await expect(dialog.getByLabel('Header 1 value')).toHaveValue('Bearer <<secret.TICKETS>>')
  await dialog.getByLabel('Header 1 value').fill('Bearer typed-once')
  await page.keyboard.press('Enter')
  await card.getByRole('button', { name: 'Edit tickets' }).click()
  await expect(dialog.getByLabel('Header 1 value')).toHaveValue('[hidden]')
  await dialog.getByLabel('Address').fill(`${tickets.url}/other`)
  await expect(dialog).toContainText('not sent to another address')
  await dialog.getByLabel('Address').fill(tickets.url)
  await dialog.getByRole('button', { name: 'Add header' }).click()
  await dialog.getByLabel('Header 2 name').fill('X-Region')
  await dialog.getByLabel('Header 2 value').fill('eu')
  await page.keyboard.press('Enter')
  await expect
    .poll(() => tickets.requests.at(-1).headers)
    .toMatchObject({ authorization: 'Bearer typed-once', 'x-region': 'eu' })

  await tickets.close()
  await card.getByRole('button', { name: 'Test tickets' }).click()
  await expect(card.getByRole('alert')).toContainText('The MCP server "tickets"')
  await card.getByRole('button', { name: 'Delete tickets' }).click()
  await dialog.getByRole('button', { name: 'Delete' }).click()
  await expect(page.getByText('No connections yet')).toBeVisible()
})
