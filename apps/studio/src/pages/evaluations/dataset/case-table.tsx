import { ANY, type Json, mapValues, own, type Type, typeOfField, withValueAt } from '@skein/flow'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { Pencil, Plus, Rows3, Trash2 } from 'lucide-react'
import { useState } from 'react'
import { isStale } from '../../../api/errors.ts'
import { client, type RouterOutputs, trpc } from '../../../api/trpc.ts'
import { CaseDialog } from '../../../shared/evaluations/case-dialog.tsx'
import { type Case, type Dataset, PAGE_SIZE, type Shape } from '../../../shared/evaluations/queries.ts'
import { UncheckedNotice } from '../../../shared/evaluations/unchecked-notice.tsx'
import { NOUNS } from '../../../shared/evaluations/unknown-values.ts'
import { useWhyReadOnly } from '../../../shared/evaluations/use-why-read-only.ts'
import {
  Badge,
  Button,
  type Column,
  cn,
  EmptyState,
  IconButton,
  QueryState,
  Table,
  toast,
  toastError,
} from '../../../ui/index.ts'
import { lastOffsetOf, Pager } from '../pager.tsx'
import { CaseCell } from './case-cell.tsx'
import { UnknownFields } from './unknown-fields.tsx'
import { useSaveCase, withEdits } from './use-save-case.ts'

type Row = RouterOutputs['evals']['cases'][number] & { number: number }

/** The other unknown outputs have a notice of their own. */
const unknownInScorers = ({ unknownOutputs, unknownFields }: RouterOutputs['evals']['coverage']) =>
  unknownOutputs.filter((output) => !unknownFields.some(({ part, name }) => part === 'expected' && name === output))

export function CaseTable({ slug, dataset, shape }: { slug: string; dataset: Dataset; shape: Shape }) {
  const key = { slug, name: dataset.name }
  const [wanted, setWanted] = useState(0)
  const offset = Math.min(wanted, lastOffsetOf(dataset.size))
  const page = useQuery(
    trpc.evals.cases.queryOptions({ ...key, offset, limit: PAGE_SIZE }, { placeholderData: keepPreviousData }),
  )
  const coverage = useQuery(trpc.evals.coverage.queryOptions(key)).data
  const [editing, setEditing] = useState<Row | 'new'>()
  const readOnly = useWhyReadOnly(key.slug)(key.name)

  const isMixed = dataset.modelLabelledCases < dataset.size
  const isModelLabelled = ({ labelledBy }: Row) => (labelledBy ? labelledBy === 'model' : dataset.modelLabelled)

  const save = useSaveCase(key)
  async function add(given: Case) {
    const { size } = await client.evals.addCase.mutate({ ...key, case: given })
    setWanted(lastOffsetOf(size))
  }
  const replace = (row: Row, given: Case) =>
    save(row, (now) => withEdits(now, row.case as Case, given)).catch((error) => {
      // What was typed can still be kept, beside what the other person made.
      if (isStale(error)) setEditing((open) => open && 'new')
      throw error
    })
  async function remove({ position, hash, number, labelledBy, case: given }: Row) {
    const named = { ...key, at: { position, hash } }
    await client.evals.removeCase.mutate(named)
    const undo = () => client.evals.restoreCase.mutate({ ...named, case: given, labelledBy }).catch(toastError)
    toast.success(`Removed case ${number}`, { action: { label: 'Undo', onClick: undo } })
  }

  /** A field that the agent does not have has no `type`. */
  const fieldColumn = (part: keyof Case, name: string, type?: Type): Column<Row> => ({
    header: `${part === 'input' ? name : `Expected ${name}`}${type ? '' : ` (no such ${NOUNS[part]})`}`,
    className: cn('min-w-36 max-w-52 xl:max-w-80', !type && 'bg-warn-tint'),
    cell(row) {
      const value = own(row.case[part], name) as Json | undefined
      return (
        <CaseCell
          label={`${part === 'input' ? name : `expected ${name}`} of case ${row.number}`}
          type={type ?? (typeof value === 'string' ? { type: 'string' } : ANY)}
          value={value}
          readOnly={Boolean(readOnly) || (!type && value === undefined)}
          onSave={(next) => save(row, (given) => withValueAt(given, [part, name], next))}
        />
      )
    },
  })
  function columnsOf(part: keyof Case, types: Record<string, Type>) {
    const held = page.data?.flatMap((row) => Object.keys(row.case[part])) ?? []
    return [...new Set([...Object.keys(types), ...held])].map((name) => fieldColumn(part, name, own(types, name)))
  }
  const columns: Column<Row>[] = [
    { header: 'Case', className: 'w-0 text-soft tabular-nums', cell: ({ number }) => number },
    ...columnsOf('input', mapValues(shape.inputs, typeOfField)),
    ...columnsOf('expected', shape.outputs),
    {
      header: 'Actions',
      hideHeader: true,
      className: 'w-0',
      cell: (row) => (
        <div className="flex items-center justify-end gap-1">
          {isMixed && isModelLabelled(row) && (
            <Badge title="A model wrote this case. Once you change it, it is yours">Model-labelled</Badge>
          )}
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
            <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
              {addButton}
              <p className="grow basis-48 text-soft">
                Click a value to change it. An output with no expected value is not compared.
              </p>
              <Pager offset={offset} total={dataset.size} onChange={setWanted} />
            </div>
            <UnknownFields {...{ slug, dataset, shape }} fields={coverage?.unknownFields ?? []} />
            {coverage && <UncheckedNotice of={{ ...coverage, unknownOutputs: unknownInScorers(coverage) }} />}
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
          confirmLabel={editing === 'new' ? 'Add case' : 'Save'}
          isStored={editing !== 'new'}
          shape={shape}
          initial={editing === 'new' ? { input: {}, expected: {} } : (editing.case as Case)}
          onSave={(given) => (editing === 'new' ? add(given) : replace(editing, given))}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  )
}
