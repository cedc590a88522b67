import { own } from '@skein/flow'
import { useRef } from 'react'
import { client } from '../../api/trpc.ts'
import { messageOf, toast } from '../../ui/index.ts'
import { stepRunsOf } from './step-runs.ts'
import type { TraceStore } from './trace-store.ts'
import { pathFromRoot, stepAbove } from './tree.ts'
import { usePickedSpan } from './url-state.ts'

/**
 * Selects a member of a loop, for its frame to show. If a step within another member is selected, the same step of
 * this one is.
 */
export function usePickMember(trace: TraceStore, run: number) {
  const [picked, pick] = usePickedSpan()
  const latest = useRef(0)

  async function spanToSelect(loop: number, index: number, isLatest: () => boolean) {
    const member = await client.trace.member.query({ runId: trace.runId, span: loop, index })
    if (member === null) throw new Error(`The loop has not reached [${index}].`)
    if (!isLatest()) return undefined
    await trace.reveal(member)
    await trace.loadShownSteps(run)
    const state = trace.getState()
    const same = own(stepRunsOf(state, run), stepAbove(state.tree, picked ?? run, run)?.name ?? '')?.span
    return pathFromRoot(state.tree, same ?? -1).some(({ id }) => id === member) ? same : member
  }

  return async (loop: number, index: number) => {
    const turn = ++latest.current
    const isLatest = () => turn === latest.current
    try {
      const span = await spanToSelect(loop, index, isLatest)
      if (isLatest()) pick(span)
    } catch (error) {
      toast.error(messageOf(error))
    }
  }
}
