import type { Point } from '@skein/flow/edit'
import { useViewportStore, ViewportPortal } from '@xyflow/react'
import { cn } from '../../../ui/index.ts'
import { useCanvas } from '../canvas-state.ts'

/** Says near the pointer what letting go would do, or why it would do nothing. */
export function PointerNote({ at, text, isRefusal }: { at: Point; text: string; isRefusal: boolean }) {
  const zoom = useViewportStore(({ transform }) => transform[2])
  return (
    <ViewportPortal>
      <p
        role="status"
        className={cn(
          'absolute z-1002 w-max origin-top-left max-w-64 rounded-md px-2 py-1 text-on-accent text-xs',
          isRefusal ? 'bg-bad' : 'bg-accent',
        )}
        style={{ left: at.x + 12 / zoom, top: at.y + 18 / zoom, scale: 1 / zoom }}
      >
        {text}
      </p>
    </ViewportPortal>
  )
}

export function DropNote() {
  const { at, refusal, change, warning } = useCanvas((state) => state.dropFrame) ?? {}
  const text = refusal ?? (warning ? `${change}. ${warning}` : change)
  return at && text ? <PointerNote at={at} text={text} isRefusal={refusal !== undefined} /> : null
}
