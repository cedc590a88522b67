import type { Catalog } from '../compile/catalog.ts'
import { planOf } from '../compile/plan.ts'
import type { AgentDocument } from '../document/agent.ts'
import { updateStep } from '../edit/steps.ts'
import type { Step } from '../kinds/index.ts'
import { openCall } from './callee.ts'
import { refuseErrors } from './check-drafts.ts'
import { firstDifference } from './conditions.ts'
import { copyOfCallee } from './expand.ts'
import type { Inlined } from './inline.ts'
import { inlineTransform } from './inline-transform.ts'
import { placeSteps } from './places.ts'
import { attempt, type RefactorResult, refuse } from './result.ts'

/** Each costs a proof. */
const MOST_CONDITIONS_TRIED = 10

/**
 * Puts a group with the steps of a sub-agent in the place of the step that calls it. The group keeps that step's name
 * and settings, so its readers do not change. `steps` are those directly within it.
 */
export function subAgentToGroup(catalog: Catalog, document: AgentDocument, name: string): RefactorResult<Inlined> {
  return attempt(() => {
    const { call, callee, inputs, inputsMayFail, compiles } = openCall(catalog, document, name)
    const { name: _, kind, agent, revision, input, share, ...settings } = call
    const { entry, steps, readHere } = copyOfCallee(document, call, callee)
    const head = { name, kind: 'group' } as const
    const group = {
      ...settings,
      steps: [{ name: entry, kind: 'transform', value: inputs } as const, ...steps],
      outputs: readHere(callee.outputs ?? {}),
    }

    const grouped = [{}, ...conditionsBefore(document, name)]
      .map((condition) => updateStep(document, name, () => ({ ...head, ...condition, ...group })))
      .find((candidate) => !firstDifference({ document }, { document: candidate }))
    if (!grouped) {
      refuse(
        `${name} is skipped when a value that it passes is. A group would run, and skip only the steps that read it. Give that value a fallback with ??, or ${name} a condition`,
      )
    }
    const simpler = inputsMayFail ? undefined : inlineTransform(grouped, entry)
    const isSimpler = simpler && !firstDifference({ document: grouped }, { document: simpler }) && compiles(simpler)
    const result = isSimpler ? simpler : grouped
    refuseErrors(catalog, result, 'The steps would not fit here')
    const held = [...(isSimpler ? [] : [entry]), ...steps.map((step) => step.name)]
    return { document: placeSteps(result, name, [name]), steps: held }
  })
}

/** A call is skipped with what it reads, which a group must be told. The condition of a step before it may say that. */
function conditionsBefore(document: AgentDocument, name: string): Pick<Step, 'when' | 'if'>[] {
  const { byName } = planOf(document)
  const before = new Set(byName.get(name)?.namesOutside)
  const conditions: Pick<Step, 'when' | 'if'>[] = []
  for (const one of before) {
    const planned = byName.get(one)
    const { when, if: condition } = planned?.step ?? {}
    if (when || condition) conditions.push({ ...(when && { when }), ...(condition && { if: condition }) })
    for (const earlier of planned?.namesOutside ?? []) before.add(earlier)
  }
  return conditions.slice(0, MOST_CONDITIONS_TRIED)
}
