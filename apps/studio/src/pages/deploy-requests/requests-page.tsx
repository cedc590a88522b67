import { useQuery } from '@tanstack/react-query'
import { Link } from '@tanstack/react-router'
import { Rocket } from 'lucide-react'
import { useEffect } from 'react'
import { trpc } from '../../api/trpc.ts'
import { type Request, useCurrentRequests } from '../../shared/deploy-requests/queries.ts'
import {
  Badge,
  type Column,
  EmptyState,
  Page,
  PageSection,
  QueryState,
  RelativeTime,
  ROW_LINK,
  Table,
} from '../../ui/index.ts'
import { RequestStatus } from './status.tsx'

const ASKED: Column<Request>[] = [
  {
    header: 'Agents',
    className: 'wrap-anywhere min-w-36',
    cell: ({ id, slugs }) => (
      <Link to="/deploy-requests/$id" params={{ id }} className={ROW_LINK}>
        {slugs.join(', ')}
      </Link>
    ),
  },
  { header: 'Note', className: 'wrap-anywhere text-body', cell: ({ note }) => <p className="line-clamp-2">{note}</p> },
  { header: 'Asked by', className: 'wrap-anywhere min-w-28', cell: ({ askedBy }) => askedBy },
  { header: 'When', className: 'whitespace-nowrap text-soft', cell: ({ askedAt }) => <RelativeTime at={askedAt} /> },
]

const OUTCOME: Column<Request> = {
  header: 'Outcome',
  cell: ({ status, closedBy, unread }) => (
    <span className="flex flex-wrap items-center gap-x-1.5">
      <RequestStatus status={status} /> by {closedBy} {unread && <Badge tone="accent">New</Badge>}
    </span>
  ),
}

export function RequestsPage() {
  const current = useCurrentRequests()
  const closed = useQuery(trpc.deployRequests.closed.queryOptions())
  const open = current.data?.filter(({ status }) => status === 'open')
  // A request that leaves one list has joined the other.
  const [{ refetch }, openIds] = [closed, open?.map(({ id }) => id).join()]
  useEffect(() => {
    if (openIds !== undefined) void refetch({ cancelRefetch: false })
  }, [openIds, refetch])

  const empty = (
    <EmptyState icon={Rocket} title="No request is open">
      An editor has “Ask for a deploy” where a builder has “Deploy”. The request then waits here for a builder.
    </EmptyState>
  )
  return (
    <Page title="Reviews" description="Deploy requests that wait for a builder">
      <QueryState query={{ ...current, data: open }} empty={empty}>
        {(rows) => <Table label="Open requests" rows={rows} rowKey={({ id }) => id} columns={ASKED} />}
      </QueryState>
      {closed.data?.length !== 0 && (
        <PageSection title="Earlier requests">
          <QueryState query={closed}>
            {(rows) => (
              <Table label="Closed requests" rows={rows} rowKey={({ id }) => id} columns={[...ASKED, OUTCOME]} />
            )}
          </QueryState>
        </PageSection>
      )}
    </Page>
  )
}
