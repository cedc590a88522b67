import { addNode, node, openAgent } from '../editor/canvas.ts'
import { expectStep, inspectorOf } from '../editor/inspector.ts'
import { agent, expect, line, runStatus, runTest, spanPanel, test } from './support.ts'

test('a wait is built in its form, and a test run is sent its event or skips it', async ({ page, api }) => {
  await api.draft(agent('main', []))
  await openAgent(page, 'main')
  const panel = inspectorOf(page)
  await addNode(page, 'Wait')
  await panel.rename('Step name', 'paid')
  await expect(node(page, 'paid')).toContainText('1 hour')
  await panel.choose('Wait for', 'An event')
  await panel.field('Event key').click()
  await page.keyboard.type('invoice-')
  await panel.complete('text')
  await panel.add('field', 'payer')
  await panel.choose('Unit of length', 'days')
  await expectStep(page, 'main', {
    ...{ name: 'paid', kind: 'wait', event: 'invoice-<<input.text>>', forMs: 86_400_000 },
    output: { payer: { type: 'string' } },
  })
  await expect(node(page, 'paid')).toContainText(/invoice-.*1 day/)

  await runTest(page, { text: '42' })
  await expect(runStatus(page)).toContainText('Waiting')
  const span = spanPanel(page, 'paid')
  await expect(span).toContainText('It waits for the event invoice-42')
  await expect(span.getByRole('button', { name: 'Send this event' })).toBeDisabled()
  await span.getByLabel('payer').fill('the customer')
  await span.getByRole('button', { name: 'Send this event' }).click()
  await expect(runStatus(page)).toContainText('Succeeded')
  await expect(line(page, /^paid/)).toContainText('received')

  await runTest(page, { text: '43' })
  await expect(span).toContainText('invoice-43')
  await span.getByRole('button', { name: 'Skip the wait' }).click()
  await expect(line(page, /^paid/)).toContainText('elapsed')
})

test('what follows a pause follows its event, once it waits for one', async ({ page, api }) => {
  const next = { name: 'next', kind: 'transform', value: { v: 1 } }
  await api.draft(
    agent('main', [
      { name: 'pause', kind: 'wait', forMs: 1000 },
      { ...next, when: 'pause.elapsed' },
    ]),
  )
  await openAgent(page, 'main')
  const panel = inspectorOf(page)
  await panel.select('pause')
  await panel.choose('Wait for', 'An event')
  await expectStep(page, 'main', { ...next, when: 'pause.received' })
  await expect(page.getByText('Moved from elapsed to received: next')).toBeVisible()
  await panel.choose('Wait for', 'Time to pass')
  await expectStep(page, 'main', { ...next, when: 'pause.elapsed' })
})
