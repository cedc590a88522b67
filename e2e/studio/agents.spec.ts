import { readFile } from 'node:fs/promises'
import type { Page } from '@playwright/test'
import { choose, expect, test } from '../support/index.ts'
import { front, greeter, notifier } from './agents.ts'

async function act(page: Page, agent: string, action: string) {
  await page.getByRole('button', { name: `Actions for ${agent}`, exact: true }).click()
  await page.getByRole('menuitem', { name: action }).click()
}

async function remove(page: Page, agent: string) {
  await act(page, agent, 'Delete')
  await page.getByRole('button', { name: 'Delete', exact: true }).click()
}

const chooseFile = (page: Page, name: string, text: string | Buffer) =>
  page
    .getByLabel('Agent files')
    .locator('input')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })

test('agents are searched, made and duplicated', async ({ page, api }) => {
  await api.deploy(greeter(), front())
  await page.goto('/agents')
  await page.getByRole('searchbox').fill('greeter')
  await expect(page.getByRole('row')).toHaveText([/Agent/, /Greeter.*r1 deployed.*front/])
  await page.reload()
  await choose(page.getByRole('combobox', { name: 'Show' }), 'Top level')
  await expect(page.getByText('No agent matches')).toBeVisible()
  await page.getByRole('button', { name: 'Show all' }).click()

  await page.getByRole('button', { name: 'New agent' }).click()
  await page.getByLabel('Name').fill('Greeter')
  await expect(page.getByLabel('Slug')).toHaveValue('greeter-2')
  await page.getByLabel('Slug').fill('front')
  await expect(page.getByLabel('Slug')).toHaveAccessibleDescription('There is already an agent front')
  await page.getByLabel('Slug').fill('second')
  await page.keyboard.press('Enter')
  await expect(page).toHaveURL('/agents/second?org=default')
  await expect(page.getByText('Not deployed')).toBeVisible()

  await page.goto('/agents')
  await act(page, 'Front desk', 'Duplicate')
  await page.getByRole('button', { name: 'Duplicate' }).click()
  await expect(page.getByRole('heading', { name: 'Front desk copy' })).toBeVisible()
  await page.goto('/agents/greeter/api')
  await page.getByRole('button', { name: 'Used by 2' }).click()
  await expect(page.getByRole('dialog').getByRole('link')).toHaveText([
    /front.*greet.*r1/,
    /front-desk-copy.*draft/,
    /map/,
  ])
})

test('an agent is not deleted while a live agent calls it', async ({ page, api }) => {
  await api.deploy(greeter(), front())
  await page.goto('/agents')
  await act(page, 'Greeter', 'Delete')
  const dialog = page.getByRole('dialog')
  await expect(dialog).toContainText(/It cannot be deleted.*front/)
  await expect(dialog.getByRole('button', { name: 'Delete', exact: true })).toBeDisabled()
  await dialog.getByRole('link').click()

  await remove(page, 'Front desk')
  await expect(page).toHaveURL('/agents?org=default')
  await remove(page, 'Greeter')
  await expect(page.getByText('Deleted Greeter')).toBeVisible()
  expect((await api.request('GET', '/agents/greeter/1')).status).toBe(404)
})

test('an export carries the sub-agents, and imports again', async ({ page, api }) => {
  await api.deploy(greeter(), front())
  await page.goto('/agents')
  const download = page.waitForEvent('download')
  await act(page, 'Front desk', 'Export')
  await page.getByRole('button', { name: 'Download' }).click()
  const file = await readFile(await (await download).path())
  await remove(page, 'Front desk')
  await api.deploy(greeter('Changed'))

  await page.getByRole('button', { name: 'Import' }).click()
  await chooseFile(page, 'front.yaml', file)
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    'frontNew',
    /^greeterChanges .*Replaces the draft$/,
  ])
  await page.getByLabel('Deploy them too').check()
  await page.getByRole('button', { name: 'Import 2 agents' }).click()
  await expect(page.getByText('Deployed 2 agents')).toBeVisible()
  expect((await api.execute('front', { guest: 'you' })).output).toEqual({ reply: 'Hello, you' })
})

test('an import names a broken file, and lists the models and secrets that are missing', async ({ page, server }) => {
  await page.goto('/agents')
  await page.getByRole('button', { name: 'Import' }).click()
  await chooseFile(page, 'broken.yaml', 'format: 1\nslug: a\nslug: b\n')
  await expect(page.getByRole('alert')).toHaveText(/broken.yaml cannot be read.*line 3/)

  const asker = { format: 1, slug: 'asker', steps: [{ name: 'ask', kind: 'llm', model: 'big', prompt: 'Hi' }] }
  await chooseFile(page, 'two.json', `\uFEFF${JSON.stringify([asker, notifier(server.url)])}`)
  await expect(page.getByRole('dialog')).toContainText('Models: big')
  await expect(page.getByRole('dialog')).toContainText('Secrets: CRM_TOKEN')
  await expect(page.getByLabel('Deploy them too')).toBeDisabled()
  await page.getByRole('button', { name: 'Import 2 agents' }).click()
  await expect(page.getByRole('row', { name: 'asker' })).toContainText('Not deployed')
})

test('the map shows who calls whom, and opens an agent', async ({ page, api }) => {
  await api.deploy(greeter(), front())
  await page.goto('/map')
  await expect(page.getByLabel('support-router calls classifier')).toBeAttached()
  await choose(page.getByRole('combobox'), 'Greeter')
  await expect(page.locator('.react-flow__node')).toHaveText([/Front desk/, /Greeter/])
  await expect(page.getByLabel('front calls greeter')).toBeAttached()
  await page.getByRole('link', { name: 'Front desk' }).click()
  await expect(page).toHaveURL('/agents/front?org=default')
})
