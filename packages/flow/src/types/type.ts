import { type Field, type Fields, isRequired } from '../document/fields.ts'
import { NAME_PATTERN } from '../document/primitives.ts'
import { isObject, type Json, mapValues, own } from '../json.ts'

/** What the compiler knows of a value. An object without `fields` may hold anything. */
export type Type = {
  type: Field['type'] | 'null'
  nullable?: boolean
  enum?: Json[]
  items?: Type
  fields?: Record<string, Type>
  /** A value may lack some of `fields`, since it is one of several shapes. */
  mixed?: boolean
  /** It may hold other keys beside `fields`, of any type. */
  open?: boolean
  description?: string
}

export const ANY: Type = { type: 'any' }
export const NULL: Type = { type: 'null' }
export const STRING: Type = { type: 'string' }
export const NUMBER: Type = { type: 'number' }
export const INTEGER: Type = { type: 'integer' }
export const BOOLEAN: Type = { type: 'boolean' }
export const FILE: Type = { type: 'file' }
export const FILE_FIELDS = { id: STRING, name: STRING, mediaType: STRING, size: INTEGER }

export const objectOf = (fields?: Record<string, Type>): Type => ({ type: 'object', ...(fields && { fields }) })
export const listOf = (items: Type): Type => ({ type: 'array', items })
export const orNull = (type: Type): Type =>
  type.type === 'any' || type.type === 'null' ? type : { ...type, nullable: true }

export function typeOfField(field: Field): Type {
  const type: Type = {
    type: field.type,
    ...(field.enum && { enum: field.enum }),
    ...(field.items && { items: typeOfField(field.items) }),
    ...(field.fields && { fields: mapValues(field.fields, typeOfField) }),
    ...(field.open && { open: true }),
    ...(field.description && { description: field.description }),
  }
  return !isRequired(field) && (field.default ?? null) === null ? orNull(type) : type
}

export function typeOfFields(fields: Fields | undefined): Type {
  return objectOf(fields && mapValues(fields, typeOfField))
}

/** A field that accepts every value of this type, and leaves it as it is. */
export function fieldOfType(type: Type): Field {
  const optional = (type.nullable || type.type === 'null') && { required: false }
  if (type.type === 'null') return { type: 'any', ...optional }
  const isDeclarable =
    !type.mixed && !type.open && Object.keys(type.fields ?? {}).every((key) => NAME_PATTERN.test(key))
  return {
    type: type.type,
    ...optional,
    ...(type.items && type.items.type !== 'any' && { items: fieldOfType(type.items) }),
    ...(type.fields && isDeclarable && { fields: mapValues(type.fields, fieldOfType) }),
  }
}

/** The type of a constant. A scalar keeps its value as an `enum` of one, so that it can be checked against choices. */
export function typeOfValue(value: Json): Type {
  if (value === null) return NULL
  if (Array.isArray(value)) return listOf(unionOf(value.map(typeOfValue)))
  if (isObject(value)) return objectOf(mapValues(value, typeOfValue))
  if (typeof value === 'bigint') return { type: 'integer', enum: [value] }
  if (typeof value === 'number') return { type: Number.isInteger(value) ? 'integer' : 'number', enum: [value] }
  return { type: typeof value === 'string' ? 'string' : 'boolean', enum: [value] }
}

/** Its own fields, or those of a list's members. */
export const fieldsWithin = (type: Type): Record<string, Type> =>
  type.items ? fieldsWithin(type.items) : (type.fields ?? {})

/** Lists add no level to the path. */
export function hasField(type: Type, [name, ...rest]: readonly string[]): boolean {
  if (name === undefined) return true
  const field = own(fieldsWithin(type), name)
  return field !== undefined && hasField(field, rest)
}

export const isNumeric = ({ type }: Type) => type === 'number' || type === 'integer'

/** The narrowest type that holds them all; `any` where they have nothing in common. */
export function unionOf(types: readonly Type[]): Type {
  return types.length === 0 ? ANY : types.reduce(union)
}

function union(a: Type, b: Type): Type {
  if (a === b) return a
  if (a.type === 'null') return orNull(b)
  if (b.type === 'null') return orNull(a)
  if (a.type !== b.type && !(isNumeric(a) && isNumeric(b))) return ANY
  const joined: Type = { type: a.type === b.type ? a.type : 'number' }
  if (a.enum && b.enum && a.enum.length < 100) joined.enum = [...new Set([...a.enum, ...b.enum])]
  if (a.items && b.items) joined.items = union(a.items, b.items)
  if (a.fields && b.fields) {
    const other = b.fields
    const shared = mapValues(a.fields, (type, key) =>
      Object.hasOwn(other, key) ? union(type, other[key] ?? ANY) : orNull(type),
    )
    joined.fields = { ...mapValues(other, orNull), ...shared }
    const size = Object.keys(joined.fields).length
    if (a.mixed || b.mixed || [a.fields, other].some((fields) => Object.keys(fields).length < size)) joined.mixed = true
    if (a.open || b.open) joined.open = true
  }
  return a.nullable || b.nullable ? orNull(joined) : joined
}

/** A short label: `string`, `number?`, `string[]`. */
export function describeType(type: Type): string {
  const base =
    type.type === 'array' && type.items && type.items.type !== 'any' ? `${describeType(type.items)}[]` : type.type
  return type.nullable ? `${base}?` : base
}
