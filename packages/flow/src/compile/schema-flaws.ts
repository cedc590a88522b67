// What a schema refuses, in words that lead to the right form.
import * as z from 'zod'
import { fieldSchema, fieldsSchema } from '../document/fields.ts'
import { isObject, own, type Path, valueAt } from '../json.ts'
import { issueInWords } from '../wording/schema-issues.ts'
import { adviceOnKey, meantAmong } from './other-formats.ts'
import type { Problem } from './problem.ts'

export type Flaw = Pick<Problem, 'message' | 'unknownKey' | 'fix'> & { path: Path }

type Schema = z.core.$ZodType

const FIELDS_FORM = 'Give each field by its name, as in { title: { type: string }, tags: { type: array } }'

/** What the value must fit. Of a union, that is the object with which it shares its kind, or else the most keys. */
function unwrap(schema: Schema | undefined, value: unknown): Schema | undefined {
  if (schema instanceof z.ZodOptional) return unwrap(schema.unwrap(), value)
  // Its `unwrap` would make a new schema each time.
  if (schema instanceof z.ZodLazy) return unwrap(schema._zod.innerType, value)
  if (!(schema instanceof z.ZodUnion)) return schema
  const likeness = ({ shape }: z.ZodObject) =>
    shape.kind
      ? Number(z.safeParse(shape.kind, valueAt(value, ['kind'])).success)
      : Object.keys(shape).filter((key) => valueAt(value, [key]) !== undefined).length
  const objects = schema.options.filter((one) => one instanceof z.ZodObject)
  return objects.filter(likeness).sort((a, b) => likeness(b) - likeness(a))[0] ?? schema
}

function schemaAt(outer: Schema | undefined, value: unknown, [key, ...rest]: Path): Schema | undefined {
  const schema = unwrap(outer, value)
  if (key === undefined) return schema
  const next = (inner: Schema | undefined) => schemaAt(inner, valueAt(value, [key]), rest)
  if (schema instanceof z.ZodObject) return next(own<Schema>(schema.shape, String(key)))
  if (schema instanceof z.ZodArray) return next(schema.element)
  return schema instanceof z.ZodRecord ? next(schema.valueType) : undefined
}

/** `{ attempts, backoffMs? }` */
const outlineOf = ({ shape }: z.ZodObject) =>
  `{ ${Object.keys(shape)
    .map((key) => (shape[key] instanceof z.ZodOptional ? `${key}?` : key))
    .join(', ')} }`

/** An example of what the place takes, where its type alone says too little. */
function formOf(schema: Schema | undefined, value: unknown): string | undefined {
  if (schema === fieldsSchema) return FIELDS_FORM
  if (schema === unwrap(fieldSchema, value)) return 'A field is written as { type: string }'
  if (schema instanceof z.ZodObject) return `Write ${outlineOf(schema)}`
  if (schema instanceof z.ZodRecord) return 'Give each by its name, as in { name: value }'
  if (schema instanceof z.ZodDiscriminatedUnion) return 'Write { kind, … }'
  if (schema instanceof z.ZodArray && schema.element instanceof z.ZodObject)
    return `Each member is ${outlineOf(schema.element)}`
  return undefined
}

function unknownKey(key: string, holder: unknown, schema: Schema | undefined, isNested: boolean): string {
  // YAML makes a key with no value of whatever follows a comma.
  if (valueAt(holder, [key]) === null) return ' If it is the rest of a value with a comma, put that value in quotes.'
  if (!(schema instanceof z.ZodObject)) return ''
  const free = Object.keys(schema.shape).filter((one) => valueAt(holder, [one]) === undefined)
  const meant = meantAmong(key, free)
  if (meant) return ` Did you mean ${meant}?`
  const advice = adviceOnKey(key) ?? (isNested ? `This takes ${outlineOf(schema)}.` : undefined)
  return advice ? ` ${advice}` : ''
}

function choicesOf(issue: z.core.$ZodIssue): string[] {
  if (issue.code === 'invalid_value') return issue.values.map(String)
  return 'options' in issue && Array.isArray(issue.options) ? issue.options.map(String) : []
}

export function flawsOf(schema: z.ZodObject, value: unknown): Flaw[] {
  /** The fields around this path, if they are written as JSON Schema. */
  function jsonSchemaAround(path: Path): Path | undefined {
    return path
      .map((_, length) => path.slice(0, length))
      .find(
        (at) =>
          valueAt(value, [...at, 'type']) === 'object' &&
          isObject(valueAt(value, [...at, 'properties'])) &&
          schemaAt(schema, value, at) === fieldsSchema,
      )
  }

  function refusal(issue: z.core.$ZodIssue, path: Path): Flaw {
    const [given, key] = [valueAt(value, path), String(path.at(-1))]
    if (given === undefined && issue.code !== 'custom') {
      const choices = choicesOf(issue)
      const form = choices.length > 1 ? `: one of ${choices.join(', ')}` : `. Write ${key}: ${choices[0]}`
      return { path, message: `${key} is required${choices.length > 0 ? form : ''}` }
    }
    const message = issueInWords(issue)
    const meant = typeof given === 'string' && meantAmong(given, choicesOf(issue))
    if (meant && meant !== given) return { path, message: `${message}. Did you mean ${meant}?`, fix: { text: meant } }
    if (issue.code !== 'invalid_type') return { path, message }
    const form =
      key === 'required' && Array.isArray(given)
        ? 'Every field is required unless it has required: false'
        : key === 'steps'
          ? 'Each step begins with - name:'
          : formOf(schemaAt(schema, value, path), given)
    return { path, message: form ? `${message}. ${form}` : message }
  }

  function convert(issue: z.core.$ZodIssue, at: Path): Flaw[] {
    const path = [...at, ...(issue.path as Path)]
    const around = jsonSchemaAround(path)
    if (around) return [{ path: around, message: `This is not JSON Schema. ${FIELDS_FORM}` }]
    if (issue.code === 'unrecognized_keys') {
      const [holder, shape] = [valueAt(value, path), schemaAt(schema, value, path)]
      return issue.keys.map((key) => ({
        path: [...path, key],
        message: `Unknown key ${key}.${unknownKey(key, holder, shape, path.length > 0)}`,
        unknownKey: true,
      }))
    }
    const inner =
      issue.code === 'invalid_key'
        ? issue.issues
        : issue.code === 'invalid_union'
          ? intendedBranch(issue.errors)
          : undefined
    return inner ? inner.flatMap((part) => convert(part, path)) : [refusal(issue, path)]
  }

  const flaws = schema.safeParse(value).error?.issues.flatMap((issue) => convert(issue, [])) ?? []
  return [...new Map(flaws.map((flaw) => [JSON.stringify([flaw.path, flaw.message]), flaw])).values()]
}

/** The one choice of a union whose outline fits, so that the message can name the very setting. */
function intendedBranch(branches: z.core.$ZodIssue[][]): z.core.$ZodIssue[] | undefined {
  const [only, ...others] = branches.filter((issues) => issues.every((issue) => issue.path.length > 0))
  return others.length === 0 ? only : undefined
}
