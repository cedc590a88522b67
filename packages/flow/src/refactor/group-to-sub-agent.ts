import { ArmAnalysis } from '../compile/arm-analysis.ts'
import type { Catalog } from '../compile/catalog.ts'
import { Compiler } from '../compile/compiler.ts'
import { parseStep } from '../compile/parsed-step.ts'
import { planOf, sortAllSteps } from '../compile/plan.ts'
import type { AgentDocument } from '../document/agent.ts'
import { allSteps, isGroup, mapSteps } from '../document/nested-steps.ts'
import { updateStep } from '../edit/steps.ts'
import { mapValues } from '../json.ts'
import { formatReference, stepNamedBy } from '../references/parse.ts'
import { mapTexts, referencesInText } from '../references/rewrite.ts'
import { refuseErrors } from './check-drafts.ts'
import { firstDifference, isNullEitherWay } from './conditions.ts'
import { refuseKeptData, withAfter } from './moving-steps.ts'
import {
  agentAndCall,
  checkNewSlug,
  type Extracted,
  inputsFor,
  movedSteps,
  type NewAgentName,
  refuseErrorsInBoth,
  withoutArmsOutside,
} from './new-agent.ts'
import { placeCall } from './places.ts'
import { attempt, type RefactorResult, refuse } from './result.ts'

/** Turns a group's steps into a new agent. The call keeps the group's name and settings, so its readers do not change. */
export function groupToSubAgent(
  catalog: Catalog,
  document: AgentDocument,
  name: string,
  as: NewAgentName,
): RefactorResult<Extracted> {
  return attempt(() => {
    checkNewSlug(catalog, document, as.slug)
    refuseErrors(catalog, document, 'Mend this first')
    const plan = planOf(document)
    const planned = plan.byName.get(name)
    if (!planned || !isGroup(planned.step)) refuse(`${name} is not a group`)
    const { name: _, kind, steps: held, outputs: written = {}, ...settings } = planned.step
    const inside = new Set(allSteps(planned.step).map((step) => step.name))
    refuseKeptData(held)
    const arms = new ArmAnalysis(sortAllSteps(plan))
    if (!arms.isExact) refuse('This agent has too many conditions to tell whether the same steps would be skipped')
    refuseArmsOutside(document, name, inside)

    const inputs = inputsFor(new Compiler(catalog).check(document), inside)
    const steps = movedSteps(held, inside, inputs)
    const outputs = mapValues(written, (output, key) => {
      const slot = planned.inside?.outputs.get(key)
      const lone = slot && isNullEitherWay(slot) ? slot.references[0]?.reference : undefined
      const readsSkipped = lone?.paths.some(
        (path) => !inside.has(stepNamedBy(path) ?? '') && arms.maySkip([{ paths: [path], range: path.range }], name),
      )
      const passed = lone && readsSkipped ? formatReference({ fallback: { value: null }, ...lone }) : output
      return mapTexts(passed, (text, path) => inputs.rewrite(text, { step: name, path }), ['outputs', key])
    })
    for (const [text, { site }] of inputs.values) {
      if (!arms.maySkip(referencesInText(text), name)) continue
      const reader = site.step === name ? `The output ${site.path[1]}` : site.step
      refuse(
        `${reader} reads ${text}, which may be skipped. A sub-agent would be skipped with it as a whole, and a group is not. Add a fallback with ??`,
      )
    }

    const { agent, call: calling } = agentAndCall(document, as, { inputs, steps, outputs })
    const call = { name, ...calling, ...settings }
    const unnamed = [...planned.namesOutside].filter((one) => !parseStep(call).names.has(one))
    const caller = updateStep(document, name, () => withAfter(call, [...(call.after ?? []), ...unnamed]))
    const extracted = { document: placeCall(caller, name, [planned.step]), agent, step: name }
    refuseErrorsInBoth(catalog, extracted)
    return extracted
  })
}

/** A sub-agent sees no arm of its caller. So a step may name one only if the group runs on it anyway. */
function refuseArmsOutside(document: AgentDocument, group: string, inside: Set<string>): void {
  const ungated = mapSteps(document, (step) => (inside.has(step.name) ? withoutArmsOutside(step, inside) : step))
  const differs = firstDifference({ document }, { document: ungated })
  if (differs)
    refuse(
      `A sub-agent cannot see the arms outside ${group}, so ${differs} would no longer be skipped in the same cases. Put its Runs when on the group`,
    )
}
