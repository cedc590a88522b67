import { type Field, type Fields, isRequired } from '../document/fields.ts'
import { formatPath, isEqual, isObject, type Json, type JsonObject, own, type Path } from '../json.ts'
import { stringifyJson } from '../json-text.ts'
import { didYouMean } from '../nearest.ts'

export type Misfit = { field: string; message: string }

export type ConformOptions = {
  /** What becomes of a top-level key that is not declared. Deeper ones are always dropped. */
  unknownKeys: 'refuse' | 'drop'
  /** For a service, which has defaults of its own: what has no value is left out, and an open object keeps its keys. */
  asGiven?: boolean
  /** With `asGiven`, every object below the top is open. A description may be older than its service. */
  keepsDeepKeys?: boolean
  /** Sees each `file` value, an id or an object with one, and gives what to keep in its place. */
  file?: (id: string, given: Json) => Json | undefined
}

const MAX_MISFITS = 100

/** Checks a value against declared fields and fills in defaults. Nothing is converted. */
export function conform(
  value: unknown,
  fields: Fields,
  options: ConformOptions,
): { value: JsonObject; misfits: Misfit[] } {
  const misfits: Misfit[] = []
  const refuse = (path: Path, message: string) => {
    if (misfits.length < MAX_MISFITS) misfits.push({ field: formatPath(path), message })
    return null
  }

  function object(given: JsonObject, declared: Fields, path: Path, isOpen = false): JsonObject {
    const result: JsonObject = isOpen ? { ...given } : {}
    for (const [name, field] of Object.entries(declared)) {
      const written = own(given, name)
      const value = member(written, field, [...path, name])
      if (options.asGiven && value === null && !(written === null && field.nullable)) delete result[name]
      else result[name] = value
    }
    return result
  }

  function member(given: Json | undefined, field: Field, path: Path): Json {
    const name = () => formatPath(path)
    if (given === undefined || given === null) {
      if (!isRequired(field)) return field.default == null ? null : member(field.default, field, path)
      if (given === null && field.type === 'any') return null
      return refuse(path, `${name()} is required${given === null ? ' and cannot be null' : ''}`)
    }
    if (field.orEmpty && given === '') return given
    if (field.orOne && !Array.isArray(given)) return member([given], field, path)
    if (field.orFile && isObject(given)) return file(given, path)
    if (!hasType(given, field.type)) {
      const found = isFileValue(given) ? 'a file' : describeValue(given)
      return refuse(path, `${name()} must be ${article(field.type)}, not ${found}`)
    }
    if (field.enum && !field.enum.some((choice) => isEqual(choice, given))) {
      return refuse(path, `${name()} must be one of ${listChoices(field.enum)}, not ${describeValue(given)}`)
    }
    if (field.type === 'file') return file(given, path)
    const { items, fields: nested } = field
    if (items && Array.isArray(given)) return given.map((item, i) => member(item, items, [...path, i]))
    return nested && isObject(given) ? object(given, nested, path, field.open || options.keepsDeepKeys) : given
  }

  function file(given: Json, path: Path): Json {
    const id = isObject(given) ? given.id : given
    const found =
      options.file && typeof id === 'string' ? options.file(id, given) : isFileValue(given) ? given : undefined
    return found ?? refuse(path, `${formatPath(path)} must be an uploaded file, not ${describeValue(given)}`)
  }

  if (!isObject(value)) {
    refuse([], `Expected an object, not ${describeValue(value as Json)}`)
    return { value: {}, misfits }
  }
  const result = object(value, fields, [])
  if (options.unknownKeys === 'refuse') {
    const unknown = Object.keys(value).filter((key) => !Object.hasOwn(fields, key))
    for (const key of unknown.slice(0, MAX_MISFITS))
      refuse([key], `${key} is not expected.${didYouMean(key, Object.keys(fields))}`)
  }
  return { value: result, misfits }
}

/** Checks values from outside, which name a file by its id. A first pass finds the ids, and `findFile` looks each up once. */
export async function conformWithFiles(
  value: unknown,
  fields: Fields,
  { findFile, ...options }: Omit<ConformOptions, 'file'> & { findFile(id: string): Promise<Json | undefined> },
): Promise<ReturnType<typeof conform>> {
  const files = new Map<string, Json | undefined>()
  const file = (id: string) => {
    if (!files.has(id)) files.set(id, undefined)
    return files.get(id)
  }
  const first = conform(value, fields, { ...options, file })
  let unknown = 0
  for (const id of files.keys()) {
    const found = await findFile(id)
    files.set(id, found)
    // No more are reported, so a long list of wrong ids is refused quickly.
    if (found === undefined && ++unknown === MAX_MISFITS) break
  }
  return files.size > 0 ? conform(value, fields, { ...options, file }) : first
}

export function isFileValue(value: unknown): value is { id: string; name: string; mediaType: string; size: number } {
  if (!isObject(value)) return false
  const { id, name, mediaType, size } = value
  return typeof id === 'string' && typeof name === 'string' && typeof mediaType === 'string' && typeof size === 'number'
}

function hasType(value: Json, type: Field['type']): boolean {
  switch (type) {
    case 'string':
    case 'boolean':
      return typeof value === type
    case 'number':
      return typeof value === 'bigint' || Number.isFinite(value)
    case 'integer':
      return typeof value === 'bigint' || Number.isInteger(value)
    case 'array':
      return Array.isArray(value)
    case 'object':
      return isObject(value)
    case 'file':
    case 'any':
      return true
  }
}

export const article = (noun: string) => `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`
export const listChoices = (choices: Json[]) => choices.map((choice) => stringifyJson(choice)).join(', ')

export function describeValue(value: Json | undefined): string {
  if (Array.isArray(value)) return 'a list'
  if (isObject(value)) return 'an object'
  if (typeof value === 'string')
    return `the text ${JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value)}`
  return value === undefined ? 'nothing' : String(value)
}
