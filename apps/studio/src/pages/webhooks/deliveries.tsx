import { useQuery } from '@tanstack/react-query'
import { Link } from '@tanstack/react-router'
import { client, type RouterOutputs, trpc } from '../../api/trpc.ts'
import {
  Badge,
  Button,
  type Column,
  formatDateTime,
  PageSection,
  plural,
  QueryState,
  RelativeTime,
  StableTable,
  toastError,
} from '../../ui/index.ts'

type Delivery = RouterOutputs['triggers']['outgoing']['deliveries'][number]

function Status({ status, outcome }: Delivery) {
  if (status === 'delivered') return <Badge tone="ok">Delivered</Badge>
  if (status === 'failed') return <Badge tone="bad">Failed</Badge>
  return outcome ? <Badge tone="warn">Retrying</Badge> : <Badge>Pending</Badge>
}

const COLUMNS: Column<Delivery>[] = [
  { header: 'Status', cell: (delivery) => <Status {...delivery} /> },
  {
    header: 'Event',
    cell: ({ event, runId }) =>
      runId ? (
        <Link to="/runs/$runId" params={{ runId }} className="link">
          <code>{event}</code>
        </Link>
      ) : (
        <code>{event}</code>
      ),
  },
  { header: 'Webhook', cell: ({ webhook }) => webhook },
  { header: 'When', className: 'text-soft', cell: ({ at }) => <RelativeTime at={at} /> },
  {
    header: 'Last answer',
    cell: ({ outcome, tries, nextTryAt }) => (
      <>
        <span className="wrap-anywhere">{outcome ?? '—'}</span>
        {outcome && (nextTryAt || tries > 1) && (
          <p className="text-soft text-xs">
            {plural(tries, 'try', 'tries')}
            {nextTryAt && `; the next is due ${formatDateTime(nextTryAt)}`}
          </p>
        )}
      </>
    ),
  },
  {
    header: 'Actions',
    hideHeader: true,
    align: 'right',
    cell: ({ webhook: name, id, outcome }) =>
      outcome && (
        <Button size="sm" onClick={() => client.triggers.outgoing.resend.mutate({ name, id }).catch(toastError)}>
          Send again
        </Button>
      ),
  },
]

const keyOf = ({ webhook, id }: Delivery) => `${webhook} ${id}`

export function Deliveries() {
  const deliveries = useQuery(trpc.triggers.outgoing.deliveries.queryOptions(undefined, { refetchInterval: 2000 }))
  const empty = <p className="card p-4 text-soft">Nothing has been sent yet. Send a test, or run an agent.</p>
  return (
    <PageSection title="Recent deliveries" description="One that fails is tried ten times over three days">
      <QueryState query={deliveries} empty={empty}>
        {(rows) => <StableTable label="Deliveries" rows={rows} rowKey={keyOf} columns={COLUMNS} />}
      </QueryState>
    </PageSection>
  )
}
