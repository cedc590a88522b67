import { groupsAround, type PlannedStep, planOf, standingIn } from '../compile/plan.ts'
import type { AgentDocument } from '../document/agent.ts'
import { isWithin } from './scopes.ts'

/** For `from` and each step that it waits for, the next step on a shortest way to `from`. */
function shortestPathsTo(from: PlannedStep): Map<PlannedStep, PlannedStep | undefined> {
  const known = shortestPaths.get(from)
  if (known) return known
  const next = new Map<PlannedStep, PlannedStep | undefined>([[from, undefined]])
  for (const [step] of next) {
    for (const dependency of step.dependencies) if (!next.has(dependency)) next.set(dependency, step)
  }
  shortestPaths.set(from, next)
  return next
}

// Starting a wire asks about every field on the canvas.
const shortestPaths = new WeakMap<PlannedStep, Map<PlannedStep, PlannedStep | undefined>>()

const LONGEST_SHOWN = 7

/** Why `to` cannot wait for `from`, if that would close a cycle. */
export function cycleReason(document: AgentDocument, from: string, to: string): string | undefined {
  const { byName } = planOf(document)
  const [giver, taker] = [byName.get(from), byName.get(to)]
  if (!giver || !taker || isWithin(giver, taker)) return undefined
  if (giver === taker) return `${to} cannot wait for itself`
  if (isWithin(taker, giver)) return `${from} has no result until all within it has ended`
  // Groups wait for each other in their steps' stead, so the cycle would close in the nearest scope that holds both.
  const scope = groupsAround(giver).find((group) => isWithin(taker, group))
  const [source, target] = [standingIn(scope, giver), standingIn(scope, taker)]
  if (!source || !target || !shortestPathsTo(source).has(target)) return undefined
  const chain: string[] = []
  for (let at: PlannedStep | undefined = target; at; at = shortestPathsTo(source).get(at)) chain.push(at.step.name)
  const shown = chain.length > LONGEST_SHOWN ? [...chain.slice(0, 3), '…', ...chain.slice(-3)] : chain
  return `That would make a cycle: ${[...shown, target.step.name].join(' → ')}`
}
