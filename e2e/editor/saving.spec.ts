import type { Page } from '@playwright/test'
import { expect, OWNER, test } from '../support/index.ts'
import { chain, scorer } from './agents.ts'
import { addNode, draftOf, node, openAgent, saved, saveStatus, stepOf, title } from './canvas.ts'

const SAVES = '**/trpc/agents.saveDraft*'

test.beforeEach(async ({ page, api }) => {
  await api.deploy(scorer)
  await api.draft(chain)
  await openAgent(page, 'chain')
})

async function writeNote(page: Page, step: string, text: string) {
  await title(page, step).click()
  await page.keyboard.press('n')
  await page.getByRole('textbox', { name: 'Note' }).fill(text)
}

test('edits survive a server that is down, and a reload before they are saved', async ({ page, server }) => {
  await server.stop()
  await addNode(page, 'Code')
  await expect(saveStatus(page)).toHaveText('Offline, edits kept')
  await server.start()
  expect(await stepOf(page, 'code')).toBeDefined()

  await page.route(SAVES, (route) => route.abort())
  await addNode(page, 'Approval')
  await page.reload()
  await expect(node(page, 'approval')).toBeVisible()
  await page.unroute(SAVES)
  expect(await stepOf(page, 'approval')).toBeDefined()
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('skein.unsaved')))).toEqual(
    [],
  )
})

test('edits survive an expired sign-in', async ({ page, context }) => {
  await writeNote(page, 'first', 'Before')
  await saved(page)
  await page.route(
    SAVES,
    async (route) => {
      await context.clearCookies()
      await route.fulfill({ response: await route.fetch({ headers: { ...route.request().headers(), cookie: '' } }) })
    },
    { times: 1 },
  )
  await page.getByRole('textbox', { name: 'Note' }).fill('After')
  await page.getByRole('dialog').getByLabel('Password').fill(OWNER.password)
  await page.keyboard.press('Enter')
  expect((await stepOf(page, 'first')).note).toBe('After')
})

test('two tabs merge changes to different steps, and ask about the same field', async ({ page, context }) => {
  const other = await context.newPage()
  await openAgent(other, 'chain')

  await page.route(SAVES, (route) => route.abort())
  await writeNote(page, 'first', 'Only here')
  await writeNote(other, 'second', 'Only there')
  await saved(other)
  await page.unroute(SAVES)
  await expect(node(page, 'second')).toContainText('Only there')
  expect((await draftOf(page)).steps).toMatchObject([{ note: 'Only here' }, { note: 'Only there' }, {}])

  await page.route(SAVES, (route) => route.abort())
  await writeNote(page, 'score', 'Mine')
  await writeNote(other, 'score', 'Theirs')
  await saved(other)
  await page.unroute(SAVES)
  const chooser = page.getByRole('dialog', { name: 'This draft was also changed elsewhere' })
  await expect(chooser.getByRole('group', { name: 'Step score › Note' })).toContainText(/Mine.*Theirs/)
  await chooser.getByRole('radio', { name: 'Saved elsewhere' }).check()
  await chooser.getByRole('button', { name: 'Keep these' }).click()
  await expect(node(page, 'score')).toContainText('Theirs')
  expect((await draftOf(page)).steps).toMatchObject([{ note: 'Only here' }, { note: 'Only there' }, { note: 'Theirs' }])
})

test('the YAML view edits both ways, and keeps text that does not parse', async ({ page }) => {
  await addNode(page, 'Code')
  await page.getByRole('button', { name: 'Edit as YAML' }).click()
  const yaml = page.getByRole('textbox', { name: 'Agent YAML' })
  await expect(yaml).toContainText('kind: code')

  await yaml.fill('{ format: 1, slug: chain, steps: [{ name: typed, kind: transform, value: {} }')
  await expect(page.getByText('This text is not applied yet')).toBeVisible()
  await page.reload()
  await yaml.press('ControlOrMeta+End')
  await page.keyboard.insertText('] }')
  await page.getByRole('button', { name: 'Canvas' }).click()
  await expect(node(page, 'typed')).toBeVisible()
  expect((await draftOf(page)).steps).toEqual([{ name: 'typed', kind: 'transform', value: {} }])
})

test('a half-typed line stays in its own tab, outlives it, and is finished beside another tab’s edit', async ({
  page,
  context,
}) => {
  const typing = await context.newPage()
  await openAgent(typing, 'chain')
  await typing.getByRole('button', { name: 'Edit as YAML' }).click()
  await typing.getByRole('textbox', { name: 'Agent YAML' }).press('ControlOrMeta+End')
  await typing.keyboard.type('descr')
  await expect(saveStatus(typing)).toHaveText('Not saved')

  await page.reload()
  await writeNote(page, 'first', 'Other tab')
  await saved(page)
  await typing.close()

  await page.reload()
  const yaml = page.getByRole('textbox', { name: 'Agent YAML' })
  await yaml.press('ControlOrMeta+End')
  await page.keyboard.type('iption: Two words')
  await expect(yaml).toContainText('note: Other tab')
  expect(await draftOf(page)).toMatchObject({ description: 'Two words', steps: [{ note: 'Other tab' }, {}, {}] })
})

test('a draft too broken to draw opens as YAML, with the cause', async ({ page, api }) => {
  await api.draft({ format: 1, slug: 'broken', steps: [{ name: 'odd', kind: 'transfrom', value: {} }] })
  await page.goto('/agents/broken')
  await expect(page.getByRole('region', { name: 'YAML view' })).toContainText(/cannot draw this draft yet.*step odd/)
  await page
    .getByRole('textbox', { name: 'Agent YAML' })
    .fill('{ format: 1, slug: broken, steps: [{ name: odd, kind: transform, value: {} }] }')
  await page.getByRole('button', { name: 'Canvas' }).click()
  await expect(node(page, 'odd')).toBeVisible()
})
