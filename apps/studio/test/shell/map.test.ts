import fc from 'fast-check'
import { expect, test } from 'vitest'
import { CARD, layOut } from '../../src/pages/map/layout.ts'
import { connectedAgents } from '../../src/shared/agents/call-graph.ts'

// router → billing → lookup ← report
//        ↘ general
const agents = [
  { slug: 'router', calls: ['billing', 'general'] },
  { slug: 'billing', calls: ['lookup'] },
  { slug: 'report', calls: ['lookup', 'deleted'] },
  { slug: 'general', calls: [] },
  { slug: 'lookup', calls: [] },
]

test("an agent's relatives are its callers and callees, not their other ties", () => {
  expect([...connectedAgents(agents, 'billing')].sort()).toEqual(['billing', 'lookup', 'router'])
})

test('a caller stands left of what it calls', () => {
  const places = layOut(agents)
  expect(places.get('router').x).toBeLessThan(places.get('billing').x)
  expect(places.get('billing').x).toBeLessThan(places.get('lookup').x)
})

test('every agent gets a place of its own, whatever calls what', () => {
  const slugs = ['constructor', ...'abcdefghi']
  const calls = fc.array(fc.subarray(slugs, { maxLength: 2 }), { minLength: 10, maxLength: 10 })
  const property = fc.property(calls, (lists) => {
    const places = [...layOut(slugs.map((slug, i) => ({ slug, calls: lists[i] }))).values()]
    expect(places).toHaveLength(10)
    for (const a of places) {
      const overlapping = places.filter((b) => Math.abs(a.x - b.x) < CARD.width && Math.abs(a.y - b.y) < CARD.height)
      expect(overlapping).toEqual([a])
    }
  })
  fc.assert(property, { seed: 1, numRuns: 40 })
})
