import { unescape as percentDecode } from 'node:querystring'
import type { Json } from '@skein/flow'

/** What a `$ref` such as `#/$defs/a~1b` points at within `root`. One to another document gives nothing. */
export function valueOfRef(root: Json, ref: string): Json | undefined {
  if (ref !== '#' && !ref.startsWith('#/')) return undefined
  let value: Json | undefined = root
  for (const part of ref.split('/').slice(1)) {
    if (typeof value !== 'object' || value === null) return undefined
    const holder = value as Record<string, Json>
    const written = part.replaceAll('~1', '/').replaceAll('~0', '~')
    const key = Object.hasOwn(holder, written) ? written : percentDecode(written)
    value = Object.hasOwn(holder, key) ? holder[key] : undefined
  }
  return value
}
