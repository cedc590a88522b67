import { ChevronLeft, ChevronRight } from 'lucide-react'
import { createContext, use } from 'react'
import { formatCount } from '../../../ui/index.ts'
import type { StepRun } from '../../trace/step-runs.ts'
import { NodeButton } from './node-button.tsx'

/** Shows another member or round of a looping group. `index` counts from 0. */
export type PickMember = (group: string, index: number) => void

export const PickMemberContext = createContext<PickMember | undefined>(undefined)

/** A repeat has no total, and the round that is under way is not yet counted as done. */
export function memberCount({ member = 0, progress, status }: StepRun): number {
  const isUnderWay = status === 'running' || status === 'waiting'
  return progress?.total ?? Math.max(member + 1, (progress?.done ?? 0) + (isUnderWay ? 1 : 0))
}

/** Which member's run the steps in a frame show. */
export function MemberPicker({ group, run }: { group: string; run: StepRun }) {
  const pick = use(PickMemberContext)
  const { member } = run
  if (!pick || member === undefined) return null
  const count = memberCount(run)
  const noun = run.progress?.total === null ? 'round' : 'member'
  return (
    <fieldset
      aria-label={`The ${noun} of ${group} that is shown`}
      className="flex shrink-0 items-center rounded-md bg-hover"
    >
      <NodeButton
        isTabStop
        icon={ChevronLeft}
        label={`Previous ${noun}`}
        disabled={member <= 0}
        onClick={() => pick(group, member - 1)}
      />
      <span aria-live="polite" className="px-0.5 tabular-nums">
        {formatCount(member + 1)} of {formatCount(count)}
      </span>
      <NodeButton
        isTabStop
        icon={ChevronRight}
        label={`Next ${noun}`}
        disabled={member >= count - 1}
        onClick={() => pick(group, member + 1)}
      />
    </fieldset>
  )
}
