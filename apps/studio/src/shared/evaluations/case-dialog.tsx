import { conform, formatPath, isObject, type JsonObject, withValueAt } from '@skein/flow'
import { type ReactNode, useState } from 'react'
import { ConfirmDialog, Field, Section } from '../../ui/index.ts'
import { FieldsForm } from '../values/fields-form.tsx'
import { ValueInput } from '../values/value-input.tsx'
import type { Case, Shape } from './queries.ts'
import { UnknownValueCard } from './unknown-value-card.tsx'
import { fieldsOf, NOUNS, unknownValuesOf } from './unknown-values.ts'

const EXTRAS = {
  effects:
    'The result of each step or tool that would change something outside, or wait for an event: { "send": { "status": 200, "body": {} }, "paid": { "data": {} } }',
  approvals: 'The decision of each approval: { "review": true }',
  calls: 'Steps, tools or sub-agents that must, or must not, be called: { "refund": false }',
  context: 'What a caller would pass as context: { "userId": "42" }',
}

type Props = {
  title: string
  description?: string
  confirmLabel: string
  shape: Shape
  initial: Case
  /** A case that is stored may keep values for fields that the agent does not have. A new one may not. */
  isStored?: boolean
  disabled?: string | false
  onSave(given: Case): Promise<unknown>
  onClose(): void
  children?: ReactNode
}

export function CaseDialog({ shape, initial, isStored, disabled, onSave, children, ...dialog }: Props) {
  const fields = fieldsOf(shape)
  const [given, setGiven] = useState<Case & JsonObject>(initial)
  const unknown = unknownValuesOf(given, shape)
  const refused = !isStored && unknown.find(({ path }) => path.length === 2)
  const [tried, setTried] = useState(false)
  const { misfits } = conform(given.input, shape.inputs, { unknownKeys: 'drop', file: (_, file) => file })
  const hasExtras = Object.keys(EXTRAS).some((part) => part in given)

  const form = (title: string, part: keyof Case) => (
    <fieldset className="min-w-0">
      <legend className="mb-2 w-full border-b pb-1 text-soft">{title}</legend>
      {Object.keys(fields[part]).length === 0 && <p className="text-soft">The agent has none.</p>}
      <FieldsForm
        fields={fields[part]}
        value={given[part]}
        misfits={(tried || isStored) && part === 'input' ? misfits : []}
        onChange={(value) => setGiven({ ...given, [part]: value })}
      />
      {unknown.map(
        (one) =>
          one.path[0] === part && (
            <UnknownValueCard
              key={formatPath(one.path)}
              unknown={one}
              noun={NOUNS[part]}
              given={given}
              onChange={setGiven}
            />
          ),
      )}
    </fieldset>
  )
  return (
    <ConfirmDialog
      size="lg"
      {...dialog}
      disabled={disabled || (refused && `Move or remove ${refused.path[1]} first`)}
      onConfirm={() => {
        setTried(true)
        return onSave(given)
      }}
    >
      {children}
      <div className="grid gap-5 sm:grid-cols-2">
        {form('Input', 'input')}
        {form('Expected output', 'expected')}
      </div>
      <Section
        foldable
        defaultOpen={hasExtras}
        title="Effects, approvals, calls and context"
        className="-mx-4 -mb-3 border-0"
      >
        {Object.entries(EXTRAS).map(([part, hint]) => (
          <Field
            key={part}
            label={<span className="capitalize">{part}</span>}
            hint={hint}
            error={tried && part in given && !isObject(given[part]) && 'This is not a JSON object'}
          >
            <ValueInput
              field={{ type: 'object', required: false }}
              value={given[part]}
              onChange={(value) => setGiven(withValueAt(given, [part], value))}
            />
          </Field>
        ))}
      </Section>
    </ConfirmDialog>
  )
}
