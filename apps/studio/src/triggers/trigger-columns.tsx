import { Link } from '@tanstack/react-router'
import { Badge, type Column, CopyButton, RelativeTime } from '../ui/index.ts'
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
  className: 'w-1/5',
  cell({ last }) {
    if (!last) return <span className="text-soft">None yet</span>
    return last.runId ? (
      <Link to="/runs/$runId" params={{ runId: last.runId }} className="link">
        <RelativeTime at={last.at} />
      </Link>
    ) : (
      <span className="wrap-anywhere text-bad">
        Did not start <RelativeTime at={last.at} />: {last.error}
      </span>
    )
  },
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
