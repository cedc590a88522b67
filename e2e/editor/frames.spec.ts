import type { Page } from '@playwright/test'
import { expect, test } from '../support/index.ts'
import { transform } from './agents.ts'
import {
  draftOf,
  drag,
  edge,
  hold,
  inlet,
  middleOfEdge,
  node,
  openAgent,
  outlet,
  pick,
  pointOf,
  title,
} from './canvas.ts'

const urls = { type: 'array', items: { type: 'string' } }

/**
 * Entry → page → gist → Exit
 *         spare                (not yet wired)
 */
const flat = {
  format: 1,
  slug: 'flat',
  inputs: { urls },
  steps: [
    transform('page', { text: '<<input.urls[0]>>' }),
    transform('gist', { words: '<<step.page.text>>' }),
    transform('spare', {}),
  ],
  outputs: { all: '<<step.gist.words>>' },
  layout: {
    $entry: { x: 0, y: 0 },
    page: { x: 200, y: 0 },
    gist: { x: 480, y: 0 },
    spare: { x: 200, y: 300 },
    $exit: { x: 700, y: 0 },
  },
}

/** Entry → each[ page → inner[ gist ] ] → join → Exit, and a spare step below. */
const nested = {
  ...flat,
  slug: 'nested',
  steps: [
    {
      name: 'each',
      kind: 'group',
      forEach: { in: '<<input.urls>>' },
      steps: [
        transform('page', { text: '<<item>>' }),
        {
          name: 'inner',
          kind: 'group',
          steps: [transform('gist', { words: '<<step.page.text>>' })],
          outputs: { words: '<<step.gist.words>>' },
        },
      ],
      outputs: { words: '<<step.inner.words>>' },
    },
    transform('join', { all: '<<step.each.items>>' }),
    transform('spare', {}),
  ],
  outputs: { all: '<<step.join.all>>' },
  layout: { page: { x: 0, y: 0 }, gist: { x: 280, y: 60 }, spare: { x: 0, y: 400 } },
}

type Holder = { name: string; steps?: Holder[] }

const outline = ({ steps = [] }: Holder): string =>
  steps.map((step) => (step.steps ? `${step.name}[${outline(step)}]` : step.name)).join(' ')

const expectSteps = async (page: Page, steps: string) => expect(outline(await draftOf(page))).toBe(steps)

async function boxOf(page: Page, name: string) {
  await pointOf(node(page, name))
  const box = await node(page, name).boundingBox()
  if (!box) throw new Error(`${name} is not on the page`)
  return { ...box, right: box.x + box.width, bottom: box.y + box.height }
}

/** A free point in a frame, near its bottom left corner. */
async function floorOf(page: Page, frame: string) {
  const { x, bottom } = await boxOf(page, frame)
  return { x: x + 60, y: bottom - 12 }
}

test.beforeEach(({ api }) => api.draft(flat, nested))

test('steps are looped over, wired within their frame, and joined by others', async ({ page }) => {
  await openAgent(page, 'flat')
  const [first, second] = [await pointOf(node(page, 'page')), await pointOf(node(page, 'gist'))]
  await drag(page, { x: first.x, y: first.y - 90 }, second)
  await page.getByRole('button', { name: 'Loop over…' }).click()
  await pick(page, 'input.urls')
  await expect(node(page, 'each')).toContainText('for each of urls')
  await expect(edge(page, 'each:item', 'page')).toBeAttached()
  const frame = await boxOf(page, 'each')
  expect((await boxOf(page, 'Entry')).right).toBeLessThan(frame.x)
  expect((await boxOf(page, 'Exit')).x).toBeGreaterThan(frame.right)

  await hold(page, title(page, 'spare'), await middleOfEdge(edge(page, 'page', 'gist')))
  await expect(page.getByText('Move into each')).toBeVisible()
  await page.mouse.up()
  await expectSteps(page, 'each[page gist spare]')
  await expect(edge(page, 'spare', 'gist')).toBeAttached()
  await expect(node(page, 'spare')).toHaveClass(/selected/)
  await page.keyboard.press('ControlOrMeta+z')
  await expectSteps(page, 'each[page gist] spare')

  await drag(page, outlet(page, 'each', 'index/node'), await floorOf(page, 'each'))
  await pick(page, 'Transform')
  await drag(page, outlet(page, 'transform', 'field:index'), inlet(page, 'each', 'words'))
  expect((await draftOf(page)).steps[0]).toMatchObject({
    steps: [{ value: { text: '<<item>>' } }, { name: 'gist' }, { value: { index: '<<index>>' } }],
    outputs: { words: '<<step.transform.index>>' },
  })
})

test('steps leave a frame, a frame takes its steps along, and a refusal is said', async ({ page }) => {
  await openAgent(page, 'nested')
  const before = await draftOf(page)

  await hold(page, title(page, 'join'), await floorOf(page, 'each'))
  await expect(page.getByRole('status').filter({ hasText: 'join reads what each gives' })).toBeVisible()
  await page.mouse.up()
  expect(await draftOf(page)).toEqual(before)

  const frame = await boxOf(page, 'inner')
  await hold(page, title(page, 'gist'), await floorOf(page, 'each'))
  await expect(page.getByText('Move out of inner')).toBeVisible()
  expect(await boxOf(page, 'inner')).toEqual(frame)
  await page.mouse.up()
  await expectSteps(page, 'each[page inner[] gist] join spare')
  await page.keyboard.press('ControlOrMeta+z')

  const held = await pointOf(title(page, 'each'))
  await hold(page, held, { x: held.x, y: held.y - 120 })
  await page.mouse.up()
  const { layout } = await draftOf(page)
  expect(layout.page.y).toBeLessThan(0)
  expect(layout.gist).toEqual({ x: layout.page.x + 280, y: layout.page.y + 60 })
  await expectSteps(page, 'each[page inner[gist]] join spare')

  await drag(page, await floorOf(page, 'each'), title(page, 'page'))
  await expect(page.locator('.react-flow__node.selected')).toHaveAccessibleName('page, Transform, in each')
  await page.keyboard.press('ControlOrMeta+c')
  const floor = await floorOf(page, 'inner')
  await page.mouse.move(floor.x, floor.y)
  await page.keyboard.press('ControlOrMeta+v')
  await page.getByRole('button', { name: 'Palette' }).click()
  await drag(
    page,
    page.getByRole('region', { name: 'Palette' }).getByRole('button', { name: 'Group' }),
    await floorOf(page, 'each'),
  )
  await expectSteps(page, 'each[page inner[gist page_2] group[]] join spare')
})

test('the keyboard folds, enters and fills frames', async ({ page }) => {
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key)
  }
  await openAgent(page, 'nested')
  await press('/')
  await pick(page, 'each')
  await press('e')
  await expect(node(page, 'each')).toContainText('3 steps')
  await expect(node(page, 'gist')).toBeHidden()
  await press('t')
  await press('/')
  await pick(page, 'gist')
  await expect(node(page, 'gist')).toBeFocused()
  expect((await boxOf(page, 'join')).x).toBeGreaterThan((await boxOf(page, 'each')).right)

  await press('Alt+Shift+ArrowUp')
  await expect(node(page, 'inner')).toBeFocused()
  await press('Shift+A')
  await pick(page, 'Transform')
  await expectSteps(page, 'each[page inner[gist transform]] join spare')
  await press('Shift+M')
  await expectSteps(page, 'each[page inner[gist] transform] join spare')
  await press('/')
  await pick(page, 'spare')
  await press('m')
  await pick(page, 'inner')
  await press('g')
  await expectSteps(page, 'each[page inner[gist group[spare]] transform] join')
  await press('ControlOrMeta+d', 'Shift+G')
  await expectSteps(page, 'each[page inner[gist group[spare] spare_2] transform] join')
  await press('r')
  await expect(node(page, 'rounds')).toBeVisible()
  await expect(page.getByRole('complementary', { name: 'Inspector' }).locator(':focus')).toBeVisible()
})
