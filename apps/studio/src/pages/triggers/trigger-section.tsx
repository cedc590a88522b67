import type { Fields } from '@skein/flow'
import { Plus } from 'lucide-react'
import { useState } from 'react'
import { lacks } from '../../api/rights.ts'
import { client } from '../../api/trpc.ts'
import { RowActions } from '../../shared/triggers/row-actions.tsx'
import { type RevealedSecret, SigningSecretDialog } from '../../shared/triggers/signing-secret-dialog.tsx'
import { useCommands } from '../../ui/commands.ts'
import { Button, type Column, EmptyState, PageSection, Table } from '../../ui/index.ts'
import { lookOf } from './kinds/index.ts'
import type { Trigger, TriggerKind, TriggerOf } from './trigger.ts'
import { lastRunColumn, nameColumn, runsColumn } from './trigger-columns.tsx'

/** `triggers` are all of the agent's, of every kind. */
type Props<K> = { kind: K; slug: string; inputs: Fields; triggers: Trigger[] }

/** An agent's triggers of one kind, and their dialogs. */
export function TriggerSection<K extends TriggerKind>({ kind, slug, inputs, triggers }: Props<K>) {
  const { icon, noun, plural, summary, emptyHint, deleteWarning, columns, Form } = lookOf(kind)
  const [open, setOpen] = useState<{ editing?: TriggerOf<K> }>()
  const [revealed, setRevealed] = useState<RevealedSecret>()
  const disabled = lacks('agents:deploy')
  const add = () => setOpen({})
  useCommands([{ id: `triggers.${kind}`, title: `New ${noun}`, group: 'Triggers', icon, disabled, run: add }])

  const title = plural.charAt(0).toUpperCase() + plural.slice(1)
  const rows = triggers.filter((trigger): trigger is TriggerOf<K> => trigger.kind === kind)
  const actions: Column<TriggerOf<K>> = {
    header: 'Actions',
    hideHeader: true,
    className: 'w-32',
    cell(trigger) {
      const { name, enabled, version: basedOn } = trigger
      return (
        <RowActions
          {...{ name, enabled, disabled }}
          warning={deleteWarning ? `${deleteWarning} Its runs stay.` : 'Its runs stay.'}
          onEnable={(enabled) => client.triggers.enable.mutate({ slug, name, enabled, basedOn })}
          onEdit={() => setOpen({ editing: trigger })}
          onDelete={() => client.triggers.delete.mutate({ slug, name, basedOn })}
        />
      )
    },
  }
  return (
    <>
      <PageSection
        title={title}
        description={summary}
        actions={
          <Button icon={Plus} disabled={disabled} onClick={add}>
            New {noun}
          </Button>
        }
      >
        {rows.length > 0 ? (
          <Table
            label={title}
            className="many-columns"
            rows={rows}
            rowKey={({ name }) => name}
            columns={[nameColumn, ...columns, lastRunColumn, runsColumn, actions]}
          />
        ) : (
          <div className="card">
            <EmptyState icon={icon} title={`No ${plural} yet`} className="py-7">
              {emptyHint}
            </EmptyState>
          </div>
        )}
      </PageSection>
      {open && (
        <Form
          {...{ slug, inputs, noun }}
          taken={triggers.map(({ name }) => name)}
          editing={open.editing}
          onSecretMade={setRevealed}
          onClose={() => setOpen(undefined)}
        />
      )}
      {revealed && <SigningSecretDialog {...revealed} onClose={() => setRevealed(undefined)} />}
    </>
  )
}
