import type { AgentDocument } from '@skein/flow'
import { moveNodes, type Point } from '@skein/flow/edit'
import type { EdgeChangeset, NodeChangeset } from '@xyflow/react'
import { isOpen } from '../../../shared/graph/model/frame-geometry.ts'
import { moveOffFrames } from '../../../shared/graph/model/frames.ts'
import { boundsOf } from '../../../shared/graph/model/geometry.ts'
import { outermost } from '../../../shared/graph/model/nesting.ts'
import { toast } from '../../../ui/index.ts'
import { useSelectionStore } from '../../draft/index.ts'
import { AT_REST, useCanvas } from '../canvas-state.ts'
import { getNesting } from '../scene.ts'
import { placesToSave, placesToShow, shownBoxes } from '../shown.ts'
import type { CardNode, WireEdge } from '../use-flow-elements.ts'
import { putOnWire } from './add.ts'
import { gesture } from './arrange.ts'
import { dropFrameOf, dropWireOf } from './drop-target.ts'
import { moveStepsInto, withStepsIn } from './grouping.ts'
import { firstPlaceIn } from './placing.ts'

type Moved = ReadonlyMap<string, Point>

/** The node that is held, and where the pointer is from its corner. React Flow reports only the corner. */
let grip: (Point & { node: string }) | undefined

export function startDrag(node: string, pointer: Point): void {
  const box = shownBoxes().get(node)
  grip = box && { node, x: pointer.x - box.x, y: pointer.y - box.y }
}

function followDrag(moved: Moved): void {
  const dragged = placesToShow(moved)
  const held = grip && dragged.get(grip.node)
  const pointer = grip && held && { x: held.x + grip.x, y: held.y + grip.y }
  const dropFrame = grip && pointer ? dropFrameOf([...moved.keys()], grip.node, pointer) : null
  useCanvas.setState({ dragged, dropFrame, dropWire: dropFrame?.refusal ? null : dropWireOf(moved, dropFrame?.group) })
}

/** Steps land on the place that an empty frame shows, and never half on a frame that they do not join. */
function landing(moved: Moved, group: string | undefined): Moved {
  const { card, membersOf } = getNesting()
  const boxes = shownBoxes()
  const dropped = [...moved].map(([node, at]) => ({ width: 0, height: 0, ...boxes.get(node), ...at }))
  const frames = membersOf(group).flatMap((one) => (isOpen(one) && !moved.has(one.id) && boxes.get(one.id)) || [])
  const [bounds, first] = [boundsOf(dropped), firstPlaceIn(group)]
  const isLoneStep = moved.size === 1 && ![...moved.keys()].some((node) => isOpen(card(node)))
  if (!first && !isLoneStep) return moved
  const by = first ? { x: first.x - bounds.x, y: first.y - bounds.y } : moveOffFrames(bounds, frames)
  return new Map([...moved].map(([node, { x, y }]) => [node, { x: x + by.x, y: y + by.y }]))
}

function drop(document: AgentDocument, moved: Moved): AgentDocument {
  const { dropFrame, dropWire } = useCanvas.getState()
  const nodes = [...moved.keys()]
  const [first = ''] = nodes
  const group = dropFrame?.change ? dropFrame.group : getNesting().card(first)?.group
  const placed = moveNodes(document, placesToSave(landing(moved, group)))
  const { document: joined, refusal } = dropFrame?.change ? withStepsIn(placed, nodes, group) : { document: placed }
  if (refusal) toast.error(refusal)
  return joined && dropWire ? putOnWire(joined, first, dropWire) : (joined ?? document)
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
  const all = new Map(moves.flatMap(({ id, position }) => (position ? [[id, position] as const] : [])))
  if (all.size === 0) return
  const outer = new Set(outermost(getNesting(), [...all.keys()]))
  const moved = new Map([...all].filter(([node]) => outer.has(node)))
  if (moves.some(({ dragging }) => dragging)) {
    followDrag(moved)
    return
  }
  const { dragged, dropFrame } = useCanvas.getState()
  // A run of arrow keys is one gesture, like a drag.
  const coalesce = dragged.size === 0 ? `nudge ${[...moved.keys()]}` : undefined
  const isOnFolded = !dropFrame?.refusal && getNesting().card(dropFrame?.group ?? '')?.frame?.isOpen === false
  if (isOnFolded) moveStepsInto([...moved.keys()], dropFrame?.group)
  else gesture((document) => drop(document, moved), { coalesce })
  useCanvas.setState({ dragged: AT_REST.dragged, dropWire: null, dropFrame: null })
}

export function onEdgesChange(changes: EdgeChangeset<WireEdge>): void {
  const selecting = changes.getByType('select')
  if (selecting.length > 0) useSelectionStore.setState(({ edges }) => ({ edges: withSelected(edges, selecting) }))
}
