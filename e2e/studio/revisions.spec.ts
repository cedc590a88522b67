import type { Page } from '@playwright/test'
import { choose, expect, test } from '../support/index.ts'
import { front, greeter } from './agents.ts'

async function openDeploy(page: Page, slug: string) {
  await page.goto(`/agents/${slug}`)
  await page.getByRole('button', { name: 'Deploy…' }).click()
  return page.getByRole('dialog')
}

const replyOf = async (api, rest = {}) => (await api.execute('front', { guest: 'you' }, rest)).output.reply

test('a deploy shows what changed and whom it reaches, and keeps its note', async ({ page, api }) => {
  await api.deploy(greeter(), front())
  await api.draft(greeter('Welcome'))
  const dialog = await openDeploy(page, 'greeter')
  await expect(dialog.getByRole('deletion')).toHaveText('Hello, <<input.who>>')
  await expect(dialog.getByRole('insertion')).toHaveText('Welcome, <<input.who>>')
  await expect(dialog.getByRole('list', { name: 'Callers' })).toHaveText(/front.*step greet.*Still fits/)
  await dialog.getByLabel('Note').fill('A warmer greeting')
  await page.keyboard.press('Enter')
  await expect(page.getByText('r2 deployed')).toBeVisible()
  expect(await replyOf(api)).toBe('Welcome, you')

  await page.getByRole('link', { name: 'Revisions' }).click()
  await expect(page.getByRole('list', { name: 'History' })).toContainText(/r2deployedA warmer greetingOwner/)
})

test('an edit saved after the preview is shown before it can be deployed', async ({ page, api }) => {
  await api.deploy(greeter(), front())
  await api.draft(greeter('Welcome'))
  const dialog = await openDeploy(page, 'greeter')
  await expect(dialog.getByRole('insertion')).toContainText('Welcome')
  await api.draft(greeter('Go away'))
  await dialog.getByRole('button', { name: 'Deploy r2' }).click()
  await expect(dialog).toContainText('has changed the draft of greeter')
  expect(await replyOf(api)).toBe('Hello, you')

  await expect(dialog.getByRole('insertion')).toContainText('Go away')
  await dialog.getByRole('button', { name: 'Deploy r2' }).click()
  await expect.poll(() => replyOf(api)).toBe('Go away, you')
})

test("a deploy that would break a caller is held back, and goes with the caller's draft", async ({ page, api }) => {
  await api.deploy(greeter(), front())
  await api.draft(greeter('Hi', 'greeting'), front('greeting'))
  const dialog = await openDeploy(page, 'greeter')
  await expect(dialog.getByRole('alert')).toContainText('This would break front r1')
  await expect(dialog.getByRole('alert').getByRole('link')).toHaveAttribute(
    'href',
    '/agents/front?step=greet&org=default',
  )
  await expect(dialog.getByRole('button', { name: 'Deploy r2' })).toBeDisabled()

  await dialog.getByRole('checkbox', { name: 'front' }).check()
  await dialog.getByRole('button', { name: 'Deploy 2 agents' }).click()
  await expect(page.getByText('Deployed greeter r2, front r2')).toBeVisible()
  expect(await replyOf(api)).toBe('Hi, you')

  await page.getByRole('link', { name: 'Revisions' }).click()
  await page.getByRole('button', { name: 'Roll back to r1' }).click()
  await expect(page.getByRole('dialog', { name: 'r1 was not deployed' })).toContainText('This would break front r2')
})

test('a problem in the deploy dialog leads to its step', async ({ page, api }) => {
  await api.draft(greeter('<<input.whom>>'))
  const dialog = await openDeploy(page, 'greeter')
  await dialog.getByRole('alert').getByRole('link', { name: 'compose' }).click()
  await expect(dialog).toBeHidden()
  await expect(page.getByRole('textbox', { name: 'Step name' })).toHaveValue('compose')
})

test('any two revisions are compared, on the canvas and field by field', async ({ page, api }) => {
  const extra = (name: string) => ({ name, kind: 'transform', value: { n: 1 } })
  await api.deploy({ ...greeter(), steps: [...greeter().steps, extra('old')] })
  await api.deploy(greeter('Hi'))
  await api.deploy({ ...greeter('Welcome'), steps: [...greeter('Welcome').steps, extra('fresh')] })
  await page.goto('/agents/greeter/revisions')
  const changes = page.getByRole('list', { name: 'Changes' }).getByRole('listitem')
  await expect(changes).toHaveText([/composeChanged.*Hi, .*Welcome, /, /freshAdded/])

  await choose(page.getByRole('combobox', { name: 'Compare from' }), 'r1')
  await page.reload()
  await expect(changes).toHaveText([/composeChanged.*Hello, .*Welcome, /, /freshAdded/, /oldRemoved/])
  const node = (name: string) => page.locator(`.react-flow__node[data-id="${name}"]`)
  await expect(node('compose')).toContainText('changed')
  await expect(node('fresh')).toContainText('added')
  await expect(node('old')).toContainText('removed')
  await node('old').click()
  await expect(changes).toHaveText([/oldRemoved/])
})

test('one click rolls back, and a revision is restored to the draft', async ({ page, api }) => {
  await api.deploy(greeter(), front())
  await api.deploy(greeter('Hi'))
  await page.goto('/agents/greeter/revisions')
  await page.getByRole('button', { name: 'Roll back to r1' }).click()
  await expect(page.getByText('r1 deployed', { exact: true })).toBeVisible()
  expect(await replyOf(api)).toBe('Hello, you')

  await expect(page.getByRole('list', { name: 'History' })).toContainText('Draftedited')
  await page.getByRole('button', { name: 'Restore r1 to the draft' }).click()
  await page.getByRole('button', { name: 'Restore', exact: true }).click()
  await expect(page.getByRole('list', { name: 'History' })).toContainText('Draftsame as r1')
})

test('a canary takes its share of nested runs, shows its figures, and is promoted', async ({ page, api }) => {
  await api.deploy(greeter(), front())
  await api.draft(greeter('Hi'))
  const dialog = await openDeploy(page, 'greeter')
  await dialog.getByRole('switch', { name: 'As a canary' }).check()
  await dialog.getByLabel('Share of runs').fill('50')
  await dialog.getByRole('button', { name: 'Start canary r2' }).click()
  await expect(page.getByText('r2 canary, 50%')).toBeVisible()

  const replies = await Promise.all(Array.from({ length: 40 }, (_, i) => replyOf(api, { sessionId: `visitor-${i}` })))
  const count = (reply: string) => String(replies.filter((each) => each === reply).length)
  expect(new Set(replies)).toEqual(new Set(['Hello, you', 'Hi, you']))
  await page.getByRole('link', { name: 'Revisions' }).click()
  const cells = (name: string) => page.getByRole('row', { name }).getByRole('cell')
  await expect(cells('r1 deployed')).toHaveText([
    'r1 deployed',
    '50%',
    count('Hello, you'),
    '0',
    /\(0%\)/,
    /s$/,
    /s$/,
    '$0',
  ])
  await expect(cells('r2 canary')).toHaveText(['r2 canary', '50%', count('Hi, you'), '0', /\(0%\)/, /s$/, /s$/, '$0'])

  await page.getByRole('button', { name: 'Promote r2' }).click()
  await expect(page.getByRole('region', { name: 'Canary' })).toBeHidden()
  expect(await replyOf(api, { sessionId: `visitor-${replies.indexOf('Hello, you')}` })).toBe('Hi, you')
})

test("a canary's share is changed, and it is withdrawn", async ({ page, api }) => {
  await api.deploy(greeter(), front())
  await api.draft(greeter('Hi'))
  await api.call('POST', '/agents/greeter:canary', { percent: 5 })
  await page.goto('/agents/greeter/revisions')
  await page.getByLabel('Share of runs').fill('100')
  await page.keyboard.press('Enter')
  await expect(page.getByText('r2 canary, 100%')).toBeVisible()
  expect(await replyOf(api)).toBe('Hi, you')

  await page.getByRole('button', { name: 'Withdraw' }).click()
  await expect(page.getByRole('region', { name: 'Canary' })).toBeHidden()
  expect(await replyOf(api)).toBe('Hello, you')
})
