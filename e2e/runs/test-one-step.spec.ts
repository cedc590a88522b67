import { inspectorOf } from '../editor/inspector.ts'
import { agent, expect, line, runStatus, runTest, spanPanel, test } from './support.ts'

const fresh = { name: 'fresh', kind: 'state', op: 'addNew', key: 'seen', value: [1, 2], keep: 'on-success' }
const poll = { name: 'poll', kind: 'transform', value: {}, repeat: { until: { left: 1, op: 'eq', right: 2 }, max: 2 } }

test('a state span says what became of its write, and a repeat that its condition was never met', async ({
  page,
  api,
}) => {
  await api.draft(agent('main', [fresh, poll], {}, {}))
  await page.goto('/agents/main')
  const panel = inspectorOf(page)
  async function expectOfFresh(start: () => Promise<void>, text: string) {
    const started = page.waitForResponse(/runs\.test/)
    await start()
    await started
    await expect(async () => {
      await expect(runStatus(page)).toContainText('Succeeded')
      await line(page, /fresh/).click()
      await expect(spanPanel(page, 'fresh')).toContainText(text, { timeout: 1000 })
    }).toPass()
  }
  await panel.select('fresh')
  await expectOfFresh(() => panel.button('Test this step').click(), 'This write is not kept')
  await expectOfFresh(() => runTest(page), 'This write was kept')
  await expectOfFresh(() => runTest(page), 'All 2 members were seen before')
  await expect(line(page, /poll/)).toContainText('condition never met')
  await expect(page.getByTestId('rf__node-poll')).toContainText('never met in 2 rounds')

  await panel.button('Pin result').click()
  await expect(page.getByRole('img', { name: 'Test runs use a pinned result for fresh' })).toBeVisible()
  await page.getByRole('link', { name: 'Clear it under Memory' }).click()
  await expect(page.getByRole('table', { name: 'State' })).toContainText('A set of 2 members')
})
