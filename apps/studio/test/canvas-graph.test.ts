import { readFileSync } from 'node:fs'
import { parseDocumentText } from '@skein/flow'
import { expect, test } from 'vitest'
import { arrange } from '../src/shared/graph/model/arrangement.ts'
import { insideOf, makeRoom } from '../src/shared/graph/model/expansion.ts'
import { overlaps } from '../src/shared/graph/model/geometry.ts'
import { boxesOf, graphOf } from '../src/shared/graph/model/graph.ts'
import { pointsOn, routesOf } from '../src/shared/graph/model/route.ts'

const router = parseDocumentText(
  readFileSync(new URL('../../../examples/router/support-router.yaml', import.meta.url), 'utf8'),
)
const step = (name, after = []) => ({ name, kind: 'transform', value: {}, after })
const agent = (steps, layout) => ({ format: 1, slug: 'flow', steps, layout })

const collisions = (boxes) =>
  [...boxes].flatMap(([a, one]) =>
    [...boxes].filter(([b, other]) => a < b && overlaps(one, other)).map(([b]) => [a, b]),
  )

test('the router reads from left to right, with its arms in order and no wire behind a node', () => {
  const graph = graphOf(router)
  const boxes = boxesOf(graph)
  expect(collisions(boxes)).toEqual([])
  const arms = ['technical', 'billing', 'general']
  expect(arms.toSorted((a, b) => boxes.get(a).y - boxes.get(b).y)).toEqual(arms)
  for (const route of routesOf(graph, boxes)) {
    expect(route.corners.from.x).toBeLessThan(route.corners.to.x)
    const hidden = pointsOn(route).filter((point) =>
      [...boxes.values()].some((box) => overlaps({ ...point, width: 0, height: 0 }, box)),
    )
    expect(hidden, route.wire.id).toEqual([])
  }
})

test('wires from different nodes that pass the same node run apart', () => {
  const steps = [step('a'), step('b'), step('wall'), step('c', ['a']), step('d', ['b'])]
  const layout = Object.fromEntries(['a', 'b', 'wall', 'c', 'd'].map((name, i) => [name, { x: 300 * i, y: 0 }]))
  const graph = graphOf(agent(steps, layout))
  const [one, other] = routesOf(graph, boxesOf(graph)).map(({ lanes }) => lanes[0].y)
  expect(Math.abs(one - other)).toBeGreaterThan(3)
})

test('an expanded node covers no other', () => {
  const insides = new Map(['classify', 'billing'].map((node) => [node, insideOf(router)]))
  const graph = graphOf(router)
  expect(collisions(makeRoom(graph.cards, boxesOf(graph), insides))).toEqual([])
})

test('placed nodes stay, and the others find free places', () => {
  const boxes = boxesOf(graphOf(agent([step('a'), step('b', ['a']), step('c', ['a'])], { a: { x: 505, y: 7 } })))
  expect(boxes.get('a')).toMatchObject({ x: 505, y: 7 })
  expect(collisions(boxes)).toEqual([])
})

test.each([
  ['a cycle and awkward names', [step('constructor', ['toString']), step('toString', ['constructor', 'toString'])]],
  ['a chain of as many steps as are allowed', Array.from({ length: 2000 }, (_, i) => step(`s${i}`, [`s${i - 1}`]))],
])('%s can be laid out', { timeout: 60_000 }, (_name, steps) => {
  const places = [...graphOf(agent(steps)).places.values()]
  expect(new Set(places.map(({ x, y }) => `${x} ${y}`)).size).toBe(steps.length + 2)
})

test('automatic places stay while a reference is retyped, and follow a new wire', () => {
  const reading = (v) => graphOf(agent([step('a'), step('b', ['a']), { ...step('c'), value: { v } }], undefined))
  const first = arrange(reading('<<step.a.x>>'), undefined)
  let last = first
  for (const text of ['<<step.a.x>', '', '<<step.', '<<step.a.y>>']) {
    last = arrange(reading(text), last)
    expect(last.places).toEqual(first.places)
  }
  const { places } = arrange(reading('<<step.b.x>>'), last)
  expect(places.get('c').x).toBeGreaterThan(places.get('b').x)
})
