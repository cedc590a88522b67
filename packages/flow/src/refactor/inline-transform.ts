import { ArmAnalysis } from '../compile/arm-analysis.ts'
import { parseStep } from '../compile/parsed-step.ts'
import { type Plan, planOf, reach, sortSteps } from '../compile/plan.ts'
import type { AgentDocument } from '../document/agent.ts'
import { isObject, type JsonObject, own, valueAt, withValueAt } from '../json.ts'
import { formatReference, parseText, type Reference, stepNamedBy } from '../references/parse.ts'
import { mapDocumentTexts, replaceReferences } from '../references/rewrite.ts'

/**
 * Removes a transform that only forwards references: its readers read the sources, and wait for what it waited for.
 * Gives nothing where that cannot be written. The caller checks that the same steps are still skipped.
 */
export function inlineTransform(document: AgentDocument, name: string): AgentDocument | undefined {
  const planned = planOf(document).byName.get(name)
  const value = valueAt(planned?.step, ['value'])
  if (!planned || !isObject(value) || hidesValues(planOf(document), name, value)) return undefined
  let isPossible = true

  const forward = ({ paths, fallback }: Reference): string | undefined => {
    if (!paths.some((path) => stepNamedBy(path) === name)) return undefined
    let last = fallback
    const alternatives = paths.flatMap((path, i) => {
      if (stepNamedBy(path) !== name) return [path]
      const [, key, ...rest] = path.segments
      const held = own(value, String(key))
      const source = typeof held === 'string' ? parseText(held).lone : undefined
      const isPlain = source?.paths.length === 1 && !source.fallback
      const endsHere = i === paths.length - 1 && !fallback
      if (!source || (!isPlain && rest.length > 0) || (source.fallback && source.fallback.value !== null && !endsHere))
        isPossible = false
      if (source?.fallback && !fallback) last = source.fallback
      return (source?.paths ?? []).map(({ root, segments }) => ({ ...path, root, segments: [...segments, ...rest] }))
    })
    return formatReference({ paths: alternatives, fallback: last })
  }

  const others = { ...document, steps: document.steps?.filter((step) => step.name !== name) }
  let result = mapDocumentTexts(others, (text) => replaceReferences(text, forward))
  if (!isPossible) return undefined

  for (const dependent of planned.dependents) {
    const plan = planOf(result)
    const now = plan.byName.get(dependent.step.name)
    if (!now) continue
    const awaited = new Set([...reach([now], 'dependencies')].map(({ step }) => step.name))
    const after = [
      ...(now.step.after ?? []).filter((one) => one !== name),
      ...[...parseStep(planned.step).names].filter((one) => !awaited.has(one)),
    ]
    result = withValueAt(result, ['steps', now.index, 'after'], after.length > 0 ? after : undefined)
  }
  return result
}

/** Whether a reader may get nothing from the transform, because it was skipped, where its source does have a value. */
function hidesValues(plan: Plan, name: string, value: JsonObject): boolean {
  const arms = new ArmAnalysis(sortSteps(plan).sorted)
  const isHidden = ({ paths }: Reference, reader?: string) =>
    paths.some((path) => {
      const held = stepNamedBy(path) === name ? own(value, String(path.segments[1])) : undefined
      const source = typeof held === 'string' ? parseText(held).lone : undefined
      // To a reader, falling back to null is no more than having no value.
      const fallback = source?.fallback?.value === null ? undefined : source?.fallback
      return source !== undefined && !arms.runsWhenever(name, { ...source, fallback }, reader)
    })
  return (
    plan.steps.some(({ step, references }) => references.some((reference) => isHidden(reference, step.name))) ||
    [...plan.outputs.values()].some(({ references }) => references.some(({ reference }) => isHidden(reference)))
  )
}
