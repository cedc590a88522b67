// Typing and dragging in an agent of 500 steps. docs/editor.md has the command and the figures.
import { hold, node, openAgent, pick, pointOf, saved } from '../e2e/editor/canvas.ts'
import { expect, test } from '../e2e/support/index.ts'

const STEPS = 500
const ROWS = 20
const SENTENCE = 'the quick brown fox jumps over the lazy dog. '.repeat(4)
const KEY_INTERVAL_MS = 100

/** Columns of model steps, each reading two of the column before. */
const steps = Array.from({ length: STEPS }, (_, i) => {
  const beside = i - ROWS + (i % ROWS === 0 ? 1 : -1)
  const prompt = i < ROWS ? '<<input.text>>' : `<<step.s${i - ROWS}.output>> <<step.s${beside}.output>>`
  return { name: `s${i}`, kind: 'llm', model: 'simulated', prompt: `${prompt} ` }
})
const wide = {
  format: 1,
  slug: 'wide',
  inputs: { text: { type: 'string' } },
  steps,
  outputs: { last: '<<step.s499.output>>' },
}

/** The same number of steps, each column a group that loops and holds a chain. */
const grouped = {
  ...wide,
  inputs: { texts: { type: 'array', items: { type: 'string' } } },
  steps: Array.from({ length: STEPS / ROWS }, (_, column) => ({
    name: `g${column}`,
    kind: 'group',
    forEach: { in: '<<input.texts>>' },
    steps: steps.slice(column * ROWS, (column + 1) * ROWS).map((step, row) => ({
      ...step,
      prompt: row === 0 ? '<<item>> ' : `<<item>> <<step.s${column * ROWS + row - 1}.output>> `,
    })),
  })),
  outputs: {},
}

/** From the key's own time stamp to the first task after the frame that shows it. */
function timeKeys() {
  const times = []
  const onKey = ({ timeStamp }) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel()
      port1.onmessage = () => times.push(performance.now() - timeStamp)
      port2.postMessage(null)
    })
  addEventListener('keydown', onKey, true)
  return times
}

/** React keeps on each element the props that it was last rendered with, and a render makes them anew. */
function watchRenders() {
  const propsOf = (element) => element[Object.keys(element).find((key) => key.startsWith('__reactProps'))]
  const before = [...document.querySelectorAll('.react-flow__node, .react-flow__node *')].map((element) => [
    element,
    propsOf(element),
  ])
  return () => {
    const rendered = before.filter(([element, props]) => propsOf(element) !== props)
    return [...new Set(rendered.map(([element]) => element.closest('.react-flow__node').dataset.id))]
  }
}

/** Milliseconds that the page's main thread has worked, which other load on the machine hardly changes. */
async function processorClock(page) {
  const session = await page.context().newCDPSession(page)
  await session.send('Performance.enable', { timeDomain: 'threadTicks' })
  return async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime').value * 1000
}

for (const view of ['close up', 'all in view', 'close up in a frame']) {
  test(`${STEPS} steps, ${view}`, async ({ page, api }) => {
    const isInFrame = view.endsWith('frame')
    await api.deploy(isInFrame ? grouped : wide)
    await openAgent(page, 'wide')
    await page.keyboard.press('/')
    await pick(page, 's250')
    if (view === 'all in view') await page.getByRole('button', { name: 'Fit' }).click()
    const from = await pointOf(node(page, 's250'))

    const prompt = page.getByRole('textbox', { name: 'Prompt' })
    await prompt.press('ControlOrMeta+End')
    const work = await processorClock(page)
    const recorded = await page.evaluateHandle(timeKeys)
    const workBefore = await work()
    await page.keyboard.type(SENTENCE, { delay: KEY_INTERVAL_MS })
    const workPerKey = ((await work()) - workBefore) / SENTENCE.length
    await expect(prompt).toContainText(SENTENCE.trim())
    await saved(page)
    const times = (await recorded.jsonValue()).sort((a, b) => a - b)
    const at = (share) => times[Math.ceil(times.length * share) - 1].toFixed(0)

    const rendered = await page.evaluateHandle(watchRenders)
    await hold(page, from, { x: from.x + 20, y: from.y + 20 })
    await page.mouse.up()
    await saved(page)
    const redrawn = await rendered.evaluate((list) => list())

    console.log(`${view}, ${await page.locator('.react-flow__node').count()} nodes in the page`)
    console.log(`  key to screen: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, of ${times.length}`)
    console.log(`  processor time of the page's main thread: ${workPerKey.toFixed(1)} ms a key`)
    console.log(`  nodes redrawn by a drag: ${redrawn}`)
    expect(redrawn).toEqual(isInFrame ? ['g12', 's250'] : ['s250'])
  })
}
