import { isEqual } from '@skein/flow'
import { type Edge, type Node, useUpdateNodeInternals } from '@xyflow/react'
import { useEffect, useEffectEvent, useMemo, useRef } from 'react'
import { flowEdge, flowNode } from '../../shared/graph/draw/anchors.tsx'
import type { Card } from '../../shared/graph/model/card.ts'
import type { Inside } from '../../shared/graph/model/expansion.ts'
import { isOpen } from '../../shared/graph/model/frame-geometry.ts'
import type { Box } from '../../shared/graph/model/geometry.ts'
import { byId } from '../../shared/graph/model/graph.ts'
import { nestingOf } from '../../shared/graph/model/nesting.ts'
import { routesOf, type WireRoute } from '../../shared/graph/model/route.ts'
import { useSelectionStore } from '../draft/index.ts'
import { useCanvas } from './canvas-state.ts'
import type { Shown } from './shown.ts'

export type CardNode = Node<{ card: Card; inside: Inside | undefined }>
export type WireEdge = Edge<Omit<WireRoute, 'corners'>>

const RAISED = 1000

const isAt = ({ position, width, height }: Node, box: Box) =>
  position.x === box.x && position.y === box.y && width === box.width && height === box.height

/** React Flow's nodes. It redraws one only when its object is new, so each keeps its object for as long as it can. */
export function useFlowNodes({ cards, boxes, insides }: Shown): CardNode[] {
  const dragged = useCanvas((state) => state.dragged)
  const selection = useSelectionStore((state) => state.nodes)
  const isBoxing = useCanvas((state) => state.boxFrom !== null)
  const last = useRef(new Map<string, CardNode>())

  return useMemo(() => {
    const chosen = new Set(selection)
    const nodes = cards.flatMap((card): CardNode | [] => {
      const shown = boxes.get(card.id)
      if (!shown) return []
      const box = { ...shown, ...dragged.get(card.id) }
      const inside = insides.get(card.id)
      const selected = chosen.has(card.id)
      const old = last.current.get(card.id)
      const data = old?.data.card === card && old.data.inside === inside ? old.data : { card, inside }
      // React Flow would select a frame with any box that is drawn in it.
      const selectable = !(isBoxing && isOpen(card))
      const isSame = old?.data === data && old.selected === selected && old.selectable === selectable && isAt(old, box)
      // A selected frame stays behind its steps.
      return isSame ? old : { zIndex: selected ? RAISED : 0, ...flowNode(card, box, data), selected, selectable }
    })
    last.current = byId(nodes)
    return nodes
  }, [cards, boxes, insides, dragged, selection, isBoxing])
}

/** React Flow starts a wire only from a handle that it has measured, and by itself measures only on a new size. */
export function useMeasuredHandles({ cards }: Shown): void {
  const measure = useEffectEvent(useUpdateNodeInternals())
  const isFar = useCanvas((state) => state.isFar)
  const measured = useRef(new Set(cards))
  useEffect(() => {
    const changed = isFar ? [] : cards.filter((card) => !card.isFoldedAway && !measured.current.has(card))
    measured.current = new Set(isFar ? [] : cards)
    if (changed.length > 0) measure(changed.map(({ id }) => id))
  }, [cards, isFar])
}

/** Wires keep their lanes during a drag, but for those that enter or lie in a frame, which would be left hanging outside it. */
function useRoutes({ cards, boxes, routes }: Shown): WireRoute[] {
  const dragged = useCanvas((state) => state.dragged)
  return useMemo(() => {
    const { card } = nestingOf(cards)
    const isStale = ({ wire: { source, target }, lanes }: WireRoute) =>
      lanes.length > 0 && (dragged.has(source) || dragged.has(target)) && (card(target)?.group ?? card(target)?.frame)
    const wires = routes.filter(isStale).map(({ wire }) => wire)
    if (wires.length === 0) return routes
    const moved = new Map([...boxes].map(([id, box]) => [id, { ...box, ...dragged.get(id) }]))
    const fresh = new Map(routesOf({ cards, wires }, moved).map((route) => [route.wire, route]))
    return routes.map((route) => fresh.get(route.wire) ?? route)
  }, [cards, boxes, routes, dragged])
}

export function useFlowEdges(shown: Shown): WireEdge[] {
  const routes = useRoutes(shown)
  const selection = useSelectionStore((state) => state.edges)
  const last = useRef(new Map<string, WireEdge>())

  return useMemo(() => {
    const chosen = new Set(selection)
    const edges = routes.map(({ wire, docks, lanes }) => {
      const selected = chosen.has(wire.id)
      const old = last.current.get(wire.id)
      const isSame =
        old?.data?.wire === wire &&
        old.selected === selected &&
        isEqual([old.data.docks, old.data.lanes], [docks, lanes])
      return isSame ? old : { ...flowEdge(wire, { wire, docks, lanes }), selected }
    })
    last.current = byId(edges)
    return edges
  }, [routes, selection])
}
