import { mcpServer } from '../../packages/connectors/test/support/mcp-server.ts'
import { serve } from '../../packages/connectors/test/support/scripted-model.ts'
import { agent, expect, runStatus, runTest, test } from '../runs/support.ts'
import { expectStep, inspectorOf, savedDraft } from './inspector.ts'

async function open(page, api, steps, node, inputs?) {
  await api.draft(agent('main', steps, {}, inputs))
  await page.goto('/agents/main')
  const panel = inspectorOf(page)
  if (node) await panel.select(node)
  return panel
}

async function paste(page, field, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text)
  await field.press('ControlOrMeta+v')
}

test("the agent's settings, Entry and Exit", async ({ page, api }) => {
  const panel = await open(page, api, [], undefined, {})
  await panel.field('Description').fill('Sorts orders')
  await panel.field('Working time').fill('1.5')
  await panel.choose('Unit of working time', 'minutes')
  await panel.field('Allowed hosts').fill('a.test, b.test,')

  await panel.select('Entry')
  await panel.add('input', 'tone')
  await panel.button('Settings of tone').click()
  await panel.field('Choices').fill('dry, very warm,')
  await panel.field('Default').fill('wet')
  await expect(panel.field('Default')).toHaveAccessibleDescription(/must be one of "dry", "very warm"/)
  await panel.field('Default').fill('dry')
  await panel.add('input', 'tone')
  await expect(panel.field('Name of input 2')).toHaveAccessibleDescription('tone is taken')
  await panel.rename('Name of input 2', 'orders')
  await panel.choose('Type of orders', 'array')
  await panel.choose('Members of orders', 'object')
  await panel.add('field', 'total')
  await panel.choose('Type of total', 'number')

  await panel.select('Exit')
  await panel.add('output', 'totals')
  await panel.map('totals', 'total')
  await expect(panel.root).toContainText('number[]')
  await expect
    .poll(() => savedDraft(page, 'main'))
    .toMatchObject({
      description: 'Sorts orders',
      limits: { timeoutMs: 90_000, allowedHosts: ['a.test', 'b.test'] },
      inputs: {
        tone: { type: 'string', enum: ['dry', 'very warm'], default: 'dry' },
        orders: { type: 'array', items: { type: 'object', fields: { total: { type: 'number' } } } },
      },
      outputs: { totals: '<<input.orders[*].total>>' },
    })
})

test('a branch with nested conditions gates a step', async ({ page, api }) => {
  const route = { name: 'route', kind: 'branch', arms: [] }
  const inputs = { zip: { type: 'string' }, total: { type: 'number' } }
  const panel = await open(page, api, [route, { name: 'ship', kind: 'transform', value: {} }], 'route', inputs)
  await panel.add('arm', 'near')
  await panel.map('Value to test', 'zip')
  await panel.field('Compared with').fill('10115')
  await panel.button('Or').click()
  const second = panel.group('Condition 2')
  await second.map('Value to test', 'total')
  await second.choose('Operator', 'is above')
  await second.field('Compared with').fill('99.50')
  await panel.choose('Which must hold', 'None of these')
  const any = [
    { left: '<<input.zip>>', op: 'eq', right: '10115' },
    { left: '<<input.total>>', op: 'gt', right: 99.5 },
  ]
  await expectStep(page, 'main', { ...route, arms: [{ name: 'near', if: { not: { any } } }] })

  await panel.select('ship')
  await panel.pick('Runs when', 'route: near')
  await panel.pick('Runs when', 'route: otherwise')
  await expectStep(page, 'main', {
    name: 'ship',
    kind: 'transform',
    value: {},
    when: { any: ['route.near', 'route.otherwise'] },
  })
})

test('no problem is hidden, and folds sum up what they hold', async ({ page, api }) => {
  const step = { name: 'merge', kind: 'transform', value: {}, retry: { attempts: 0 }, timeout: 5 }
  const panel = await open(page, api, [step], 'merge')
  await expect(panel.root.getByRole('alert')).toContainText('Unknown key timeout')
  await expect(panel.field('Tries in all')).toHaveAttribute('aria-invalid', 'true')
  await panel.field('Tries in all').fill('4')
  await panel.field('Timeout').fill('30')
  await expect(panel.button(/^On failure/)).toHaveText('On failure: 4 tries, 30.0 s')
  await panel.button('Remove timeout').click()
  await expectStep(page, 'main', {
    name: 'merge',
    kind: 'transform',
    value: {},
    retry: { attempts: 4 },
    timeoutMs: 30_000,
  })
})

test('a pasted curl command fills the form, and its token goes into a secret', async ({ page, api }) => {
  const service = await serve((_request, response) => response.end())
  const panel = await open(page, api, [{ name: 'send', kind: 'http', url: '' }], 'send')
  await paste(page, panel.field('URL'), "curl 'https://unfinished")
  await expect(panel.root.getByRole('alert')).toContainText('ends inside a quote')

  const command = `curl '${service.url}/notes?lang=en' \\\n -H 'Authorization: Bearer sk-0123456789' --json '{"n": 1}'`
  await paste(page, panel.field('URL'), command)
  const dialog = page.getByRole('dialog', { name: 'Move credentials into secrets?' })
  await dialog.getByLabel('Secret for Authorization').fill('NOTES_TOKEN')
  await dialog.getByRole('button', { name: 'Save and fill the form' }).click()
  await expectStep(page, 'main', {
    name: 'send',
    kind: 'http',
    method: 'POST',
    url: `${service.url}/notes`,
    query: { lang: 'en' },
    headers: { Authorization: 'Bearer <<secret.NOTES_TOKEN>>' },
    body: { n: 1 },
  })
  await runTest(page, { text: 'go' })
  await expect(runStatus(page)).toContainText('Succeeded')
  expect(service.requests).toMatchObject([
    { path: '/notes?lang=en', headers: { authorization: 'Bearer sk-0123456789' }, body: { n: 1 } },
  ])
  await service.close()
})

test('code completes its input, and a step is tested alone and pinned', async ({ page, api }) => {
  const steps = [
    { name: 'shout', kind: 'code', source: '', input: {} },
    { name: 'keep', kind: 'state', op: 'get', key: 'last' },
  ]
  const panel = await open(page, api, steps, 'shout')
  await panel.add('input', 'words')
  await panel.map('words', 'input.te')
  await panel.field('Code').click()
  await page.keyboard.type('return { loud: input.')
  await panel.option('wordsstring').or(panel.option('words string')).click()
  await page.keyboard.type('.toUpperCase() ')
  await panel.add('field', 'loud')

  await panel.button('Test this step').click()
  await page.getByRole('dialog', { name: 'Run test' }).getByLabel('text').fill('hey')
  await page.getByRole('button', { name: 'Run up to shout' }).click()
  await expect(runStatus(page)).toContainText('Succeeded')
  await panel.select('shout')
  await panel.button('Pin result').click()
  await expect(panel.root).toContainText('{"loud":"HEY"}')

  await panel.button('Copy <<step.shout.loud>>').click()
  await panel.select('keep')
  await panel.choose('Operation', 'Set')
  await panel.field('Value').press('ControlOrMeta+v')
  await expect(panel.field('Value')).toHaveAccessibleDescription('Last run: “HEY”')
})

test('code can be edited even if the editor cannot be loaded', async ({ page, api }) => {
  await page.route('**/code-mirror-editor-*.js', (route) => route.abort())
  const panel = await open(page, api, [{ name: 'sum', kind: 'code', source: '' }], 'sum')
  await panel.field('Code').and(page.locator('textarea')).fill('return { n: 1 }')
  await expectStep(page, 'main', { name: 'sum', kind: 'code', source: 'return { n: 1 }' })
})

test('a model gets tools, approval, history and delegation', async ({ page, api }) => {
  const tickets = await mcpServer({ search: { run: () => 'none' }, close: { run: () => 'closed' } })
  await expect(
    await page.request.post('/trpc/mcp.save', { data: { name: 'tickets', config: { url: tickets.url } } }),
  ).toBeOK()
  const step = { name: 'answer', kind: 'llm', model: 'simulated', prompt: 'Help' }
  const panel = await open(page, api, [step], 'answer')
  const addTool = async (kind) => {
    await panel.button('Add tool').click()
    await page.getByRole('menuitem', { name: kind }).click()
  }

  await addTool('HTTP request')
  const refund = panel.group('Tool 1')
  await refund.field('Tool name').fill('refund')
  await refund.add('argument', 'amount')
  await refund.field('URL').fill('https://shop.test/refund/')
  await refund.complete('arg.am')
  await refund.root.getByRole('switch', { name: 'Ask a person before each call' }).click()
  await refund.button('Ask only if…').click()
  await refund.map('Value to test', 'arg.am')
  await refund.choose('Operator', 'is above')
  await refund.field('Compared with').fill('100')
  await expect(refund.root).toContainText('Give the field the type number')
  await refund.choose('Type of amount', 'number')
  await expect(refund.root).not.toContainText('Give the field the type number')

  await addTool('MCP server')
  await panel.choose('Server', 'tickets')
  await panel.pick('Allowed tools', 'search')

  await panel.unfold('History')
  await panel.root.getByRole('switch', { name: 'Remember earlier turns' }).click()
  await panel.unfold('Delegation')
  await panel.root.getByRole('switch', { name: 'Let the model hand out tasks' }).click()
  await panel.button('Add template').click()
  await page.getByRole('menuitem', { name: 'An agent' }).click()
  await panel.choose('Agent', /^Researcher/)

  await expectStep(page, 'main', {
    ...step,
    tools: [
      {
        kind: 'http',
        name: 'refund',
        params: { amount: { type: 'number' } },
        url: 'https://shop.test/refund/<<arg.amount>>',
        approval: { if: { left: '<<arg.amount>>', op: 'gt', right: 100 } },
      },
      { kind: 'mcp', server: 'tickets', allow: ['search'] },
    ],
    history: { turns: 10 },
    delegation: { templates: { helper: { agent: 'researcher' } } },
  })
  await tickets.close()
})
