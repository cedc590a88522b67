import { autoLayout } from './auto-layout.ts'
import type { Card } from './card.ts'
import { contentOffset, frameAround } from './frame-geometry.ts'
import { sizeOf } from './geometry.ts'
import type { Graph } from './graph.ts'

type Shape = Omit<Graph, 'places'>

/** Past this many nodes, laying out again would hold up typing. */
const MOST_REARRANGED = 60

const nodesOf = ({ cards }: Shape) =>
  JSON.stringify(cards.map((card) => [card.id, card.group, card.frame && [card.frame.isOpen, contentOffset(card)]]))

const roomFor = (card: Card) => (card.frame?.isOpen ? frameAround(card, [], { x: 0, y: 0 }) : sizeOf(card))

function hasGrown(card: Card, before: Card = card): boolean {
  const [now, then] = [roomFor(card), roomFor(before)]
  return now.width > then.width || now.height > then.height
}

/** Places stay good when a wire goes or a node shrinks, as they do while a reference is retyped. */
function suits(arranged: Shape, shape: Shape): boolean {
  if (nodesOf(arranged) !== nodesOf(shape)) return false
  if (shape.cards.length > MOST_REARRANGED) return true
  const known = new Set(arranged.wires.map(({ id }) => id))
  return (
    shape.wires.every(({ id }) => known.has(id)) && !shape.cards.some((card, i) => hasGrown(card, arranged.cards[i]))
  )
}

/** The last automatic arrangement if its places suit this shape too, and otherwise a new one. */
export const arrange = (shape: Shape, last: Graph | undefined): Graph =>
  last && suits(last, shape) ? last : { ...shape, places: autoLayout(shape.cards, shape.wires) }
