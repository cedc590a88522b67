// A fallback or a filter that was written for one value belongs inside the loop that makes a list of such values.
import { canName, type Plan, type PlannedStep } from '../compile/plan.ts'
import { pathsReadBy, type Reference, type ReferencePath, stepNamedBy } from '../references/parse.ts'
import type { RunConditions } from './run-conditions.ts'
import { isWithin, type Setting } from './scopes.ts'

const SAME_EVERYWHERE = new Set<ReferencePath['root']>(['input', 'var', 'run'])

function waitsFor(planned: PlannedStep, group: PlannedStep, { byName }: Plan): boolean {
  const upstream = new Set([planned])
  for (const one of upstream) {
    if (one === group || isWithin(one, group)) return true
    for (const name of one.namesOutside) upstream.add(byName.get(name) ?? one)
  }
  return false
}

/**
 * The loop in whose output the reference is better worked out, and whether its filters go along.
 * `hidden` has for each alternative the groups that hide it from the reader, the innermost first.
 */
export function placePerMember(
  reference: Reference,
  hidden: PlannedStep[][],
  { reader, slot }: Setting,
  conditions: RunConditions,
) {
  const { plan } = conditions
  const groups = hidden.find((some) => some.some(({ step }) => step.forEach)) ?? []
  const [loop, outermost] = [groups.find(({ step }) => step.forEach), groups.at(-1)]
  // A condition must stay comparable with what it was.
  if (!loop || !outermost || slot.role === 'condition') return undefined

  function isReadableInLoop(path: ReferencePath): boolean {
    const named = plan.byName.get(stepNamedBy(path) ?? '')
    if (!named || !outermost) return SAME_EVERYWHERE.has(path.root)
    return canName(outermost.group, named) && !waitsFor(named, outermost, plan)
  }
  const others = reference.paths.filter((_, i) => !hidden[i]?.includes(loop))
  if (!others.every(isReadableInLoop)) return undefined

  // A filter can fail, which must not happen where its reader would have been skipped or let that pass.
  const isGiven = conditions.space.diagrams.all([conditions.runs(loop.step.name), conditions.present([reference])])
  const takesFilters =
    reference.filters !== undefined &&
    reader?.step.onError !== 'continue' &&
    conditions.implies(isGiven, conditions.runs(reader?.step.name)) &&
    pathsReadBy(reference).slice(reference.paths.length).every(isReadableInLoop)
  const hasFallback = others.length > 0 || (reference.fallback?.value ?? null) !== null
  if (!hasFallback && !takesFilters) return undefined
  const isOptional = others.length > 0 || reference.fallback !== undefined
  return { loop, groups: groups.slice(groups.indexOf(loop)), takesFilters, isOptional }
}
