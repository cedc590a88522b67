import { groupsAround, type PlannedStep, planOf } from '../compile/plan.ts'
import type { AgentDocument } from '../document/agent.ts'
import { definitionOf } from '../kinds/index.ts'
import { formatReference } from '../references/parse.ts'
import { requireArm } from './gates.ts'
import { NewOutputs, pathsBehindOutputs } from './group-outputs.ts'
import { requireCondition } from './guards.ts'
import { canRun } from './run-conditions.ts'
import { groupsHiding, isWithin } from './scopes.ts'
import { updateStep } from './steps.ts'

/** What follows an approval must not run after a rejection, so it is gated from the start, whatever else gates it. */
export function gateBehind(document: AgentDocument, from: string, to: string): AgentDocument {
  const plan = planOf(document)
  const [source, target] = [plan.byName.get(from), plan.byName.get(to)]
  const arms = source && definitionOf(source.step).arms
  const arm = source && arms?.refusal && arms.of(source.step).find((one) => one !== arms.refusal)
  if (!arm || !target || isWithin(source, target)) return document
  const { told } = arms
  const isGated = ({ gate, paths }: PlannedStep) =>
    gate?.arms.some(({ step }) => step === from) ||
    paths.condition
      .flatMap((path) => pathsBehindOutputs(plan, path))
      .some(({ segments: [step, field] }) => step === from && field === told?.field)
  if ([target, ...groupsAround(target)].some(isGated)) return document

  const left = groupsHiding(source, target.group)
  if (left.length === 0) {
    const gated = updateStep(document, to, (step) => requireArm(step, from, arm))
    // A step that follows the rejection by way of another is left to the compiler, which asks for the arm.
    return canRun(gated, to) ? gated : document
  }
  // An arm does not leave its group, but the decision can. A loop over a list has one for each member.
  if (!told || left.some(({ step }) => step.forEach)) return document
  const outputs = new NewOutputs()
  const decision = formatReference({ paths: [outputs.pass(left, [{ root: 'step', segments: [from, told.field] }])] })
  return updateStep(outputs.addTo(document), to, (step) =>
    requireCondition(step, { left: decision, op: 'eq', right: told.valueOf(arm) }),
  )
}
