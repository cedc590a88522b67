import type { Catalog } from '../compile/catalog.ts'
import { Compiler } from '../compile/compiler.ts'
import { type PlannedStep, planOf, reach } from '../compile/plan.ts'
import type { AgentDocument } from '../document/agent.ts'
import { SLUG_PATTERN } from '../document/primitives.ts'
import type { When } from '../document/step-settings.ts'
import { isEqual, withValueAt } from '../json.ts'
import type { Step, StepOf } from '../kinds/index.ts'
import { type ReferencePath, stepNamedBy } from '../references/parse.ts'
import { mapStepTexts, mapTexts, replaceReferences, type TextRewrite } from '../references/rewrite.ts'
import { fieldOfType } from '../types/type.ts'
import { BoundaryValues } from './boundary-values.ts'
import { refuseErrors, withDrafts } from './check-drafts.ts'
import { firstDifference } from './conditions.ts'
import { expand } from './expand.ts'
import { contextUsedBy, refuseKeptData } from './moving-steps.ts'
import { attempt, claimName, type RefactorResult, refuse } from './result.ts'

export type Extracted = { document: AgentDocument; agent: AgentDocument; step: string }

/** Turns steps into a new agent, with inputs and outputs inferred, and puts a call of it in their place. */
export function extractSubAgent(
  catalog: Catalog,
  document: AgentDocument,
  names: string[],
  as: { slug: string; name?: string },
): RefactorResult<Extracted> {
  return attempt(() => {
    const { slug } = as
    if (!SLUG_PATTERN.test(slug))
      refuse('A slug is at most 60 lower-case letters, digits and -, starting with a letter')
    if (slug === document.slug || catalog.agents.some((agent) => agent.slug === slug))
      refuse(`There is already an agent ${slug}`)
    refuseErrors(catalog, document, 'Mend this first')
    const plan = planOf(document)
    const inside = new Set(names)
    const selected = plan.steps.filter(({ step }) => inside.has(step.name))
    if (selected.length === 0) refuse('Select the steps to extract')
    refuseGaps(selected, inside)
    refuseKeptData(selected.map(({ step }) => step))
    const when = sharedGate(plan.steps, inside)

    const name = claimName(slug.replaceAll('-', '_'), new Set(plan.byName.keys()))
    const checked = new Compiler(catalog).check(document)
    const isInside = (path: ReferencePath) => inside.has(stepNamedBy(path) ?? '')
    const isOutside = (path: ReferencePath) =>
      path.root === 'input' || (stepNamedBy(path) !== undefined && !isInside(path))
    const inputs = new BoundaryValues(checked, isOutside, (input) => ({ root: 'input', segments: [input] }))
    const outputs = new BoundaryValues(checked, isInside, (output) => ({ root: 'step', segments: [name, output] }))
    const rerouteIn =
      (step: string | undefined, boundary: BoundaryValues): TextRewrite =>
      (text, path) =>
        replaceReferences(text, (reference) =>
          boundary.reroute(reference, { step, path }, { whole: boundary === inputs }),
        )
    const withAfter = (step: Step, after: string[]) =>
      withValueAt(step, ['after'], after.length > 0 ? [...new Set(after)] : undefined)

    const moved = selected.map(({ step, gate }) => {
      const rerouted = withAfter(
        mapStepTexts(step, rerouteIn(step.name, inputs)),
        step.after?.filter((one) => inside.has(one)) ?? [],
      )
      return gate?.arms.some((arm) => !inside.has(arm.step)) ? withValueAt(rerouted, ['when'], undefined) : rerouted
    })
    const after = selected.flatMap(({ step }) => step.after?.filter((one) => !inside.has(one)) ?? [])
    const share = contextUsedBy(moved)
    const input = Object.fromEntries([...inputs.values].map(([text, passed]) => [passed.name, text]))
    const call = withAfter(
      { name, kind: 'subagent', agent: slug, input, ...(when && { when }), ...(share.length > 0 && { share }) },
      after,
    )
    const steps = plan.steps.flatMap((planned) => {
      const { step, names: named } = planned
      if (inside.has(step.name)) return planned === selected[0] ? [call] : []
      if (![...named].some((one) => inside.has(one))) return [step]
      return [
        withAfter(
          mapStepTexts(step, rerouteIn(step.name, outputs)),
          step.after?.map((one) => (inside.has(one) ? name : one)) ?? [],
        ),
      ]
    })
    const caller: AgentDocument = {
      ...document,
      steps,
      ...(document.outputs && {
        outputs: mapTexts(document.outputs, rerouteIn(undefined, outputs), ['outputs']) as AgentDocument['outputs'],
      }),
      ...(document.layout && { layout: layoutWithCall(document.layout, inside, name) }),
    }
    const allowedHosts = document.limits?.allowedHosts
    const agent: AgentDocument = {
      format: 1,
      ...as,
      inputs: Object.fromEntries([...inputs.values.values()].map((passed) => [passed.name, fieldOfType(passed.type)])),
      steps: moved,
      outputs: Object.fromEntries([...outputs.values].map(([text, passed]) => [passed.name, text])),
      ...(allowedHosts && { limits: { allowedHosts } }),
    }

    const differs = firstDifference({ document }, expand(caller, call as StepOf<'subagent'>, agent, input))
    if (differs)
      refuse(`A sub-agent runs or is skipped as a whole, so ${differs} would no longer be skipped in the same cases`)
    refuseErrors(catalog, agent, 'The new agent would not compile')
    refuseErrors(withDrafts(catalog, [agent]), caller, 'This agent would no longer compile')
    return { document: caller, agent, step: name }
  })
}

function refuseGaps(selected: PlannedStep[], inside: Set<string>): void {
  const upstream = reach(selected, 'dependencies')
  const between = [...reach(selected, 'dependents')].find(
    (planned) => upstream.has(planned) && !inside.has(planned.step.name),
  )
  if (between) refuse(`${between.step.name} runs between the selected steps. Select it too`)
}

/** Arms cannot cross into or out of a sub-agent. Those that gate the selection must be one `when`, which moves to the call. */
function sharedGate(steps: PlannedStep[], inside: Set<string>): When | undefined {
  let shared: When | undefined
  for (const { step, gate } of steps) {
    const isInside = inside.has(step.name)
    const crossing = gate?.arms.find((arm) => inside.has(arm.step) !== isInside)
    if (!crossing) continue
    if (!isInside) refuse(`${step.name} runs on an arm of ${crossing.step}. Select both or neither`)
    if (gate?.arms.some((arm) => inside.has(arm.step)) || (shared && !isEqual(shared, step.when))) {
      refuse(`${step.name} runs on other arms than the rest of the selection. Select ${crossing.step} too`)
    }
    shared = step.when
  }
  return shared
}

function layoutWithCall(layout: NonNullable<AgentDocument['layout']>, inside: Set<string>, name: string) {
  const entries = Object.entries(layout)
  const [leftmost] = entries.filter(([key]) => inside.has(key)).sort(([, a], [, b]) => a.x - b.x)
  return {
    ...Object.fromEntries(entries.filter(([key]) => !inside.has(key))),
    ...(leftmost && { [name]: leftmost[1] }),
  }
}
