// The agent that steps move to, whether they were selected or are those of a group.
import type { Catalog } from '../compile/catalog.ts'
import type { Checked } from '../compile/compiler.ts'
import { parseStep } from '../compile/parsed-step.ts'
import { planOf } from '../compile/plan.ts'
import type { AgentDocument } from '../document/agent.ts'
import { mapSteps } from '../document/nested-steps.ts'
import { SLUG_PATTERN } from '../document/primitives.ts'
import { type JsonObject, withValueAt } from '../json.ts'
import type { Step } from '../kinds/index.ts'
import { stepNamedBy } from '../references/parse.ts'
import { fieldOfType } from '../types/type.ts'
import { BoundaryValues } from './boundary-values.ts'
import { refuseErrors, withDrafts } from './check-drafts.ts'
import { contextUsedBy, withAfter } from './moving-steps.ts'
import { refuse } from './result.ts'
import { loopReadBy, mapTextsOfStep } from './sites.ts'

export type NewAgentName = { slug: string; name?: string }

/** `step` is the call of the new `agent` in `document`. */
export type Extracted = { document: AgentDocument; agent: AgentDocument; step: string }

export function checkNewSlug(catalog: Catalog, document: AgentDocument, slug: string): void {
  if (!SLUG_PATTERN.test(slug)) refuse('A slug is at most 60 lower-case letters, digits and -, starting with a letter')
  if (slug === document.slug || catalog.agents.some((agent) => agent.slug === slug))
    refuse(`There is already an agent ${slug}`)
}

/** What the steps `inside` read of the agent's inputs, of other steps and of the loops around them. */
export function inputsFor(checked: Checked, inside: ReadonlySet<string>): BoundaryValues {
  const plan = planOf(checked.document)
  return new BoundaryValues(checked, 'inputs', (path, site) => {
    const source = stepNamedBy(path) ?? loopReadBy(path, site, plan)?.step.name
    return source === undefined ? path.root === 'input' : !inside.has(source)
  })
}

/** The steps as their new agent holds them: they read its inputs, and name no step that stays behind. */
export function movedSteps(steps: Step[], inside: ReadonlySet<string>, inputs: BoundaryValues): Step[] {
  const move = (step: Step) =>
    withAfter(
      mapTextsOfStep(withoutArmsOutside(step, inside), inputs.rewrite),
      step.after?.filter((one) => inside.has(one)) ?? [],
    )
  return mapSteps({ steps }, move).steps
}

export function withoutArmsOutside(step: Step, inside: ReadonlySet<string>): Step {
  return parseStep(step).gate?.arms.some((arm) => !inside.has(arm.step)) ? withValueAt(step, ['when'], undefined) : step
}

/** The new agent, and the settings by which a step calls it. */
export function agentAndCall(
  { limits }: AgentDocument,
  as: NewAgentName,
  { inputs, steps, outputs }: { inputs: BoundaryValues; steps: Step[]; outputs: JsonObject },
) {
  const allowedHosts = limits?.allowedHosts
  const agent: AgentDocument = {
    format: 1,
    ...as,
    inputs: Object.fromEntries([...inputs.values.values()].map(({ name, type }) => [name, fieldOfType(type)])),
    steps,
    outputs,
    ...(allowedHosts && { limits: { allowedHosts } }),
  }
  const share = contextUsedBy(steps)
  const call = {
    kind: 'subagent' as const,
    agent: as.slug,
    input: inputs.mapping(),
    ...(share.length > 0 && { share }),
  }
  return { agent, call }
}

export function refuseErrorsInBoth(catalog: Catalog, { document, agent }: Extracted): void {
  refuseErrors(catalog, agent, 'The new agent would not compile')
  refuseErrors(withDrafts(catalog, [agent]), document, 'This agent would no longer compile')
}
