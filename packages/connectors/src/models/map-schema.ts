import { isObject, type Json, type JsonObject, mapValues } from '@skein/flow'

const HOLD_SCHEMAS_BY_NAME = ['properties', 'patternProperties', '$defs', 'definitions']
const HOLD_SCHEMAS = ['items', 'prefixItems', 'additionalProperties', 'anyOf', 'oneOf', 'allOf']

/** A copy of a JSON Schema in which `change` was applied to each schema that describes a value, innermost first. */
export function mapSchema(schema: JsonObject, change: (part: JsonObject) => JsonObject): JsonObject {
  const inner = (value: Json): Json => {
    if (Array.isArray(value)) return value.map(inner)
    return isObject(value) ? mapSchema(value, change) : value
  }
  return change(
    mapValues(schema, (value, keyword) => {
      if (HOLD_SCHEMAS_BY_NAME.includes(keyword) && isObject(value)) return mapValues(value, inner)
      return HOLD_SCHEMAS.includes(keyword) ? inner(value) : value
    }),
  )
}
