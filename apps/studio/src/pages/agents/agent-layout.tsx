import { Link, Outlet, useNavigate, useParams } from '@tanstack/react-router'
import { PanelTop } from 'lucide-react'
import { asksForDeploys } from '../../api/rights.ts'
import { titleOf, useAgents } from '../../shared/agents/queries.ts'
import { ReleaseBadges } from '../../shared/agents/release-badges.tsx'
import { useCommands } from '../../ui/commands.ts'
import { slotRefs } from '../../ui/header-slots.tsx'
import { cn, PageHeader, useDocumentTitle } from '../../ui/index.ts'
import { RequestBanners } from '../deploy-requests/request-banner.tsx'
import { AgentMenu } from './agent-menu.tsx'
import { PublishButton } from './publish-button.tsx'
import { UsedBy } from './used-by.tsx'

const AGENT_TABS = [
  { to: '/agents/$slug', title: 'Build' },
  { to: '/agents/$slug/runs', title: 'Runs' },
  { to: '/agents/$slug/revisions', title: 'Revisions' },
  { to: '/agents/$slug/evaluations', title: 'Evaluations' },
  { to: '/agents/$slug/triggers', title: 'Triggers' },
  { to: '/agents/$slug/memory', title: 'Memory' },
  { to: '/agents/$slug/api', title: 'API' },
] as const

export function AgentLayout() {
  const { slug } = useParams({ from: '/agents/$slug' })
  return <AgentFrame key={slug} slug={slug} />
}

function AgentFrame({ slug }: { slug: string }) {
  const navigate = useNavigate()
  const agents = useAgents()
  const agent = agents.data?.find((each) => each.slug === slug)
  const title = agent ? titleOf(agent) : slug
  useDocumentTitle(title)
  useCommands(
    AGENT_TABS.map(({ to, title: tab }) => ({
      id: to,
      title: `Open the ${tab} tab`,
      group: 'Go to',
      icon: PanelTop,
      run: () => navigate({ to, params: { slug } }),
    })),
  )

  return (
    <>
      <PageHeader className="gap-2 max-desk:pb-0">
        {/* Wide enough for the Build tab's badge, so that the tabs stay put from one to the next. */}
        <div
          className={cn(
            'flex min-w-0 items-center gap-2 max-desk:min-h-8 max-desk:flex-1 max-md:basis-3/5 max-md:flex-wrap max-md:gap-y-0.5',
            // The button that asks for a deploy is wider than the one that deploys.
            asksForDeploys() ? 'xl:min-w-84 wide:min-w-90' : 'xl:min-w-98 wide:min-w-104',
          )}
        >
          <Link to="/agents" className="text-soft hover:text-ink max-xl:hidden">
            Agents
          </Link>
          <span className="text-soft max-xl:hidden">/</span>
          <div ref={slotRefs.breadcrumbs} className="contents" />
          <h1 className="mr-0.5 min-w-6 truncate font-semibold">{title}</h1>
          {agent && <ReleaseBadges agent={agent} />}
          <div ref={slotRefs.badges} className="contents" />
        </div>
        <nav
          aria-label="Agent"
          className="mr-auto flex h-full max-desk:order-last max-desk:-mx-1.5 max-desk:h-9 max-desk:min-w-full max-desk:overflow-x-auto max-md:justify-between max-md:text-sm max-md:*:px-1 min-[1530px]:gap-1.5"
        >
          {AGENT_TABS.map(({ to, title: tab }) => (
            <Link
              key={to}
              to={to}
              params={{ slug }}
              activeOptions={{ exact: true, includeSearch: false }}
              className="tab"
            >
              {tab}
            </Link>
          ))}
        </nav>
        {agent && <UsedBy slug={slug} compact={agent.canary !== null} />}
        {agent && <PublishButton agent={agent} />}
        {agent && <AgentMenu agent={agent} isOpen />}
        <div ref={slotRefs.actions} className="contents" />
      </PageHeader>
      <RequestBanners slug={slug} />
      <Outlet />
    </>
  )
}
