import { isObject, type Json, type JsonObject, mapValues } from '../json.ts'
import { ANY, listOf, objectOf, type Type, typeOfValue, unionOf } from './type.ts'

/** Members with more keys than this between them are maps. Joining their types would take quadratic time. */
const MOST_FIELDS_IN_A_LIST = 200

function addKeys(keys: Set<string>, value: Json): Set<string> {
  if (isObject(value)) for (const key of Object.keys(value)) keys.add(key)
  if (typeof value === 'object' && value !== null) for (const member of Object.values(value)) addKeys(keys, member)
  return keys
}

/** A variable may be given another value, so its type holds no choices. */
export function typeOfVariable(value: Json): Type {
  if (isObject(value)) return objectOf(mapValues(value, typeOfVariable))
  if (!Array.isArray(value)) {
    const { enum: _, ...type } = typeOfValue(value)
    return type
  }
  return listOf(addKeys(new Set(), value).size > MOST_FIELDS_IN_A_LIST ? ANY : unionOf(value.map(typeOfVariable)))
}

const types = new WeakMap<JsonObject, Type>()

/** What `var.` reads. */
export function typeOfVariables(variables: JsonObject | undefined): Type {
  if (!variables) return objectOf()
  const type = types.get(variables) ?? typeOfVariable(variables)
  types.set(variables, type)
  return type
}
