import { ArmAnalysis } from '../compile/arm-analysis.ts'
import type { Site } from '../compile/completion.ts'
import { type Plan, type PlannedStep, planOf, reach, sortAllSteps } from '../compile/plan.ts'
import type { AgentDocument } from '../document/agent.ts'
import { mapSteps } from '../document/nested-steps.ts'
import { updateStep } from '../edit/steps.ts'
import { isObject, type JsonObject, own, valueAt } from '../json.ts'
import {
  EACH,
  isPlainReference,
  parseText,
  type Reference,
  type ReferencePath,
  stepNamedBy,
} from '../references/parse.ts'
import { withAfter } from './moving-steps.ts'
import { type Alternatives, loopReadBy, mapTextsBySite, rewriteAlternatives } from './sites.ts'

/**
 * Removes a transform that only forwards references: its readers read the sources, and wait for what it waited for.
 * Gives nothing where that cannot be written. The caller checks that the same steps are still skipped.
 */
export function inlineTransform(document: AgentDocument, name: string): AgentDocument | undefined {
  const plan = planOf(document)
  const planned = plan.byName.get(name)
  const value = valueAt(planned?.step, ['value'])
  // A filter works once and may fail, whoever reads its result.
  if (!planned || !isObject(value) || planned.references.some(({ filters }) => filters)) return undefined
  if (hidesValues(plan, name, value)) return undefined
  let isPossible = true

  const forward = ({ paths, fallback }: Reference, site: Site): Alternatives | undefined => {
    if (!paths.some((path) => stepNamedBy(path) === name)) return undefined
    const meansTheSame = (path: ReferencePath) =>
      loopReadBy(path, site, plan) === loopReadBy(path, { step: name, path: ['value'] }, plan)
    let last = fallback
    const alternatives = paths.flatMap((path, i) => {
      if (stepNamedBy(path) !== name) return [path]
      const source = sourceOf(path, value)
      const rest = path.segments.slice(2)
      const endsHere = i === paths.length - 1 && !fallback
      const fallsBackEarly = !endsHere && (source?.fallback?.value ?? null) !== null
      if (!source?.paths.every(meansTheSame) || (rest.length > 0 && !canGoOn(source)) || fallsBackEarly)
        isPossible = false
      if (source?.fallback && !fallback) last = source.fallback
      return (source?.paths ?? []).map(({ root, segments }) => ({ root, segments: [...segments, ...rest] }))
    })
    return { paths: alternatives, fallback: last }
  }

  const others = mapSteps(document, (step) => {
    if (step.name === name) return []
    return step.after?.includes(name)
      ? withAfter(
          step,
          step.after.filter((one) => one !== name),
        )
      : step
  })
  const forwarded = mapTextsBySite(others, (text, site) =>
    rewriteAlternatives(text, (reference) => forward(reference, site)),
  )
  return isPossible ? waitingInPlaceOf(planned, forwarded) : undefined
}

function sourceOf({ segments }: ReferencePath, value: JsonObject): Reference | undefined {
  const held = own(value, String(segments[1]))
  return typeof held === 'string' ? parseText(held).lone : undefined
}

/** What is added after `[*]` would read each member, and not the list. */
const canGoOn = (source: Reference) => isPlainReference(source) && !source.paths[0]?.segments.includes(EACH)

function waitingInPlaceOf(removed: PlannedStep, document: AgentDocument): AgentDocument {
  return removed.dependents.reduce((current, { step: { name } }) => {
    const now = planOf(current).byName.get(name)
    if (!now) return current
    const before = [...reach([now], 'dependencies')].map(({ step }) => step.name)
    const awaited = new Set([...before, ...(now.group?.namesOutside ?? [])])
    const missing = [...removed.names].filter((one) => !awaited.has(one))
    return missing.length === 0
      ? current
      : updateStep(current, name, (step) => withAfter(step, [...(step.after ?? []), ...missing]))
  }, document)
}

/** Whether a reader may get nothing from the transform, because it was skipped, where its source does have a value. */
function hidesValues(plan: Plan, name: string, value: JsonObject): boolean {
  const arms = new ArmAnalysis(sortAllSteps(plan))
  const isHidden = ({ paths }: Reference, reader?: string) =>
    paths.some((path) => {
      const source = stepNamedBy(path) === name ? sourceOf(path, value) : undefined
      // To a reader, falling back to null is no more than having no value.
      const fallback = source?.fallback?.value === null ? undefined : source?.fallback
      return source !== undefined && !arms.runsWhenever(name, { ...source, fallback }, reader)
    })
  return (
    plan.all.some(({ step, references }) => references.some((reference) => isHidden(reference, step.name))) ||
    [...plan.outputs.values()].some(({ references }) => references.some(({ reference }) => isHidden(reference)))
  )
}
