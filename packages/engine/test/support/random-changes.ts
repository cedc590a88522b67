// Changes are made to recipes, so the changed agents compile too, and a failure shrinks to the one change that matters.
import fc from 'fast-check'
import { choice, someOf, stepRecipe, template } from './random-agents.ts'

const SETTINGS = [
  ...['kind', 'value', 'loop', 'when', 'if', 'after', 'continues', 'retry', 'hasTimeout'],
  ...['method', 'isBroken', 'callee', 'needles', 'waitsFor', 'tools', 'holds'],
]

/** A loop that stays of its sort, so that members of the earlier run are met again. */
function withLoopEdited({ forEach, repeat } = {}, choice) {
  if (repeat) return { repeat: { ...repeat, lastIndex: choice % 3, max: 3 } }
  if (!forEach) return undefined
  const { items, collects } = forEach
  const edits = [
    { items: items.toReversed() },
    { items: items.slice(1) },
    { items: [...items, `n${items.length}${choice}`] },
    { items: items.map((item, i) => (i === 0 ? `${item}e` : item)) },
    { collects: !collects },
  ]
  return { forEach: { ...forEach, ...edits[choice % edits.length] } }
}

const atStep = (edit) => (agent, change, newId) => ({
  ...agent,
  steps: agent.steps.flatMap((step, i) => (i === change.step % agent.steps.length ? edit(step, change, newId) : step)),
})

const EDITS = {
  settings: atStep((step, { settings, other }) => ({
    ...step,
    ...Object.fromEntries(settings.map((key) => [key, other[key]])),
  })),
  loops: (agent, { step: choice }) => ({
    ...agent,
    steps: agent.steps.map((step) => ({ ...step, loop: withLoopEdited(step.loop, choice) })),
  }),
  add: atStep((step, { other }, id) => [step, { ...other, id }]),
  rename: atStep((step, _, id) => ({ ...step, id })),
  remove: (agent, change) => (agent.steps.length > 1 ? atStep(() => [])(agent, change) : agent),
  output: (agent, { output }) => ({ ...agent, output }),
  input: (agent) => ({ ...agent, hasDefault: !agent.hasDefault }),
}

export const randomChange = (features) =>
  fc.record({
    edit: fc.constantFrom('settings', 'settings', 'settings', ...Object.keys(EDITS)),
    depth: fc.constantFrom(0, 0, 1, 2),
    step: choice,
    settings: someOf(fc.constantFrom(...SETTINGS), 3),
    other: stepRecipe(features),
    output: template,
  })

/** `round` keeps the names of new steps apart from those of every earlier round. */
export const withChanges = (recipes, changes, round) =>
  changes.reduce(
    (now, change, i) => now.with(change.depth, EDITS[change.edit](now[change.depth], change, `n${round}${i}`)),
    recipes,
  )
