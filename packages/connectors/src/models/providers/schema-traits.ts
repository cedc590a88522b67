import { isObject, type JsonObject } from '@skein/flow'

const propertiesOf = ({ properties }: JsonObject) => (isObject(properties) ? properties : {})

function partsOf(schema: JsonObject): JsonObject[] {
  const inner = [...Object.values(propertiesOf(schema)), schema.items].filter(isObject)
  return [schema, ...inner.flatMap(partsOf)]
}

/** Every value has one type, as `any` has not even when it is spelled out, and every object lists its keys. */
export function isClosed(schema: JsonObject): boolean {
  return partsOf(schema).every(
    ({ type, additionalProperties }) =>
      typeof type === 'string' && (type !== 'object' || additionalProperties === false),
  )
}

export function countOptional(schema: JsonObject): number {
  return partsOf(schema).reduce(
    (sum, part) =>
      sum + Object.keys(propertiesOf(part)).length - (Array.isArray(part.required) ? part.required.length : 0),
    0,
  )
}

/** OpenAI's strict mode refuses any other schema, so those are sent as guidance. */
export function suitsStrictMode(schema: JsonObject | undefined): boolean {
  return schema !== undefined && isClosed(schema) && countOptional(schema) === 0
}
