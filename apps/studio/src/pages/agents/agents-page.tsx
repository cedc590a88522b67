import { useNavigate, useSearch } from '@tanstack/react-router'
import { Bot, Plus, SearchX, Upload } from 'lucide-react'
import { useState } from 'react'
import { lacks } from '../../api/rights.ts'
import { LiveProblemsBadge } from '../../shared/agents/live-problems.tsx'
import { type AgentSummary, matchesSearch, titleOf, useAgents } from '../../shared/agents/queries.ts'
import { ReleaseBadges } from '../../shared/agents/release-badges.tsx'
import { AgentLink, AgentLinks } from '../../shared/links/agent-link.tsx'
import {
  Badge,
  Button,
  type Column,
  EmptyState,
  IconTile,
  Page,
  plural,
  QueryState,
  RelativeTime,
  ROW_LINK,
  SearchInput,
  Select,
  Table,
} from '../../ui/index.ts'
import { openAgentDialog } from './agent-commands.tsx'
import { AgentMenu } from './agent-menu.tsx'

const FILTERS: { value: string; label: string; keeps(agent: AgentSummary): boolean }[] = [
  { value: '', label: 'All agents', keeps: () => true },
  { value: 'top', label: 'Top level', keeps: ({ usedBy }) => usedBy.length === 0 },
  { value: 'sub', label: 'Sub-agents', keeps: ({ usedBy }) => usedBy.length > 0 },
  { value: 'deployed', label: 'Deployed', keeps: ({ deployed }) => deployed !== null },
  { value: 'changed', label: 'With edits to deploy', keeps: ({ changed }) => changed },
]

const COLUMNS: Column<AgentSummary>[] = [
  {
    header: 'Agent',
    className: 'w-1/2 min-w-64 max-w-0',
    cell: (agent) => (
      <div className="flex items-center gap-3">
        {/* Not a KindIcon, which would bring the schemas of all kinds to the first page. */}
        <IconTile
          icon={Bot}
          color="var(--color-kind-agent)"
          size="lg"
          className={agent.usedBy.length > 0 ? 'text-soft!' : undefined}
        />
        <div className="min-w-0">
          <p className="truncate">
            <AgentLink slug={agent.slug} className={ROW_LINK}>
              {titleOf(agent)}
            </AgentLink>
            {agent.calls.length > 0 && (
              <span className="ml-2 text-soft text-xs">{plural(agent.calls.length, 'sub-agent')}</span>
            )}
          </p>
          <p className="truncate text-sm text-soft">{agent.description ?? (agent.name && agent.slug)}</p>
        </div>
      </div>
    ),
  },
  {
    header: 'Status',
    inCard: 'beside',
    cell: (agent) => (
      <div className="flex gap-1.5 max-lg:flex-wrap">
        <ReleaseBadges agent={agent} />
        <LiveProblemsBadge slug={agent.slug} />
        {agent.changed && agent.deployed !== null && <Badge>Edited</Badge>}
      </div>
    ),
  },
  { header: 'Used by', className: 'max-lg:hidden', cell: ({ usedBy }) => <AgentLinks slugs={usedBy} /> },
  {
    header: 'Edited',
    inCard: 'beside',
    className: 'text-soft max-md:grow',
    cell: ({ updatedAt }) => <RelativeTime at={updatedAt} />,
  },
  { header: 'Actions', hideHeader: true, align: 'right', cell: (agent) => <AgentMenu agent={agent} /> },
]

/** Agents that nothing calls are where a reader starts, so they come first. */
const byPlace = (a: AgentSummary, b: AgentSummary) =>
  Math.sign(a.usedBy.length) - Math.sign(b.usedBy.length) || titleOf(a).localeCompare(titleOf(b))

export function AgentsPage() {
  const agents = useAgents()
  const { q, show = '' } = useSearch({ from: '/agents/' })
  const navigate = useNavigate({ from: '/agents/' })
  const [search, setSearch] = useState(q ?? '')
  const narrow = (text: string, filter: string) => {
    setSearch(text)
    navigate({ search: { q: text || undefined, show: filter || undefined }, replace: true })
  }
  const keeps = FILTERS.find(({ value }) => value === show)?.keeps ?? (() => true)

  const actions = (
    <>
      <Button icon={Upload} disabled={lacks('drafts:write')} onClick={() => openAgentDialog('import')}>
        Import
      </Button>
      <Button variant="primary" icon={Plus} disabled={lacks('drafts:write')} onClick={() => openAgentDialog('new')}>
        New agent
      </Button>
    </>
  )
  const empty = (
    <EmptyState icon={Bot} title="No agents yet">
      Choose New agent to describe one or build it on the canvas, or import a YAML file.
    </EmptyState>
  )
  return (
    <Page title="Agents" actions={actions}>
      <QueryState query={agents} empty={empty}>
        {(all) => {
          const rows = all.filter((agent) => keeps(agent) && matchesSearch(agent, search)).sort(byPlace)
          return (
            <>
              <div className="flex flex-wrap items-center gap-2">
                <SearchInput
                  label="Search agents"
                  value={search}
                  onChange={({ target }) => narrow(target.value, show)}
                />
                <Select
                  aria-label="Show"
                  className="w-44"
                  value={show}
                  options={FILTERS}
                  onChange={(to) => narrow(search, to)}
                />
                <span className="ml-auto text-soft">{plural(rows.length, 'agent')}</span>
              </div>
              {rows.length > 0 ? (
                <Table label="Agents" rows={rows} rowKey={({ slug }) => slug} columns={COLUMNS} />
              ) : (
                <EmptyState
                  icon={SearchX}
                  title="No agent matches"
                  action={<Button onClick={() => narrow('', '')}>Show all</Button>}
                />
              )}
            </>
          )
        }}
      </QueryState>
    </Page>
  )
}
