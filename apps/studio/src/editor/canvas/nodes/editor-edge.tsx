import { EdgeLabelRenderer, type EdgeProps } from '@xyflow/react'
import { Plus, X } from 'lucide-react'
import { cornersOf, WireLines } from '../../../shared/graph/draw/wire-lines.tsx'
import { middleOf, pathOf, type WireRoute } from '../../../shared/graph/model/route.ts'
import { wireStateOf } from '../../../shared/graph/model/wire-state.ts'
import { IconButton } from '../../../ui/index.ts'
import { useSelectionStore } from '../../draft/index.ts'
import { useStepRun } from '../../test-run/store.ts'
import { ask, useCanvas } from '../canvas-state.ts'
import { gesture } from '../gestures/arrange.ts'
import { withoutWires } from '../gestures/wiring.ts'
import type { WireEdge } from '../use-flow-elements.ts'

type Props = { route: WireRoute; selected: boolean }

function Label({ route, selected }: Props) {
  const { wire } = route
  const { x, y } = middleOf(route)
  return (
    <EdgeLabelRenderer>
      <div
        className="card nodrag nopan absolute z-1001 flex -translate-x-1/2 -translate-y-full items-center rounded-md text-xs"
        style={{ left: x, top: y - 10, pointerEvents: selected ? 'all' : 'none' }}
      >
        <p className="whitespace-pre px-2 py-1">{wire.labels.join('\n')}</p>
        {selected && (
          <>
            <IconButton
              size="sm"
              icon={Plus}
              label="Add a node on this edge"
              onClick={({ clientX, clientY }) =>
                ask({ ask: 'node', wire: wire.id, screen: { x: clientX, y: clientY } })
              }
            />
            <IconButton
              size="sm"
              icon={X}
              label="Delete this edge"
              onClick={() => gesture((document) => withoutWires(document, [wire]))}
            />
          </>
        )}
      </div>
    </EdgeLabelRenderer>
  )
}

function Drawn({ route, selected }: Props) {
  const { wire } = route
  const state = wireStateOf(wire, useStepRun(wire.from), useStepRun(wire.to))
  const isHovered = useCanvas((state) => state.hoveredWire === wire.id && !state.source)
  const isDropTarget = useCanvas((state) => state.dropWire === wire.id)
  const faint = useSelectionStore(
    ({ nodes }) => wire.incidental && !nodes.includes(wire.to) && !nodes.includes(wire.from),
  )
  const isAlone = useSelectionStore(({ nodes, edges }) => selected && nodes.length === 0 && edges.length === 1)
  const path = pathOf(route)
  return (
    <>
      <WireLines {...{ wire, path, state, faint }} active={selected || isHovered || isDropTarget} />
      <path
        d={path}
        fill="none"
        stroke="transparent"
        strokeWidth={wire.incidental ? 6 : 14}
        className="react-flow__edge-interaction"
      />
      {(isAlone || isHovered) && <Label route={route} selected={isAlone} />}
    </>
  )
}

export function EditorEdge({ data, selected = false, ...edge }: EdgeProps<WireEdge>) {
  return data ? <Drawn route={{ ...data, corners: cornersOf(edge) }} selected={selected} /> : null
}
