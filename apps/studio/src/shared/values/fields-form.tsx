import {
  type Field as DeclaredField,
  describeType,
  type Fields,
  formatPath,
  isObject,
  isRequired,
  type Json,
  type JsonObject,
  type Misfit,
  own,
  type Path,
  typeOfField,
  withValueAt,
} from '@skein/flow'
import { Braces, List, Plus, X } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button, Field, IconButton } from '../../ui/index.ts'
import { blankOf } from './field-of-value.ts'
import { ValueInput } from './value-input.tsx'

/** A longer list is edited as JSON. */
const MAX_LISTED = 30

type FormProps = {
  fields: Fields
  value: JsonObject
  onChange(value: JsonObject): void
  /** As `conform` reports them. */
  misfits: readonly Misfit[]
  path?: Path
}

/** One control for each declared field. */
export function FieldsForm({ fields, value, onChange, misfits, path = [] }: FormProps) {
  return (
    <div className="flex flex-col gap-3">
      {Object.entries(fields).map(([name, field]) => (
        <Member
          key={name}
          field={field}
          path={[...path, name]}
          misfits={misfits}
          value={own(value, name)}
          onChange={(member) => onChange(withValueAt(value, [name], member))}
        />
      ))}
    </div>
  )
}

type MemberProps = {
  field: DeclaredField
  value: Json | undefined
  onChange(value: Json | undefined): void
  misfits: readonly Misfit[]
  path: Path
  action?: ReactNode
}

function Member({ field, value, onChange, misfits, path, action }: MemberProps) {
  const [asJson, setAsJson] = useState(false)
  const label = formatPath(path.slice(typeof path.at(-1) === 'number' ? -2 : -1))
  // A list or an object that is left out shows its default, which an edit then starts from.
  const given = value ?? field.default ?? undefined
  const list = given === undefined ? [] : given
  const { fields, items } = field

  let parts: ReactNode
  if (fields && !field.enum && (given === undefined || isObject(given))) {
    // An optional object is left out again once all its fields are.
    const change = (next: JsonObject) => onChange(Object.keys(next).length > 0 || isRequired(field) ? next : undefined)
    parts = <FieldsForm {...{ fields, misfits, path }} value={given ?? {}} onChange={change} />
  } else if (items && !field.enum && Array.isArray(list) && list.length <= MAX_LISTED) {
    parts = <Members {...{ items, list, misfits, path, label, onChange }} />
  }

  const name = formatPath(path)
  const whole = asJson || !parts
  const within = (at: string) => whole && (at.startsWith(`${name}.`) || at.startsWith(`${name}[`))
  const error = misfits.find((misfit) => misfit.field === name || within(misfit.field))?.message
  const aside = (
    <>
      {describeType({ ...typeOfField(field), nullable: false })}
      {!isRequired(field) && ', optional'}
      {(parts || asJson) && (
        <IconButton
          size="sm"
          icon={asJson ? List : Braces}
          label={`Edit ${label} as ${asJson ? 'a form' : 'JSON'}`}
          onClick={() => setAsJson(!asJson)}
        />
      )}
      {action}
    </>
  )
  return (
    <Field label={label} aside={aside} hint={field.description} error={error}>
      {whole ? (
        <ValueInput field={field} value={value} onChange={onChange} />
      ) : (
        <fieldset aria-label={label} className="min-w-0 border-l pl-3">
          {parts}
        </fieldset>
      )}
    </Field>
  )
}

type MembersProps = Pick<MemberProps, 'misfits' | 'path' | 'onChange'> & {
  items: DeclaredField
  list: Json[]
  label: string
}

function Members({ items, list, label, misfits, path, onChange }: MembersProps) {
  return (
    <div className="flex flex-col gap-2">
      {[...list.keys()].map((index) => (
        <Member
          key={index}
          field={items}
          path={[...path, index]}
          misfits={misfits}
          value={list[index]}
          onChange={(member) => onChange(list.with(index, member ?? null))}
          action={
            <IconButton
              size="sm"
              icon={X}
              label={`Remove ${label}[${index}]`}
              onClick={() => onChange(list.toSpliced(index, 1))}
            />
          }
        />
      ))}
      <Button
        size="sm"
        icon={Plus}
        repeatable
        className="self-start"
        onClick={() => onChange([...list, blankOf(items)])}
      >
        Add to {label}
      </Button>
    </div>
  )
}
