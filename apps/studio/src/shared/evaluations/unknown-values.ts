import { type Field, type Fields, fieldOfType, isObject, type Json, mapValues, own, type Path } from '@skein/flow'
import type { Case, Shape } from './queries.ts'

/** An expected value may be a part of the output or a pattern for it, so it is edited whole. */
export const fieldsOf = ({ inputs, outputs }: Shape): Record<keyof Case, Fields> => ({
  input: inputs,
  expected: mapValues(outputs, (type) => ({ type: fieldOfType(type).type, required: false })),
})

/** A value for a field that the agent does not have. `emptyFields` names the fields beside it that have no value. */
export type UnknownValue = { path: Path; value: Json; emptyFields: string[] }

function unknownIn(value: Json, { fields, items }: Field, path: Path): UnknownValue[] {
  if (items && Array.isArray(value)) return value.flatMap((member, index) => unknownIn(member, items, [...path, index]))
  if (!fields || !isObject(value)) return []
  const emptyFields = Object.keys(fields).filter((name) => (own(value, name) ?? '') === '')
  return Object.entries(value).flatMap(([name, member]) => {
    const field = own(fields, name)
    return field ? unknownIn(member, field, [...path, name]) : [{ path: [...path, name], value: member, emptyFields }]
  })
}

/** At any depth. Each path begins with the part of the case. */
export function unknownValuesOf(given: Case, shape: Shape): UnknownValue[] {
  const fields = fieldsOf(shape)
  return (['input', 'expected'] as const).flatMap((part) =>
    unknownIn(given[part], { type: 'object', fields: fields[part] }, [part]),
  )
}

export const NOUNS = { input: 'input', expected: 'output' }
