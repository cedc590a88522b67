import { type Field, isEqual, isRequired, type Json, stringifyJson, toText } from '@skein/flow'
import { useState } from 'react'
import { Input, Select, Textarea } from '../../ui/index.ts'
import { readTyped } from './field-of-value.ts'
import { FileInput } from './file-input.tsx'

type Props = { field: Field; value: Json | undefined; onChange(value: Json | undefined): void }

const LEFT_OUT = -1

/** The control for a value that is edited whole. `undefined` means that it is left out. */
export function ValueInput({ field, value, onChange }: Props) {
  if (field.type === 'file') return <FileInput value={value} onChange={onChange} />

  const choices = field.enum ?? (field.type === 'boolean' ? [true, false] : undefined)
  if (choices) {
    const options = choices.map((choice, index) => ({ value: index, label: toText(choice) || stringifyJson(choice) }))
    const leftOut = field.default === undefined ? 'Left out' : `Default: ${toText(field.default)}`
    return (
      <Select
        value={choices.findIndex((choice) => isEqual(choice, value))}
        onChange={(index) => onChange(choices[index])}
        options={isRequired(field) ? options : [{ value: LEFT_OUT, label: leftOut }, ...options]}
      />
    )
  }

  if (field.type !== 'string') return <JsonInput field={field} value={value} onChange={onChange} />
  return (
    <Textarea
      rows={1}
      className="min-h-8 resize-none"
      value={toText(value ?? null)}
      placeholder={toText(field.default ?? null)}
      onChange={({ target }) => onChange(target.value === '' && !isRequired(field) ? undefined : target.value)}
    />
  )
}

const PLACEHOLDERS: Partial<Record<Field['type'], string>> = { object: '{ }', array: '[ ]', any: 'JSON, or text' }

/** Keeps the text as it was typed for as long as that reads as the value. */
function JsonInput({ field, value, onChange }: Props) {
  const [typed, setTyped] = useState<string>()
  const stands = typed !== undefined && isEqual(readTyped(typed) ?? null, value ?? null)
  const props = {
    mono: true,
    value: stands ? typed : value === undefined || value === null ? '' : stringifyJson(value, 2),
    placeholder: field.default === undefined ? PLACEHOLDERS[field.type] : stringifyJson(field.default),
    onChange({ target }: { target: { value: string } }) {
      setTyped(target.value)
      const read = readTyped(target.value)
      onChange(read === undefined && field.type === 'any' && isRequired(field) ? null : read)
    },
  }
  const isNumber = field.type === 'number' || field.type === 'integer'
  return isNumber ? (
    <Input inputMode="decimal" {...props} />
  ) : (
    <Textarea rows={1} className="min-h-8 resize-none" {...props} />
  )
}
