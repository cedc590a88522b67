import { parseJson } from '@skein/flow'
import { useInfiniteQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { client, type RouterOutputs, trpc } from '../../api/trpc.ts'
import { LongText, ValueView } from '../../shared/values/value-view.tsx'
import { type Column, Dialog, Notice, PageSection, plural, RelativeTime } from '../../ui/index.ts'
import { type AgentMemory, DeleteButton, PagedTable } from './parts.tsx'

type Entry = RouterOutputs['memory']['state']['items'][number]

const CONSEQUENCE = 'The next run finds nothing there, and treats everything that it adds as new.'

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
      cell: ({ members, preview }) =>
        members === null ? (
          <code className="text-xs">{preview.slice(0, 200)}</code>
        ) : (
          `A set of ${plural(members, 'member')}`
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
      label="Delete all state"
      consequence={`It has ${plural(total, 'key')}. ${CONSEQUENCE}`}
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
        empty="No state yet. Add a state step to keep a value, or to pass on only what is new."
        action={({ id, key, version: seen }) => (
          <DeleteButton
            compact
            label={`Delete ${key}`}
            consequence={CONSEQUENCE}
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
          {open.cut && <Notice>This value is long, and only its start is shown.</Notice>}
          {open.cut ? <LongText text={open.preview} /> : <ValueView value={parseJson(open.preview)} />}
        </Dialog>
      )}
    </PageSection>
  )
}
