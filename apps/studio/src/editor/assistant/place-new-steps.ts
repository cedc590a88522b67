import { type AgentDocument, allSteps, own, withValueAt } from '@skein/flow'
import { moveNodes } from '@skein/flow/edit'
import { arrowsByGroup } from '../../shared/graph/model/auto-layout.ts'
import { cardsOf, type Detail } from '../../shared/graph/model/card.ts'
import { COLUMN_GAP, snapUp } from '../../shared/graph/model/geometry.ts'
import { boxesOf } from '../../shared/graph/model/graph.ts'
import { placesOf } from '../../shared/graph/model/layout.ts'
import { nestingOf } from '../../shared/graph/model/nesting.ts'
import { wiresOf } from '../../shared/graph/model/wire.ts'

/** Puts each step that has no place beside what it reads. What reads it gives way, with all that stands further right. */
export function placeNewSteps(document: AgentDocument, detail?: Detail): AgentDocument {
  const hasPlace = (node: string) => own(document.layout, node) !== undefined
  const steps = allSteps(document).map(({ name }) => name)
  if (steps.every(hasPlace) || !document.layout) return document
  // With no step placed by hand, the automatic arrangement is the better one.
  if (!steps.some(hasPlace)) return withValueAt(document, ['layout'], undefined)

  const cards = cardsOf(document, [], detail)
  const wires = wiresOf(document, cards)
  const nesting = nestingOf(cards)

  function arranged(document: AgentDocument) {
    const places = placesOf(document, cards, wires)
    const boxes = boxesOf({ cards, places })
    const leftOf = (node: string) => boxes.get(node)?.x ?? 0
    const lackOfRoom = (from: string, to: string) =>
      leftOf(from) + (boxes.get(from)?.width ?? 0) + COLUMN_GAP - leftOf(to)
    return { document, places, leftOf, lackOfRoom }
  }

  let now = arranged(document)
  const isNew = (node: string) => !nesting.withContents(node).some(hasPlace)
  const arrows = [...arrowsByGroup(nesting, wires).values()].flat().filter(({ from, to }) => isNew(from) && !isNew(to))
  for (const { from, to } of arrows.sort((a, b) => now.leftOf(a.to) - now.leftOf(b.to))) {
    const by = snapUp(now.lackOfRoom(from, to))
    if (by <= 0) continue
    const moving = nesting
      .membersOf(nesting.card(to)?.group)
      .flatMap(({ id }) => (now.leftOf(id) >= now.leftOf(to) ? nesting.withContents(id) : []))
    const moved = Object.entries(now.document.layout ?? {}).flatMap(([node, { x, y }]) =>
      moving.includes(node) ? [[node, { x: x + by, y }]] : [],
    )
    const tried = arranged(moveNodes(now.document, Object.fromEntries(moved)))
    // Where the wires run leftwards, what the new step reads has moved along, and nothing is gained.
    if (tried.lackOfRoom(from, to) <= 0) now = tried
  }
  return moveNodes(now.document, Object.fromEntries(now.places))
}
