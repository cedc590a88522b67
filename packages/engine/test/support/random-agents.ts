// Recipes for agents. Every recipe builds into agents that compile, so fast-check may drop or simplify any part of one.
import fc from 'fast-check'
import { buildAgents, SLUGS } from './build-agents.ts'

/** Present once in `n` times. It shrinks to `undefined`. */
export const oneIn = (n, arbitrary = fc.constant(true)) =>
  fc.oneof({ withCrossShrink: true }, { arbitrary: fc.constant(undefined), weight: n - 1 }, { arbitrary, weight: 1 })

/** With a `minLength`, fast-check would never shrink the last member away. */
export const someOf = (arbitrary, maxLength) => fc.array(arbitrary, { maxLength }).filter(({ length }) => length > 0)

/** Picks among what there is at that place, counting round. */
export const choice = fc.nat(59)

const filter = fc.record({ argument: oneIn(2, choice) })
const reference = fc.record({
  first: choice,
  second: oneIn(3, choice),
  hasFallback: oneIn(4),
  filter: oneIn(5, filter),
})
export const template = someOf(reference, 2)

const needle = fc.constantFrom('1', '2', 'o', '+')

const forEach = fc.record({
  items: fc.shuffledSubarray(['x', 'y', 'z']),
  computedItem: oneIn(3, reference),
  concurrency: fc.integer({ min: 1, max: 2 }),
  collects: fc.boolean(),
})
const repeat = fc.record({
  lastIndex: fc.nat(2),
  max: fc.integer({ min: 1, max: 3 }),
  readsPrevious: fc.boolean(),
})

/** The settings of all kinds side by side, so that the kind can shrink or change while the rest stays. */
export function stepRecipe({ kinds, tools }) {
  const tool = fc.record({
    kind: fc.constantFrom(...tools),
    needsApproval: oneIn(4),
    isBroken: oneIn(5),
    callee: choice,
  })
  return fc.record({
    kind: fc.constantFrom(...kinds),
    value: template,
    loop: oneIn(3, fc.oneof(fc.record({ forEach }), fc.record({ repeat }))),
    when: oneIn(2, fc.record({ arms: someOf(choice, 3), needsAll: fc.boolean() })),
    if: oneIn(4, fc.record({ value: template, needle, isNegated: fc.boolean(), isUndecidable: oneIn(3) })),
    after: oneIn(5, choice),
    continues: oneIn(4, fc.record({ isBroken: fc.boolean(), read: fc.constantFrom('code', 'status') })),
    isPending: fc.boolean(),
    retry: oneIn(4, fc.record({ isFlaky: fc.boolean() })),
    hasTimeout: oneIn(4),
    method: fc.constantFrom('GET', 'POST'),
    isBroken: oneIn(6),
    callee: choice,
    waitsFor: fc.constantFrom('event', 'event', 'moment', 'hour'),
    needles: fc.tuple(needle, needle),
    /** A group holds a step of this kind, and takes in some of those that follow it. */
    holds: fc.record({ kind: fc.constantFrom('http', 'llm', 'subagent', 'state'), following: fc.nat(2) }),
    tools: fc.uniqueArray(tool, { maxLength: 3, selector: ({ kind }) => kind }),
  })
}

/** What the naive interpreter knows. A kind that is listed twice comes twice as often. */
export const FEATURES = {
  kinds: [
    ...['transform', 'branch', 'approval', 'wait', 'state', 'http', 'action'],
    ...['subagent', 'llm', 'group'].flatMap((kind) => [kind, kind]),
  ],
  tools: ['code', 'get', 'post', 'agent'],
}

/** Three agents, each free to call those after it. A step's `id` gives its name, which changes elsewhere leave alone. */
export function agentRecipes(features) {
  const recipeOf = (maxLength) =>
    fc.record({
      steps: someOf(stepRecipe(features), maxLength).map((steps) => steps.map((step, id) => ({ ...step, id }))),
      output: template,
      hasDefault: oneIn(4),
    })
  return fc.tuple(...SLUGS.map((_, depth) => recipeOf([8, 4, 3][depth])))
}

export const randomAgents = (features = FEATURES) => agentRecipes(features).map(buildAgents)
