import { type FitViewOptions, useReactFlow, useViewportStore } from '@xyflow/react'
import { Minus, Plus } from 'lucide-react'
import { Button, IconButton } from '../../../ui/index.ts'

export const ZOOM_ANIMATION = { duration: 160 }
export const FIT = { padding: { x: '20px', y: '56px' }, maxZoom: 1 } as const
export const ZOOM_RANGE = { minZoom: 0.04, maxZoom: 2 }

export function ZoomControls({ fit = FIT, onFit, onZoom }: { fit?: FitViewOptions; onFit?(): void; onZoom?(): void }) {
  const flow = useReactFlow()
  const percent = useViewportStore(({ transform }) => Math.round(transform[2] * 100))
  const zoom = (change: () => unknown) => () => {
    onZoom?.()
    change()
  }
  return (
    <div className="card absolute bottom-3.5 left-3.5 z-10 flex rounded-md p-0.5">
      <IconButton
        size="sm"
        icon={Minus}
        label="Zoom out"
        repeatable
        onClick={zoom(() => flow.zoomOut(ZOOM_ANIMATION))}
      />
      <Button
        size="sm"
        variant="ghost"
        tooltip="Zoom to 100%"
        className="w-12 tabular-nums"
        onClick={zoom(() => flow.zoomTo(1, ZOOM_ANIMATION))}
      >
        {percent}%
      </Button>
      <IconButton size="sm" icon={Plus} label="Zoom in" repeatable onClick={zoom(() => flow.zoomIn(ZOOM_ANIMATION))} />
      <Button size="sm" variant="ghost" onClick={onFit ?? (() => flow.fitView({ ...fit, ...ZOOM_ANIMATION }))}>
        Fit
      </Button>
    </div>
  )
}
