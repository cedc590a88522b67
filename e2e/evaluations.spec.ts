import { readFile } from 'node:fs/promises'
import { sendJson, serve } from '../packages/connectors/test/support/scripted-model.ts'
import { choose, expect, test } from './support/index.ts'

const SAVED_BY_A_SPREADSHEET = `\ufeffSupport cases;\r
;\r
Message;Category\r
"I was charged twice;\r\nplease refund one";billing\r
My payment was declined;billing\r
The app crashes on start;technical\r
What are your opening hours?;general\r
`

const button = (within, name) => within.getByRole('button', { name, exact: true })

/** The example's classifier, with this in place of what it is told about billing. */
async function describeBilling(api, words) {
  const deployed = JSON.stringify(await api.call('GET', '/agents/classifier/1'))
  await api.draft(JSON.parse(deployed.replace('invoices, charges, refunds, payments', words)))
}

async function openDeploy(page) {
  await page.goto('/agents/classifier')
  await button(page, 'Deploy…').click()
  return page.getByRole('dialog', { name: 'Deploy Classifier' })
}

test('a worse classifier is refused with its regressions and the parent that suffers, then mended', async ({
  page,
  api,
}) => {
  const dialog = page.getByRole('dialog')
  await page.goto('/agents/classifier/evaluations')
  await expect(page.getByText('Model-labelled')).toBeVisible()
  await button(page, 'Import').click()
  await dialog
    .locator('input[type=file]')
    .setInputFiles({ name: 'cases.csv', mimeType: 'text/csv', buffer: Buffer.from(SAVED_BY_A_SPREADSHEET) })
  await expect(dialog.getByRole('alert')).toContainText('There is no column for the required input text')
  await choose(dialog.getByRole('combobox', { name: 'Field for Message' }), 'input.text')
  await dialog.getByRole('textbox', { name: 'Dataset' }).fill('support')
  await button(dialog, 'Import 4 cases').click()
  await expect(page.getByRole('table', { name: 'Cases' }).getByRole('row')).toHaveCount(5)

  await button(page, 'Evaluate…').click()
  await button(dialog, 'Start 4 runs').click()
  await expect(page.getByText('4 of 4 cases pass')).toBeVisible()

  await button(page, 'Set a gate…').click()
  await choose(dialog.getByRole('combobox', { name: 'Dataset' }), 'support')
  await dialog.getByRole('checkbox', { name: 'No regression', exact: true }).click()
  await dialog.getByRole('checkbox', { name: 'No regression in callers' }).click()
  await button(dialog, 'Save').click()
  await expect(page.getByRole('region', { name: 'Deploy gate' })).toContainText('90% of support passing')

  await describeBilling(api, 'invoices')
  const deploy = await openDeploy(page)
  await button(deploy, 'Run evaluations').click()
  await expect(deploy.getByRole('alert')).toHaveText('The gate refuses this deploy')
  const regression = deploy.getByRole('listitem', { name: 'No regression' })
  await expect(regression).toContainText('2 that pass as deployed would fail')
  await expect(regression).toContainText('My payment was declined')
  const parent = deploy.getByRole('listitem', { name: 'Caller support-router' })
  await expect(parent).toContainText('Gets worse')
  await expect(parent).toContainText('Why is there a second charge on my card?')
  await expect(button(deploy, 'Deploy r2')).toBeDisabled()
  expect((await api.request('POST', '/agents/classifier:deploy')).status).toBe(409)

  await parent.getByRole('link', { name: 'Compare' }).click()
  const first = page.getByRole('table', { name: 'Comparison' }).getByRole('row').nth(1)
  await expect(first).toContainText('Regressed')
  await expect(page.getByText('too small to tell from chance')).toBeVisible()
  await first.getByRole('link', { name: 'Trace' }).last().click()
  await expect(page.getByRole('treeitem', { name: /classify/ }).first()).toBeVisible()

  await describeBilling(api, 'invoices, charges, refunds, payments, receipts')
  await openDeploy(page)
  await button(deploy, 'Run evaluations').click()
  await expect(parent).toContainText('none regressed')
  await button(deploy, 'Deploy r2').click()
  await expect(page.getByText('Deployed classifier r2')).toBeVisible()
})

test('a nested run becomes a case, which is edited, scored and exported', async ({ page, api }) => {
  const dialog = page.getByRole('dialog')
  const run = await api.execute('support-router', { message: '=Where is my receipt?' })
  await page.goto(`/runs/${run.id}`)
  await page
    .getByRole('treeitem', { name: /classify/ })
    .first()
    .click()
  await button(page.getByRole('region', { name: 'Span classify' }), 'Add to dataset').click()
  await expect(dialog.getByRole('textbox', { name: 'category' })).toHaveValue('general')
  await button(dialog, 'Add case').click()
  await button(page, 'Show').click()

  await page.getByRole('button', { name: 'expected category of case 13' }).click()
  await page.keyboard.type('billing')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('button', { name: 'billing: expected category of case 13' })).toBeFocused()

  await page.getByRole('tab', { name: 'Scorers' }).click()
  await button(page, 'Add a scorer').click()
  await choose(dialog.getByRole('combobox', { name: 'Scorer' }), 'Model as judge')
  await choose(dialog.getByRole('combobox', { name: 'Model' }), 'simulated')
  await dialog.getByRole('textbox', { name: 'Rubric' }).fill('The category suits the message.')
  await button(dialog, 'Add scorer').click()
  await expect(page.getByRole('table', { name: 'Scorers' })).toContainText('The category suits the message.')

  const saved = page.waitForEvent('download')
  await button(page, 'More actions for golden').click()
  await page.getByRole('menuitem', { name: 'Export as CSV' }).click()
  expect(await readFile(await (await saved).path(), 'utf8')).toContain("\n'=Where is my receipt?,billing\n")

  await button(page, 'Evaluate…').click()
  await button(dialog, 'Start 13 runs').click()
  await expect(page.getByText('Judged by the model simulated')).toHaveCount(13)
  await page.getByRole('heading', { name: 'Draft' }).getByRole('link').click()
  await expect(page.getByRole('table', { name: 'Evaluations' })).toContainText('Complete')
})

test('an admin overrides the gate with a reason, which is shown afterwards', async ({ page, api }) => {
  await api.call('PUT', '/agents/classifier/gate', { dataset: 'golden', minPassRate: 1 })
  await describeBilling(api, 'invoices')
  const deploy = await openDeploy(page)
  await deploy.getByRole('checkbox', { name: 'Override the gate' }).click()
  await expect(button(deploy, 'Deploy r2')).toBeDisabled()
  await deploy.getByRole('textbox', { name: 'Reason' }).fill('Payments have moved to another team')
  await button(deploy, 'Deploy r2').click()
  await expect(page.getByText('Deployed classifier r2')).toBeVisible()
  await page.goto('/agents/classifier/evaluations')
  await button(page, '1 override').click()
  await expect(page.getByRole('dialog', { name: 'Overrides' })).toContainText('Payments have moved to another team')
})

test('a canary is promoted once it has been evaluated', async ({ page, api }) => {
  await describeBilling(api, 'invoices, charges, refunds, payments, receipts')
  await api.call('POST', '/agents/classifier:canary', { percent: 10 })
  await api.call('PUT', '/agents/classifier/gate', { dataset: 'golden', noRegression: true })
  await page.goto('/agents/classifier/revisions')
  await button(page.getByRole('region', { name: 'Canary' }), 'Promote r2').click()
  const dialog = page.getByRole('dialog', { name: 'r2 must pass the gate' })
  await button(dialog, 'Run evaluations').click()
  await button(dialog, 'Deploy r2').click()
  await expect(page.getByText('Deployed classifier r2')).toBeVisible()
})

test('the gate says why it cannot decide, runs again, and shows in grey what nothing checks', async ({ page, api }) => {
  const shop = await serve((_request, response) => sendJson(response, shop.status, { label: 'A' }))
  shop.status = 401
  const labeller = {
    format: 1,
    slug: 'labeller',
    inputs: { text: { type: 'string' } },
    steps: [{ name: 'find', kind: 'http', url: shop.url }],
    outputs: { label: '<<step.find.body.label>>', note: 'first' },
  }
  await api.call('POST', '/agents:import', { agents: [labeller], deploy: true })
  await api.draft({ ...labeller, outputs: { ...labeller.outputs, note: 'second' } })
  const dialog = page.getByRole('dialog')
  await page.goto('/agents/labeller/evaluations')
  await button(page, 'Import a file').click()
  const buffer = Buffer.from('Case,text,Expected label\n1,a,A\n2,b,\n')
  await dialog.locator('input[type=file]').setInputFiles({ name: 'cases.csv', mimeType: 'text/csv', buffer })
  await expect(dialog).toContainText('1 column will be left out: Case')
  await expect(dialog).toContainText('Nothing checks the output note')
  await button(dialog, 'Import 2 cases').click()
  await expect(page.getByRole('table', { name: 'Cases' }).getByRole('row').nth(2)).toContainText('Not checked')

  await api.call('PUT', '/agents/labeller/gate', { dataset: 'golden', noRegression: true })
  await page.goto('/agents/labeller')
  await button(page, 'Deploy…').click()
  await button(dialog, 'Run evaluations').click()
  const check = dialog.getByRole('listitem', { name: 'No regression' })
  await expect(check).toContainText('could not be evaluated on 2 of 2 cases')
  await expect(check).toContainText('answered 401')
  await expect(button(dialog, 'Deploy r2')).toBeDisabled()
  await expect(button(dialog, 'Run again')).toBeEnabled()

  shop.status = 200
  await button(dialog, 'Run again').click()
  await expect(check.getByRole('img', { name: 'Not fully checked' })).toBeVisible()
  await expect(button(dialog, 'Deploy r2')).toBeEnabled()
  await shop.close()
})

test('a slow double click removes one case, and a further click removes the next', async ({ page }) => {
  await page.goto('/agents/classifier/evaluations')
  const rows = page.getByRole('table', { name: 'Cases' }).getByRole('row')
  await button(page, 'Remove case 1').hover()
  const { x, y } = await button(page, 'Remove case 1').boundingBox()
  // The clicks carry their own times, so the machine's speed does not matter.
  const cdp = await page.context().newCDPSession(page)
  const start = Date.now()
  async function clickAt(ms) {
    const click = { x: x + 8, y: y + 8, button: 'left', clickCount: 1, timestamp: (start + ms) / 1000 } as const
    for (const type of ['mousePressed', 'mouseReleased'] as const) {
      await cdp.send('Input.dispatchMouseEvent', { type, ...click })
    }
  }

  await clickAt(0)
  await expect(rows).toHaveCount(12)
  await clickAt(700)
  await page.waitForTimeout(1000)
  await expect(rows).toHaveCount(12)
  await clickAt(1400)
  await expect(rows).toHaveCount(11)
})
