import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import { test as base, expect } from '../support/index.ts'
import { chain, scorer, transform } from './agents.ts'
import { draftOf, node, openAgent, saved, title } from './canvas.ts'
import { inspectorOf } from './inspector.ts'

const test = base.extend<{ callTool(name: string, args: object): Promise<void> }>({
  callTool: async ({ server, context, api }, use) => {
    await api.deploy(scorer)
    await api.draft(chain)
    const made = await context.request.post('/trpc/keys.create', {
      data: { name: 'Coding assistant' },
      headers: { origin: server.url },
    })
    const requestInit = { headers: { 'x-api-key': (await made.json()).result.data.key } }
    const client = new Client({ name: 'test', version: '1' })
    await client.connect(
      new StreamableHTTPClientTransport(new URL(`${server.url}/v1/default/mcp/builder`), { requestInit }),
    )
    await use(async (name, args) => {
      const result = await client.callTool({ name, arguments: { agent: 'chain', ...args } })
      expect(result.isError, JSON.stringify(result.content)).toBe(false)
    })
    await client.close()
  },
})

test('a coding assistant’s change shows while a person types in another step', async ({ page, callTool }) => {
  await openAgent(page, 'chain')
  // The slow round of every ten seconds must not be what brings the change.
  await page.route('**/trpc/agents.get*', (route) => route.abort())
  await title(page, 'first').click()
  await page.keyboard.press('n')
  const note = page.getByRole('textbox', { name: 'Note' })
  await page.keyboard.type('Before')
  await saved(page)

  await callTool('edit_draft', { changes: [{ step: 'second', set: { note: 'From afar' } }] })
  await expect(node(page, 'second')).toContainText('From afar')
  await expect(page.getByText('Changed by Coding assistant')).toBeVisible()
  await expect(note).toBeFocused()

  const added = ['third', 'fourth'].map((name) => ({ put: transform(name, { line: '<<step.first.words>>' }) }))
  await Promise.all([page.keyboard.type(' and during', { delay: 150 }), callTool('edit_draft', { changes: added })])
  await expect(node(page, 'fourth')).toBeVisible()
  await page.keyboard.type(' and after')
  await expect(note).toHaveValue('Before and during and after')
  await expect(inspectorOf(page).field('Step name')).toHaveValue('first')
  const others = [{ note: 'From afar' }, { name: 'score' }, { name: 'third' }, { name: 'fourth' }]
  await page.unroute('**/trpc/agents.get*')
  expect((await draftOf(page)).steps).toMatchObject([{ note: 'Before and during and after' }, ...others])

  const boxes = await page
    .locator('.react-flow__node')
    .evaluateAll((nodes) => nodes.map((one) => one.getBoundingClientRect().toJSON()))
  const covered = boxes.filter((a) =>
    boxes.some((b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom),
  )
  expect({ nodes: boxes.length, covered }).toEqual({ nodes: 7, covered: [] })

  await title(page, 'first').click()
  await expect(async () => {
    await page.keyboard.press('ControlOrMeta+z')
    await expect(node(page, 'first')).not.toContainText('Before', { timeout: 200 })
  }).toPass()
  expect((await draftOf(page)).steps).toMatchObject([chain.steps[0], ...others])
})

test('eight tabs of one browser all follow, and know an agent that was just made', async ({ context, callTool }) => {
  test.slow()
  const tabs = []
  for (let i = 0; i < 8; i++) {
    tabs.push(await context.newPage())
    await openAgent(tabs[i], 'chain')
  }
  await callTool('write_draft', { agent: 'helper', yaml: 'inputs: { riddle: { type: string } }' })
  await callTool('edit_draft', { changes: [{ put: { name: 'ask', kind: 'subagent', agent: 'helper' } }] })
  for (const tab of tabs) await expect(node(tab, 'ask')).toContainText('riddle')
})
