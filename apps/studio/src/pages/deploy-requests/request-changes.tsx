import { useMemo } from 'react'
import type { Review } from '../../shared/deploy-requests/queries.ts'
import { AgentLink } from '../../shared/links/agent-link.tsx'
import { comparable } from '../../shared/revisions/comparable.ts'
import { Difference } from '../revisions/difference.tsx'

export const RequestChanges = ({ agents }: Pick<Review, 'agents'>) =>
  agents.map((agent) => <AgentChanges key={agent.slug} {...agent} />)

function AgentChanges({ slug, document, deployed }: Review['agents'][number]) {
  const sides = useMemo(
    () => ({ before: deployed ? comparable(deployed.document) : undefined, after: comparable(document) }),
    [deployed, document],
  )
  return (
    <section aria-label={`Changes in ${slug}`} className="card flex flex-col gap-2 p-4">
      <h2 className="font-semibold">
        <AgentLink slug={slug} className="hover:underline" />{' '}
        <span className="font-normal text-soft">
          {deployed ? `compared with r${deployed.revision}` : 'as its first deploy'}
        </span>
      </h2>
      <Difference {...sides} />
    </section>
  )
}
