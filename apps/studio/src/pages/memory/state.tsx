import { parseJson } from '@skein/flow'
import { useInfiniteQuery } from '@tanstack/react-query'
import { Link } from '@tanstack/react-router'
import { useState } from 'react'
import { client, type RouterOutputs, trpc } from '../../api/trpc.ts'
import { LongText, ValueView } from '../../shared/values/value-view.tsx'
import { type Column, Dialog, Notice, PageSection, plural, RelativeTime } from '../../ui/index.ts'
import { type AgentMemory, DeleteButton, PagedTable } from './parts.tsx'

type Entry = RouterOutputs['memory']['state']['items'][number]

const CONSEQUENCE = 'The next run finds nothing there, and treats everything that it adds as new.'
const OF_PENDING = 'What open runs have written so far goes too, even if they succeed.'

const isOnlyPending = ({ preview, pending }: Entry) => preview === 'null' && pending.length > 0

function describeValue(entry: Entry) {
  const { members, preview } = entry
  if (members !== null) return `A set of ${plural(members, 'member')}`
  if (isOnlyPending(entry)) return <span className="text-soft">Nothing is kept yet</span>
  return <code className="text-xs">{preview.slice(0, 200)}</code>
}

function describePending(pending: Entry['pending']): string {
  const members = pending.reduce((sum, write) => sum + write.members, 0)
  const values = pending.filter(({ sets }) => sets).length
  const parts = [values > 0 && plural(values, 'value'), (members > 0 || values === 0) && plural(members, 'member')]
  return parts.filter(Boolean).join(' and ')
}

function PendingWrites({ pending }: Pick<Entry, 'pending'>) {
  if (pending.length === 0) return null
  return (
    <Notice tone="accent" title="Kept only if the run succeeds">
      <ul>
        {pending.map((write) => (
          <li key={write.runId}>
            {describePending([write])} from{' '}
            <Link to="/runs/$runId" params={{ runId: write.runId }} className="link">
              {write.runId}
            </Link>
          </li>
        ))}
      </ul>
    </Notice>
  )
}

export function State(owner: AgentMemory) {
  const query = useInfiniteQuery(
    trpc.memory.state.infiniteQueryOptions(owner, { getNextPageParam: (page) => page.nextCursor }),
  )
  const [open, setOpen] = useState<Entry>()
  const columns: Column<Entry>[] = [
    {
      header: 'Key',
      className: 'w-56 min-w-28',
      cell: (entry) => (
        <button type="button" className="link wrap-anywhere text-left" onClick={() => setOpen(entry)}>
          {entry.key || 'Empty key'}
        </button>
      ),
    },
    {
      header: 'Value',
      className: 'min-w-32 max-w-0 truncate',
      cell: (entry) => (
        <>
          {describeValue(entry)}
          {entry.pending.length > 0 && (
            <p className="truncate text-soft text-xs">
              {describePending(entry.pending)} pending in {plural(entry.pending.length, 'open run')}
            </p>
          )}
        </>
      ),
    },
    {
      header: 'Changed',
      className: 'w-32 whitespace-nowrap text-soft',
      cell: ({ updatedAt }) => <RelativeTime at={updatedAt} />,
    },
  ]
  const { total = 0, version } = query.data?.pages[0] ?? {}
  const deleteAll = total > 0 && (
    <DeleteButton
      owner={owner}
      label="Delete all state"
      consequence={`It has ${plural(total, 'key')}. ${CONSEQUENCE} ${OF_PENDING}`}
      version={version}
      onDelete={(basedOn) => client.memory.deleteState.mutate({ ...owner, basedOn })}
    />
  )
  return (
    <PageSection title="State" description="What state steps keep between runs" actions={deleteAll}>
      <PagedTable
        label="State"
        query={query}
        rowKey={({ id }) => id}
        columns={columns}
        empty="No state yet. What state steps write shows here, unless it was to be kept only on success and its run did not succeed as a whole."
        action={({ id, key, pending, version: seen }) => (
          <DeleteButton
            owner={owner}
            compact
            label={`Delete ${key}`}
            consequence={pending.length > 0 ? `${CONSEQUENCE} ${OF_PENDING}` : CONSEQUENCE}
            version={seen}
            onDelete={(basedOn) => client.memory.deleteState.mutate({ ...owner, id, basedOn })}
          />
        )}
      />
      {open && (
        <Dialog
          size="lg"
          title={open.key}
          description={open.members !== null && `The newest of its ${plural(open.members, 'member')}`}
          onClose={() => setOpen(undefined)}
        >
          <PendingWrites pending={open.pending} />
          {open.cut && <Notice>This value is long, and only its start is shown.</Notice>}
          {open.cut ? (
            <LongText text={open.preview} />
          ) : (
            !isOnlyPending(open) && <ValueView value={parseJson(open.preview)} />
          )}
        </Dialog>
      )}
    </PageSection>
  )
}
