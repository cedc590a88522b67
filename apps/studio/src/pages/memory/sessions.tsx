import { useInfiniteQuery, useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { client, type RouterOutputs, trpc } from '../../api/trpc.ts'
import { RunLink } from '../../shared/links/run-link.tsx'
import { LongText } from '../../shared/values/value-view.tsx'
import { type Column, Dialog, formatCount, PageSection, QueryState, RelativeTime } from '../../ui/index.ts'
import { type AgentMemory, DeleteButton, PagedTable } from './parts.tsx'

type Session = RouterOutputs['sessions']['list']['items'][number]

export function Sessions(owner: AgentMemory) {
  const query = useInfiniteQuery(
    trpc.sessions.list.infiniteQueryOptions(owner, { getNextPageParam: (page) => page.nextCursor }),
  )
  const [open, setOpen] = useState<string>()
  const columns: Column<Session>[] = [
    {
      header: 'Session',
      className: 'min-w-36',
      cell: ({ sessionId }) => (
        <button type="button" className="link wrap-anywhere text-left" onClick={() => setOpen(sessionId)}>
          {sessionId}
        </button>
      ),
    },
    { header: 'Turns', align: 'right', className: 'w-20', cell: ({ turns }) => formatCount(turns) },
    {
      header: 'Last used',
      className: 'w-32 whitespace-nowrap text-soft',
      cell: ({ lastAt }) => <RelativeTime at={lastAt} />,
    },
  ]
  return (
    <PageSection title="Conversations" description="What model steps with history recall, by session">
      <PagedTable
        label="Conversations"
        query={query}
        rowKey={({ sessionId }) => sessionId}
        columns={columns}
        empty="No conversations yet. Turn on history in a model step, and pass a sessionId with each run."
        action={({ sessionId, version }) => (
          <DeleteButton
            owner={owner}
            compact
            label={`Delete the conversation ${sessionId}`}
            consequence="Every agent forgets this session. The traces of its runs stay."
            version={version}
            onDelete={(basedOn) => client.sessions.delete.mutate({ ...owner, sessionId, basedOn })}
          />
        )}
      />
      {open !== undefined && (
        <Dialog size="lg" title={open} onClose={() => setOpen(undefined)}>
          <Turns {...owner} sessionId={open} />
        </Dialog>
      )}
    </PageSection>
  )
}

function Turns(session: AgentMemory & { sessionId: string }) {
  const query = useQuery(trpc.sessions.turns.queryOptions(session))
  const empty = <p className="text-soft">No step of this agent keeps turns of its own in this session.</p>
  return (
    <QueryState query={query} empty={empty}>
      {(turns) =>
        turns.map(({ runId, step, prompt, answer, at }, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: turns have no id, and hold no state of their own.
          <article key={place} className="flex flex-col gap-1.5">
            <p className="flex gap-2 text-soft text-xs">
              {step}
              <RunLink rootId={runId}>
                <RelativeTime at={at} />
              </RunLink>
            </p>
            <div className="max-w-5/6 self-end rounded-lg bg-tint px-3 py-2">
              <LongText text={prompt} />
            </div>
            <div className="max-w-5/6 self-start rounded-lg bg-muted px-3 py-2">
              <LongText text={answer} />
            </div>
          </article>
        ))
      }
    </QueryState>
  )
}
