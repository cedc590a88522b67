import { OWNER } from '../support/index.ts'
import { agent, call, expect, line, runStatus, runTest, spanPanel, test } from './support.ts'

const refund = agent(
  'refund',
  [
    {
      name: 'confirm',
      kind: 'approval',
      message: 'Refund <<input.text>>?',
      data: { to: '<<input.text>>', amount: 19.5 },
    },
  ],
  { data: '<<step.confirm.data ?? "refused">>' },
)
const desk = agent('desk', [call('pay', 'refund', '<<input.text>>')], { paid: '<<step.pay.data>>' })

test('the inbox edits the data of a nested approval, and records who decided', async ({ page, api }) => {
  await api.deploy(refund, desk)
  const run = await api.execute('desk', { text: 'order 7' })
  await page.goto('/agents')
  await page
    .getByRole('navigation', { name: 'Main' })
    .getByRole('link', { name: /Approvals.*1/ })
    .click()

  const card = page.getByRole('article', { name: 'Refund order 7?' })
  await card.getByLabel('amount').fill('lots')
  await expect(card).toContainText('amount must be a number')
  await card.getByLabel('amount').fill('12.5')
  await card.getByLabel('Comment').fill('Partly')
  await card.getByRole('button', { name: 'Approve with edits' }).click()
  await page.getByRole('button', { name: 'Clear 1 settled' }).click()
  await expect(page.getByText('Nothing waits for you')).toBeVisible()
  await expect
    .poll(async () => (await api.call('GET', `/runs/${run.id}`)).output)
    .toEqual({ paid: { to: 'order 7', amount: 12.5 } })

  await page.getByRole('tab', { name: 'History' }).click()
  await expect(card).toContainText(new RegExp(`Approved with edits by ${OWNER.name}.*Partly`))
  await card.getByRole('link', { name: 'Open run' }).click()
  await expect(line(page, /^confirm → approved/)).toHaveAttribute('aria-selected', 'true')
})

test('a waiting test run is decided in its trace, after a restart too', async ({ page, api, server }) => {
  await api.deploy(refund, desk)
  await page.goto('/agents/desk')
  await runTest(page, { text: 'order 8' })
  await expect(runStatus(page)).toContainText('Waiting')
  const reject = spanPanel(page, 'confirm').getByRole('button', { name: 'Reject' })
  await reject.waitFor()
  await server.restart()
  await reject.click()
  await expect(runStatus(page)).toContainText('Succeeded')
  await expect(line(page, /^confirm → rejected/)).toBeVisible()
})

test('on a phone, a double click approves one card, and the next one stays where it was', async ({ page, api }) => {
  await page.setViewportSize({ width: 390, height: 844 })
  await api.deploy(refund)
  for (const text of ['order 1', 'order 2']) await api.execute('refund', { text }, { sessionId: 'customer-'.repeat(9) })
  await page.goto('/approvals')
  const [first, next] = [page.getByRole('article').first(), page.getByRole('article').last()]
  const place = await next.boundingBox()
  const pressed = await first.getByRole('button', { name: 'Approve' }).boundingBox()
  await first.getByRole('button', { name: 'Approve' }).dblclick({ delay: 120 })
  await expect(first).toContainText('Approved by')
  expect((await first.getByRole('status').boundingBox()).y).toBeGreaterThan(pressed.y)
  await api.execute('refund', { text: 'order 3' })
  await expect(page.getByRole('button', { name: 'Show 1 new' })).toBeInViewport({ ratio: 1 })

  expect(await next.boundingBox()).toEqual(place)
  await next.getByRole('button', { name: 'Approve' }).scrollIntoViewIfNeeded()
  await expect(next.getByRole('button', { name: 'Approve' })).toBeInViewport({ ratio: 1 })
  expect((await api.call('GET', '/approvals')).approvals).toHaveLength(2)
})

test('the second click of a double click neither closes nor confirms the dialog that the first opened', async ({
  page,
  api,
}) => {
  await api.putSecret('TOKEN', 'a value to keep')
  await page.goto('/settings/secrets')
  await page.getByRole('button', { name: 'Delete TOKEN' }).dblclick({ delay: 120 })
  await page.getByRole('dialog', { name: 'Delete TOKEN?' }).getByRole('button', { name: 'Cancel' }).click()
  await expect(page.getByRole('row', { name: /TOKEN/ })).toBeVisible()
})
