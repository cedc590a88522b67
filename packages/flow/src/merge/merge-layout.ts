import { type AgentDocument, ENTRY, EXIT } from '../document/agent.ts'
import { findStep, type Point, stepNames } from '../edit/steps.ts'
import { isEqual, own } from '../json.ts'
import type { Versions } from './merge-values.ts'

/** Far enough for both headers to show. */
const APART = 48

/** Nobody is asked about a position: where both sides moved a node, the `preferred` one has its way. */
export function mergeLayout(
  documents: Versions<AgentDocument>,
  merged: AgentDocument,
  preferred: 'mine' | 'theirs',
): Record<string, Point> {
  const { base, mine, theirs } = documents
  const layout = new Map<string, Point>()
  for (const node of [ENTRY, ...stepNames(merged), EXIT]) {
    const old = own(base.layout, node)
    // Removing a step says nothing of where it should stand if it is kept after all.
    const placeIn = (side: AgentDocument) =>
      findStep(base, node) && !findStep(side, node) ? old : own(side.layout, node)
    const [first, second] = (preferred === 'mine' ? [mine, theirs] : [theirs, mine]).map(placeIn)
    const place = isEqual(first, old) ? second : first
    if (place) layout.set(node, place)
  }
  // Two people who each add a step are offered the same free place.
  const onlyIn = (side: AgentDocument, other: AgentDocument) =>
    stepNames(side).filter((name) => !findStep(base, name) && !findStep(other, name))
  const taken = onlyIn(theirs, mine).map((name) => layout.get(name))
  for (const name of onlyIn(mine, theirs)) {
    const place = layout.get(name)
    if (place && taken.some((other) => isEqual(other, place)))
      layout.set(name, { x: place.x + APART, y: place.y + APART })
  }
  return Object.fromEntries(layout)
}
