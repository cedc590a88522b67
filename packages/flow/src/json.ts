import { stringifyJson } from './json-text.ts'

/** A `bigint` is a whole number that a double would round. Read and write these with `parseJson` and `stringifyJson`. */
export type Json = null | boolean | number | bigint | string | Json[] | JsonObject
export type JsonObject = { [key: string]: Json }

/** Keys and indexes leading into a document or a value. */
export type Path = readonly (string | number)[]

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function isNumber(value: unknown): value is number | bigint {
  return typeof value === 'number' || typeof value === 'bigint'
}

/** Reads an own key only, so that names such as `constructor` are ordinary names. */
export function own<T>(record: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined
}

export function mapValues<T, U>(record: Readonly<Record<string, T>>, map: (value: T, key: string) => U) {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]))
}

/** Strings as they are, `null` as nothing, the rest as compact JSON. */
export function toText(value: Json): string {
  if (value === null) return ''
  return typeof value === 'string' ? value : stringifyJson(value)
}

/** Deep equality with no conversion. The order of keys does not matter. */
export function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true
  // `1e20` is a double until it has been stored, and a bigint after.
  if (isNumber(a) && isNumber(b)) return String(a) === String(b)
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => isEqual(item, b[i]))
  if (!isObject(a) || !isObject(b)) return false
  const keys = Object.keys(a)
  return keys.length === Object.keys(b).length && keys.every((key) => isEqual(a[key], own(b, key)))
}

/** Never descends past `levels`, so it is safe on input of any depth. */
export function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false
  return levels === 0 || Object.values(value).some((member) => nestsDeeperThan(member, levels - 1))
}

export function valueAt(root: unknown, path: Path): Json | undefined {
  let value = root as Json | undefined
  for (const key of path) {
    if (Array.isArray(value)) value = typeof key === 'number' ? value[key] : undefined
    else value = isObject(value) ? own(value, String(key)) : undefined
  }
  return value
}

/** A copy with `value` at `path`, sharing all that did not change. `undefined` removes the key or member. */
export function withValueAt<T>(root: T, path: Path, value: unknown): T {
  const [key, ...rest] = path
  if (key === undefined) return value as T
  const next = withValueAt(valueAt(root, [key]), rest, value)
  if (typeof key === 'number') {
    const list: unknown[] = Array.isArray(root) ? root : []
    return (next === undefined ? list.toSpliced(key, 1) : list.toSpliced(key, 1, next)) as T
  }
  const copy: Record<string, unknown> = { ...(isObject(root) && root), [key]: next }
  if (next === undefined) delete copy[key]
  return copy as T
}

/** `['input', 'rows', 0]` reads `input.rows[0]`. */
export function formatPath(path: Path): string {
  return path.map((key, i) => (typeof key === 'number' ? `[${key}]` : i === 0 ? key : `.${key}`)).join('')
}
