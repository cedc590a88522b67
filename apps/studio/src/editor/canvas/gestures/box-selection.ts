// A box that is drawn within a frame takes steps, never the frame. One from outside takes it by touching its head.
import type { Point } from '@skein/flow/edit'
import { headHeight, isOpen } from '../../../shared/graph/model/frame-geometry.ts'
import { boundsOf, contains, overlaps } from '../../../shared/graph/model/geometry.ts'
import { outermost } from '../../../shared/graph/model/nesting.ts'
import { selectNodes, useSelectionStore } from '../../draft/index.ts'
import { useCanvas } from '../canvas-state.ts'
import { getNesting } from '../scene.ts'
import { frameUnder, getShown } from '../shown.ts'

export function startBox(from: Point): void {
  useCanvas.setState({ boxFrom: from })
  const listening = new AbortController()
  const end = () => {
    listening.abort()
    useCanvas.setState({ boxFrom: null })
  }
  for (const type of ['pointerup', 'pointercancel']) addEventListener(type, end, { signal: listening.signal })
}

export function endBox(to: Point): void {
  const from = useCanvas.getState().boxFrom ?? to
  const drawn = boundsOf([from, to].map((corner) => ({ ...corner, width: 0, height: 0 })))
  const { cards, boxes } = getShown()
  const frames = cards.filter((card) => {
    const box = isOpen(card) && boxes.get(card.id)
    return box && !contains(box, from) && overlaps(drawn, { ...box, height: headHeight(card) })
  })
  // The box took the edges that leave its nodes along. Only the nodes were meant.
  useSelectionStore.setState(({ nodes }) => ({
    nodes: outermost(getNesting(), [...new Set([...nodes, ...frames.map(({ id }) => id)])]),
    edges: [],
  }))
}

export function selectFrameUnder(point: Point): void {
  const frame = frameUnder(point)
  // React Flow clears the selection right after it has reported the click.
  if (frame !== undefined) queueMicrotask(() => selectNodes([frame]))
}
