import { useInfiniteQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { client, type RouterOutputs, trpc } from '../../api/trpc.ts'
import { LongText } from '../../shared/values/value-view.tsx'
import { Button, type Column, Input, PageSection, plural, RelativeTime, toastError } from '../../ui/index.ts'
import { type AgentMemory, DeleteButton, PagedTable, whyReadOnly } from './parts.tsx'

type Note = RouterOutputs['memory']['notes']['items'][number]

/** Scopes from context all read alike, so the start of their digest tells them apart. */
const scopeOf = ({ label, scopeId }: Note) =>
  label.includes('[context ') ? `${label} ${scopeId.slice(0, 6)}` : label || 'No scope'

export function Notes(owner: AgentMemory) {
  const [scopeId, setScopeId] = useState<string>()
  const query = useInfiniteQuery(
    trpc.memory.notes.infiniteQueryOptions({ ...owner, scopeId }, { getNextPageParam: (page) => page.nextCursor }),
  )
  const { total = 0, version } = query.data?.pages[0] ?? {}
  const hasNotes = total > 0
  const columns: Column<Note>[] = [
    { header: 'Note', className: 'min-w-48', cell: ({ text }) => <LongText text={text} /> },
    {
      header: 'Scope',
      className: 'w-56 min-w-28',
      cell: (note) => (
        <button type="button" className="link wrap-anywhere text-left" onClick={() => setScopeId(note.scopeId)}>
          {scopeOf(note)}
        </button>
      ),
    },
    {
      header: 'Saved',
      className: 'w-32 whitespace-nowrap text-soft',
      cell: ({ createdAt }) => <RelativeTime at={createdAt} />,
    },
  ]
  const actions = (
    <>
      {scopeId ? (
        <Button onClick={() => setScopeId(undefined)}>Show every scope</Button>
      ) : (
        hasNotes && <ScopeFinder owner={owner} onFound={setScopeId} />
      )}
      {hasNotes && (
        <DeleteButton
          owner={owner}
          label={scopeId ? 'Delete this scope’s notes' : 'Delete all notes'}
          consequence={`The agent will no longer recall ${plural(total, 'note')}.`}
          version={version}
          onDelete={(basedOn) => client.memory.deleteNotes.mutate({ ...owner, scopeId, basedOn })}
        />
      )}
    </>
  )
  return (
    <PageSection title="Notes" description="What the model chose to remember, apart for each scope" actions={actions}>
      <PagedTable
        label="Notes"
        query={query}
        rowKey={({ id }) => id}
        columns={columns}
        empty={
          scopeId
            ? 'This scope has no notes.'
            : 'No notes yet. Give a model step the memory tool, and it can save some.'
        }
        action={({ id }) => (
          <DeleteButton
            owner={owner}
            compact
            label="Delete this note"
            consequence="The agent will no longer recall it."
            onDelete={() => client.memory.deleteNotes.mutate({ ...owner, id })}
          />
        )}
      />
    </PageSection>
  )
}

/** Finds one end user's notes, even where their scope is hidden. */
function ScopeFinder({ owner, onFound }: { owner: AgentMemory; onFound(scopeId: string): void }) {
  const [scope, setScope] = useState('')
  if (whyReadOnly(owner)) return null
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault()
        client.memory.findScopeId.mutate({ ...owner, scope }).then(onFound, toastError)
      }}
    >
      <Input
        type="search"
        aria-label="Find a scope"
        placeholder="Exact scope, then Enter"
        className="w-52"
        value={scope}
        onChange={({ target }) => setScope(target.value)}
      />
    </form>
  )
}
