import type { Point } from '@skein/flow/edit'
import {
  Background,
  type OnConnectEnd,
  ReactFlow,
  type ReactFlowProps,
  ReactFlowProvider,
  SelectionMode,
  useReactFlow,
} from '@xyflow/react'
import { type MouseEvent, memo, useLayoutEffect, useMemo, useRef } from 'react'
import { lacks } from '../../api/rights.ts'
import { type PickMember, PickMemberContext } from '../../shared/graph/draw/member-picker.tsx'
import { ZOOM_RANGE } from '../../shared/graph/draw/zoom-controls.tsx'
import { GRID } from '../../shared/graph/model/geometry.ts'
import { runShortcut } from '../../ui/commands.ts'
import { useOpenAgent } from '../draft/breadcrumbs.tsx'
import { selectNodes, useSelectionStore } from '../draft/index.ts'
import { AT_REST, useCanvas } from './canvas-state.ts'
import { focusInspector } from './controls/commands.ts'
import { Overlays } from './controls/overlays.tsx'
import { Palette, usePalette, usePaletteDrop } from './controls/palette.tsx'
import { askForNodeAt } from './gestures/add.ts'
import { endBox, selectFrameUnder, startBox } from './gestures/box-selection.ts'
import { onEdgesChange, onNodesChange, startDrag } from './gestures/dragging.ts'
import { followFolding } from './gestures/folding.ts'
import { useClipboard } from './gestures/use-clipboard.ts'
import { useView, type View } from './gestures/use-view.ts'
import { endWire, startWire } from './gestures/wiring.ts'
import { DropNote } from './nodes/drop-note.tsx'
import { EditorEdge } from './nodes/editor-edge.tsx'
import { EditorNode } from './nodes/editor-node.tsx'
import { DraggedWire, WaitingWire } from './nodes/loose-wire.tsx'
import { followDocument } from './scene.ts'
import { useShown } from './shown.ts'
import { type CardNode, useFlowEdges, useFlowNodes, useMeasuredHandles, type WireEdge } from './use-flow-elements.ts'
import '../../shared/graph/canvas.css'

type FlowProps = ReactFlowProps<CardNode, WireEdge>

/** From this many nodes on, only those in view are in the page. Below it, Tab reaches them all. */
const MANY_NODES = 80

function openMenu(event: MouseEvent | globalThis.MouseEvent, on: { node?: string; edge?: string } = {}) {
  event.preventDefault()
  const { nodes } = useSelectionStore.getState()
  if (on.edge) useSelectionStore.setState({ nodes: [], edges: [on.edge] })
  else if (!on.node || !nodes.includes(on.node)) selectNodes(on.node ? [on.node] : [])
  useCanvas.setState({ menuAt: { x: event.clientX, y: event.clientY } })
}

/** Every handler keeps its identity, because a new one would redraw each node. */
const SETTINGS: FlowProps = {
  ...ZOOM_RANGE,
  nodeTypes: { card: EditorNode },
  edgeTypes: { wire: EditorEdge },
  connectionLineComponent: DraggedWire,
  snapToGrid: true,
  snapGrid: [GRID, GRID],
  selectionOnDrag: true,
  selectionMode: SelectionMode.Partial,
  selectionKeyCode: null,
  multiSelectionKeyCode: ['Shift', 'Meta', 'Control'],
  panOnDrag: [1],
  panOnScroll: true,
  panOnScrollSpeed: 1,
  zoomOnDoubleClick: false,
  deleteKeyCode: null,
  elevateEdgesOnSelect: false,
  elevateNodesOnSelect: false,
  connectOnClick: false,
  connectionRadius: 0,
  onNodesChange,
  onEdgesChange,
  onConnectStart: (_event, { nodeId, handleId }) => nodeId && handleId && startWire(nodeId, handleId),
  onEdgeMouseEnter: (_event, { id }) => useCanvas.setState({ hoveredWire: id }),
  onEdgeMouseLeave: () => useCanvas.setState({ hoveredWire: null }),
  onNodeContextMenu: (event, { id }) => openMenu(event, { node: id }),
  onEdgeContextMenu: (event, { id }) => openMenu(event, { edge: id }),
  onPaneContextMenu: (event) => openMenu(event),
}

type Pressed = { clientX: number; clientY: number }

const pressOf = (event: Pressed | TouchEvent): Pressed =>
  'changedTouches' in event ? (event.changedTouches[0] ?? { clientX: 0, clientY: 0 }) : event

/** The body of a frame counts too, since it leaves the pointer to what is behind it. */
const isPane = (target: EventTarget) => target instanceof Element && target.matches('.react-flow__pane')

function useHandlers(view: View): FlowProps {
  const flow = useReactFlow()
  const openAgent = useOpenAgent()
  return useMemo(() => {
    const pointOf = ({ clientX: x, clientY: y }: Pressed) => flow.screenToFlowPosition({ x, y }, { snapToGrid: false })
    const onConnectEnd: OnConnectEnd = (event) => {
      const { clientX: x, clientY: y } = pressOf(event)
      const source = endWire({ x, y })
      if (source) askForNodeAt({ x, y }, pointOf(pressOf(event)), source)
    }
    return {
      onConnectEnd,
      onNodeDragStart: (event, { id }) => startDrag(id, pointOf(pressOf(event))),
      onPointerDownCapture: (event) => event.button === 0 && isPane(event.target) && startBox(pointOf(event)),
      onSelectionEnd: (event) => endBox(pointOf(event)),
      onPaneClick: (event) => selectFrameUnder(pointOf(event)),
      onInit: view.start,
      onMoveStart: (event) => event && view.release(),
      onNodeDoubleClick: (_event, { data: { card } }) =>
        card.callee ? openAgent(card.callee.agent) : focusInspector(),
      onDoubleClick({ target, clientX: x, clientY: y }) {
        if (lacks('drafts:write') || !isPane(target)) return
        askForNodeAt({ x, y }, flow.screenToFlowPosition({ x, y }))
      },
    }
  }, [flow, view, openAgent])
}

function Graph({ view }: { view: View }) {
  const shown = useShown()
  const nodes = useFlowNodes(shown)
  const edges = useFlowEdges(shown)
  useMeasuredHandles(shown)
  return (
    <ReactFlow
      {...SETTINGS}
      {...useHandlers(view)}
      {...usePaletteDrop()}
      aria-label="Canvas"
      className="contain-strict"
      nodes={nodes}
      nodesDraggable={!lacks('drafts:write')}
      nodesConnectable={!lacks('drafts:write')}
      edges={edges}
      onlyRenderVisibleElements={nodes.length >= MANY_NODES}
    >
      <Background gap={20} size={2} />
      <WaitingWire />
      <DropNote />
    </ReactFlow>
  )
}

type Props = { onShowYaml(): void }

function Surface({ onShowYaml }: Props) {
  const flow = useReactFlow()
  const view = useView()
  const frame = useRef<HTMLDivElement>(null)
  const pointer = useRef<Point>(undefined)
  useClipboard(() => pointer.current && flow.screenToFlowPosition(pointer.current))
  return (
    <div
      ref={frame}
      className="canvas relative isolate min-w-0 flex-1"
      onPointerMove={({ target, clientX: x, clientY: y }) => {
        pointer.current = isPane(target) ? { x, y } : undefined
      }}
      onKeyDownCapture={(event) => {
        // React Flow would move the focused node at any arrow, with Alt too.
        if (!event.altKey || !event.key.startsWith('Arrow')) return
        runShortcut(event.nativeEvent)
        if (event.nativeEvent.defaultPrevented) event.stopPropagation()
      }}
      onPointerLeave={() => {
        pointer.current = undefined
      }}
      onPointerDownCapture={({ target }) => {
        // React Flow keeps a press from moving the focus, which would leave the shortcuts to the last text field.
        if (!(target instanceof Element && target.closest('.react-flow'))) return
        getSelection()?.removeAllRanges()
        if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
      }}
    >
      <Overlays view={view} frame={frame} onShowYaml={onShowYaml} />
      <Graph view={view} />
    </div>
  )
}

/** The open agent as nodes and edges. */
export const Canvas = memo(function Canvas({ onShowYaml, onPickMember }: Props & { onPickMember?: PickMember }) {
  const isPaletteOpen = usePalette((palette) => palette.isOpen)
  useLayoutEffect(() => {
    useCanvas.setState(AT_REST)
    return followDocument()
  }, [])
  useLayoutEffect(followFolding, [])
  return (
    <ReactFlowProvider>
      <div data-canvas className="flex h-full">
        {isPaletteOpen && !lacks('drafts:write') && <Palette />}
        <PickMemberContext value={onPickMember}>
          <Surface onShowYaml={onShowYaml} />
        </PickMemberContext>
      </div>
    </ReactFlowProvider>
  )
})
