import { useState } from 'react'
import { client, type RouterOutputs } from '../../../api/trpc.ts'
import { useSeen } from '../../../api/use-seen.ts'
import type { Dataset, Shape } from '../../../shared/evaluations/queries.ts'
import { fieldsOf, NOUNS } from '../../../shared/evaluations/unknown-values.ts'
import { useWhyReadOnly } from '../../../shared/evaluations/use-why-read-only.ts'
import { Button, ConfirmDialog, Field, Notice, plural, Select, toast } from '../../../ui/index.ts'

type UnknownField = RouterOutputs['evals']['coverage']['unknownFields'][number]
type Props = { slug: string; dataset: Dataset; shape: Shape }

const EFFECTS = { input: 'They run without it.', expected: 'They cannot pass.' }

/** The fields that a dataset's cases have values for and the agent does not have, each with a way to settle all at once. */
export function UnknownFields({ fields, ...props }: Props & { fields: readonly UnknownField[] }) {
  const [open, setOpen] = useState<UnknownField>()
  const readOnly = useWhyReadOnly(props.slug)(props.dataset.name)
  return (
    <>
      {fields.map((field) => (
        <Notice
          key={`${field.part}.${field.name}`}
          tone="warn"
          title={`The agent has no ${NOUNS[field.part]} ${field.name}`}
        >
          <p>
            Its values are kept in {plural(field.cases, 'case')}. {EFFECTS[field.part]}
          </p>
          <Button size="sm" className="mt-1.5" disabled={readOnly} onClick={() => setOpen(field)}>
            Move or remove…
          </Button>
        </Notice>
      ))}
      {open && <MoveDialog {...props} field={open} onClose={() => setOpen(undefined)} />}
    </>
  )
}

/** No field has this name. */
const REMOVE = ''

function MoveDialog({ slug, dataset, shape, field, onClose }: Props & { field: UnknownField; onClose(): void }) {
  const { part, name: from } = field
  const [{ name, version: basedOn }, send] = useSeen(dataset)
  const [to, setTo] = useState<string>()

  async function move() {
    const { moved, left } = await send(
      client.evals.moveValues.mutate({ slug, name, basedOn, part, from, to: to || null }),
    )
    toast.success(to ? `Moved ${plural(moved, 'value')} to ${to}` : `Removed ${plural(moved, 'value')}`)
    if (left > 0) toast.warning(`${plural(left, 'case')} had another value in ${to}, and kept both.`)
  }
  const moveHint = `A case that has another value there keeps both.${part === 'expected' ? ' Scorers move too.' : ''}`
  return (
    <ConfirmDialog
      title={`The values of ${from}`}
      description={`This changes every case of ${name} that has one.`}
      confirmLabel={to === REMOVE ? 'Remove the values' : 'Move the values'}
      danger={to === REMOVE}
      disabled={to === undefined && 'Choose what to do'}
      onConfirm={move}
      onClose={onClose}
    >
      <Field label="What to do" hint={to === REMOVE ? 'They are removed for good.' : moveHint}>
        <Select
          value={to}
          onChange={setTo}
          options={[
            ...Object.keys(fieldsOf(shape)[part]).map((value) => ({ value, label: `Move to ${value}` })),
            { value: REMOVE, label: 'Remove them' },
          ]}
        />
      </Field>
    </ConfirmDialog>
  )
}
