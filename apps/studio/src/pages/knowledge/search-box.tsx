import { useMutation } from '@tanstack/react-query'
import { FileText } from 'lucide-react'
import { useState } from 'react'
import { fileUrl } from '../../api/files.ts'
import { client, type RouterOutputs } from '../../api/trpc.ts'
import { Button, Input, messageOf, Notice } from '../../ui/index.ts'
import { type Collection, isPending } from './collection.ts'

/** Searches on Enter and not on each key, since with an embedding model every search is a paid call. */
export function SearchBox({ collection: { name, documents } }: { collection: Collection }) {
  const [query, setQuery] = useState('')
  const search = useMutation({
    mutationFn: (asked: { name: string; query: string }) => client.knowledge.search.mutate(asked),
  })
  const isOutdated = search.data?.some(({ fileId }) => !documents.some((one) => one.fileId === fileId))
  return (
    <search className="flex flex-col gap-2.5">
      <form
        className="flex gap-2"
        onSubmit={(event) => {
          event.preventDefault()
          if (query.trim()) search.mutate({ name, query })
        }}
      >
        <Input
          type="search"
          aria-label="Try a search"
          placeholder="Try a search, as an agent would"
          value={query}
          onChange={({ target }) => {
            setQuery(target.value)
            if (!target.value) search.reset()
          }}
        />
        <Button type="submit" loading={search.isPending} disabled={!query.trim() && 'Type what to look for'}>
          Search
        </Button>
      </form>
      {search.error && <Notice tone="bad">{messageOf(search.error)}</Notice>}
      {search.data?.length === 0 && (
        <Notice>
          No passage matches. {documents.some(isPending) ? 'Some documents are still being read.' : 'Try other words.'}
        </Notice>
      )}
      {isOutdated && <Notice>A document that this found has been replaced or removed. Search again.</Notice>}
      {!isOutdated && search.data?.[0] && <Passages passages={search.data} />}
    </search>
  )
}

function Passages({ passages }: { passages: RouterOutputs['knowledge']['search'] }) {
  return (
    <ol aria-label="Passages" className="card divide-y">
      {passages.map(({ text, source, score, fileId }, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a ranking is replaced whole, and two passages can be equal.
        <li key={place} className="px-4 py-3">
          <div className="mb-1 flex items-center gap-1.5">
            <FileText className="text-soft" />
            <a href={fileUrl(fileId)} download className="link truncate font-medium">
              {source}
            </a>
            <span className="ml-auto shrink-0 text-soft text-xs tabular-nums">Score {score.toFixed(2)}</span>
          </div>
          <p dir="auto" className="wrap-anywhere whitespace-pre-line text-body">
            {text}
          </p>
        </li>
      ))}
    </ol>
  )
}
