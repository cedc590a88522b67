import type { ReactNode } from 'react'
import { useStore } from 'zustand'
import { ErrorState, LoadingState } from '../../ui/index.ts'
import type { TraceStore } from './trace-store.ts'

/** Shows its children once the trace is open, and the reason if it cannot be kept current. */
export function TraceGate({ trace, onRetry, children }: { trace: TraceStore; onRetry(): void; children: ReactNode }) {
  const error = useStore(trace, (state) => state.error)
  const opened = useStore(trace, ({ run }) => run !== undefined)
  if (error) return <ErrorState title="The trace could not be loaded" error={error} onRetry={onRetry} />
  return opened ? children : <LoadingState />
}
