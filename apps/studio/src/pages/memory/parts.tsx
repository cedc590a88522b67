import { Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { lacks } from '../../api/rights.ts'
import { useBasedOn } from '../../api/use-based-on.ts'
import { Button, type Column, ConfirmDialog, IconButton, QueryState, Table } from '../../ui/index.ts'
import { MoreButton } from '../../ui/more-button.tsx'

export type AgentMemory = { agent: string; test: boolean }

export const whyReadOnly = ({ test }: AgentMemory) => lacks(test ? 'drafts:test' : 'agents:write')

type Deletion = {
  label: string
  consequence: string
  /** Of what is on screen, which the deletion is based on. */
  version?: string
  onDelete(basedOn: string | undefined): Promise<unknown>
}

/** Asks first, since nothing here can be brought back. */
export function DeleteButton({ owner, compact, ...deletion }: Deletion & { owner: AgentMemory; compact?: boolean }) {
  const [asked, setAsked] = useState<Deletion>()
  const { label } = deletion
  const button = { icon: Trash2, disabled: whyReadOnly(owner), onClick: () => setAsked(deletion) }
  return (
    <>
      {compact ? <IconButton size="sm" label={label} {...button} /> : <Button {...button}>{label}</Button>}
      {asked && <DeleteDialog {...asked} onClose={() => setAsked(undefined)} />}
    </>
  )
}

/** A busy agent writes all the time, so after one refusal the person may delete whatever is there. */
function DeleteDialog({ label, consequence, version, onDelete, onClose }: Deletion & { onClose(): void }) {
  const deleting = useBasedOn(version)
  return (
    <ConfirmDialog
      danger
      title={`${label}?`}
      description={deleting.wasRefused ? 'This also deletes what was written since you loaded the page.' : consequence}
      confirmLabel={deleting.label('Delete')}
      onConfirm={() => deleting.send(() => onDelete(deleting.wasRefused ? undefined : version))}
      onClose={onClose}
    />
  )
}

type TableProps<Row> = {
  label: string
  query: Parameters<typeof MoreButton>[0]['query'] & {
    data: { pages: { items: Row[] }[] } | undefined
    error: unknown
    refetch(): unknown
  }
  rowKey(row: Row): string
  columns: Column<Row>[]
  action(row: Row): ReactNode
  empty: string
}

export function PagedTable<Row>({ label, query, rowKey, columns, action, empty }: TableProps<Row>) {
  const actions: Column<Row> = { header: 'Actions', hideHeader: true, align: 'right', className: 'w-12', cell: action }
  return (
    <QueryState query={query}>
      {({ pages }) => {
        const rows = pages.flatMap(({ items }) => items)
        if (rows.length === 0) return <p className="card px-4 py-5 text-center text-soft">{empty}</p>
        return (
          <>
            <Table label={label} rows={rows} rowKey={rowKey} columns={[...columns, actions]} />
            <MoreButton query={query} />
          </>
        )
      }}
    </QueryState>
  )
}
