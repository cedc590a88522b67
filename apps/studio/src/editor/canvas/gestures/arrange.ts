import { type AgentDocument, ENTRY, EXIT, own } from '@skein/flow'
import { moveNodes, type Point } from '@skein/flow/edit'
import { autoLayout } from '../../../shared/graph/model/auto-layout.ts'
import { COLUMN, COLUMN_GAP, type Size, STEP_WIDTH } from '../../../shared/graph/model/geometry.ts'
import { boxesOf } from '../../../shared/graph/model/graph.ts'
import { freePlace, rightOf } from '../../../shared/graph/model/layout.ts'
import { type EditOptions, edit, getSelectedNodes } from '../../draft/index.ts'
import { useCanvas } from '../canvas-state.ts'
import { useScene } from '../scene.ts'

const USUAL_SIZE: Size = { width: STEP_WIDTH, height: 110 }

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

/** A free place to the right of a node: by default the selected one, else Entry. */
export function placeBeside(node = getSelectedNodes().find((id) => id !== EXIT) ?? ENTRY): Point {
  const boxes = boxesOf(useScene.getState())
  const beside = boxes.get(node)
  // Exit gives way instead.
  boxes.delete(EXIT)
  return freePlace(beside ? rightOf(beside) : { x: 0, y: 0 }, USUAL_SIZE, [...boxes.values()])
}

/** Moves `next`, and all from its column on, until it stands a column to the right of `node`. */
export function pushAfter(document: AgentDocument, node: string, next: string): AgentDocument {
  const [first, second] = [own(document.layout, node), own(document.layout, next)]
  const by = first && second ? first.x + COLUMN - second.x : 0
  if (!second || node === next || by <= COLUMN_GAP / 2) return document
  const moving = Object.entries(document.layout ?? {}).filter(
    ([id, { x }]) => id !== node && (next === EXIT ? id === EXIT : x >= second.x),
  )
  return moveNodes(document, Object.fromEntries(moving.map(([id, { x, y }]) => [id, { x: x + by, y }])))
}
