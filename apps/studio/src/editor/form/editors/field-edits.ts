import { conform, type Field } from '@skein/flow'

/** The field under another type, without the settings that only the old type could have. */
export function retyped(field: Field, type: Field['type']): Field {
  if (type === field.type) return field
  const { description, required } = field
  const next: Field = { type, ...(description && { description }), ...(required !== undefined && { required }) }
  const fitsType = (value: unknown) =>
    conform({ value }, { value: { type } }, { unknownKeys: 'drop' }).misfits.length === 0
  if (field.enum?.every(fitsType)) next.enum = field.enum
  if (type === 'array') next.items = { type: 'string' }
  if (field.default === undefined) return next
  // It was optional because of its default, and callers rely on that.
  return fitsType(field.default) ? { ...next, default: field.default } : { ...next, required: false }
}
