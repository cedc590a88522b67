import { sendJson, serve } from '../../packages/connectors/test/support/scripted-model.ts'
import { agent, expect, line, runStatus, test } from './support.ts'

test('each unanswered call of a loop is settled in the dialog, and the run is linked to its re-run', async ({
  page,
  api,
}) => {
  // The first time, c fails once a and b have arrived, and those two get no answer.
  const service = await serve(async ({ path }, response, nth) => {
    if (nth > 3) return sendJson(response, 200, { id: `new${path}` })
    if (path !== '/c') return
    await expect.poll(() => service.requests.length).toBe(3)
    sendJson(response, 500, {})
  })
  const post = (name, path, more) => ({ name, kind: 'http', method: 'POST', url: service.url + path, ...more })
  const charge = post('charge', '/<<item>>', { forEach: { in: ['a', 'b', 'c'] } })
  const receipt = post('receipt', '/receipt/<<step.charge.items[0].body.id>>', {})
  await api.deploy(agent('billing', [charge, receipt], {}, {}))
  const first = await api.execute('billing')

  await page.goto(`/runs/${first.id}`)
  await page.getByRole('button', { name: 'Retry' }).click()
  const dialog = page.getByRole('dialog')
  const start = dialog.getByRole('button', { name: 'Start the run' })
  const call = (index) => dialog.getByRole('group', { name: `charge › [${index}]` })
  await expect(dialog.getByRole('listitem').filter({ hasText: 'receipt: POST' })).toBeVisible()
  await call(0).getByRole('button', { name: 'It went through' }).click()
  await call(0).getByLabel('body.id').fill('1234567890123456789')
  await expect(start).toBeDisabled()
  await call(1).getByRole('button', { name: 'Send it again' }).click()
  await expect(start).toBeEnabled()

  // A refusal comes into sight, though the dialog is longer than the window.
  await page.setViewportSize({ width: 1280, height: 600 })
  await api.deploy(agent('billing', [charge, receipt], { changed: 'yes' }, {}))
  await start.click()
  await expect(dialog.getByText('An agent or a variable was changed meanwhile')).toBeInViewport()
  await start.dblclick()

  await expect(runStatus(page)).toContainText('Succeeded')
  const sentAgain = service.requests.slice(3).map(({ path }) => path)
  expect(sentAgain.sort()).toEqual(['/b', '/c', '/receipt/1234567890123456789'])
  await page.goto(`${page.url().split('?')[0]}?span=2`)
  await expect(line(page, /\[0\]/)).toBeVisible()
  await expect(page.getByText('went through, and supplied this result')).toBeVisible()

  await page.getByRole('link', { name: 'the run it repeats' }).click()
  await page.getByRole('button', { name: '1 re-run' }).click()
  await expect(page.getByRole('dialog', { name: 'Re-runs' })).toContainText('Succeeded')
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: 'Retry' }).click()
  await expect(dialog).toContainText('An earlier re-run may have caused the same effects')
  await service.close()
})
