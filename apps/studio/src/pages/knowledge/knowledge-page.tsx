import { useQuery } from '@tanstack/react-query'
import { Link, useNavigate, useSearch } from '@tanstack/react-router'
import { BookOpen, LoaderCircle, Plus } from 'lucide-react'
import { useState } from 'react'
import { type RouterOutputs, trpc } from '../../api/trpc.ts'
import { Button, cn, EmptyState, Page, plural, QueryState, useDefaultName } from '../../ui/index.ts'
import { PROGRESS_POLL_MS, whyReadOnly } from './collection.ts'
import { CollectionDialog } from './collection-dialog.tsx'
import { CollectionPanel } from './collection-panel.tsx'

type Summary = RouterOutputs['knowledge']['list'][number]

export function KnowledgePage() {
  const collections = useQuery(
    trpc.knowledge.list.queryOptions(undefined, {
      refetchInterval: ({ state }) => state.data?.some(({ pending }) => pending > 0) && PROGRESS_POLL_MS,
    }),
  )
  const { collection: wanted } = useSearch({ from: '/knowledge' })
  const defaultName = useDefaultName(collections.data)
  const navigate = useNavigate()
  const open = (collection?: string) => navigate({ to: '/knowledge', search: { collection } })
  const [creating, setCreating] = useState(false)

  const create = (
    <Button variant="primary" icon={Plus} disabled={whyReadOnly()} onClick={() => setCreating(true)}>
      New collection
    </Button>
  )
  const empty = (
    <EmptyState icon={BookOpen} title="No collections yet">
      Make a collection and upload your documents. Agents can then search them with a search step or a knowledge tool.
    </EmptyState>
  )
  return (
    <Page fill title="Knowledge" description="Documents that agents can search" actions={create}>
      <QueryState query={collections} empty={empty}>
        {(all) => {
          const name = wanted ?? defaultName ?? ''
          return (
            <div className="flex min-h-0 flex-1 max-lg:flex-col">
              <nav
                aria-label="Collections"
                className="shrink-0 overflow-y-auto max-lg:max-h-1/4 max-lg:border-b lg:w-56 lg:border-r bg-panel p-2"
              >
                {all.map((each) => (
                  <CollectionLink key={each.name} collection={each} current={each.name === name} />
                ))}
              </nav>
              <CollectionPanel key={name} name={name} onDeleted={() => open()} />
            </div>
          )
        }}
      </QueryState>
      {creating && <CollectionDialog onSaved={open} onClose={() => setCreating(false)} />}
    </Page>
  )
}

function CollectionLink({ collection, current }: { collection: Summary; current: boolean }) {
  const { name, ready, pending, failed } = collection
  return (
    <Link
      to="/knowledge"
      search={{ collection: name }}
      className={cn('block rounded-md px-2.5 py-1.5', current ? 'bg-tint' : 'hover:bg-hover')}
    >
      <span className={cn('block truncate font-medium', current && 'text-accent')}>{name}</span>
      <span className="flex items-center gap-1.5 text-body text-xs">
        {plural(ready + pending + failed, 'document')}
        {failed > 0 && <span className="text-bad">{failed} failed</span>}
        {pending > 0 && <LoaderCircle role="img" aria-label="Reading" className="size-3 animate-spin" />}
      </span>
    </Link>
  )
}
