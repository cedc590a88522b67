import { useQuery } from '@tanstack/react-query'
import { useNavigate, useSearch } from '@tanstack/react-router'
import { Network } from 'lucide-react'
import { useMemo } from 'react'
import { trpc } from '../../api/trpc.ts'
import { connectedAgents } from '../../shared/agents/call-graph.ts'
import { titleOf, useAgents } from '../../shared/agents/queries.ts'
import { EmptyState, Page, QueryState, Select } from '../../ui/index.ts'
import { CallMap } from './call-map.tsx'

export function MapPage() {
  const { agent = '' } = useSearch({ from: '/map' })
  const navigate = useNavigate({ from: '/map' })
  const agents = useAgents()
  const calls = useQuery(trpc.agents.calls.queryOptions())
  const shown = useMemo(() => {
    const all = agents.data ?? []
    const connected = all.some(({ slug }) => slug === agent) ? connectedAgents(all, agent) : undefined
    return all.filter(({ slug }) => connected?.has(slug) ?? true)
  }, [agents.data, agent])

  const options = [
    { value: '', label: 'All agents' },
    ...(agents.data ?? []).map((each) => ({ value: each.slug, label: titleOf(each) })),
  ]
  const focus = (
    <Select
      aria-label="Around the agent"
      className="w-56"
      value={agent}
      options={options}
      onChange={(slug) => navigate({ search: { agent: slug || undefined } })}
    />
  )
  const empty = (
    <EmptyState icon={Network} title="No agents to map">
      Build an agent with a Sub-agent node, and the two appear here.
    </EmptyState>
  )
  return (
    <Page
      fill
      title="Map"
      description="Who calls whom. A dashed line is a call that only a draft makes."
      actions={focus}
    >
      <QueryState query={agents} empty={empty}>
        {() => <QueryState query={calls}>{(all) => <CallMap key={agent} agents={shown} calls={all} />}</QueryState>}
      </QueryState>
    </Page>
  )
}
