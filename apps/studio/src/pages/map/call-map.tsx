import { Background, type Edge, type EdgeProps, getBezierPath, ReactFlow } from '@xyflow/react'
import { useMemo, useState } from 'react'
import type { RouterOutputs } from '../../api/trpc.ts'
import { connectedAgents } from '../../shared/agents/call-graph.ts'
import type { AgentSummary } from '../../shared/agents/queries.ts'
import { FIT, ZOOM_RANGE, ZoomControls } from '../../shared/graph/draw/zoom-controls.tsx'
import { AgentCard, type AgentNode } from './agent-card.tsx'
import { CARD, layOut } from './layout.ts'
import '../../shared/graph/canvas.css'

type Calls = RouterOutputs['agents']['calls']
type CallEdge = Edge<{ live: boolean; note: string; lit: boolean }>

function CallLine({ data, ...ends }: EdgeProps<CallEdge>) {
  const [path, x, y] = getBezierPath(ends)
  return (
    <>
      <path d={path} className="wire" data-active={data?.lit} strokeDasharray={data?.live ? undefined : 4} />
      <path d={`M${ends.targetX - 6} ${ends.targetY - 4}l6 4l-6 4`} className="wire" data-active={data?.lit} />
      <text
        x={x}
        y={y}
        dy={4}
        textAnchor="middle"
        className="fill-soft stroke-6 stroke-canvas text-xs [paint-order:stroke]"
      >
        {data?.note}
      </text>
    </>
  )
}

/** One line for all the calls from one agent to another. */
function lineOf(source: string, target: string, calls: Calls) {
  const between = calls.filter(({ from, to }) => from === source && to === target)
  const live = between.filter(({ revision }) => revision !== null)
  const notes = (live.length > 0 ? live : between).flatMap(({ via, pin }) => [
    via === 'tool' && 'tool',
    pin && `r${pin}`,
  ])
  return { source, target, live: live.length > 0, note: [...new Set(notes.filter(Boolean))].join(', ') }
}

const NODE_TYPES = { agent: AgentCard }
const EDGE_TYPES = { call: CallLine }

export function CallMap({ agents, calls }: { agents: readonly AgentSummary[]; calls: Calls }) {
  const [hovered, setHovered] = useState<string>()
  const { nodes, lines } = useMemo(() => {
    const places = layOut(agents)
    const nodes = agents.map(
      (agent): AgentNode => ({
        id: agent.slug,
        type: 'agent',
        position: places.get(agent.slug) ?? { x: 0, y: 0 },
        ...CARD,
        data: { agent },
      }),
    )
    const lines = agents.flatMap((agent) =>
      agent.calls.filter((to) => places.has(to)).map((to) => lineOf(agent.slug, to, calls)),
    )
    return { nodes, lines }
  }, [agents, calls])
  const lit = hovered ? connectedAgents(agents, hovered) : undefined
  const edges = lines.map(
    ({ source, target, ...data }): CallEdge => ({
      id: `${source} ${target}`,
      type: 'call',
      source,
      target,
      ariaLabel: `${source} calls ${target}`,
      data: { ...data, lit: Boolean(lit?.has(source) && lit.has(target)) },
    }),
  )

  return (
    <ReactFlow
      aria-label="Who calls whom"
      {...{ nodes, edges, ...ZOOM_RANGE }}
      nodeTypes={NODE_TYPES}
      edgeTypes={EDGE_TYPES}
      fitView
      fitViewOptions={FIT}
      nodesDraggable={false}
      nodesConnectable={false}
      nodesFocusable={false}
      edgesFocusable={false}
      elementsSelectable={false}
      onNodeMouseEnter={(_event, { id }) => setHovered(id)}
      onNodeMouseLeave={() => setHovered(undefined)}
    >
      <Background gap={20} size={1.5} />
      <ZoomControls />
    </ReactFlow>
  )
}
