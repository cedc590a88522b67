import { type AgentDocument, own } from '@skein/flow'
import { Background, type Edge, type EdgeProps, type Node, type NodeProps, ReactFlow } from '@xyflow/react'
import { createContext, use, useMemo, useState } from 'react'
import { Badge, cn, StatusIcon } from '../../ui/index.ts'
import type { StepRun } from '../trace/step-runs.ts'
import { Anchors, flowEdge, flowNode } from './draw/anchors.tsx'
import { Failures } from './draw/card-lines.tsx'
import { CardView } from './draw/card-view.tsx'
import { FrameView } from './draw/frame-view.tsx'
import { type PickMember, PickMemberContext } from './draw/member-picker.tsx'
import { FoldButton } from './draw/node-button.tsx'
import { WireLines, WireSign } from './draw/wire-lines.tsx'
import { FIT, ZOOM_RANGE, ZoomControls } from './draw/zoom-controls.tsx'
import type { Card, Detail } from './model/card.ts'
import { graphOfDifference, type MarkedGraph, type WireMark } from './model/difference.ts'
import { failuresWithin, foldedInto, toggled, unfoldedFor } from './model/folding.ts'
import { isOpen } from './model/frame-geometry.ts'
import type { Boxes } from './model/frames.ts'
import { boundsOf } from './model/geometry.ts'
import { boxesOf, graphOf, inSight } from './model/graph.ts'
import { middleOf, pathOf, routesOf, type WireRoute } from './model/route.ts'
import { wireStateOf } from './model/wire-state.ts'
import './canvas.css'

const MARKS = {
  added: { tone: 'ok', border: 'before:border-ok' },
  removed: { tone: 'bad', border: 'before:border-dashed before:border-bad' },
  changed: { tone: 'warn', border: 'before:border-warn' },
  moved: { tone: 'warn', border: 'before:border-dashed before:border-warn' },
} as const

export type Mark = keyof typeof MARKS

type Overlay = {
  /** What each step did in a run. */
  steps?: Readonly<Record<string, StepRun>>
  /** How each node differs from `before`. */
  marks?: Readonly<Record<string, Mark>>
  selected?: string | null
}

type Props = Overlay & {
  document: AgentDocument
  /** An earlier version. What only it has is drawn too, and each wire that differs is marked. */
  before?: AgentDocument
  /** With these, the steps of both versions show their fields, as in the editor. */
  details?: { before: Detail; after: Detail }
  onSelect?(node: string): void
  /** With this, a frame whose run has a `member` offers the others. */
  onPickMember?: PickMember
  label?: string
  className?: string
}

const OverlayContext = createContext<Overlay & { toggleFold?(group: string): void }>({})

function ViewNode({ id, data: { card } }: NodeProps<Node<{ card: Card }>>) {
  const { steps, marks, selected, toggleFold } = use(OverlayContext)
  const run = own(steps, id)
  const mark = own(marks, id) ?? (foldedInto(card).some((inner) => own(marks, inner)) ? 'changed' : undefined)
  const badge = mark ? (
    // On the border, where it leaves the name its room.
    <Badge tone={MARKS[mark].tone} className="absolute -top-3 right-2 z-2 ring-1 ring-current">
      {mark}
    </Badge>
  ) : (
    run && <StatusIcon status={run.status} warnings={run.warnings} exhausted={run.exhausted} />
  )
  const action = card.frame && (
    <>
      <Failures count={failuresWithin(card, steps)} />
      <FoldButton isTabStop isOpen={card.frame.isOpen} onClick={() => toggleFold?.(id)} />
    </>
  )
  const view = {
    run,
    badge,
    action,
    selected: selected === id,
    className: mark && MARKS[mark].border,
    children: <Anchors />,
  }
  return isOpen(card) ? <FrameView card={card} {...view} /> : <CardView card={card} {...view} />
}

function ViewEdge({ data }: EdgeProps<Edge<WireRoute & { mark?: WireMark }>>) {
  const { steps } = use(OverlayContext)
  if (!data) return null
  const { wire, mark } = data
  const state = wireStateOf(wire, own(steps, wire.from), own(steps, wire.to))
  return (
    <>
      <WireLines wire={wire} path={pathOf(data)} state={state} mark={mark} />
      {mark && <WireSign mark={mark} at={middleOf(data)} />}
    </>
  )
}

const TIGHT_FIT = { ...FIT, padding: { x: '20px', top: '16px', bottom: '32px' } } as const
/** Past this, the whole graph is drawn too small to read. */
const LEGIBLE = { width: 1500, height: 700 }

/** The marked nodes of a large graph, and their neighbours. `undefined` stands for all. */
function firstInView({ wires }: MarkedGraph, boxes: Boxes, marks: Overlay['marks']) {
  const { width, height } = boundsOf([...boxes.values()])
  const marked = Object.keys(marks ?? {})
  if (marked.length === 0 || (width <= LEGIBLE.width && height <= LEGIBLE.height)) return undefined
  const neighbours = wires.flatMap(({ from, to }) => (own(marks, from) || own(marks, to) ? [from, to] : []))
  return [...new Set([...marked, ...neighbours])].map((id) => ({ id }))
}

const NODE_TYPES = { card: ViewNode }
const EDGE_TYPES = { wire: ViewEdge }

/** An agent's graph, to look at. It fills its parent, which must have a height. */
export function GraphView({
  document,
  before,
  details,
  steps,
  marks,
  selected,
  onSelect,
  onPickMember,
  label = 'Graph',
  className,
}: Props) {
  const [folded, setFolded] = useState<readonly string[]>([])
  const { cards, nodes, edges, fit } = useMemo(() => {
    const graph: MarkedGraph = before
      ? graphOfDifference({ before, after: document }, folded, details)
      : graphOf(document, folded)
    const boxes = inSight(graph.cards, boxesOf(graph))
    return {
      cards: graph.cards,
      fit: { ...TIGHT_FIT, nodes: firstInView(graph, boxes, marks) },
      nodes: graph.cards.flatMap((card) => {
        const box = boxes.get(card.id)
        return box ? flowNode(card, box, { card }) : []
      }),
      edges: routesOf(graph, boxes).map((route) => {
        const mark = graph.wireMarks?.get(route.wire.id)
        const edge = flowEdge(route.wire, { ...route, mark })
        return mark ? { ...edge, ariaLabel: `${edge.ariaLabel}, ${mark}` } : edge
      }),
    }
  }, [document, before, details, marks, folded])
  const [revealed, setRevealed] = useState(selected)
  if (selected !== revealed) {
    setRevealed(selected)
    if (selected) setFolded(unfoldedFor(cards, folded, [selected]))
  }
  const overlay = useMemo(
    () => ({ steps, marks, selected, toggleFold: (group: string) => setFolded((groups) => toggled(groups, group)) }),
    [steps, marks, selected],
  )

  return (
    <OverlayContext value={overlay}>
      <PickMemberContext value={onPickMember}>
        <div className={cn('size-full', className)}>
          <ReactFlow
            aria-label={label}
            {...{ nodes, edges, ...ZOOM_RANGE }}
            nodeTypes={NODE_TYPES}
            edgeTypes={EDGE_TYPES}
            fitView
            fitViewOptions={fit}
            nodesDraggable={false}
            nodesConnectable={false}
            nodesFocusable={onSelect !== undefined}
            elementsSelectable={onSelect !== undefined}
            edgesFocusable={false}
            elevateNodesOnSelect={false}
            deleteKeyCode={null}
            onNodesChange={(changes) => {
              for (const change of changes.getByType('select')) if (change.selected) onSelect?.(change.id)
            }}
          >
            <Background gap={20} size={2} />
            <ZoomControls fit={TIGHT_FIT} />
          </ReactFlow>
        </div>
      </PickMemberContext>
    </OverlayContext>
  )
}
