import type { AgentDocument } from '../document/agent.ts'
import { allSteps, mapSteps } from '../document/nested-steps.ts'
import { type Arm, armText, gateOf, type When } from '../document/step-settings.ts'
import { withValueAt } from '../json.ts'
import type { Step } from '../kinds/index.ts'

const groupsOf = ({ when }: Step) => (when === undefined ? [] : gateOf(when).groups)

/** Sorted and as short as can be, so that the order in which wires were drawn leaves no trace. */
function withGroups(step: Step, groups: Arm[][]): Step {
  const written = groups.map((group) => [...new Set(group.map(armText))].sort()).filter((arms) => arms.length > 0)
  const parts = written.sort().flatMap((any): (string | { any: string[] })[] => (any.length > 1 ? [{ any }] : any))
  const when: When | undefined = parts.length > 1 ? { all: parts } : parts[0]
  return withValueAt(step, ['when'], when)
}

/** Whether any one arm is enough, though they belong to several steps. Wires alone never lead to this. */
export function takesAnyArm(step: Step): boolean {
  const [only, ...others] = groupsOf(step)
  return others.length === 0 && new Set(only?.map((arm) => arm.step)).size > 1
}

/** `any`: one of the arms is enough. `each`: one arm of each step is needed. */
export function regroupArms(step: Step, mode: 'any' | 'each'): Step {
  const arms = groupsOf(step).flat()
  const sources = [...new Set(arms.map((arm) => arm.step))]
  return withGroups(step, mode === 'any' ? [arms] : sources.map((name) => arms.filter((arm) => arm.step === name)))
}

/** A step takes one arm only, so a second arm of the same step means "either", and one of another step "both". */
export function addArm(step: Step, from: string, arm: string): Step {
  const groups = groupsOf(step)
  if (groups.flat().some((one) => one.step === from && one.arm === arm)) return step
  const at = takesAnyArm(step) ? 0 : groups.findIndex((group) => group.some((one) => one.step === from))
  if (at < 0) return requireArm(step, from, arm)
  return withGroups(step, groups.with(at, [...(groups[at] ?? []), { step: from, arm }]))
}

/** The arm is needed on top of whatever the step needs already. */
export const requireArm = (step: Step, from: string, arm: string) =>
  withGroups(step, [...groupsOf(step), [{ step: from, arm }]])

/** One of the arms is needed on top of whatever the step needs already. */
export function requireAnyArm(step: Step, arms: Arm[]): Step {
  const groups = groupsOf(step)
  const isNeeded = groups.some((group) => group.every((one) => arms.some((arm) => armText(arm) === armText(one))))
  return isNeeded ? step : withGroups(step, [...groups, arms])
}

export function removeArms(step: Step, drops: (from: string, arm: string) => boolean): Step {
  const groups = groupsOf(step)
  const kept = groups.map((group) => group.filter((one) => !drops(one.step, one.arm)))
  return kept.flat().length === groups.flat().length ? step : withGroups(step, kept)
}

/** Has what follows one arm of `from` follow another. It moves nothing if `to` has steps, since the two paths would merge. */
export function moveArm(document: AgentDocument, from: string, arm: string, to: string) {
  const steps = allSteps(document)
  const isArm = (name: string) => (one: Arm) => one.step === from && one.arm === name
  const following = (name: string) => steps.filter((step) => groupsOf(step).flat().some(isArm(name)))
  const moved = following(to).length > 0 ? [] : following(arm)
  const move = (step: Step) =>
    withGroups(
      step,
      groupsOf(step).map((group) => group.map((one) => (isArm(arm)(one) ? { step: from, arm: to } : one))),
    )
  const names = moved.map(({ name }) => name)
  return { document: mapSteps(document, (step) => (names.includes(step.name) ? move(step) : step)), moved: names }
}

export function addAfter(step: Step, from: string): Step {
  return step.after?.includes(from) ? step : { ...step, after: [...(step.after ?? []), from] }
}

export function removeAfter(step: Step, drops: (from: string) => boolean): Step {
  if (!step.after?.some(drops)) return step
  const kept = step.after.filter((name) => !drops(name))
  return withValueAt(step, ['after'], kept.length > 0 ? kept : undefined)
}
