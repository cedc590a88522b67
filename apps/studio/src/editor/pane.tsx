import { CatchBoundary, type ErrorComponentProps } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { ErrorState } from '../ui/index.ts'
import { useSelectedNode } from './draft/selection.ts'

const Fault = ({ error }: ErrorComponentProps) => (
  <ErrorState title="This part could not be shown" error={error} onRetry={() => location.reload()} />
)

/** A part of the editor that can fail, as when its script cannot be fetched, while the rest goes on saving. */
export function Pane({ children }: { children: ReactNode }) {
  const node = useSelectedNode() ?? ''
  return (
    <CatchBoundary getResetKey={() => node} errorComponent={Fault}>
      {children}
    </CatchBoundary>
  )
}
