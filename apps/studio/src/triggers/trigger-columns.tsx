import { Link } from '@tanstack/react-router'
import { Badge, type Column, CopyButton, formatCount, RelativeTime } from '../ui/index.ts'
import { formatInZone, type Hook, type Schedule, SIGNATURES, type Trigger } from './trigger.ts'

const name: Column<Trigger> = {
  header: 'Name',
  className: 'w-1/5',
  cell: ({ name, enabled }) => (
    <span className="wrap-anywhere font-medium">
      {name} {!enabled && <Badge>Paused</Badge>}
    </span>
  ),
}

const last: Column<Trigger> = {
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

const runs: Column<Trigger> = {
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

export const SCHEDULE_COLUMNS: Column<Schedule>[] = [
  name,
  {
    header: 'When',
    cell: ({ cron, timeZone }) => (
      <>
        <code className="mr-1">{cron}</code> <span className="text-soft">{timeZone}</span>
      </>
    ),
  },
  { header: 'Next', cell: ({ next: [time], timeZone }) => (time ? formatInZone(time, timeZone) : '—') },
  last,
  runs,
]

export const HOOK_COLUMNS: Column<Hook>[] = [
  name,
  {
    header: 'Address',
    cell: ({ name, path }) => (
      <span className="flex items-center gap-1">
        <code className="max-w-56 truncate">{path}</code>
        <CopyButton text={location.origin + path} label={`Copy the address of ${name}`} />
      </span>
    ),
  },
  { header: 'Signature', className: 'text-soft', cell: ({ signature }) => SIGNATURES[signature] },
  last,
  runs,
]
