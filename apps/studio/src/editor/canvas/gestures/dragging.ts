import { ENTRY } from '@skein/flow'
import { moveNodes } from '@skein/flow/edit'
import type { EdgeChangeset, NodeChangeset } from '@xyflow/react'
import { isEnd } from '../../../shared/graph/model/card.ts'
import type { Box } from '../../../shared/graph/model/geometry.ts'
import { pointsOn } from '../../../shared/graph/model/route.ts'
import { useSelectionStore } from '../../draft/index.ts'
import { AT_REST, useCanvas } from '../canvas-state.ts'
import { useScene } from '../scene.ts'
import { getShown, placesToSave, placesToShow, shownBoxes } from '../shown.ts'
import type { CardNode, WireEdge } from '../use-flow-elements.ts'
import { putOnWire } from './add.ts'
import { gesture } from './arrange.ts'

/** Of the edges that pass under a box, the one nearest to its middle. */
export function wireUnder({ x, y, width, height }: Box, except?: string): string | null {
  let nearest: { id: string; distance: number } | undefined
  for (const route of getShown().routes) {
    const { wire, corners } = route
    const isFar = corners.to.x < x || corners.from.x > x + width
    if (isFar || wire.incidental || wire.from === except || wire.to === except) continue
    for (const point of pointsOn(route)) {
      const [dx, dy] = [Math.abs(point.x - x - width / 2), Math.abs(point.y - y - height / 2)]
      if (dx > width / 4 || dy > height / 2 || dx + dy >= (nearest?.distance ?? Infinity)) continue
      nearest = { id: wire.id, distance: dx + dy }
    }
  }
  return nearest?.id ?? null
}

/** Only a step that is not yet wired to another is put on an edge, so that arranging never rewires. */
function dropWireOf(moved: typeof AT_REST.dragged): string | null {
  const [only, ...others] = moved
  if (!only || others.length > 0 || isEnd(only[0])) return null
  const [node, at] = only
  const isWired = useScene.getState().wires.some(({ from, to }) => from === node || (to === node && from !== ENTRY))
  const box = isWired ? undefined : shownBoxes().get(node)
  return box ? wireUnder({ ...box, ...at }, node) : null
}

function withSelected(ids: readonly string[], changes: { id: string; selected: boolean }[]): string[] {
  const chosen = new Set(ids)
  for (const { id, selected } of changes) {
    if (selected) chosen.add(id)
    else chosen.delete(id)
  }
  return [...chosen]
}

export function onNodesChange(changes: NodeChangeset<CardNode>): void {
  const selecting = changes.getByType('select')
  if (selecting.length > 0)
    useSelectionStore.setState(({ nodes }) => ({ nodes: withSelected(nodes, selecting), focus: null }))

  const moves = changes.getByType('position')
  const moved = new Map(moves.flatMap(({ id, position }) => (position ? [[id, position] as const] : [])))
  if (moved.size === 0) return
  if (moves.some(({ dragging }) => dragging)) {
    useCanvas.setState({ dragged: placesToShow(moved), dropWire: dropWireOf(moved) })
    return
  }
  const { dragged, dropWire } = useCanvas.getState()
  const [first = ''] = moved.keys()
  const places = placesToSave(moved)
  // A run of arrow keys is one gesture, like a drag.
  const coalesce = dragged.size === 0 ? `nudge ${[...moved.keys()]}` : undefined
  gesture(
    (document) => (dropWire ? putOnWire(moveNodes(document, places), first, dropWire) : moveNodes(document, places)),
    { coalesce },
  )
  useCanvas.setState({ dragged: AT_REST.dragged, dropWire: null })
}

export function onEdgesChange(changes: EdgeChangeset<WireEdge>): void {
  const selecting = changes.getByType('select')
  if (selecting.length > 0) useSelectionStore.setState(({ edges }) => ({ edges: withSelected(edges, selecting) }))
}

/** A box takes the edges that leave its nodes along. Only the nodes were meant. */
export const onBoxEnd = () => useSelectionStore.setState({ edges: [] })
