import { allSteps, ENTRY, EXIT } from '@skein/flow'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { insideOf, makeRoom } from '../src/shared/graph/model/expansion.ts'
import { unfoldedFor } from '../src/shared/graph/model/folding.ts'
import { DOCK_WIDTH, dockBottom, headHeight } from '../src/shared/graph/model/frame-geometry.ts'
import { frameAt } from '../src/shared/graph/model/frames.ts'
import { boundsOf, contains, overlaps } from '../src/shared/graph/model/geometry.ts'
import { boxesOf, graphOf, inSight } from '../src/shared/graph/model/graph.ts'
import { nestingOf } from '../src/shared/graph/model/nesting.ts'
import { pointsOn, routesOf } from '../src/shared/graph/model/route.ts'
import { conditionWords } from '../src/shared/kinds/in-words.ts'

const step = (name, ...reads) => ({
  name,
  kind: 'transform',
  value: { text: reads.map((one) => `<<${one}>>`).join(' ') },
})
const group = (name, steps, settings = {}) => ({ name, kind: 'group', steps, ...settings })
const agent = (steps, layout?) => ({ format: 1, slug: 'flow', steps, layout })

/** feed → each[ page → polish[ draft ] ] → join, where draft also reads feed */
const briefing = agent([
  step('feed', 'input.url'),
  group(
    'each',
    [
      step('page', 'item'),
      group('polish', [step('draft', 'step.page.text', 'step.feed.text')], {
        outputs: { text: '<<step.draft.text>>' },
      }),
    ],
    { forEach: { in: '<<step.feed.text>>' }, outputs: { text: '<<step.polish.text>>' } },
  ),
  step('join', 'step.each.items'),
])

function shown(document, folded = []) {
  const graph = graphOf(document, folded)
  const boxes = inSight(graph.cards, boxesOf(graph))
  return { ...graph, boxes, routes: routesOf(graph, boxes) }
}

/** Steps that stick out of their frame, and nodes that lie on a frame which is not theirs. */
function faultsOf({ cards, boxes }) {
  const { around } = nestingOf(cards)
  const frames = cards.filter(({ id, frame }) => frame?.isOpen && boxes.has(id))
  return frames.flatMap(({ id: frame }) =>
    [...boxes].flatMap(([node, box]) => {
      const bounds = boxes.get(frame)
      if (node === frame || around(frame).includes(node)) return []
      if (!around(node).includes(frame)) return overlaps(box, bounds) ? `${node} lies on ${frame}` : []
      const both = boundsOf([box, bounds])
      return both.width > bounds.width || both.height > bounds.height ? `${node} sticks out of ${frame}` : []
    }),
  )
}

const fromLeftToRight = ({ boxes }, nodes) => nodes.toSorted((a, b) => boxes.get(a).x - boxes.get(b).x)

test('frames are laid out in the order of running, and no wire crosses a step, a head or a dock', () => {
  const graph = shown(briefing)
  const order = [ENTRY, 'feed', 'each', 'page', 'polish', 'draft', 'join', EXIT]
  expect(fromLeftToRight(graph, order)).toEqual(order)
  const solid = graph.cards.flatMap((card) => {
    const box = graph.boxes.get(card.id)
    if (!card.frame) return box
    const dock = card.loop ? [{ ...box, width: DOCK_WIDTH, height: dockBottom(card, card.frame.gives.length) }] : []
    return [{ ...box, height: headHeight(card) }, ...dock]
  })
  const crossing = graph.routes.filter((route) =>
    pointsOn(route).some((at) => solid.some((box) => contains(box, at, -1))),
  )
  expect(graph.routes.map(({ wire }) => wire.id)).toContain('each:item->page')
  expect(crossing.map(({ wire }) => wire.id)).toEqual([])
})

test('the wires of a folded group’s steps end on it, and those within it are not drawn', () => {
  const { boxes, routes, cards } = shown(briefing, ['each', 'polish'])
  expect([...boxes.keys()]).toEqual([ENTRY, 'feed', 'each', 'join', EXIT])
  expect(Object.fromEntries(routes.map(({ wire }) => [wire.id, wire.target]))).toEqual({
    '$entry->feed': 'feed',
    'feed->each': 'each',
    'feed->draft': 'each',
    'each->join': 'join',
  })
  expect(unfoldedFor(cards, ['each', 'polish'], ['page'])).toEqual(['polish'])
})

test('a group that unfolds stays where it is, and what followed it still does', () => {
  const folded = shown(briefing, ['each'])
  const unfolded = shown({ ...briefing, layout: Object.fromEntries(folded.places) })
  expect(faultsOf(unfolded)).toEqual([])
  expect(unfolded.places.get('each')).toEqual(folded.places.get('each'))
  expect(fromLeftToRight(unfolded, [EXIT, 'join', 'draft'])).toEqual(['draft', 'join', EXIT])
})

test('a group’s own place counts only while none of its steps has one', () => {
  const steps = [group('box', [step('a'), step('b', 'step.a.text')]), group('empty', [])]
  const layout = { box: { x: 500, y: 500 }, empty: { x: 0, y: 900 } }
  expect(Object.fromEntries(shown(agent(steps, layout)).places)).toMatchObject(layout)
  const { places } = shown(agent(steps, { ...layout, a: { x: 0, y: 0 } }))
  expect(places.get('a')).toEqual({ x: 0, y: 0 })
  expect(places.get('box').y).toBeLessThan(0)
  expect(places.get('b')).toEqual({ x: 220, y: 0 })
})

test('a frame grows around a sub-agent that is expanded within it', () => {
  const { cards, boxes } = shown(briefing)
  expect(faultsOf({ cards, boxes: makeRoom(cards, boxes, new Map([['draft', insideOf(briefing)]])) })).toEqual([])
})

test('a point is in the innermost frame, and a step may be dragged a little past the edge of its own', () => {
  const { cards, boxes } = shown(briefing)
  const { x, y, height } = boxes.get('each')
  const justBelow = { x: x + 50, y: y + height + 20 }
  expect({
    within: frameAt(cards, boxes, boxes.get('draft')),
    draggingThatFrame: frameAt(cards, boxes, boxes.get('draft'), { except: new Set(['polish']) }),
    below: frameAt(cards, boxes, justBelow),
    belowFromWithin: frameAt(cards, boxes, justBelow, { home: ['each'] }),
    farBelowFromWithin: frameAt(cards, boxes, { x, y: y + height + 60 }, { home: ['each'] }),
  }).toEqual({
    within: 'polish',
    draggingThatFrame: 'each',
    below: undefined,
    belowFromWithin: 'each',
    farBelowFromWithin: undefined,
  })
})

const { shapes } = fc.letrec((tie) => ({
  shapes: fc.array(fc.oneof({ maxDepth: 3 }, fc.constant(null), tie('shapes')), { maxLength: 4 }),
}))
const coordinate = fc.integer({ min: -60, max: 60 }).map((tens) => tens * 10)
const choices = fc.array(
  fc.record({
    at: fc.option(fc.record({ x: coordinate, y: coordinate })),
    isFolded: fc.boolean(),
    loops: fc.boolean(),
  }),
  { minLength: 7, maxLength: 7 },
)

test('wherever steps were put, each lies in its own frames and on no other, and saving that moves nothing', () => {
  let nested = 0
  const property = fc.property(shapes, choices, fc.boolean(), (shape, chosen, isArranged) => {
    let count = 0
    const choiceFor = (name) => chosen[Number(name.slice(1)) % chosen.length]
    const stepsOf = (list) =>
      list.map((inner) => {
        const name = `s${count++}`
        if (!inner) return step(name, `step.s${count - 2}.text`)
        return group(name, stepsOf(inner), choiceFor(name).loops ? { forEach: { in: [] } } : {})
      })
    const steps = stepsOf(shape)
    const names = allSteps({ steps }).map(({ name }) => name)
    const placed = names.flatMap((name) => (isArranged && choiceFor(name).at ? [[name, choiceFor(name).at]] : []))
    const folded = names.filter((name) => choiceFor(name).isFolded && !choiceFor(name).loops)
    const graph = shown(agent(steps, Object.fromEntries(placed)), folded)
    expect(faultsOf(graph)).toEqual([])
    expect(shown(agent(steps, Object.fromEntries(graph.places)), folded).places).toEqual(graph.places)
    if (graph.cards.some((card) => card.frame && card.group)) nested++
  })
  fc.assert(property, { seed: 16, numRuns: 100 })
  expect(nested).toBeGreaterThan(20)
})

test.each([
  [{ left: '<<step.rate.score>>', op: 'gt', right: 3 }, 'rate.score is above 3'],
  [{ left: '<<error.get.status>>', op: 'eq', right: 404 }, 'error.get.status is 404'],
  [
    { left: '<<step.fetch_article.body.headers.source>>', op: 'contains', right: 'step.example.com' },
    'source contains "step.example.com"',
  ],
])('a condition is shortened for its node: %j', (condition, short) => {
  expect(conditionWords(condition).short).toBe(short)
})
