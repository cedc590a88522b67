import type { ModelRequest } from '@skein/engine'
import { isEqual, isObject, type Json, type JsonObject, mapValues } from '@skein/flow'
import { mapSchema } from './map-schema.ts'
import { memoize } from './memoize.ts'

const ANY = { type: ['string', 'number', 'boolean', 'object', 'array', 'null'] }
const GIVE_A_FORM = [
  'type',
  'enum',
  'const',
  '$ref',
  'anyOf',
  'oneOf',
  'allOf',
  'not',
  'properties',
  'items',
  'required',
]

/**
 * Says in so many words what a schema leaves open. llama.cpp and Ollama turn a schema into a grammar, in which `{}`
 * is an object and an object that lists no keys may have none.
 */
export function spellOutAny(request: ModelRequest): ModelRequest {
  return {
    ...request,
    outputSchema: request.outputSchema && spellOut(request.outputSchema),
    tools: request.tools.map((tool) => ({ ...tool, parameters: spellOut(tool.parameters) })),
  }
}

/** The root stays as it is: there, no keys means a tool without parameters. */
const spellOut = memoize((schema: JsonObject): JsonObject => {
  const spelled = mapSchema(schema, spellOutPart)
  return mapValues(schema, (value, keyword) => spelled[keyword] ?? value)
})

function spellOutPart(part: JsonObject): JsonObject {
  if (!GIVE_A_FORM.some((keyword) => keyword in part)) return { ...ANY, ...part }
  const { type, properties, items, additionalProperties } = part
  const is = (name: string) => [type].flat().includes(name)
  const listsNoKeys = is('object') && isEqual(properties ?? {}, {}) && additionalProperties === undefined
  const orAny = (schema: Json) => (schema === true ? ANY : schema)
  return {
    ...part,
    ...(isObject(properties) && { properties: mapValues(properties, orAny) }),
    ...(is('array') && !part.prefixItems && { items: orAny(items ?? true) }),
    ...((listsNoKeys || isEqual(additionalProperties, ANY)) && { additionalProperties: true }),
  }
}
