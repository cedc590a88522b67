import { agent, expect, runStatus, runTest, test } from '../runs/support.ts'
import { expectStep, inspectorOf } from './inspector.ts'

const inputs = {
  topic: { type: 'string' },
  count: { type: 'integer', default: 3 },
  tags: { type: 'array', items: { type: 'string' }, required: false },
}
const writer = agent('writer', [], { text: '<<input.topic>>' }, inputs)
const facts = { name: 'facts', kind: 'transform', value: { topic: '<<input.text>>', score: 0.94 } }
const write = (input) => ({ name: 'write', kind: 'subagent', agent: 'writer', input })

async function open(page, api, input) {
  await api.deploy(writer)
  await api.draft(agent('main', [facts, write(input)]))
  await page.goto('/agents/main')
  const panel = inspectorOf(page)
  await panel.select('write')
  return panel
}

test('completion shows types and last values, drills in, and closes either marks', async ({ page, api }) => {
  const panel = await open(page, api, { topic: 'x' })
  await runTest(page, { text: 'tides' })
  await expect(runStatus(page)).toContainText('Succeeded')
  await panel.select('write')

  await panel.field('topic').fill('')
  await page.keyboard.type('On {{')
  await expect(panel.option(/^input\.text/)).toContainText('string · “tides”')
  await expect(panel.option(/step\.write/)).toHaveCount(0)
  await page.keyboard.type('step.facts.')
  await expect(panel.option('')).toHaveText(['topicstring · “tides”', 'scorenumber · 0.94'])
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('Enter')
  await page.keyboard.type(' and ')
  await panel.complete('input.te')

  await expect(panel.root.locator('.cm-reference')).toHaveText(['{{step.facts.score}}', '<<input.text>>'])
  await expect(panel.field('topic')).toHaveAccessibleDescription('Last run: “On 0.94 and tides”')
  await expectStep(page, 'main', write({ topic: 'On {{step.facts.score}} and <<input.text>>' }))
})

test('a wrong reference is red, and its quick fix takes the nearest name', async ({ page, api }) => {
  const panel = await open(page, api, { topic: '<<input.text>>', tags: ['a', '<<step.facts.topik>>'] })
  await expect(panel.root.locator('.cm-reference-wrong')).toHaveText(['<<step.facts.topik>>'])
  await expect(panel.field('tags')).toHaveAccessibleDescription(/has no field topik/)
  await panel.button('Use topic').click()
  await expect(panel.field('tags')).toHaveText('["a", <<step.facts.topic>>]')
  await expect(panel.root.locator('.cm-reference-wrong')).toHaveCount(0)
})

test('a literal takes the type of its destination, and Tab and undo stay with the text', async ({ page, api }) => {
  const panel = await open(page, api, {})
  await expect(panel.field('topic')).toHaveAccessibleDescription(/needs the input topic/)
  await panel.field('topic').click()
  await page.keyboard.type('12')
  await page.keyboard.press('Tab')
  await page.keyboard.type('12')
  await page.keyboard.press('Tab')
  await page.keyboard.type('["a", ')
  await panel.complete('input.te')
  await page.keyboard.type(']')
  await expectStep(page, 'main', write({ topic: '12', count: 12, tags: ['a', '<<input.text>>'] }))

  await panel.field('count').press('ControlOrMeta+z')
  await expectStep(page, 'main', write({ topic: '12', tags: ['a', '<<input.text>>'] }))
})

test("a form maps by name, follows its sub-agent's deploy, and says when a pin is behind", async ({ page, api }) => {
  const panel = await open(page, api, {})
  await panel.button('Map by name').click()
  await expect(panel.field('topic')).toHaveText('<<step.facts.topic>>')

  await api.deploy({ ...writer, inputs: { ...inputs, tone: { type: 'string', enum: ['dry', 'warm'] } } })
  await panel.field('tone').click()
  await panel.option('warm').click()
  await expectStep(page, 'main', write({ topic: '<<step.facts.topic>>', tone: 'warm' }))

  await panel.choose('Revision', 'Pin r1')
  await expect(panel.root).toContainText('This pin is behind: r2 is deployed.')
  await expect(panel.field('tone')).toHaveAccessibleDescription(/writer has no input tone/)
})

test('filters that are typed after a completed reference are flagged, and one click moves them in', async ({
  page,
  api,
}) => {
  const panel = await open(page, api, { topic: 'x' })
  await panel.field('topic').fill('')
  await panel.complete('input.te')
  await page.keyboard.type(' | trim | count')
  await panel.button('Use <<input.text | trim | count>>').click()
  await expectStep(page, 'main', write({ topic: '<<input.text | trim | count>>' }))
})

test('a | lists the filters with their results on a value too large for a preview, and arguments complete', async ({
  page,
  api,
}) => {
  const rows = Array.from({ length: 120 }, (_, i) => ({ title: `Story ${i}`, score: i, text: 'x'.repeat(200) }))
  await api.deploy(writer)
  await api.draft(agent('main', [{ ...facts, value: { rows } }, write({ topic: '<<step.facts.rows[0].title>>' })]))
  await page.goto('/agents/main')
  await runTest(page, { text: 'tides' })
  await expect(runStatus(page)).toContainText('Succeeded')
  const panel = inspectorOf(page)
  await panel.select('write')
  async function take(typed: string, first: RegExp) {
    await page.keyboard.type(typed)
    await expect(panel.option('').first()).toHaveText(first)
    await expect(page.locator('.cm-tooltip-autocomplete-disabled')).toHaveCount(0)
    await page.keyboard.press('Enter')
  }

  await panel.field('topic').fill('')
  await panel.complete('step.facts.rows')
  await page.keyboard.type(' | ')
  await expect(panel.option(/^count/)).toHaveText(/^count120How many/)
  await expect(panel.option(/^upper/)).toHaveCount(0)
  await take('sor', /^sort/)
  await take('sc', /^"score"/)
  await take('|rev', /^reverse/)
  await take('|tak', /^take/)
  await take('2) | plu', /^pluck/)
  await take('', /^"title"\["Story 119","Story 118"\]/)
  await page.keyboard.type(' | join(" & ")>>!')

  const topic = '<<step.facts.rows | sort("score") | reverse | take(2) | pluck("title") | join(" & ")>>!'
  await expect(panel.field('topic')).toHaveAccessibleDescription('Last run: “Story 119 & Story 118!”')
  await expectStep(page, 'main', write({ topic }))
})
