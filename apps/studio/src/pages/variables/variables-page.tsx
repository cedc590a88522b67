import { stringifyJson } from '@skein/flow'
import { useQuery } from '@tanstack/react-query'
import { Plus, Trash2, Variable as VariableIcon } from 'lucide-react'
import { useState } from 'react'
import { lacks } from '../../api/rights.ts'
import { toastIfStale } from '../../api/toast-if-stale.ts'
import { client, trpc } from '../../api/trpc.ts'
import { ConfirmDeletion } from '../../shared/agents/dependents.tsx'
import { USAGE_COLUMNS } from '../../shared/agents/usage-columns.tsx'
import { ValueView } from '../../shared/values/value-view.tsx'
import { type Variable, VariableDialog } from '../../shared/variables/variable-dialog.tsx'
import { useCommands } from '../../ui/commands.ts'
import {
  Button,
  type Column,
  CopyButton,
  Dialog,
  EmptyState,
  IconButton,
  Page,
  QueryState,
  Table,
} from '../../ui/index.ts'

const SHOWN_IN_TABLE = 80

/** A long value opens whole, also for a person who may not edit it. */
function ValueCell({ name, value }: Variable) {
  const [isOpen, setOpen] = useState(false)
  const text = typeof value === 'string' ? value : stringifyJson(value)
  if (text === '') return <span className="text-soft">Empty</span>
  if (text.length <= SHOWN_IN_TABLE) return <code className="wrap-anywhere">{text}</code>
  return (
    <>
      <code className="wrap-anywhere">{text.slice(0, SHOWN_IN_TABLE).toWellFormed()}…</code>{' '}
      <button type="button" className="link" aria-label={`Show all of ${name}`} onClick={() => setOpen(true)}>
        Show all
      </button>
      {isOpen && (
        <Dialog title={name} onClose={() => setOpen(false)}>
          <ValueView value={value} />
        </Dialog>
      )}
    </>
  )
}

export function VariablesPage() {
  const variables = useQuery(trpc.variables.list.queryOptions())
  const [dialog, setDialog] = useState<{ editing?: Variable }>()
  const [deleting, setDeleting] = useState<Variable>()
  const disabled = lacks('secrets:manage')
  const add = () => setDialog({})
  useCommands([
    { id: 'variables.new', title: 'New variable', group: 'Variables', icon: Plus, shortcut: 'n', disabled, run: add },
  ])

  const columns: Column<Variable>[] = [
    {
      header: 'Name',
      cell: ({ name }) => (
        <span className="flex items-center gap-1">
          <code className="wrap-anywhere font-medium">{name}</code>
          <CopyButton text={`<<var.${name}>>`} label={`Copy the reference to ${name}`} />
        </span>
      ),
    },
    { header: 'Value', className: 'max-w-80', cell: (variable) => <ValueCell {...variable} /> },
    { header: 'Type', className: 'text-soft', cell: ({ type }) => <code>{type}</code> },
    ...USAGE_COLUMNS,
    {
      header: 'Actions',
      hideHeader: true,
      cell: (variable) => (
        <span className="flex justify-end gap-1">
          <Button
            disabled={disabled}
            size="sm"
            aria-label={`Edit ${variable.name}`}
            onClick={() => setDialog({ editing: variable })}
          >
            Edit
          </Button>
          <IconButton
            size="sm"
            icon={Trash2}
            disabled={disabled}
            label={`Delete ${variable.name}`}
            onClick={() => setDeleting(variable)}
          />
        </span>
      ),
    },
  ]
  const empty = (
    <EmptyState icon={VariableIcon} title="No variables yet">
      Keep here what differs between staging and production, such as an address, and write <code>{'<<var.NAME>>'}</code>{' '}
      in any step.
    </EmptyState>
  )
  return (
    <Page
      title="Variables"
      description="Addresses and other settings that all agents can read"
      actions={
        <Button variant="primary" icon={Plus} disabled={disabled} onClick={add}>
          New variable
        </Button>
      }
    >
      <QueryState query={variables} empty={empty}>
        {(rows) => <Table label="Variables" rows={rows} rowKey={({ name }) => name} columns={columns} />}
      </QueryState>
      {dialog && (
        <VariableDialog
          {...dialog}
          taken={variables.data?.map(({ name }) => name)}
          onClose={() => setDialog(undefined)}
        />
      )}
      {deleting && (
        <ConfirmDeletion
          named={{ kind: 'variable', name: deleting.name }}
          title={`Delete ${deleting.name}?`}
          description="Runs that have started keep its value."
          onConfirm={() =>
            client.variables.delete.mutate({ name: deleting.name, basedOn: deleting.version }).catch(toastIfStale)
          }
          onClose={() => setDeleting(undefined)}
        />
      )}
    </Page>
  )
}
