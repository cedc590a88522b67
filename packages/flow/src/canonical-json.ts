import { isObject } from './json.ts'
import { stringifyJson } from './json-text.ts'

function withSortedKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withSortedKeys)
  if (!isObject(value)) return value
  const keys = Object.keys(value).sort()
  return Object.fromEntries(keys.map((key) => [key, withSortedKeys(value[key])]))
}

/** The same for values that differ only in the order of their keys. Stored hashes depend on this exact text. */
export const canonicalText = (value: unknown) => stringifyJson(withSortedKeys(value))
