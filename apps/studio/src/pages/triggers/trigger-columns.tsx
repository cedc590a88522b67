import { Link } from '@tanstack/react-router'
import { Badge, type Column, formatCount, RelativeTime } from '../../ui/index.ts'
import type { Trigger } from './trigger.ts'

export const nameColumn: Column<Trigger> = {
  header: 'Name',
  className: 'w-1/5',
  cell: ({ name, enabled }) => (
    <span className="wrap-anywhere font-medium">
      {name} {!enabled && <Badge>Paused</Badge>}
    </span>
  ),
}

export const lastRunColumn: Column<Trigger> = {
  header: 'Last run',
  className: 'w-1/4 min-w-44',
  cell: ({ last, lastRun, refused }) => (
    <div className="wrap-anywhere flex flex-col items-start gap-0.5 py-1">
      {lastRun ? (
        <Link to="/runs/$runId" params={{ runId: lastRun.runId }} className="link">
          <RelativeTime at={lastRun.at} />
        </Link>
      ) : (
        !last && <span className="text-soft">None yet</span>
      )}
      {last?.error && last.error !== refused?.reason && (
        <span className="text-bad">
          Did not start <RelativeTime at={last.at} />: {last.error}
        </span>
      )}
      {refused && (
        <span className={lastRun && lastRun.at > refused.at ? 'text-soft' : 'text-bad'}>
          Refused {refused.count === 1 ? 'a delivery' : `${formatCount(refused.count)} deliveries, the latest`}{' '}
          <RelativeTime at={refused.at} />: {refused.reason}
        </span>
      )}
    </div>
  ),
}

export const runsColumn: Column<Trigger> = {
  header: 'Runs',
  hideHeader: true,
  className: 'w-0 whitespace-nowrap',
  cell: ({ name }) => (
    <Link
      from="/agents/$slug"
      to="/agents/$slug/runs"
      search={{ trigger: name }}
      aria-label={`All runs of ${name}`}
      className="link"
    >
      All runs
    </Link>
  ),
}
