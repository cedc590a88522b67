// A filter that can multiply its input works out the size of its result first, and builds nothing past the limit.
import { isObject, type Json } from '../json.ts'
import { DEFAULT_LIMITS, limitMessage } from '../limits.ts'
import { ValueError } from '../references/value-error.ts'
import type { FilterLimits } from './definition.ts'

const BEYOND_ASCII = /[^\0-\x7f]/
const NEEDS_ESCAPE = /["\\]|[^ -\uffff]/
const SHORT_ESCAPES = new Set([...'"\\\b\f\n\r\t'].map((character) => character.charCodeAt(0)))

export function pastLimit(name: keyof FilterLimits, limits: FilterLimits): ValueError {
  return new ValueError('limit-exceeded', limitMessage('its result', name, { ...DEFAULT_LIMITS, ...limits }))
}

export function refuseLarge(bytes: number, limits: FilterLimits): void {
  if (bytes > limits.resultBytes) throw pastLimit('resultBytes', limits)
}

/** In UTF-8. */
export function textBytes(text: string): number {
  let bytes = text.length
  if (!BEYOND_ASCII.test(text)) return bytes
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i)
    if (code >= 0x80) bytes += code < 0x800 || (code >= 0xd800 && code < 0xe000) ? 1 : 2
  }
  return bytes
}

function quotedBytes(text: string): number {
  let bytes = textBytes(text) + 2
  if (!NEEDS_ESCAPE.test(text)) return bytes
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i)
    if (SHORT_ESCAPES.has(code)) bytes += 1
    else if (code < 0x20) bytes += 5
  }
  return bytes
}

/** As compact JSON. It throws as soon as the count is past the limit. */
export function jsonBytes(whole: Json, limits: FilterLimits): number {
  let bytes = 0
  const add = (value: Json) => {
    if (Array.isArray(value)) {
      bytes += Math.max(2, value.length + 1)
      for (const member of value) add(member)
    } else if (isObject(value)) {
      const entries = Object.entries(value)
      bytes += Math.max(2, 2 * entries.length + 1)
      for (const [key, member] of entries) {
        bytes += quotedBytes(key)
        add(member)
      }
    } else bytes += typeof value === 'string' ? quotedBytes(value) : String(value).length
    refuseLarge(bytes, limits)
  }
  add(whole)
  return bytes
}

/** The size of what `toText` would give. */
export function bytesAsText(value: Json, limits: FilterLimits): number {
  if (value === null) return 0
  return typeof value === 'string' ? textBytes(value) : jsonBytes(value, limits)
}

/** For a result that can be only a little larger than its input, and so may be built before it is measured. */
export function withinLimit<T extends Json>(result: T, limits: FilterLimits): T {
  refuseLarge(bytesAsText(result, limits), limits)
  return result
}
