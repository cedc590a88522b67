// In a tool, what the author writes in `input` is fixed, and the model gives the rest.
import { type Field, type Fields, isRequired } from '../document/fields.ts'
import { isObject, type JsonObject, mapValues, own } from '../json.ts'
import type { Operation } from './operation.ts'

/** The inputs that a model does not get once those named `fixed` are: each set that holds one of them. */
export function inputsWithheldBy(fixed: string[], { exactlyOneOf = [], fixedTogether = [] }: Operation): string[] {
  return [exactlyOneOf, fixedTogether].filter((set) => set.some((name) => fixed.includes(name))).flat()
}

export function inputLeftBy(written: JsonObject, operation: Operation): Fields {
  const withheld = inputsWithheldBy(Object.keys(written), operation)
  const left = Object.entries(fieldsLeftBy(written, operation.input))
  return Object.fromEntries(left.filter(([name]) => !withheld.includes(name)))
}

/** An object that the author has begun is closed to keys that are not described, which could stand for a fixed one. */
export function fieldsLeftBy(written: JsonObject, fields: Fields): Fields {
  const left = Object.entries(fields).flatMap(([name, field]): [string, Field][] => {
    const fixed = own(written, name)
    if (fixed === undefined) return [[name, field]]
    const rest = isObject(fixed) && field.fields ? fieldsLeftBy(fixed, field.fields) : {}
    if (Object.keys(rest).length === 0) return []
    const required = Object.values(rest).some(isRequired)
    return [[name, { type: 'object', description: field.description, required, fields: rest }]]
  })
  return Object.fromEntries(left)
}

/** `given` fits `fieldsLeftBy`, so it holds an object beside a fixed one only where the author left some of that. */
export function withFixed(given: JsonObject, fixed: JsonObject): JsonObject {
  const joined = mapValues(fixed, (value, name) => {
    const rest = own(given, name)
    return isObject(rest) && isObject(value) ? withFixed(rest, value) : value
  })
  return { ...given, ...joined }
}
