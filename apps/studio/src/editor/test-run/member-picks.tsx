import { own } from '@skein/flow'
import { useEffect, useEffectEvent } from 'react'
import type { TraceStore } from '../../shared/trace/trace-store.ts'
import { ROOT } from '../../shared/trace/types.ts'
import { usePickMember } from '../../shared/trace/use-pick-member.ts'
import { useSelection } from '../../shared/trace/use-selection.ts'
import { useTestRun } from './store.ts'

/** Keeps the frames on the members that hold the selected span, and takes up their pickers, whichever tab is open. */
export function MemberPicks({ trace }: { trace: TraceStore }) {
  useSelection(trace)
  const pickMember = useEffectEvent(usePickMember(trace, ROOT))
  useEffect(
    () =>
      useTestRun.subscribe(({ wantedMember, steps }, before) => {
        if (!wantedMember || wantedMember === before.wantedMember) return
        const loop = own(steps, wantedMember.group)
        if (loop) void pickMember(loop.span, wantedMember.index)
      }),
    [],
  )
  return null
}
