import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { shopApi } from '../../apps/studio/test/support/shop-api.ts'
import { agent, expect, line, runStatus, runTest, spanPanel, test } from '../runs/support.ts'
import { drag, inlet, openAgent, outlet, spot } from './canvas.ts'
import { inspectorOf } from './inspector.ts'

test('an operation is found, mapped by wire and by completion, checked, and run', async ({ page, api }) => {
  const received = []
  const service = createServer(async (request, response) => {
    received.push({ url: request.url, body: await json(request) })
    response.setHeader('content-type', 'application/json').end('{"receipt":"r-77"}')
  }).unref()
  await once(service.listen(0, '127.0.0.1'), 'listening')
  await api.call('PUT', '/connections/shop', shopApi(`http://127.0.0.1:${service.address().port}`))
  await api.draft(agent('main', [], { receipt: '' }, { order: { type: 'string' }, amount: { type: 'integer' } }))
  await openAgent(page, 'main')
  const panel = inspectorOf(page)

  await drag(page, outlet(page, 'Entry', 'field:order'), await spot(page, 0.5, 0.25))
  await page.getByRole('dialog').getByRole('combobox').fill('refunds')
  await page.getByRole('option', { name: 'Create a refund shop · POST /orders/{order}/refunds' }).click()
  await expect(panel.field('Step name')).toHaveValue('create_refund')
  await expect(panel.field('order')).toContainText('input.order')
  await expect(inlet(page, 'create_refund', 'body.cents')).toHaveAttribute('data-filled', 'false')
  await panel.map('body.cents', 'amount')

  await panel.select('Exit')
  await panel.field('receipt').click()
  await page.keyboard.type('<<step.create_refund.body.')
  await expect(panel.option(/^receipt/)).toContainText('What the customer is shown.')
  await page.keyboard.type('reciept>>')
  await expect(panel.root.locator('.cm-reference-wrong')).toContainText('reciept')
  await panel.button('Use receipt').click()
  await expect(page.getByText('No problems')).toBeVisible()

  await runTest(page, { order: 'o-1', amount: '250' })
  await expect(runStatus(page)).toContainText('Succeeded')
  expect(received).toEqual([{ url: '/orders/o-1/refunds', body: { cents: 250 } }])
  await line(page, /create_refund/).click()
  await expect(spanPanel(page, 'create_refund')).toContainText(/createRefund on shop.*250.*r-77/)
  service.close()
})
