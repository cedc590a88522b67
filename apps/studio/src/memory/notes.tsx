import { useInfiniteQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { client, type Outputs, trpc } from '../api/trpc.ts'
import { Button, type Column, Input, PageSection, plural, RelativeTime, toastError } from '../ui/index.ts'
import { LongText } from '../values/value-view.tsx'
import { DeleteButton, type Keeper, PagedTable, whyReadOnly } from './parts.tsx'

type Note = Outputs['memory']['notes']['items'][number]

/** Scopes from context all read alike, so the start of their digest tells them apart. */
const scopeOf = ({ label, shelf }: Note) =>
  label.includes('[context ') ? `${label} ${shelf.slice(0, 6)}` : label || 'No scope'

export function Notes(keeper: Keeper) {
  const [shelf, setShelf] = useState<string>()
  const query = useInfiniteQuery(
    trpc.memory.notes.infiniteQueryOptions({ ...keeper, shelf }, { getNextPageParam: (page) => page.nextCursor }),
  )
  const { total = 0, version } = query.data?.pages[0] ?? {}
  const hasNotes = total > 0
  const columns: Column<Note>[] = [
    { header: 'Note', className: 'min-w-48', cell: ({ text }) => <LongText text={text} /> },
    {
      header: 'Scope',
      className: 'w-56 min-w-28',
      cell: (note) => (
        <button type="button" className="link wrap-anywhere text-left" onClick={() => setShelf(note.shelf)}>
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
      {shelf ? (
        <Button onClick={() => setShelf(undefined)}>Show every scope</Button>
      ) : (
        hasNotes && <ScopeFinder keeper={keeper} onFound={setShelf} />
      )}
      {hasNotes && (
        <DeleteButton
          label={shelf ? 'Delete this scope’s notes' : 'Delete all notes'}
          consequence={`The agent will no longer recall ${plural(total, 'note')}.`}
          version={version}
          onDelete={(basedOn) => client.memory.deleteNotes.mutate({ ...keeper, shelf, basedOn })}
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
          shelf ? 'This scope has no notes.' : 'No notes yet. Give a model step the memory tool, and it can save some.'
        }
        action={({ id }) => (
          <DeleteButton
            compact
            label="Delete this note"
            consequence="The agent will no longer recall it."
            onDelete={() => client.memory.deleteNotes.mutate({ ...keeper, id })}
          />
        )}
      />
    </PageSection>
  )
}

/** Finds one end user's notes, even where their scope is hidden. */
function ScopeFinder({ keeper, onFound }: { keeper: Keeper; onFound(shelf: string): void }) {
  const [scope, setScope] = useState('')
  if (whyReadOnly()) return null
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault()
        client.memory.findShelf.mutate({ ...keeper, scope }).then(onFound, toastError)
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
