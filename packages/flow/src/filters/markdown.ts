import { type Json, toText } from '../json.ts'
import type { FilterLimits } from './definition.ts'
import { bytesAsText, refuseLarge, withinLimit } from './size.ts'

/**
 * An invisible word joiner, which mail and Slack drop. Markdown takes the `**` around a text for bold only if it touches
 * a letter or the like, and trims spaces. So this stands at each end of an escaped text that is no letter or digit.
 */
export const MARKDOWN_EDGE = '\u2060'

const SPECIAL = /\r\n|[!-/:-@[-`{-~\n-\r\x85\u2028\u2029\u2060]/g
const BEGINS_WITH_WORD = /^[\p{L}\p{N}]/u
const ENDS_WITH_WORD = /[\p{L}\p{M}\p{N}]$/u

function escapeOne(special: string): string {
  // After a backslash, the first would still escape a cell's `|`, and the second would still end a span of code.
  if (special === '\\' || special === '`' || special === MARKDOWN_EDGE) return `&#${special.charCodeAt(0)};`
  // A real line break would end a heading or a row.
  return /[!-~]/.test(special) ? `\\${special}` : '&#10;'
}

export function escapeMarkdown(value: Json, _: [], limits: FilterLimits): string {
  let bytes = bytesAsText(value, limits)
  const text = toText(value)
  const escaped = text.replace(SPECIAL, (special) => {
    const written = escapeOne(special)
    bytes += written.length - special.length
    refuseLarge(bytes, limits)
    return written
  })
  const start = BEGINS_WITH_WORD.test(text) ? '' : MARKDOWN_EDGE
  const end = ENDS_WITH_WORD.test(text.slice(-2)) ? '' : MARKDOWN_EDGE
  return withinLimit(start + escaped + end, limits)
}
