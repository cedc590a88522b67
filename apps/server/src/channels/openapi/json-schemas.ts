import { isObject, type Json, type JsonObject, mapValues } from '@skein/flow'
import * as z from 'zod'
import { components, type NamedSchema } from '../../platform/http/answers.ts'

const uriOf = (id: string) => `#/components/schemas/${id}`

/** As `input`, an object stays open to further members, so that a client still works when an answer gains one. */
const OPTIONS = {
  io: 'input',
  unrepresentable: 'any',
  // zod spells out what `integer` and `date-time` already say.
  override({ jsonSchema }) {
    if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum
    if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum
    if (jsonSchema.format === 'date-time') delete jsonSchema.pattern
  },
} satisfies Parameters<typeof z.toJSONSchema>[1]

const embedded = ({ $schema, $id, ...schema }: z.core.JSONSchema.BaseSchema) => schema as JsonObject

export const jsonSchemaOf = (schema: z.ZodType) => embedded(z.toJSONSchema(schema, OPTIONS))

export const referenceTo = (schema: NamedSchema) => ({ $ref: uriOf(components.get(schema)?.id ?? '') })

export const componentSchemas = () =>
  mapValues(z.toJSONSchema(components, { ...OPTIONS, uri: uriOf }).schemas, embedded)

/** Generators take an object with no declared fields for one that can have none, unless it says otherwise. */
export function withOpenObjects(schema: Json): Json {
  if (!isObject(schema)) return schema
  const { type, items, properties } = schema
  if (items) return { ...schema, items: withOpenObjects(items) }
  if (isObject(properties)) return { ...schema, properties: mapValues(properties, withOpenObjects) }
  return [type].flat().includes('object') ? { ...schema, additionalProperties: true } : schema
}
