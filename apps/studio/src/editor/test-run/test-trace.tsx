import { own } from '@skein/flow'
import { findStep } from '@skein/flow/edit'
import { Pin, PinOff } from 'lucide-react'
import { useEffect, useEffectEvent, useRef, useState } from 'react'
import { useStore } from 'zustand'
import { SpanPanel } from '../../shared/trace/detail/span-panel.tsx'
import type { TraceStore } from '../../shared/trace/trace-store.ts'
import { TraceTree } from '../../shared/trace/trace-tree.tsx'
import { stepAbove } from '../../shared/trace/tree.ts'
import { ROOT, type SpanRow } from '../../shared/trace/types.ts'
import { useSelection } from '../../shared/trace/use-selection.ts'
import { IconButton } from '../../ui/index.ts'
import { getDocument, getSelectedNodes, selectNode, useSelectedNode } from '../draft/index.ts'
import { pinResult } from './pins.ts'
import { presentStepName, setPin, usePin, useStepResult, useTestRun } from './store.ts'

/** The tree, and beside it the span that was picked. Picking a span selects its node, and the reverse. */
export function TestTrace({ trace }: { trace: TraceStore }) {
  const { row, picked, pick } = useSelection(trace)
  // Selecting a node marks its line, and leaves the detail closed if it was.
  const [closedAt, setClosedAt] = useState<number>()
  const open = row !== undefined && row.id !== closedAt
  const node = useSelectedNode()
  // Only a selection made elsewhere is followed: the address, and so `row`, lags behind one made here.
  const seenNode = useRef(node)

  function stepOf(span: number | undefined) {
    const step = stepAbove(trace.getState().tree, span ?? ROOT)
    return step && presentStepName(useTestRun.getState(), step.name)
  }

  function pickSpan(span: number | undefined) {
    setClosedAt(undefined)
    pick(span)
    const step = stepOf(span)
    if (step === undefined || getSelectedNodes().join() === step) return
    if (!findStep(getDocument(), step)) return
    seenNode.current = step
    selectNode(step)
  }

  const followNode = useEffectEvent((name: string | undefined) => {
    if (name === seenNode.current) return
    seenNode.current = name
    const span = own(useTestRun.getState().steps, name ?? '')?.span
    if (span === undefined || stepOf(row?.id) === name) return
    if (!open) setClosedAt(span)
    pick(span)
  })
  useEffect(() => followNode(node), [node])

  const running = useStore(trace, ({ run }) => run?.status === 'running')
  return (
    <div className="@container relative flex h-full min-w-0 flex-1">
      <TraceTree trace={trace} selected={running ? picked : row?.id} onPick={pickSpan} />
      {open && (
        <div className="@max-2xl:absolute inset-0 @2xl:w-[46%] @2xl:max-w-160 shrink-0 @2xl:border-l">
          <SpanPanel
            trace={trace}
            row={row}
            onPick={pickSpan}
            onClose={() => setClosedAt(row.id)}
            actions={stepAbove(trace.getState().tree, row.id) === row && <PinButton row={row} />}
          />
        </div>
      )}
    </div>
  )
}

function PinButton({ row: { id, name: nameInRun, status } }: { row: SpanRow }) {
  const name = useTestRun((state) => presentStepName(state, nameInRun))
  const pin = usePin(name ?? '')
  const hasResult = useStepResult(name ?? '') !== undefined
  if (name === undefined) return null
  if (pin !== undefined) {
    return (
      <IconButton
        size="sm"
        icon={PinOff}
        label="Unpin the result"
        className="text-accent"
        onClick={() => setPin(name, undefined)}
      />
    )
  }
  return (
    status === 'succeeded' &&
    hasResult && (
      <IconButton size="sm" icon={Pin} label="Pin the result for later test runs" onClick={() => pinResult(name, id)} />
    )
  )
}
