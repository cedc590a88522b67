import { useRef } from 'react'

const KEY_STEPS: Record<string, number> = { ArrowUp: 40, ArrowDown: -40 }

type Props = { label: string; height: number; min: number; max: number; onChange(height: number): void }

/** The top edge of a panel, moved by dragging or with the arrow keys. */
export function ResizeHandle({ label, height, min, max, onChange }: Props) {
  const bottom = useRef(0)
  const resize = (wanted: number) => onChange(Math.round(Math.max(min, Math.min(max, wanted))))
  return (
    <hr
      aria-label={label}
      aria-orientation="horizontal"
      aria-valuenow={height}
      aria-valuemin={min}
      aria-valuemax={max}
      tabIndex={0}
      className="absolute inset-x-0 -top-0.75 z-10 h-1.5 cursor-row-resize touch-none border-0 outline-none transition-colors hover:bg-accent/40 focus-visible:bg-accent"
      onPointerDown={(event) => {
        event.preventDefault()
        event.currentTarget.setPointerCapture(event.pointerId)
        bottom.current = event.clientY + height
      }}
      onPointerMove={({ currentTarget, pointerId, clientY }) => {
        if (currentTarget.hasPointerCapture(pointerId)) resize(bottom.current - clientY)
      }}
      onKeyDown={({ key }) => KEY_STEPS[key] && resize(height + KEY_STEPS[key])}
    />
  )
}
