import { type Field, isRequired } from '../document/fields.ts'
import { isEqual, own } from '../json.ts'
import { article, listChoices } from './conform.ts'
import { describeType, FILE_FIELDS, type Type } from './type.ts'

/** Whether an author can map a value of this type here. Anything can become text. */
export function fits(source: Type, destination: Field): boolean {
  return misfitOfMapping(source, destination) === undefined
}

export function misfitOfMapping(source: Type, destination: Field): string | undefined {
  const becomesText = destination.type === 'string' && source.type !== 'string' && source.type !== 'null'
  return becomesText ? undefined : misfitOf(source, destination)
}

/**
 * Why no conversion-free use of `source` suits `destination`. A value that only may be `null`, or only may lie outside
 * an `enum`, passes here and is checked when it runs.
 */
function misfitOf(source: Type, destination: Field): string | undefined {
  if (source.type === 'any') return undefined
  if (source.type === 'null')
    return isRequired(destination) && destination.type !== 'any' ? 'it is always null' : undefined
  if (destination.orEmpty && source.enum?.includes('')) return undefined
  if (destination.orOne && destination.items && source.type !== 'array') return misfitOf(source, destination.items)
  if (destination.orFile && source.type === 'file') return undefined
  if (!isAssignable(source, destination.type)) {
    return `it is ${isEqual(source.enum, ['']) ? 'empty' : article(describeType({ ...source, nullable: false }))}`
  }
  const choices = destination.enum
  if (choices && source.enum && !source.enum.some((value) => choices.some((choice) => isEqual(choice, value)))) {
    return `it is ${listChoices(source.enum)}, and the choices are ${listChoices(choices)}`
  }
  if (source.items && destination.items) {
    const reason = misfitOf(source.items, destination.items)
    if (reason) return `in its members, ${reason}`
  }
  for (const [name, field] of Object.entries((source.fields && destination.fields) ?? {})) {
    const given = own(source.fields, name)
    const reason = given && misfitOf(given, field)
    if (reason) return `in its field ${name}, ${reason}`
    if (!given && !source.open && isRequired(field)) return `it has no field ${name}`
  }
  return undefined
}

function isAssignable({ type, fields }: Type, wanted: Field['type']): boolean {
  if (wanted === 'any' || type === wanted) return true
  if (wanted === 'number') return type === 'integer'
  if (wanted === 'object') return type === 'file'
  return wanted === 'file' && type === 'object' && (!fields || Object.keys(FILE_FIELDS).every((key) => key in fields))
}
