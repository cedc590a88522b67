import { isObject, type Json, type JsonObject, mapValues } from '@skein/flow'
import { choose } from './choose.ts'
import { hashOf, keywordsOf } from './words.ts'

export type SimulationInput = {
  /** What was asked, from which choices, numbers and lists are drawn. */
  input: string
  system: string
  /** What a free text field gets. */
  text: string
  /** Whether optional fields are filled in too. */
  complete: boolean
}

const LIST_LENGTH = 3

/** A value that fits the JSON Schema, and is always the same for the same source. */
export function valueFor(schema: Json | undefined, source: SimulationInput, place = ''): Json {
  if (!isObject(schema)) return source.text
  const description = typeof schema.description === 'string' ? schema.description : ''
  if (schema.const !== undefined) return schema.const
  if (Array.isArray(schema.enum)) return choose(schema.enum, [description, source.system], source.input)
  const alternatives = schema.anyOf ?? schema.oneOf
  if (Array.isArray(alternatives) && !schema.properties) return valueFor(alternatives[0], source, place)

  const hash = hashOf(`${place}\n${source.input}`)
  switch (Array.isArray(schema.type) ? schema.type[0] : schema.type) {
    case 'object':
      return objectFor(schema, source, place)
    case 'array':
      return listFor(schema.items, source, place)
    case 'boolean':
      return hash % 2 === 0
    case 'integer':
      return within(schema, 1 + (hash % 5))
    case 'number':
      return within(schema, (1 + (hash % 99)) / 100)
    case 'null':
      return null
    default:
      return source.text
  }
}

export function objectFor({ properties, required }: JsonObject, source: SimulationInput, place = ''): JsonObject {
  const wanted = Object.entries(isObject(properties) ? properties : {}).filter(
    ([name]) => source.complete || (Array.isArray(required) && required.includes(name)),
  )
  return mapValues(Object.fromEntries(wanted), (schema, name) => valueFor(schema, source, `${place}.${name}`))
}

function listFor(items: Json | undefined, source: SimulationInput, place: string): Json[] {
  // Lists within lists get one member, so that a deep schema cannot multiply.
  const keywords = keywordsOf(source.input, place.includes('[') ? 1 : LIST_LENGTH)
  const members = keywords.map((text, i) => valueFor(items, { ...source, text }, `${place}[${i}]`))
  return [...new Set(members)]
}

function within({ minimum, maximum }: JsonObject, value: number): number {
  const raised = typeof minimum === 'number' ? Math.max(minimum, value) : value
  return typeof maximum === 'number' ? Math.min(maximum, raised) : raised
}
