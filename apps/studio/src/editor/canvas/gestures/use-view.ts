import { getViewportForBounds, useReactFlow, useReactFlowStoreApi } from '@xyflow/react'
import { useEffect, useMemo, useRef } from 'react'
import { FIT, ZOOM_ANIMATION, ZOOM_RANGE } from '../../../shared/graph/draw/zoom-controls.tsx'
import { boundsOf, ROW } from '../../../shared/graph/model/geometry.ts'
import { getSelectedNodes, useSelectionStore } from '../../draft/index.ts'
import { useCanvas } from '../canvas-state.ts'
import { shownBoxes } from '../shown.ts'
import { unfoldFor } from './folding.ts'

/** Below this, names cannot be read. */
const LEGIBLE_ZOOM = 0.55
const FAR_ZOOM = 0.3
/** Clear of the toolbar. */
const CORNER = { x: 20, y: 56 }

/** Moves the view: to fit the graph until the person takes over, and to whatever node is asked for. */
export function useView() {
  const flow = useReactFlow()
  const { viewportStore } = useReactFlowStoreApi()
  const isFitted = useRef(true)

  const view = useMemo(() => {
    function fitted() {
      const { width, height } = viewportStore.getState()
      const bounds = boundsOf([...shownBoxes().values()])
      const withRun = { ...bounds, height: bounds.height + ROW }
      return getViewportForBounds(withRun, width, height, ZOOM_RANGE.minZoom, FIT.maxZoom, FIT.padding)
    }

    function fit(options: { duration?: number } = ZOOM_ANIMATION) {
      isFitted.current = true
      void flow.setViewport(fitted(), options)
    }

    function reveal(node: string) {
      unfoldFor([node])
      const box = shownBoxes().get(node)
      if (!box || !viewportStore.getState().width) return
      const { width, height, transform } = viewportStore.getState()
      const [left, top, zoom] = transform
      const [x, y] = [left + box.x * zoom, top + box.y * zoom]
      const isInView = x >= 0 && y >= 0 && x + box.width * zoom <= width && y + box.height * zoom <= height
      const canFit = isFitted.current && fitted().zoom >= LEGIBLE_ZOOM
      const all = boundsOf([...shownBoxes().values()])
      const isCut = left + all.x * zoom < 0 || left + (all.x + all.width) * zoom > width
      if (canFit && (!isInView || isCut)) return fit()
      if (isInView && zoom >= LEGIBLE_ZOOM) return
      isFitted.current = false
      const whole = getViewportForBounds(
        box,
        width,
        height,
        LEGIBLE_ZOOM,
        zoom < LEGIBLE_ZOOM ? 0.9 : zoom,
        FIT.padding,
      )
      // Of a frame that is too large even so, the corner with its name shows.
      const corner = { x: CORNER.x - box.x * whole.zoom, y: CORNER.y - box.y * whole.zoom }
      void flow.setViewport(
        { ...whole, x: Math.max(whole.x, corner.x), y: Math.max(whole.y, corner.y) },
        ZOOM_ANIMATION,
      )
    }

    function release() {
      isFitted.current = false
    }

    function start() {
      fit({})
      const [node] = getSelectedNodes()
      if (node) reveal(node)
    }

    return { start, fit, reveal, release }
  }, [flow, viewportStore])

  useEffect(() => {
    const stops = [
      viewportStore.subscribe(({ width, height, transform }, before) => {
        const isFar = transform[2] < FAR_ZOOM
        if (isFar !== useCanvas.getState().isFar) useCanvas.setState({ isFar })
        if (isFitted.current && (width !== before.width || height !== before.height)) view.fit({})
      }),
      useSelectionStore.subscribe(
        ({ reveal }, before) => reveal && reveal !== before.reveal && view.reveal(reveal.node),
      ),
      useCanvas.subscribe(({ expanded, folded }, before) => {
        const opened = expanded.find((node) => !before.expanded.includes(node))
        if (opened) view.reveal(opened)
        else if ((expanded !== before.expanded || folded !== before.folded) && isFitted.current) view.fit()
      }),
    ]
    return () => {
      for (const stop of stops) stop()
    }
  }, [view, viewportStore])

  return view
}

export type View = ReturnType<typeof useView>
