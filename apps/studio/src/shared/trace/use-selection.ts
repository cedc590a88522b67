import { useEffect } from 'react'
import { useStore } from 'zustand'
import { hasEnded, type TraceStore } from './trace-store.ts'
import { lineOf } from './tree.ts'
import { usePickedSpan } from './url-state.ts'

/**
 * The span to show: the one in the address, else the cause of a failure, else what the run first waited for.
 * The lines above it are opened.
 */
export function useSelection(trace: TraceStore) {
  const [picked, pick] = usePickedSpan()
  const opened = useStore(trace, ({ run }) => run !== undefined)
  const calling = useStore(trace, ({ run, failing, firstAsked }) => (run && hasEnded(run) ? failing : firstAsked))
  const span = picked ?? calling

  useEffect(() => {
    if (opened && span !== undefined) trace.reveal(span).catch(() => pick(undefined))
  }, [trace, opened, span, pick])

  const row = useStore(trace, ({ tree }) => (span === undefined ? undefined : tree.rows.get(lineOf(tree, span))))
  return { row, picked, pick }
}
