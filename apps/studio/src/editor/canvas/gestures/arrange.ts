import { type AgentDocument, EXIT, own, planOf, standingIn, withInnerSteps } from '@skein/flow'
import { moveNodes } from '@skein/flow/edit'
import { autoLayout } from '../../../shared/graph/model/auto-layout.ts'
import { COLUMN_GAP, STEP_WIDTH } from '../../../shared/graph/model/geometry.ts'
import { boxesOf } from '../../../shared/graph/model/graph.ts'
import { type EditOptions, edit } from '../../draft/index.ts'
import { useCanvas } from '../canvas-state.ts'
import { useScene } from '../scene.ts'

/** Writes down where every node stands, so that a change by hand moves nothing else. */
export const withPlaces = (document: AgentDocument) =>
  moveNodes(document, Object.fromEntries(useScene.getState().places))

/** One gesture on the canvas. */
export function gesture(change: (document: AgentDocument) => AgentDocument, options?: EditOptions): void {
  // An edge that goes from under the pointer never reports that it was left.
  useCanvas.setState({ hoveredWire: null })
  edit((document) => {
    const placed = withPlaces(document)
    const changed = change(placed)
    return changed === placed ? document : changed
  }, options)
}

export function tidy(): void {
  const { cards, wires } = useScene.getState()
  edit((document) => moveNodes(document, Object.fromEntries(autoLayout(cards, wires))))
}

/** Where the column after a node begins. */
export function columnAfter(document: AgentDocument, node: string): number | undefined {
  const at = own(document.layout, node)
  return at && at.x + Math.max(boxesOf(useScene.getState()).get(node)?.width ?? 0, STEP_WIDTH) + COLUMN_GAP
}

/** Moves `next`, and all from its column on, until it stands a column to the right of `node`. Only what is in the group of `node` moves. */
export function pushAfter(document: AgentDocument, node: string, next: string): AgentDocument {
  const plan = planOf(document)
  const [group, planned] = [plan.byName.get(node)?.group, plan.byName.get(next)]
  const beside = planned ? standingIn(group, planned)?.step.name : group ? undefined : next
  const from = own(document.layout, beside ?? '')?.x
  const by = from === undefined ? 0 : (columnAfter(document, node) ?? from) - from
  if (from === undefined || node === beside || by <= COLUMN_GAP / 2) return document
  const isBeyond = (id: string) => id !== node && (own(document.layout, id)?.x ?? -Infinity) >= from
  const steps = next === EXIT ? [] : (group?.inside ?? plan).steps.filter(({ step }) => isBeyond(step.name))
  const moving = new Set(steps.flatMap(({ step }) => withInnerSteps(step).map(({ name }) => name)))
  if (!group && isBeyond(EXIT)) moving.add(EXIT)
  const places = Object.entries(document.layout ?? {}).filter(([id]) => moving.has(id))
  return moveNodes(document, Object.fromEntries(places.map(([id, { x, y }]) => [id, { x: x + by, y }])))
}
