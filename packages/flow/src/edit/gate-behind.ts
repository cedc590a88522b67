import { groupsAround, type Plan, type PlannedStep, planOf } from '../compile/plan.ts'
import type { AgentDocument } from '../document/agent.ts'
import { definitionOf } from '../kinds/index.ts'
import { formatReference } from '../references/parse.ts'
import { requireArm } from './gates.ts'
import { NewOutputs, pathsBehindOutputs } from './group-outputs.ts'
import { requireCondition } from './guards.ts'
import { readingsIn } from './readings.ts'
import { canRun } from './run-conditions.ts'
import { groupsHiding, isWithin } from './scopes.ts'
import { updateStep } from './steps.ts'

/** Whether the step, or a group around it, runs on an arm of the source or has a condition on its decision. */
function isGatedBy(plan: Plan, target: PlannedStep, { step: source }: PlannedStep): boolean {
  const told = definitionOf(source).arms?.told
  return [target, ...groupsAround(target)].some(
    ({ gate, paths }) =>
      gate?.arms.some(({ step }) => step === source.name) ||
      paths.condition
        .flatMap((path) => pathsBehindOutputs(plan, path))
        .some(({ segments: [step, field] }) => step === source.name && field === told?.field),
  )
}

/** What to do if an edit has made a step read an approval within a group, and a rejection would not stop that step. */
export function warningOfUngated(before: AgentDocument, after: AgentDocument, node: string): string | undefined {
  const plan = planOf(after)
  const target = plan.byName.get(node)
  const hasRefusal = ({ step }: PlannedStep) => definitionOf(step).arms?.refusal
  if (!target || !plan.all.some((one) => one.group && hasRefusal(one))) return undefined
  const known = new Set(
    readingsIn(before)
      .get(node)
      ?.map(({ source }) => source),
  )
  for (const { source: name } of readingsIn(after).get(node) ?? []) {
    const source = plan.byName.get(name)
    if (!source || known.has(name) || !hasRefusal(source) || isWithin(source, target)) continue
    const left = groupsHiding(source, target.group)
    const loop = left.find(({ step }) => step.forEach)?.step.name
    const runs = `${node} will run even if ${name} is ${hasRefusal(source)}`
    if (loop)
      return `${runs}, since ${loop} has a decision for each member. Put ${node} within ${loop} and wire it there, so that it runs only for those that are approved.`
    if (left.length > 0 && !isGatedBy(plan, target, source))
      return `${runs}. Wire it from ${name} itself, which gives it a condition on the decision.`
  }
  return undefined
}

/** What follows an approval must not run after a rejection, so it is gated from the start, whatever else gates it. */
export function gateBehind(document: AgentDocument, from: string, to: string): AgentDocument {
  const plan = planOf(document)
  const [source, target] = [plan.byName.get(from), plan.byName.get(to)]
  const arms = source && definitionOf(source.step).arms
  const arm = source && arms?.refusal && arms.of(source.step).find((one) => one !== arms.refusal)
  if (!arm || !target || isWithin(source, target)) return document
  const { told } = arms
  if (isGatedBy(plan, target, source)) return document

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
