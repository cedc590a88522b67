import { Handle, type Node, type NodeProps, Position, useReactFlow } from '@xyflow/react'
import { type AgentSummary, titleOf } from '../../shared/agents/queries.ts'
import { ReleaseBadges } from '../../shared/agents/release-badges.tsx'
import { KindIcon } from '../../shared/kinds/kind-icon.tsx'
import { AgentLink } from '../../shared/links/agent-link.tsx'
import { CARD } from './layout.ts'

export type AgentNode = Node<{ agent: AgentSummary }>

export function AgentCard({ data: { agent }, positionAbsoluteX: x, positionAbsoluteY: y }: NodeProps<AgentNode>) {
  const flow = useReactFlow()
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only follows the focus of the link inside
    <div
      className="pointer-events-auto size-full"
      onFocus={({ target }) => {
        if (target.matches(':focus-visible'))
          flow.setCenter(x + CARD.width / 2, y + CARD.height / 2, { zoom: flow.getZoom() })
      }}
    >
      <Handle type="target" position={Position.Left} isConnectable={false} className="opacity-0" />
      <AgentLink
        slug={agent.slug}
        className="card flex size-full flex-col justify-center gap-1.5 px-2.5 hover:border-accent"
      >
        <span className="flex items-center gap-2 font-semibold text-sm">
          <KindIcon kind="subagent" />
          <span className="truncate">{titleOf(agent)}</span>
        </span>
        <span className="flex gap-1 overflow-hidden">
          <ReleaseBadges agent={agent} />
        </span>
      </AgentLink>
      <Handle type="source" position={Position.Right} isConnectable={false} className="opacity-0" />
    </div>
  )
}
