// JSON Schema as Skein's types. What cannot be typed is `any`, and no schema is refused.
import type { Fields, Json, Type } from '@skein/flow'
import { fieldsOfMembers, membersOf, typeOfShape } from './expand.ts'
import { SchemaReader } from './reader.ts'

export { plainText } from './plain-text.ts'

/** The properties of an object's schema, as an operation's input. A `$ref` points within `schema`. */
export function fieldsOfSchema(schema: Json): Fields {
  const shape = new SchemaReader(schema).shapeOf(schema)
  return fieldsOfMembers(membersOf({ ...shape, properties: shape.properties ?? new Map() }))
}

/** A schema as the type of a result. A `$ref` points within `schema`. */
export const typeOfSchema = (schema: Json): Type => typeOfShape(new SchemaReader(schema).shapeOf(schema))
