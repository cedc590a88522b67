// What a model is told of a tool's arguments, and how they are read.
import { advice, isObject, type JsonObject, type Path, valueAt, withValueAt } from '@skein/flow'
import * as z from 'zod'
import { invalidInput, schemaError } from '../platform/errors.ts'

/** Without what goes without saying: a model reads the list of tools with each of its requests. */
function makePlain({ jsonSchema: schema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  if (schema.anyOf) {
    const others = schema.anyOf.filter(({ type }) => type !== 'null')
    delete schema.anyOf
    Object.assign(schema, { ...(others.length === 1 ? others[0] : { anyOf: others }), ...schema })
  }
  if (schema.maximum === Number.MAX_SAFE_INTEGER) delete schema.maximum
  if (schema.minimum === Number.MIN_SAFE_INTEGER) delete schema.minimum
  if (isObject(schema.additionalProperties) && Object.keys(schema.additionalProperties).length === 0)
    delete schema.additionalProperties
  delete schema.propertyNames
  // Gemini refuses a request whose tools allow about a thousand items in all, and may pass over `oneOf`.
  delete schema.maxItems
  if (schema.oneOf) schema.anyOf = schema.oneOf
  delete schema.oneOf
}

export function parametersOf(input: z.ZodObject): JsonObject {
  const { $schema, ...parameters } = z.toJSONSchema(input.strict(), {
    ...{ io: 'input', unrepresentable: 'any' },
    override: makePlain,
  })
  return parameters as JsonObject
}

/** Some models write null for all that they leave out. Below the top it stays wherever the schema gives it a meaning. */
function withoutNulls(input: z.ZodObject, given: JsonObject): JsonObject {
  const present = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null))
  return (input.safeParse(present).error?.issues ?? [])
    .map(({ path }) => path as Path)
    .filter((path) => typeof path.at(-1) === 'string' && valueAt(present, path) === null)
    .reduce((args, path) => withValueAt(args, path, undefined), present)
}

/** An unknown argument is refused: a misspelt one would else be a wish that was ignored in silence. */
export function readArguments(input: z.ZodObject, given: unknown): Record<string, unknown> {
  const args = isObject(given) ? withoutNulls(input, given) : (given ?? {})
  const known = Object.keys(input.shape)
  const unknown = isObject(args) ? Object.keys(args).filter((name) => !known.includes(name)) : []
  if (unknown.length > 0) {
    const all = `The arguments are ${known.join(', ')}`
    throw invalidInput(unknown.map((field) => ({ field, message: `Unknown argument.${advice(field, known, all)}` })))
  }
  const { data, error } = input.safeParse(args)
  if (error) throw schemaError(error)
  return data
}
