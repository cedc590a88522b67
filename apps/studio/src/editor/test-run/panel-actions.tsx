import { Link } from '@tanstack/react-router'
import { Maximize2 } from 'lucide-react'
import { useStore } from 'zustand'
import { ReplayButton } from '../../shared/replay/replay-button.tsx'
import { RunSummary } from '../../shared/trace/run-summary.tsx'
import type { TraceStore } from '../../shared/trace/trace-store.ts'
import { usePickedSpan } from '../../shared/trace/url-state.ts'
import { buttonClass, cn, Tooltip } from '../../ui/index.ts'
import { flush, useDraftOverrides } from '../draft/index.ts'
import { showTestRun } from './store.ts'

export function PanelActions({ trace }: { trace: TraceStore }) {
  const run = useStore(trace, (state) => state.run)
  const [span] = usePickedSpan()
  const drafts = useDraftOverrides()
  if (!run) return null
  return (
    <>
      <RunSummary run={run} />
      <ReplayButton trace={trace} span={span} drafts={drafts} prepare={flush} onStarted={showTestRun} />
      <Tooltip content="Open the full trace">
        <Link
          to="/runs/$runId"
          params={{ runId: run.id }}
          search={{ span }}
          aria-label="Open the full trace"
          className={cn(buttonClass({ variant: 'ghost', size: 'sm' }), '-mr-2 px-1.5')}
        >
          <Maximize2 />
        </Link>
      </Tooltip>
    </>
  )
}
