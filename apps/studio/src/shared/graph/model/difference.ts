import { type AgentDocument, isEqual, own } from '@skein/flow'
import { withRemovedSteps } from '@skein/flow/refactor'
import { type Card, cardsOf, type Detail } from './card.ts'
import { isOpen } from './frame-geometry.ts'
import { overlaps, sizeOf } from './geometry.ts'
import { boxesOf, byId, type Graph, graphOf } from './graph.ts'
import { placesOf } from './layout.ts'
import { type Wire, wiresOf } from './wire.ts'

export type WireMark = 'added' | 'removed' | 'changed'

export type MarkedGraph = Graph & { wireMarks?: ReadonlyMap<string, WireMark> }

type Sides<T> = { before: T; after: T }

function marksOf({ before, after }: Sides<Map<string, Wire>>): Map<string, WireMark> {
  const marks = new Map<string, WireMark>()
  for (const [id, { labels }] of after) {
    const old = before.get(id)
    if (!old) marks.set(id, 'added')
    else if (!isEqual(old.labels.toSorted(), labels.toSorted())) marks.set(id, 'changed')
  }
  for (const id of before.keys()) if (!after.has(id)) marks.set(id, 'removed')
  return marks
}

/** Both versions as one graph: `after`, with the steps and wires that only `before` has. */
export function graphOfDifference(
  { before, after }: Sides<AgentDocument>,
  folded: readonly string[],
  details?: Sides<Detail>,
): MarkedGraph {
  const kept = graphOf(after, folded, details?.after)
  const [now, then] = [byId(kept.cards), byId(cardsOf(before, folded, details?.before))]
  const drawn = withRemovedSteps(before, after)
  // Each card has the fields of the version that it is in, and a frame holds the steps of both.
  const cards = cardsOf(drawn, folded).map((card): Card => {
    const { group, isFoldedAway, frame } = card
    const detailed = now.get(card.id) ?? then.get(card.id) ?? card
    const { holds = [] } = frame ?? {}
    return { ...detailed, group, isFoldedAway, frame: detailed.frame && { ...detailed.frame, holds } }
  })
  const sides = { before: byId(wiresOf(before, cards)), after: byId(wiresOf(after, cards)) }
  const wires = [...new Map([...sides.before, ...sides.after]).values()]

  // A removed step stands where it stood, unless another has taken that place.
  const taken = boxesOf(kept)
  const isCovered = (card: Card, box = { x: 0, y: 0, ...own(before.layout, card.id), ...sizeOf(card) }) =>
    kept.cards.some((other) => !isOpen(other) && overlaps(box, taken.get(other.id) ?? box))
  const stayed = cards.flatMap((card) => {
    const place = own(before.layout, card.id)
    return place && !now.has(card.id) && !isCovered(card) ? [[card.id, place] as const] : []
  })
  const isArranged = Object.keys(after.layout ?? {}).length > 0
  const layout = isArranged ? Object.fromEntries([...kept.places, ...stayed]) : undefined
  return { cards, wires, places: placesOf({ ...drawn, layout }, cards, wires), wireMarks: marksOf(sides) }
}
