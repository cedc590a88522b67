import { type Json, own, type Type, typeOfField, withValueAt } from '@skein/flow'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { Pencil, Plus, Rows3, Trash2 } from 'lucide-react'
import { useState } from 'react'
import { change, client, type Outputs, trpc } from '../../api/trpc.ts'
import { lacks } from '../../auth/rights.ts'
import {
  Badge,
  Button,
  type Column,
  EmptyState,
  IconButton,
  QueryState,
  Table,
  toast,
  toastError,
} from '../../ui/index.ts'
import { lastOffsetOf, Pager } from '../pager.tsx'
import { UncheckedNotice } from '../unchecked-notice.tsx'
import { type Case, type Dataset, PAGE_SIZE, type Shape } from '../views.ts'
import { CaseCell } from './case-cell.tsx'
import { CaseDialog } from './case-dialog.tsx'

type Row = Outputs['evals']['cases'][number] & { number: number }

export function CaseTable({ slug, dataset, shape }: { slug: string; dataset: Dataset; shape: Shape }) {
  const key = { slug, name: dataset.name }
  const [wanted, setWanted] = useState(0)
  const offset = Math.min(wanted, lastOffsetOf(dataset.size))
  const page = useQuery(
    trpc.evals.cases.queryOptions({ ...key, offset, limit: PAGE_SIZE }, { placeholderData: keepPreviousData }),
  )
  const coverage = useQuery(trpc.evals.coverage.queryOptions(key)).data
  const [editing, setEditing] = useState<Row | 'new'>()
  const readOnly = lacks('agents:write')

  const add = (given: Row['case']) => change(client.evals.addCase.mutate({ ...key, case: given }))
  const save = ({ position, hash }: Row, given: Case | null) =>
    change(client.evals.changeCase.mutate({ ...key, at: { position, hash }, case: given }))
  async function remove(row: Row) {
    await save(row, null)
    toast.success(`Removed case ${row.number}`, {
      action: { label: 'Undo', onClick: () => add(row.case).catch(toastError) },
    })
  }

  const fieldColumn = (part: keyof Case, name: string, type: Type): Column<Row> => ({
    header: part === 'input' ? name : `Expected ${name}`,
    className: 'min-w-36 max-w-100',
    cell: (row) => (
      <CaseCell
        label={`${part === 'input' ? name : `expected ${name}`} of case ${row.number}`}
        type={type}
        value={own(row.case[part], name) as Json | undefined}
        readOnly={Boolean(readOnly)}
        onSave={(value) => save(row, withValueAt(row.case as Case, [part, name], value))}
      />
    ),
  })
  const columns: Column<Row>[] = [
    { header: 'Case', className: 'w-0 text-soft tabular-nums', cell: ({ number }) => number },
    ...Object.entries(shape.inputs).map(([name, field]) => fieldColumn('input', name, typeOfField(field))),
    ...Object.entries(shape.outputs).map(([name, type]) => fieldColumn('expected', name, type)),
    {
      header: 'Actions',
      hideHeader: true,
      className: 'w-0',
      cell: (row) => (
        <div className="flex items-center justify-end gap-1">
          {row.unchecked && <Badge title="It passes whatever the agent answers">Not checked</Badge>}
          {Object.keys(row.case).map(
            (part) => part !== 'input' && part !== 'expected' && <Badge key={part}>{part}</Badge>,
          )}
          <IconButton
            size="sm"
            icon={Pencil}
            label={`Edit case ${row.number}`}
            disabled={readOnly}
            onClick={() => setEditing(row)}
          />
          <IconButton
            size="sm"
            icon={Trash2}
            label={`Remove case ${row.number}`}
            disabled={readOnly}
            onClick={() => remove(row).catch(toastError)}
          />
        </div>
      ),
    },
  ]

  const addButton = (
    <Button icon={Plus} disabled={readOnly} onClick={() => setEditing('new')}>
      Add a case
    </Button>
  )
  const empty = (
    <EmptyState icon={Rows3} title="No cases yet" action={addButton}>
      Write one, import a file, or choose "Add to dataset" on a run in any trace.
    </EmptyState>
  )
  return (
    <>
      <QueryState query={page} empty={empty}>
        {(rows) => (
          <>
            <div className="flex items-center gap-3">
              {addButton}
              <p className="grow text-soft">
                Click a value to change it. An output with no expected value is not compared.
              </p>
              <Pager offset={offset} total={dataset.size} onChange={setWanted} />
            </div>
            {coverage && <UncheckedNotice of={coverage} />}
            <Table
              label="Cases"
              className="[&_td]:h-9 [&_td]:py-1"
              rows={rows.map((row, index) => ({ ...row, number: offset + index + 1 }))}
              rowKey={({ position }) => position}
              columns={columns}
            />
          </>
        )}
      </QueryState>
      {editing && (
        <CaseDialog
          title={editing === 'new' ? 'Add a case' : `Case ${editing.number}`}
          confirmLabel={editing === 'new' ? 'Add' : 'Save'}
          shape={shape}
          initial={editing === 'new' ? { input: {}, expected: {} } : (editing.case as Case)}
          onSave={async (given) =>
            editing === 'new' ? setWanted(lastOffsetOf((await add(given)).size)) : save(editing, given)
          }
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  )
}
