import type { Catalog } from '../compile/catalog.ts'
import type { AgentDocument } from '../document/agent.ts'
import { isLooping } from '../document/step-settings.ts'
import { findStep, updateStep } from '../edit/steps.ts'
import { withValueAt } from '../json.ts'
import { openCall } from './callee.ts'
import { refuseErrors } from './check-drafts.ts'
import { firstDifference } from './conditions.ts'
import { expand } from './expand.ts'
import { inlineTransform } from './inline-transform.ts'
import { placeSteps } from './places.ts'
import { attempt, type RefactorResult, refuse } from './result.ts'

/** `steps` are those that stand where the call stood. */
export type Inlined = { document: AgentDocument; steps: string[] }

/** Puts the steps of a sub-agent in the place of the step that calls it. */
export function inlineSubAgent(catalog: Catalog, document: AgentDocument, stepName: string): RefactorResult<Inlined> {
  return attempt(() => {
    const { call, callee, inputs, inputsMayFail, compiles } = openCall(catalog, document, stepName)
    const [setting] = [
      isLooping(call) && 'loop',
      call.retry && 'retry',
      call.timeoutMs !== undefined && 'timeout',
      call.onError === 'continue' && 'handling of failures',
    ].filter(Boolean)
    if (setting) refuse(`Its ${setting} applies to all of ${callee.slug} at once, which single steps cannot express`)

    const expansion = expand(document, call, callee, inputs)
    const differs =
      firstDifference({ document }, expansion) ?? firstDifference(expansion, { document: expansion.document })
    if (differs)
      refuse(`${stepName} runs or is skipped as a whole, so ${differs} would no longer be skipped in the same cases`)

    let result = expansion.document
    const simplify = (simpler: AgentDocument | undefined) => {
      if (simpler && !firstDifference(expansion, { document: simpler }) && compiles(simpler)) result = simpler
    }
    simplify(inlineTransform(result, stepName))
    if (!inputsMayFail) simplify(inlineTransform(result, expansion.entry))
    for (const name of expansion.inner) {
      for (const key of ['when', 'if'] as const) {
        if (call[key] && findStep(result, name)?.[key] === call[key])
          simplify(updateStep(result, name, (step) => withValueAt(step, [key], undefined)))
      }
    }
    refuseErrors(catalog, result, 'The steps would not fit here')
    const steps = [expansion.entry, ...expansion.inner, stepName].filter((name) => findStep(result, name))
    return { document: placeSteps(result, stepName, steps), steps }
  })
}
