import type { Catalog } from '../compile/catalog.ts'
import { Compiler } from '../compile/compiler.ts'
import { groupsAround, type Plan, type PlannedStep, planOf, reach } from '../compile/plan.ts'
import type { AgentDocument } from '../document/agent.ts'
import { allSteps, mapSteps } from '../document/nested-steps.ts'
import type { When } from '../document/step-settings.ts'
import { isEqual } from '../json.ts'
import { stepNamedBy } from '../references/parse.ts'
import { BoundaryValues } from './boundary-values.ts'
import { refuseErrors } from './check-drafts.ts'
import { firstDifference } from './conditions.ts'
import { expand } from './expand.ts'
import { refuseKeptData, withAfter } from './moving-steps.ts'
import {
  agentAndCall,
  checkNewSlug,
  type Extracted,
  inputsFor,
  movedSteps,
  type NewAgentName,
  refuseErrorsInBoth,
} from './new-agent.ts'
import { placeCall } from './places.ts'
import { attempt, claimName, type RefactorResult, refuse } from './result.ts'
import { mapTextsBySite } from './sites.ts'

/** Turns steps into a new agent, with inputs and outputs inferred, and puts a call of it in their place. */
export function extractSubAgent(
  catalog: Catalog,
  document: AgentDocument,
  names: string[],
  as: NewAgentName,
): RefactorResult<Extracted> {
  return attempt(() => {
    checkNewSlug(catalog, document, as.slug)
    refuseErrors(catalog, document, 'Mend this first')
    const plan = planOf(document)
    const selected = selectionOf(plan, new Set(names)).map(({ step }) => step)
    const leaving = allSteps({ steps: selected })
    const inside = new Set(leaving.map(({ name }) => name))
    refuseKeptData(selected)
    const when = sharedGate(plan.all, inside)

    const name = claimName(as.slug.replaceAll('-', '_'), new Set(plan.byName.keys()))
    const checked = new Compiler(catalog).check(document)
    const inputs = inputsFor(checked, inside)
    const steps = movedSteps(selected, inside, inputs)
    const outputs = new BoundaryValues(checked, { outputsOf: name }, (path) => inside.has(stepNamedBy(path) ?? ''))
    const rerouted = mapTextsBySite(document, (text, site) =>
      inside.has(site.step ?? '') ? text : outputs.rewrite(text, site),
    )
    const { agent, call: settings } = agentAndCall(document, as, { inputs, steps, outputs: outputs.mapping() })
    const after = leaving.flatMap((step) => step.after?.filter((one) => !inside.has(one)) ?? [])
    const call = withAfter({ name, ...settings, ...(when && { when }) }, after)
    const caller = mapSteps(rerouted, (step) => {
      if (inside.has(step.name)) return step.name === selected[0]?.name ? call : []
      const waited = step.after?.map((one) => (inside.has(one) ? name : one)) ?? []
      return waited.includes(name) ? withAfter(step, waited) : step
    })

    const differs = firstDifference({ document }, expand(caller, call, agent, settings.input))
    if (differs)
      refuse(`A sub-agent runs or is skipped as a whole, so ${differs} would no longer be skipped in the same cases`)
    const extracted = { document: placeCall(caller, name, selected), agent, step: name }
    refuseErrorsInBoth(catalog, extracted)
    return extracted
  })
}

/** A group goes with all that it holds, whether or not that is selected too. */
function selectionOf(plan: Plan, names: Set<string>): PlannedStep[] {
  const isNamed = ({ step }: PlannedStep) => names.has(step.name)
  const selected = plan.all.filter((planned) => isNamed(planned) && !groupsAround(planned).some(isNamed))
  const [first] = selected
  if (!first) refuse('Select the steps to extract')
  const apart = selected.find(({ group }) => group !== first.group)
  if (apart) refuse(`${first.step.name} and ${apart.step.name} are not in the same group. Select steps that are`)
  const upstream = reach(selected, 'dependencies')
  const between = [...reach(selected, 'dependents')].find((planned) => upstream.has(planned) && !isNamed(planned))
  if (between) refuse(`${between.step.name} runs between the selected steps. Select it too`)
  return selected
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
