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
import { WireLines } from './draw/wire-lines.tsx'
import { FIT, ZOOM_RANGE, ZoomControls } from './draw/zoom-controls.tsx'
import type { Card } from './model/card.ts'
import { failuresWithin, foldedInto, toggled, unfoldedFor } from './model/folding.ts'
import { isOpen } from './model/frame-geometry.ts'
import { boxesOf, graphOf, inSight } from './model/graph.ts'
import { pathOf, routesOf, type WireRoute } from './model/route.ts'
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
  /** How each node differs from another revision. A removed step must be in `document` to be drawn. */
  marks?: Readonly<Record<string, Mark>>
  selected?: string | null
}

type Props = Overlay & {
  document: AgentDocument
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
    <Badge tone={MARKS[mark].tone}>{mark}</Badge>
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

function ViewEdge({ data }: EdgeProps<Edge<WireRoute>>) {
  const { steps } = use(OverlayContext)
  if (!data) return null
  const { wire } = data
  const state = wireStateOf(wire, own(steps, wire.from), own(steps, wire.to))
  return <WireLines wire={wire} path={pathOf(data)} state={state} />
}

const TIGHT_FIT = { ...FIT, padding: { x: '20px', top: '16px', bottom: '32px' } } as const
const NODE_TYPES = { card: ViewNode }
const EDGE_TYPES = { wire: ViewEdge }

/** An agent's graph, to look at. It fills its parent, which must have a height. */
export function GraphView({
  document,
  steps,
  marks,
  selected,
  onSelect,
  onPickMember,
  label = 'Graph',
  className,
}: Props) {
  const [folded, setFolded] = useState<readonly string[]>([])
  const { cards, nodes, edges } = useMemo(() => {
    const graph = graphOf(document, folded)
    const boxes = inSight(graph.cards, boxesOf(graph))
    return {
      cards: graph.cards,
      nodes: graph.cards.flatMap((card) => {
        const box = boxes.get(card.id)
        return box ? flowNode(card, box, { card }) : []
      }),
      edges: routesOf(graph, boxes).map((route) => flowEdge(route.wire, route)),
    }
  }, [document, folded])
  const [revealed, setRevealed] = useState(selected)
  if (selected !== revealed) {
    setRevealed(selected)
    if (selected) setFolded(unfoldedFor(cards, folded, [selected]))
  }
  const overlay = useMemo(
    () => ({ steps, marks, selected, toggleFold: (group: string) => setFolded((before) => toggled(before, group)) }),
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
            fitViewOptions={TIGHT_FIT}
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
