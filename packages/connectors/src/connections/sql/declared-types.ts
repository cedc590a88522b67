// A column may be declared with another type than it is detected with, where nothing is lost by that.
import { type Field, isNumber, type Json, toText } from '@skein/flow'
import { exactNumber } from './numbers.ts'
import type { Column } from './session.ts'

const DECLARABLE: Record<NonNullable<Column['form']>, Field['type'][]> = {
  decimal: ['number', 'integer'],
  // Whether a sum is whole or a decimal may depend on the values that are bound.
  number: ['number', 'string'],
  flag: ['number', 'string', 'boolean'],
}

const isDeclarable = ({ form }: Column, { type }: Field) => form !== undefined && DECLARABLE[form].includes(type)

/** The column as it is detected, with the type that its author declared if that still suits it. */
export function detectedField(column: Column, declared: Field | undefined): Field {
  const { field } = column
  return declared && !field.items && isDeclarable(column, declared) ? { ...field, type: declared.type } : field
}

/** A value that the conversion does not suit stays as it is, and is refused. */
export function converted(value: Json, column: Column, field: Field): Json {
  if (Array.isArray(value)) return value.map((member) => converted(member, column, field.items ?? field))
  if (!isDeclarable(column, field)) return value
  if (field.type === 'boolean') return value === 0 || value === 1 ? value === 1 : value
  if (field.type === 'string') return isNumber(value) ? toText(value) : value
  return column.form === 'decimal' && typeof value === 'string' ? (exactNumber(value) ?? value) : value
}
