import type { Page } from '@playwright/test'
import { runStatus, runTest } from '../runs/support.ts'
import { expect, test } from '../support/index.ts'
import { layoutFaults } from '../support/layout-faults.ts'
import { test as ssoTest } from '../support/sso.ts'
import { front, greeter, notifier } from './agents.ts'
import { walkCompanyPages } from './company-pages.ts'

const PHONE = { width: 390, height: 844 }
const TABLET = { width: 820, height: 1180 }

/** Checks the page as it stands at both widths, and leaves a picture of each in the test's output folder. */
async function check(page: Page, name: string) {
  await page.locator('main h1').waitFor({ state: 'attached' })
  await expect(page.getByRole('status').filter({ hasText: 'Loading' })).toHaveCount(0)
  await expect(page.getByText(/could not be (loaded|shown)/)).toHaveCount(0)
  for (const size of [PHONE, TABLET]) {
    await page.setViewportSize(size)
    await expect(page.locator('[aria-label="Main pages"]')).toHaveCount(size === PHONE ? 1 : 0)
    const file = `${size.width}-${name.replace(/\W+/g, '-')}.jpg`
    await page.screenshot({ path: test.info().outputPath(file), animations: 'disabled' })
    expect.soft(await page.evaluate(layoutFaults), `${name} at ${size.width} px`).toEqual([])
  }
}

/** Follows each link of a navigation bar, so that a new page is checked without being listed here. */
async function checkLinks(page: Page, bar: string) {
  const links = page.getByRole('navigation', { name: bar, exact: true }).getByRole('link')
  await links.first().waitFor()
  for (const link of await links.all()) {
    await link.click()
    await expect(link).toHaveAttribute('aria-current', 'page')
    await check(page, new URL(page.url()).pathname.slice(1))
  }
}

const slug = 'refund-requests-from-enterprise-customers'
const refunds = (message: string) => ({
  format: 1,
  slug,
  name: 'Refund requests from enterprise customers',
  description: 'Reads a complaint, finds the order, and asks a person before it pays anything back.',
  inputs: { complaint: { type: 'string' } },
  steps: [
    {
      name: 'route_the_complaint',
      kind: 'subagent',
      agent: 'support-router',
      input: { message: '<<input.complaint>>' },
    },
    { name: 'remember', kind: 'state', op: 'set', key: 'last_complaint_received', value: '<<input.complaint>>' },
    {
      name: 'confirm_with_finance',
      kind: 'approval',
      after: ['route_the_complaint', 'remember'],
      message,
      data: { amount: 1249.5, currency: 'EUR', reference: 'https://shop.example.com/orders/2030-000184467440737' },
    },
  ],
  outputs: { approved: '<<step.confirm_with_finance.approved>>' },
})

test.use({ viewport: TABLET })

test('no page overprints or spills sideways on a tablet or a phone', async ({ page, api, server }) => {
  test.setTimeout(600_000)
  const complaint = 'I was charged twice in March for order 2030-000184467440737, and nobody has answered my letters'
  const sessionId = 'customer-7f3a9c1e-55d2-4b8e-9a41-0c6de2b7f810'
  await api.putSecret('CRM_TOKEN', 'a value')
  await api.deploy(notifier(server.url), greeter(), front(), refunds('Refund this order? <<input.complaint>>'))
  const decided = await api.execute(slug, { complaint }, { sessionId })
  await api.call('POST', `/approvals/${decided.waitingOn[0].id}:decide`, { approved: true, comment: complaint })
  const waiting = await api.execute(slug, { complaint }, { sessionId })
  await api.draft(refunds('Pay this back? <<input.complaint>>'))
  await api.call('POST', `/agents/${slug}:canary`, { percent: 20 })
  await api.draft(refunds('Is this refund right? <<input.complaint>>'))
  const schedule = { kind: 'schedule', cron: '0 9 1 1 *', timeZone: 'America/Los_Angeles', input: { complaint } }
  await api.call('PUT', `/agents/${slug}/triggers/yearly-reconciliation`, schedule)
  await api.call('PUT', `/agents/${slug}/triggers/helpdesk-ticket-created`, { kind: 'webhook' })
  await api.call('PUT', '/mcp-servers/order-management', { url: `${server.url}/no-such-server/mcp` })
  const mail = { kind: 'smtp', url: 'smtp://127.0.0.1:1', from: 'refunds-and-complaints@example.com' }
  await api.call('PUT', '/connections/mail-to-enterprise-customers', mail)
  const endpoint = { name: 'finance-on-call', url: `${server.url}/finance/on-call`, events: ['run.failed'] }
  await expect(await page.request.post('/trpc/triggers.outgoing.put', { data: endpoint })).toBeOK()
  await expect(await page.request.post('/trpc/team.invite', { data: { role: 'approver' } })).toBeOK()

  await api.call('PUT', '/knowledge/refund-policies-and-exceptions', {})
  const file = {
    name: 'refund-policy-for-enterprise-customers.md',
    mimeType: 'text/markdown',
    buffer: Buffer.from(complaint),
  }
  await expect(
    await page.request.post('/v1/default/knowledge/refund-policies-and-exceptions/documents', { multipart: { file } }),
  ).toBeOK()
  const evaluation = await api.call('POST', '/agents/classifier/datasets/golden:evaluate', {})

  await page.goto('/agents')
  await checkLinks(page, 'Main')
  await page.goto(`/agents/${slug}`)
  await page.locator('.react-flow__node').first().waitFor()
  await checkLinks(page, 'Agent')

  const button = (name: string | RegExp) => page.getByRole('button', { name }).first()
  for (const [name, path, shown] of [
    ['run', `/runs/${waiting.id}`, button('Approve')],
    ['ended run', `/runs/${decided.id}?find=charged`, page.getByRole('region', { name: 'Matches' })],
    ['compare', `/runs/compare?a=${decided.id}&b=${waiting.id}`, button(/^confirm/)],
    ['charts', `/agents/${slug}/runs?view=charts`, page.getByText('Cost by model')],
    ['step', '/agents/support-router?step=billing', page.getByLabel('Step name')],
    [
      'evaluation',
      `/agents/classifier/evaluations?dataset=golden&evaluation=${evaluation.id}`,
      page.getByText(/cases pass/).first(),
    ],
    ['dataset', '/agents/classifier/evaluations', button('Evaluate…')],
  ] as const) {
    await page.goto(path)
    await shown.waitFor()
    await check(page, name)
  }

  for (const [path, tab] of [
    ['/approvals', 'History'],
    ['/agents/classifier/evaluations', 'Scorers'],
    ['/agents/classifier/evaluations', 'Results'],
    [`/agents/${slug}`, 'Chat'],
  ] as const) {
    await page.goto(path)
    await page.getByRole('tab', { name: tab }).click()
    await check(page, tab)
    for (const table of await page.locator('.card-table').all()) {
      const spill = await table.evaluate((one) => one.scrollWidth - one.parentElement.clientWidth)
      expect.soft(spill, `a table of ${tab} scrolls in its card`).toBeLessThan(2)
    }
  }

  await page.goto('/agents/support-router')
  await runTest(page, { message: complaint })
  await expect(runStatus(page)).toContainText('Succeeded')
  await check(page, 'test run')

  for (const [path, opener] of [
    [`/agents/${slug}`, 'Run test'],
    ['/agents/classifier/evaluations', 'Evaluate…'],
    [`/agents/${slug}`, 'Deploy…'],
    [`/agents/${slug}/triggers`, 'New schedule'],
    [`/runs/${decided.id}`, /^Re-run/],
    ['/settings/keys', 'New API key'],
    ['/settings/models', /^(New|Add) model/],
    ['/settings/connections', 'Add connection'],
  ] as const) {
    await page.goto(path)
    await button(opener).click()
    await page.getByRole('dialog').waitFor()
    await check(page, `dialog ${opener}`)
  }

  // On a phone, a person finds a run, decides its approval, and reaches the other pages.
  await page.setViewportSize(PHONE)
  await page.goto('/approvals')
  const bar = page.getByRole('navigation', { name: 'Main pages' })
  await bar.getByRole('link', { name: 'Runs' }).click()
  await button('Filters').click()
  await page.getByRole('combobox', { name: 'Status' }).click()
  await page.getByRole('option', { name: 'Waiting' }).click()
  await expect(page.getByRole('table', { name: 'Runs' }).getByRole('row')).toHaveCount(1)
  await page.screenshot({ path: test.info().outputPath('390-filters.jpg') })
  await page.getByRole('link', { name: slug }).click()
  await expect(button('Approve')).toBeInViewport({ ratio: 1 })
  await button('Approve').click()
  await expect(page.getByRole('status', { name: 'Run status' })).toContainText('Succeeded')
  await page.setViewportSize({ width: PHONE.height, height: PHONE.width })
  await expect(page.getByRole('treeitem').last()).toBeInViewport({ ratio: 1 })
  await page.setViewportSize(PHONE)
  await bar.getByRole('button', { name: 'More' }).click()
  await page.screenshot({ path: test.info().outputPath('390-more.jpg') })
  await page.getByRole('link', { name: 'Members' }).click()
  await expect(page.getByRole('heading', { name: 'Members', level: 1 })).toBeVisible()
})

ssoTest('reviews, usage, single sign-on and revoked keys fit a tablet and a phone', async ({ page, api, provider }) => {
  test.setTimeout(300_000)
  await walkCompanyPages({ page, api, provider }, check)
})
