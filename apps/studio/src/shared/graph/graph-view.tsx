import { type AgentDocument, own } from '@skein/flow'
import { Background, type Edge, type EdgeProps, type Node, type NodeProps, ReactFlow } from '@xyflow/react'
import { createContext, use, useMemo } from 'react'
import { Badge, cn, StatusIcon } from '../../ui/index.ts'
import type { StepRun } from '../trace/step-runs.ts'
import { Anchors, flowEdge, flowNode } from './draw/anchors.tsx'
import { CardView } from './draw/card-view.tsx'
import { WireLines } from './draw/wire-lines.tsx'
import { FIT, ZOOM_RANGE, ZoomControls } from './draw/zoom-controls.tsx'
import type { Card } from './model/card.ts'
import { boxesOf, graphOf } from './model/graph.ts'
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

type Props = Overlay & { document: AgentDocument; onSelect?(node: string): void; label?: string; className?: string }

const OverlayContext = createContext<Overlay>({})

function ViewNode({ id, data: { card } }: NodeProps<Node<{ card: Card }>>) {
  const { steps, marks, selected } = use(OverlayContext)
  const run = own(steps, id)
  const mark = own(marks, id)
  const badge = mark ? (
    <Badge tone={MARKS[mark].tone}>{mark}</Badge>
  ) : (
    run && <StatusIcon status={run.status} warnings={run.warnings} />
  )
  return (
    <CardView card={card} run={run} badge={badge} selected={selected === id} className={mark && MARKS[mark].border}>
      <Anchors />
    </CardView>
  )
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
export function GraphView({ document, steps, marks, selected, onSelect, label = 'Graph', className }: Props) {
  const { nodes, edges } = useMemo(() => {
    const graph = graphOf(document)
    const boxes = boxesOf(graph)
    return {
      nodes: graph.cards.flatMap((card) => {
        const box = boxes.get(card.id)
        return box ? flowNode(card, box, { card }) : []
      }),
      edges: routesOf(graph.wires, boxes).map((route) => flowEdge(route.wire, route)),
    }
  }, [document])
  const overlay = useMemo(() => ({ steps, marks, selected }), [steps, marks, selected])

  return (
    <OverlayContext value={overlay}>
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
          deleteKeyCode={null}
          onNodesChange={(changes) => {
            for (const change of changes.getByType('select')) if (change.selected) onSelect?.(change.id)
          }}
        >
          <Background gap={20} size={2} />
          <ZoomControls fit={TIGHT_FIT} />
        </ReactFlow>
      </div>
    </OverlayContext>
  )
}
