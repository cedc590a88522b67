import type { AgentDocument } from '@skein/flow'
import type { Card } from './card.ts'
import { type Boxes, withFramesFitted } from './frames.ts'
import { type Box, boundsOf, type Size, snap } from './geometry.ts'
import { boxesOf, type Graph, graphOf } from './graph.ts'

export const INNER_MARGIN = 16
const LARGEST = { width: 860, height: 480 }

/** A sub-agent's graph, scaled to stand inside its node. */
export type Inside = { graph: Graph; bounds: Box; scale: number; size: Size }

const cache = new WeakMap<AgentDocument, Inside>()

export function insideOf(document: AgentDocument): Inside {
  const known = cache.get(document)
  if (known) return known
  const graph = graphOf({ ...document, layout: undefined })
  const bounds = boundsOf([...boxesOf(graph).values()])
  const scale = Math.min(0.85, LARGEST.width / bounds.width, LARGEST.height / bounds.height)
  const size = {
    width: Math.max(snap(bounds.width * scale + 2 * INNER_MARGIN), 240),
    height: snap(bounds.height * scale + 2 * INNER_MARGIN),
  }
  const inside = { graph, bounds, scale, size }
  cache.set(document, inside)
  return inside
}

/** Grows the expanded nodes, and moves what is to their right or below them out of the way. */
export function makeRoom(cards: readonly Card[], boxes: Boxes, insides: ReadonlyMap<string, Inside>): Boxes {
  if (insides.size === 0) return boxes
  const shown = new Map([...boxes].map(([id, box]) => [id, { ...box }]))
  for (const [id, { size }] of insides) {
    const grown = shown.get(id)
    if (!grown) continue
    const wider = Math.max(size.width - grown.width, 0)
    for (const other of shown.values()) {
      if (other.x >= grown.x + grown.width) other.x += wider
      else if (other.y > grown.y && other.x + other.width > grown.x) other.y += size.height
    }
    grown.width += wider
    grown.height += size.height
  }
  return withFramesFitted(cards, shown)
}
