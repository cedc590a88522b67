import AxeBuilder from '@axe-core/playwright'
import type { Page } from '@playwright/test'
import { scriptedModel } from '../../packages/connectors/test/support/scripted-model.ts'
import { expect, test } from '../support/index.ts'
import { test as ssoTest } from '../support/sso.ts'
import { front, greeter, notifier } from './agents.ts'
import { walkCompanyPages } from './company-pages.ts'

/** A theme changes only colours, so axe's other rules need not run twice. */
const RULES = { light: {}, dark: { runOnly: ['color-contrast', 'link-in-text-block'] } }

/** Checks the page as it stands in both themes, and leaves a picture of each in the test's output folder. */
async function audit(page: Page, name: string) {
  await expect(page.getByRole('status').filter({ hasText: 'Loading' })).toHaveCount(0)
  await expect(page.getByText(/could not be (loaded|shown)/)).toHaveCount(0)
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' })
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme)
    await page.screenshot({ path: test.info().outputPath(`${name}-${colorScheme}.jpg`), animations: 'disabled' })
    // The builder would send and compile axe's whole source again for each audit of the same page.
    const axeSource = (await page.evaluate(() => 'axe' in window)) ? '/* loaded */' : undefined
    const { violations } = await new AxeBuilder({ page, axeSource })
      .options({ resultTypes: ['violations'], ...RULES[colorScheme] })
      .setLegacyMode()
      .analyze()
    const serious = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`))
    expect.soft(serious, `${name}, ${colorScheme}`).toEqual([])
  }
}

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).first()

/** Follows each link of a navigation bar, so that a new page is checked without being listed here. */
async function auditLinks(page: Page, bar: string) {
  const links = page.getByRole('navigation', { name: bar, exact: true }).getByRole('link')
  await links.first().waitFor()
  for (const link of await links.all()) {
    await page.goto((await link.getAttribute('href')) ?? '')
    await expect(link).toHaveAttribute('aria-current', 'page')
    await audit(page, new URL(page.url()).pathname.slice(1).replaceAll('/', '-'))
  }
}

/** Leaves the dialog open. */
async function auditDialog(page: Page, opener: string | RegExp) {
  await button(page, opener).click()
  await page.getByRole('dialog').waitFor()
  await audit(page, `dialog-${String(opener).replace(/\W/g, '')}`)
}

test.describe.configure({ timeout: 300_000 })

test.describe('signed out', () => {
  test.use({ signedIn: false, serverEnv: { SKEIN_ADMIN_KEY: undefined } })

  test('the first visit is accessible', async ({ page }) => {
    await page.goto('/')
    await button(page, 'Create account').waitFor()
    await audit(page, 'first-visit')
  })
})

test('every page of the sidebar is accessible', async ({ page, api, server }) => {
  await api.putSecret('CRM_TOKEN', 'a value')
  await api.call('PUT', '/connections/mail', { kind: 'smtp', url: 'smtp://127.0.0.1:1', from: 'shop@example.com' })
  await api.deploy(notifier(server.url), {
    format: 1,
    slug: 'refund',
    steps: [{ name: 'check', kind: 'approval', message: 'Refund this order?', data: { amount: 20 } }],
  })
  await api.execute('refund')
  const run = await api.execute('support-router', { message: 'I was charged twice in March' })
  await page.goto('/agents')
  await auditLinks(page, 'Main')

  await page.goto(`/runs/${run.id}`)
  await page.getByRole('treeitem').first().waitFor()
  await audit(page, 'run')
})

test('the comparison of two runs and the charts are accessible', async ({ page, api }) => {
  await api.execute('support-router', { message: 'I was charged twice in March' })
  await api.execute('support-router', { message: 'The app crashes' })
  await page.goto('/agents/support-router/runs')
  const ticks = page.getByRole('checkbox', { name: 'Compare this run' })
  await ticks.first().check()
  await ticks.last().check()
  await button(page, 'Compare').click()
  await button(page, /^classify/).click()
  await audit(page, 'compare')

  await page.goto('/agents/support-router/runs?view=charts')
  await page.getByText('Cost by model').waitFor()
  await audit(page, 'charts')
})

test("every tab of an agent is accessible, and so is a step's form", async ({ page, api }) => {
  await api.execute('support-router', { message: 'I was charged twice in March' })
  await page.goto('/agents/support-router')
  await page.locator('.react-flow__node[data-id="billing"]').click()
  await audit(page, 'inspector')
  await auditLinks(page, 'Agent')
})

test('the dialogs and the canary are accessible', async ({ page, api }) => {
  await api.deploy(greeter(), front())
  await api.draft(greeter('Hi'))
  await api.call('POST', '/agents/greeter:canary', { percent: 20 })
  await api.execute('front', { guest: 'you' })
  await api.draft(greeter('Welcome', 'greeting'), front('greeting'))

  await page.goto('/agents/greeter/revisions')
  await page.getByRole('list', { name: 'Changes' }).waitFor()
  await audit(page, 'canary')
  await button(page, 'Search').click()
  await audit(page, 'palette')

  for (const [path, opener] of [
    ['/agents/greeter', 'Deploy…'],
    ['/agents', 'New agent'],
    ['/agents', 'Import'],
    ['/settings/keys', 'New API key'],
    ['/settings/secrets', 'New secret'],
    ['/settings/variables', 'New variable'],
    ['/settings/models', /^(New|Add) model/],
    ['/settings/connections', 'Add connection'],
  ] as const) {
    await page.goto(path)
    await auditDialog(page, opener)
  }
  await auditDialog(page, /^API/)
})

test('a dataset, its dialogs and its results are accessible', async ({ page }) => {
  await page.goto('/agents/classifier/evaluations')
  for (const opener of ['Import', 'Set a gate…']) {
    await auditDialog(page, opener)
    await page.keyboard.press('Escape')
  }
  await auditDialog(page, 'Evaluate…')
  await button(page, /^Start \d+ runs/).click()
  await page.getByText(/\d+ of \d+ cases pass/).waitFor()
  await audit(page, 'evaluation')
})

test("the assistant's panel and a proposal are accessible", async ({ page, api }) => {
  const send = { name: 'send', kind: 'http', method: 'POST', url: 'http://127.0.0.1:1', body: '<<input.task>>' }
  const desk = { format: 1, slug: 'desk', inputs: { task: { type: 'string' } }, outputs: { reply: '<<input.task>>' } }
  const cases = [{ input: { task: 'Hi' }, expected: { reply: 'Hi' } }]
  const replies = [
    { calls: [['write_draft', { agent: 'desk', yaml: JSON.stringify({ ...desk, steps: [send] }) }]] },
    { calls: [['add_cases', { agent: 'desk', dataset: 'smoke', cases }]] },
    { text: 'It sends each task.' },
  ]
  const model = await scriptedModel((_body, nth) => replies[nth - 1])
  await api.draft({ ...desk, steps: [{ name: 'pause', kind: 'transform', value: { text: '<<input.task>>' } }] })
  await page.goto('/agents/desk')
  await button(page, 'Assistant').click()
  await page.getByText('The assistant needs a real model').waitFor()
  await audit(page, 'assistant')

  await api.putModel('builder', model.config)
  await page.reload()
  await page.getByRole('textbox', { name: 'Request' }).fill('Send each task')
  await button(page, 'Send').click()
  await button(page, 'Accept').waitFor()
  await page.getByRole('list', { name: 'Changes' }).waitFor()
  await audit(page, 'proposal')
  await page.getByRole('tab', { name: 'YAML' }).click()
  await audit(page, 'proposal-yaml')
  await model.close()
})

test('triggers, webhooks and invitations are accessible', async ({ page, server }) => {
  const field = (name: string) => page.getByRole('dialog').getByLabel(name, { exact: true })
  await page.goto('/agents/news-briefing/triggers')
  await auditDialog(page, 'New incoming webhook')
  await page.keyboard.press('Escape')
  await auditDialog(page, 'New schedule')
  await field('Name').fill('new-year')
  await field('Cron').fill('0 9 1 1 *')
  await button(page, 'Save schedule').click()
  await page.getByRole('row', { name: 'new-year' }).waitFor()
  await audit(page, 'triggers')

  await page.goto('/settings/webhooks')
  await auditDialog(page, 'New webhook')
  await field('Name').fill('on-call')
  await field('URL').fill(server.url)
  await button(page, 'Save webhook').click()
  await button(page, 'Done').click()
  await audit(page, 'webhooks')

  await page.goto('/settings/members')
  await auditDialog(page, 'Invite')
  await button(page, 'Create link').click()
  await button(page, 'Done').click()
  await audit(page, 'invitations')
})

ssoTest('reviews, usage, single sign-on and revoked keys are accessible', async ({ page, api, provider }) => {
  await walkCompanyPages({ page, api, provider }, audit)
})
