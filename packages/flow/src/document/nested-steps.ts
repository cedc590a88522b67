// Steps at every depth. `document.steps` alone leaves out those within groups.
import type { Path } from '../json.ts'
import { definitionOf, type Step, type StepOf } from '../kinds/index.ts'

/** A document, a clip or a group. */
type Holder = { steps?: Step[] }

export const isGroup = (step: Step): step is StepOf<'group'> => definitionOf(step).holdsSteps

/** The steps directly within a step. */
export const innerSteps = (step: Step): Step[] => (isGroup(step) ? step.steps : [])

/** The step, and then all that it holds. */
export const withInnerSteps = (step: Step): Step[] => [step, ...innerSteps(step).flatMap(withInnerSteps)]

export const allSteps = ({ steps = [] }: Holder): Step[] => steps.flatMap(withInnerSteps)

/**
 * Replaces each step by one, several or none, the innermost first: a group is given with its steps already changed.
 * `at` is the step's path in the holder as it was. What did not change keeps its identity.
 */
export function mapSteps<H extends Holder>(
  holder: H,
  change: (step: Step, at: Path) => Step | Step[],
  at: Path = [],
): H {
  const before = holder.steps ?? []
  const steps = before.flatMap((step, i) => {
    const path = [...at, 'steps', i]
    return change(isGroup(step) ? mapSteps(step, change, path) : step, path)
  })
  return steps.length === before.length && steps.every((step, i) => step === before[i]) ? holder : { ...holder, steps }
}
