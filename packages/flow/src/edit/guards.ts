// What decides whether a step runs, as one step takes it on from another.
import type { Condition } from '../document/conditions.ts'
import { gateOf } from '../document/step-settings.ts'
import { isEqual } from '../json.ts'
import type { Step } from '../kinds/index.ts'
import { addAfter, requireAnyArm } from './gates.ts'

const partsOf = (condition: Condition) => ('all' in condition ? condition.all : [condition])

/** The condition must hold on top of the step's own. It comes first, since it may be what makes that one decidable. */
export function requireCondition(step: Step, condition: Condition): Step {
  if (!step.if) return { ...step, if: condition }
  const own = partsOf(step.if)
  const more = partsOf(condition).filter((part) => !own.some((other) => isEqual(other, part)))
  return more.length > 0 ? { ...step, if: { all: [...more, ...own] } } : step
}

/** The step with the `when`, `if` and `after` of a group on top of its own. */
export function withGuardsOf(step: Step, { when, if: condition, after = [] }: Step): Step {
  const gated = (when ? gateOf(when).groups : []).reduce(requireAnyArm, after.reduce(addAfter, step))
  return condition ? requireCondition(gated, condition) : gated
}
