import { useQuery } from '@tanstack/react-query'
import { useParams, useSearch } from '@tanstack/react-router'
import { lacks } from '../../api/rights.ts'
import { trpc } from '../../api/trpc.ts'
import { NotDeployed } from '../../shared/agents/not-deployed.tsx'
import { useCommands } from '../../ui/commands.ts'
import { PageBody, QueryState } from '../../ui/index.ts'
import { Canary } from './canary.tsx'
import { Comparison } from './comparison.tsx'
import { History } from './history.tsx'
import { useRelease } from './use-release.tsx'
import { type Agent, deployedBefore, type Revision } from './versions.ts'

export function RevisionsPage() {
  const { slug } = useParams({ from: '/agents/$slug' })
  const agent = useQuery(trpc.agents.get.queryOptions({ slug }))
  const revisions = useQuery(trpc.agents.revisions.queryOptions({ slug }))
  const empty = (
    <NotDeployed slug={slug} title="No revisions yet">
      Each deploy keeps a revision, to compare with and to roll back to.
    </NotDeployed>
  )
  return (
    <QueryState query={revisions} empty={empty}>
      {(all) => <QueryState query={agent}>{(found) => <Revisions agent={found} revisions={all} />}</QueryState>}
    </QueryState>
  )
}

function Revisions({ agent, revisions }: { agent: Agent; revisions: readonly Revision[] }) {
  const search = useSearch({ from: '/agents/$slug/revisions' })
  const release = useRelease(agent)
  const { slug, deployed } = agent
  const canary = revisions.find(({ status }) => status === 'canary')
  const to = search.to ?? canary?.revision ?? deployed ?? 'draft'
  const from = search.from ?? (to === 'draft' || to === canary?.revision ? deployed : deployedBefore(revisions, to))

  const previous = deployedBefore(revisions, deployed)
  const releases = [
    { id: 'revision.back', verb: 'Roll back to', revision: previous },
    { id: 'revision.promote', verb: 'Promote the canary', revision: canary?.revision },
  ]
  useCommands(
    releases.flatMap(({ id, verb, revision }) =>
      revision
        ? {
            id,
            title: `${verb} r${revision}`,
            group: 'Revisions',
            disabled: lacks('agents:deploy'),
            run: () => release.deploy(revision),
          }
        : [],
    ),
  )

  return (
    <div className="flex min-h-0 flex-1 max-lg:flex-col">
      <History {...{ agent, revisions, release }} selected={to} />
      <PageBody className="max-w-none p-5">
        {canary && agent.canary && deployed && (
          <Canary key={canary.revision} {...{ slug, deployed, canary, release }} percent={agent.canary.percent} />
        )}
        <Comparison {...{ agent, revisions, to }} from={from ?? undefined} />
      </PageBody>
      {release.dialogs}
    </div>
  )
}
