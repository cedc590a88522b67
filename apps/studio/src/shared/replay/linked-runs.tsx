import { useQuery } from '@tanstack/react-query'
import { History } from 'lucide-react'
import { type RouterOutputs, trpc } from '../../api/trpc.ts'
import { Button, formatCount, Notice, Popover, plural, RelativeTime, StatusBadge } from '../../ui/index.ts'
import { RunLink } from '../links/run-link.tsx'
import { formatRevision } from '../values/usage.ts'
import type { LinkedRun } from './types.ts'

const REFRESH_MS = 3000

const isOpen = ({ status }: LinkedRun) => status === 'queued' || status === 'running' || status === 'waiting'

function RunList({ runs, more = false }: { runs: LinkedRun[]; more?: boolean }) {
  return (
    <ul className="flex max-h-48 flex-col gap-1 overflow-y-auto">
      {runs.map(({ id, replayOf, revision, status, warnings, startedAt }) => (
        <li key={id} className="flex items-center gap-2">
          <RunLink rootId={id} className="link underline">
            {replayOf ? 'Re-run' : 'First run'} of {formatRevision(revision)}
          </RunLink>
          <RelativeTime at={startedAt} className="mr-auto" />
          <StatusBadge status={status} warnings={warnings.length} />
        </li>
      ))}
      {more && <li>There are older ones too.</li>}
    </ul>
  )
}

/** On a run's page: whether it was run again, and how that went. */
export function ReplaysButton({ runId }: { runId: string }) {
  const { data } = useQuery(
    trpc.replay.list.queryOptions(
      { runId },
      { refetchInterval: ({ state }) => state.data?.replays.some(isOpen) === true && REFRESH_MS },
    ),
  )
  if (!data?.replays.length) return null
  const label = data.more ? `Over ${formatCount(data.replays.length)} re-runs` : plural(data.replays.length, 're-run')
  return (
    <Popover label="Re-runs" align="end" className="w-88 p-3" trigger={<Button icon={History}>{label}</Button>}>
      <RunList runs={data.replays} more={data.more} />
    </Popover>
  )
}

/** In the dialog: the other runs of this input, of whose effects the forecast knows nothing. */
export function RelatedRuns({ related: { replays, sources, more } }: { related: RouterOutputs['replay']['related'] }) {
  return (
    <>
      {replays.length > 0 && (
        <Notice tone="warn" title="This input was re-run already">
          An earlier re-run may have caused the same effects. This one does not reuse its results.
          <RunList runs={replays} more={more} />
        </Notice>
      )}
      {sources.length > 0 && (
        <Notice title="This run is itself a re-run">
          A step that it never reached may have had its effect in a run before it.
          <RunList runs={sources} />
        </Notice>
      )}
    </>
  )
}
