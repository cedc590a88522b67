import type { Slot } from '../kinds/definition.ts'
import type { ReferencePath } from '../references/parse.ts'
import { groupsAround, type PlannedStep } from './plan.ts'

/** What a loop gives its steps: `item`, `index`, or in a `repeat` the round before. */
export type LoopValue = 'item' | 'index' | 'previous'

export function loopValueReadBy({ root }: Pick<ReferencePath, 'root'>): LoopValue | undefined {
  if (root === 'loop') return 'previous'
  return root === 'item' || root === 'index' ? root : undefined
}

/** The step whose loop gives the value to a setting of `reader` with this role. It may be the reader itself. */
export function loopOwner(reader: PlannedStep, role: Slot['role'], value: LoopValue): PlannedStep | undefined {
  const own = role === 'condition' || role === 'list' ? [] : [reader]
  return [...own, ...groupsAround(reader)].find(
    ({ step }) => (value !== 'previous' && step.forEach) || (value !== 'item' && step.repeat),
  )
}
