import { RefreshCw, Trash2 } from 'lucide-react'
import { useState } from 'react'
import { fileUrl } from '../../api/files.ts'
import { client } from '../../api/trpc.ts'
import {
  Badge,
  Button,
  type Column,
  ConfirmDialog,
  formatBytes,
  formatCount,
  IconButton,
  StatusBadge,
  Table,
  toastError,
} from '../../ui/index.ts'
import { type Collection, type CollectionDocument, whyReadOnly } from './collection.ts'

const PAGE = 100

const FACTS: Column<CollectionDocument>[] = [
  {
    header: 'Document',
    className: 'wrap-anywhere',
    cell: ({ name, fileId, status, error, searchable, warnings, replacedBy }) => (
      <>
        <a href={fileUrl(fileId)} download={name} className="font-medium hover:underline">
          {name}
        </a>
        {error && <p className="text-bad text-xs">{error}</p>}
        {replacedBy && (
          <p className="text-soft text-xs">The older version. It stays until the new one has been read.</p>
        )}
        {status !== 'ready' && searchable > 0 && (
          <p className="text-soft text-xs">The passages of its last reading are kept.</p>
        )}
        {warnings.map(({ message }) => (
          <p key={message} className="text-warn text-xs">
            {message}
          </p>
        ))}
      </>
    ),
  },
  { header: 'Status', className: 'w-36', cell: (document) => <Progress {...document} /> },
  {
    header: 'Passages',
    align: 'right',
    className: 'w-20',
    cell: ({ searchable }) => (searchable ? formatCount(searchable) : ''),
  },
  { header: 'Size', align: 'right', className: 'w-24 whitespace-nowrap', cell: ({ size }) => formatBytes(size) },
]

function Progress({ name, status, done, total, warnings }: CollectionDocument) {
  if (status === 'ready' && warnings.length > 0) return <Badge tone="warn">Ready in part</Badge>
  if (status === 'ready') return <Badge tone="ok">Ready</Badge>
  if (status !== 'reading') return <StatusBadge status={status} />
  if (total === 0) return <Badge tone="accent">Reading</Badge>
  const percent = Math.floor((done / total) * 100)
  return (
    <span className="flex items-center gap-2 text-soft text-xs tabular-nums">
      <span
        role="progressbar"
        aria-label={`Reading ${name}`}
        aria-valuenow={percent}
        className="h-1.5 w-18 overflow-hidden rounded-full bg-muted"
      >
        <span className="block h-full bg-accent transition-[width]" style={{ width: `${percent}%` }} />
      </span>
      {percent}%
    </span>
  )
}

export function DocumentTable({ collection: { name, documents } }: { collection: Collection }) {
  const [shown, setShown] = useState(PAGE)
  const [removing, setRemoving] = useState<CollectionDocument>()
  const disabled = whyReadOnly()
  const retry = (document: string) => client.knowledge.readAgain.mutate({ name, document }).catch(toastError)

  const actions: Column<CollectionDocument> = {
    header: 'Actions',
    hideHeader: true,
    className: 'w-20',
    cell: (row) => (
      <div className="flex justify-end gap-1">
        {row.status === 'failed' && (
          <IconButton
            size="sm"
            icon={RefreshCw}
            label={`Read ${row.name} again`}
            disabled={disabled}
            onClick={() => retry(row.id)}
          />
        )}
        <IconButton
          size="sm"
          icon={Trash2}
          label={`Remove ${row.name}`}
          disabled={disabled}
          onClick={() => setRemoving(row)}
        />
      </div>
    ),
  }
  return (
    <>
      <Table label="Documents" rows={documents.slice(0, shown)} rowKey={({ id }) => id} columns={[...FACTS, actions]} />
      {documents.length > shown && (
        <Button className="self-center" onClick={() => setShown(shown + PAGE)}>
          Show more
        </Button>
      )}
      {removing && (
        <ConfirmDialog
          danger
          title={`Remove ${removing.name}?`}
          description="The file is deleted, and searches no longer find its passages."
          confirmLabel="Remove"
          onConfirm={() => client.knowledge.deleteDocument.mutate({ name, document: removing.id })}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </>
  )
}
