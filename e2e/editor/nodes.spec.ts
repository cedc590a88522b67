import { expect, runCommand, test } from '../support/index.ts'
import { blank, chain, scorer } from './agents.ts'
import { addNode, draftOf, drag, edge, node, openAgent, pick, pointOf, spot, stepOf, title } from './canvas.ts'

test.beforeEach(async ({ api }) => {
  await api.deploy(scorer)
  await api.draft(chain, blank)
})

test('nodes come from the picker and the palette, and snap as they are dragged', async ({ page }) => {
  await openAgent(page, 'blank')
  await addNode(page, 'Sub-agent', 'Scorer')
  await page.getByRole('button', { name: 'Palette' }).click()
  const palette = page.getByRole('region', { name: 'Palette' })
  await drag(page, palette.getByRole('button', { name: 'Model' }), await spot(page, 0.4, 0.75))
  await palette.getByRole('searchbox').fill('scor')
  await drag(page, palette.getByRole('button', { name: 'Scorer' }), await spot(page, 0.7, 0.25))
  await expect(node(page, 'scorer_2')).toBeVisible()
  const before = await draftOf(page)
  expect(before.steps).toMatchObject([
    { name: 'scorer', kind: 'subagent', agent: 'scorer' },
    { name: 'model', kind: 'llm', model: 'simulated' },
    { name: 'scorer_2', kind: 'subagent', agent: 'scorer' },
  ])

  const from = await pointOf(title(page, 'model'))
  await drag(page, from, { x: from.x + 83, y: from.y + 37 })
  const { layout } = await draftOf(page)
  expect(layout.model.x).toBeGreaterThan(before.layout.model.x)
  expect([layout.model.x % 10, layout.model.y % 10]).toEqual([0, 0])
  await page.keyboard.press('ControlOrMeta+z')
  expect(await draftOf(page)).toEqual(before)

  await page.getByRole('button', { name: 'Tidy' }).click()
  const tidied = (await draftOf(page)).layout
  expect(new Set([tidied.scorer.x, tidied.model.x, tidied.scorer_2.x]).size).toBe(1)
})

test('a box of steps is duplicated, cut, and pasted into another agent in another tab', async ({ page, context }) => {
  await openAgent(page, 'chain')
  const [first, second] = [await pointOf(node(page, 'first')), await pointOf(node(page, 'second'))]
  await drag(page, { x: first.x, y: first.y - 90 }, second)
  await page.keyboard.press('ControlOrMeta+d')
  expect((await stepOf(page, 'second_2')).value).toEqual({ line: 'Said: <<step.first_2.words>>' })
  await page.keyboard.press('ControlOrMeta+x')
  expect((await draftOf(page)).steps).toEqual(chain.steps)

  const other = await context.newPage()
  await openAgent(other, 'blank')
  await other.keyboard.press('ControlOrMeta+v')
  await expect(edge(other, 'first_2', 'second_2')).toBeAttached()
  await expect(other.getByText('No problems')).toBeVisible()
  expect(Object.keys((await draftOf(other)).inputs)).toEqual(['task', 'message'])

  await other.evaluate(() => navigator.clipboard.writeText('Dear customer'))
  await other.keyboard.press('ControlOrMeta+v')
  await expect(other.getByText('The clipboard holds no steps')).toBeVisible()
})

test('undo in a text field is the field’s own, and a note shows on its node', async ({ page }) => {
  await openAgent(page, 'chain')
  await title(page, 'score').click({ button: 'right' })
  await page.getByRole('menuitem', { name: 'Delete' }).click()
  await expect(node(page, 'score')).toBeHidden()
  await title(page, 'first').click()
  await page.keyboard.press('n')
  const note = page.getByRole('textbox', { name: 'Note' })
  await expect(note).toBeFocused()
  await page.keyboard.type('Ask legal')
  await expect(node(page, 'first')).toContainText('Ask legal')
  await page.keyboard.press('ControlOrMeta+z')
  for (let i = 0; i < 12; i++) await page.keyboard.press('ControlOrMeta+z')
  await expect(note).toHaveValue('')
  await expect(node(page, 'score')).toBeHidden()
})

test('a sub-agent expands in place, follows a deploy, and opens with a way back', async ({ page, api }) => {
  await openAgent(page, 'chain')
  await node(page, 'score').getByRole('button', { name: 'Look inside' }).click()
  await expect(page.getByRole('figure', { name: 'Inside scorer' })).toContainText('rate')

  await api.deploy({ ...scorer, inputs: { ...scorer.inputs, tone: { type: 'string', required: false } } })
  await expect(node(page, 'score').locator('.port[data-port="tone"]')).toBeVisible({ timeout: 40_000 })
  expect(await draftOf(page)).toEqual(chain)

  await node(page, 'score').getByRole('button', { name: 'Open scorer' }).click()
  await expect(node(page, 'rate')).toBeVisible()
  await page.getByRole('link', { name: 'chain', exact: true }).click()
  await expect(node(page, 'second')).toBeVisible()
})

test('an agent is built with the keyboard alone', async ({ page, api }) => {
  await openAgent(page, 'blank')
  await page.keyboard.press('Alt+ArrowRight')
  await page.keyboard.press('c')
  await pick(page, 'task', 'A new node', 'Scorer')
  await page.keyboard.press('c')
  await pick(page, 'verdict', 'Exit')
  await runCommand(page, 'Find on canvas')
  await pick(page, 'scorer')
  await expect(node(page, 'scorer')).toBeFocused()
  const before = (await draftOf(page)).layout.scorer
  await page.keyboard.press('ArrowDown')

  const draft = await draftOf(page)
  expect(draft.layout.scorer).toEqual({ ...before, y: before.y + 10 })
  await api.deploy(draft)
  expect((await api.execute('blank', { task: 'hello' })).output).toEqual({ verdict: 'Fine: hello' })
})

test('nodes and edges show what a test run did', async ({ page, api }) => {
  await api.draft({
    format: 1,
    slug: 'shown',
    steps: [
      { name: 'each', kind: 'transform', forEach: { in: [1, 2, 3] }, value: { n: '<<item>>' } },
      { name: 'risky', kind: 'code', source: 'throw new Error("No luck")', onError: 'continue' },
      { name: 'rescue', kind: 'transform', when: 'risky.failed', value: {} },
      {
        name: 'onward',
        kind: 'llm',
        model: 'simulated',
        prompt: '<<step.risky>>',
        tools: [{ kind: 'agent', agent: 'scorer' }],
      },
    ],
  })
  await openAgent(page, 'shown')
  await page.keyboard.press('ControlOrMeta+Enter')
  await expect(node(page, 'each')).toContainText('3 of 3')
  await expect(node(page, 'risky')).toContainText('No luck')
  await expect(node(page, 'onward').getByRole('img', { name: 'Skipped' })).toBeVisible()
  const failure = edge(page, 'risky.failed', 'rescue').locator('.wire')
  await expect(failure).toHaveAttribute('data-state', 'taken')
  await expect(failure).toHaveCSS('stroke', 'rgb(189, 45, 38)')
  await expect(edge(page, 'risky', 'onward').locator('.wire')).toHaveAttribute('data-state', 'skipped')

  await node(page, 'onward').getByRole('button', { name: 'scorer' }).click()
  await expect(page).toHaveURL(/agents\/scorer\?via=shown/)
})

test('a large agent has a minimap, and find brings a node into view', async ({ page, api }) => {
  const steps = Array.from({ length: 100 }, (_, i) => ({
    name: `step_${i}`,
    kind: 'transform',
    value: { text: i === 77 ? 'a needle' : 'hay' },
    after: i === 0 ? [] : [`step_${i - 1}`],
  }))
  await api.draft({ format: 1, slug: 'long', steps })
  await openAgent(page, 'long')
  await expect(page.getByRole('img', { name: 'Minimap' })).toBeVisible()
  await page.keyboard.press('/')
  await page.getByRole('dialog').getByRole('combobox').fill('needle')
  await page.getByRole('option', { name: 'step_77' }).click()
  await expect(page.getByRole('button', { name: '90%' })).toBeVisible()
  await expect(node(page, 'step_77')).toBeInViewport({ ratio: 1 })
})
