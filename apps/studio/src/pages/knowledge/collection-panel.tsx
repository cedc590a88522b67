import { useQuery } from '@tanstack/react-query'
import { RefreshCw, Settings2, Trash2 } from 'lucide-react'
import { useState } from 'react'
import { beforeRefresh } from '../../api/refresh.ts'
import { client, trpc } from '../../api/trpc.ts'
import { useSeen } from '../../api/use-seen.ts'
import { ConfirmDeletion } from '../../shared/agents/dependents.tsx'
import { Badge, IconButton, Notice, PageBody, plural, QueryState, toastError } from '../../ui/index.ts'
import { type Collection, isPending, PROGRESS_POLL_MS, whyReadOnly } from './collection.ts'
import { CollectionDialog } from './collection-dialog.tsx'
import { DocumentTable } from './document-table.tsx'
import { SearchBox } from './search-box.tsx'
import { UploadZone } from './upload-zone.tsx'

export function CollectionPanel({ name, onDeleted }: { name: string; onDeleted(): unknown }) {
  const query = useQuery(
    trpc.knowledge.get.queryOptions(
      { name },
      { refetchInterval: ({ state }) => state.data?.documents.some(isPending) && PROGRESS_POLL_MS },
    ),
  )
  const [dialog, setDialog] = useState<'settings' | 'delete'>()
  const close = () => setDialog(undefined)
  const disabled = whyReadOnly()
  const readAllAgain = () => client.knowledge.readAgain.mutate({ name }).catch(toastError)

  return (
    <QueryState query={query}>
      {(collection) => (
        <PageBody className="max-w-220">
          <div className="flex items-center gap-1">
            <h2 className="mr-1.5 truncate font-semibold text-lg">{name}</h2>
            <Badge className="mr-auto">
              {collection.embeddingModel ? `Words and meaning, with ${collection.embeddingModel}` : 'Search by words'}
            </Badge>
            <IconButton icon={RefreshCw} label="Read all again" disabled={disabled} onClick={readAllAgain} />
            <IconButton
              icon={Settings2}
              label="Collection settings"
              disabled={disabled}
              onClick={() => setDialog('settings')}
            />
            <IconButton
              icon={Trash2}
              label="Delete collection"
              disabled={disabled}
              onClick={() => setDialog('delete')}
            />
          </div>
          {collection.modelChanged && (
            <Notice
              tone="warn"
              title={`The model ${collection.embeddingModel} has changed since these documents were read`}
            >
              They are found by their words only until they are read again. The next search starts that, and so does
              “Read all again”.
            </Notice>
          )}
          {collection.documents.length > 0 && <SearchBox collection={collection} />}
          <UploadZone collection={collection} />
          {collection.documents.length > 0 && <DocumentTable collection={collection} />}
          {dialog === 'settings' && <CollectionDialog collection={collection} onClose={close} />}
          {dialog === 'delete' && <DeleteDialog collection={collection} onDeleted={onDeleted} onClose={close} />}
        </PageBody>
      )}
    </QueryState>
  )
}

type DeleteProps = { collection: Collection; onDeleted(): unknown; onClose(): void }

function DeleteDialog({ collection, onDeleted, onClose }: DeleteProps) {
  const [{ name, documents, version }, send] = useSeen(collection)
  return (
    <ConfirmDeletion
      named={{ kind: 'knowledge', name }}
      title={`Delete ${name}?`}
      description={
        documents.length > 0 ? `This also deletes its ${plural(documents.length, 'document')}.` : 'It has no documents.'
      }
      onConfirm={() => send(client.knowledge.delete.mutate({ name, basedOn: version }, beforeRefresh(onDeleted)))}
      onClose={onClose}
    />
  )
}
