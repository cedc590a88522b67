import { type Field, type Fields, isRequired } from '../document/fields.ts'
import { type JsonObject, mapValues } from '../json.ts'
import { FILE_FIELDS, type Type } from './type.ts'

/** Declared fields as JSON Schema, for a model's tools and replies, MCP and OpenAPI. A file is given by its id. */
export function fieldsToJsonSchema(fields: Fields): JsonObject {
  return {
    type: 'object',
    properties: mapValues(fields, fieldToJsonSchema),
    required: Object.entries(fields).flatMap(([name, field]) => (isRequired(field) ? [name] : [])),
    additionalProperties: false,
  }
}

const FILE_BY_ID = fieldsToJsonSchema({ id: { type: 'string', description: 'Of a file, to send its content' } })

function fieldToJsonSchema(field: Field): JsonObject {
  const description = field.type === 'file' ? `${field.description ?? 'A file'} (its id)` : field.description
  return {
    ...(field.orFile
      ? { anyOf: [{ type: 'string' }, FILE_BY_ID] }
      : field.type !== 'any' && { type: field.type === 'file' ? 'string' : field.type }),
    ...(field.type === 'array' && { items: field.items ? fieldToJsonSchema(field.items) : {} }),
    ...(field.fields && fieldsToJsonSchema(field.fields)),
    ...(field.open && { additionalProperties: true }),
    ...(field.enum && { enum: field.enum }),
    ...(field.default !== undefined && { default: field.default }),
    ...(description && { description }),
  }
}

/** An inferred type as JSON Schema. Its `enum` is left out: a constant output may change without breaking a caller. */
export function typeToJsonSchema(type: Type): JsonObject {
  if (type.type === 'any') return {}
  const name = type.type === 'file' ? 'object' : type.type
  const fields = type.type === 'file' ? FILE_FIELDS : type.fields
  return {
    type: type.nullable && name !== 'null' ? [name, 'null'] : name,
    ...(type.items && { items: typeToJsonSchema(type.items) }),
    ...(fields && { properties: mapValues(fields, typeToJsonSchema), required: type.mixed ? [] : Object.keys(fields) }),
    ...(type.description && { description: type.description }),
  }
}
