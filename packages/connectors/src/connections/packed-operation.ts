import { deflateRawSync, inflateRawSync } from 'node:zlib'
import { parseJson, stringifyJson } from '@skein/flow'
import type { StoredOperation } from './definition.ts'

/** Types are spelled out in full for each operation, and shrink to about a tenth. */
export const packOperation = (stored: StoredOperation): Uint8Array => deflateRawSync(stringifyJson(stored))

/** `size` is that of its text, for a cache. */
export function unpackOperation(packed: Uint8Array): { stored: StoredOperation; size: number } {
  const text = inflateRawSync(packed).toString()
  return { stored: parseJson(text) as StoredOperation, size: text.length }
}
