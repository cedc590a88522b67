import { ChevronLeft, ChevronRight } from 'lucide-react'
import { createContext, use, useState } from 'react'
import { formatCount } from '../../../ui/index.ts'
import type { StepRun } from '../../trace/step-runs.ts'
import { NodeButton } from './node-button.tsx'

/** Shows another member or round of a looping group. `index` counts from 0. */
export type PickMember = (group: string, index: number) => void

export const PickMemberContext = createContext<PickMember | undefined>(undefined)

/** A repeat has no total, and the round that is under way is not yet counted as done. */
function memberCount({ member = 0, progress, status }: StepRun): number {
  const isUnderWay = status === 'running' || status === 'waiting'
  return progress?.total ?? Math.max(member + 1, (progress?.done ?? 0) + (isUnderWay ? 1 : 0))
}

/** In a longer loop, the member's number can be typed. */
const MOST_STEPPED_THROUGH = 10

type NumberBoxProps = { label: string; member: number; count: number; onPick(index: number): void }

function NumberBox({ label, member, count, onPick }: NumberBoxProps) {
  const [typed, setTyped] = useState<string>()
  function go() {
    if (typed) onPick(Math.min(Math.max(Number(typed), 1), count) - 1)
    setTyped(undefined)
  }
  return (
    <input
      aria-label={label}
      inputMode="numeric"
      value={typed ?? member + 1}
      onChange={({ target }) => setTyped(target.value.replace(/\D/g, ''))}
      onFocus={({ target }) => target.select()}
      onBlur={go}
      onKeyDown={({ key }) => key === 'Enter' && go()}
      onClick={(event) => event.stopPropagation()}
      onDoubleClick={(event) => event.stopPropagation()}
      className="nodrag nopan nokey field-sizing-content pointer-events-auto min-w-5 rounded border bg-panel px-1 text-center"
    />
  )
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
        {count > MOST_STEPPED_THROUGH ? (
          <NumberBox label={`Go to ${noun}`} {...{ member, count }} onPick={(index) => pick(group, index)} />
        ) : (
          formatCount(member + 1)
        )}{' '}
        of {formatCount(count)}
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
