import { Link } from '@tanstack/react-router'
import { Rocket, X } from 'lucide-react'
import { lacks } from '../../api/rights.ts'
import { client } from '../../api/trpc.ts'
import { useCurrentRequests } from '../../shared/deploy-requests/queries.ts'
import { buttonClass, cn, IconButton, TONES, toastError } from '../../ui/index.ts'
import { describeRequest, STATUS_TONES } from './status.tsx'

/** Above every tab of an agent: the open requests that would deploy it, and news of the person's own. */
export function RequestBanners({ slug }: { slug: string }) {
  const requests = useCurrentRequests().data?.filter(({ slugs }) => slugs.includes(slug))
  return requests?.map((request) => {
    const { id, status, note, comment } = request
    const isOpen = status === 'open'
    const remark = isOpen ? note : comment
    return (
      <aside
        key={id}
        aria-label="Deploy request"
        className={cn('flex shrink-0 items-center gap-2 border-b px-4 py-1.5 max-md:px-3', TONES[STATUS_TONES[status]])}
      >
        <Rocket />
        <p className="wrap-anywhere line-clamp-2 min-w-0 grow">
          <span className="font-medium">{describeRequest(request)}</span> {remark}
        </p>
        <Link to="/deploy-requests/$id" params={{ id }} className={buttonClass({ size: 'sm' })}>
          {isOpen && !lacks('agents:deploy') ? 'Review' : 'Show'}
        </Link>
        {!isOpen && (
          <IconButton
            size="sm"
            icon={X}
            label="Dismiss"
            onClick={() => client.deployRequests.markRead.mutate({ id }).catch(toastError)}
          />
        )}
      </aside>
    )
  })
}
