import { isFileValue, type Json } from '@skein/flow'

/** How much of a run's input and result a search of runs looks at. */
const SEARCHED_LENGTH = 1000

/** The first of a value's texts and numbers, as one line with no control characters. */
export function firstWordsOf(value: Json, length = SEARCHED_LENGTH): string {
  let line = ''
  const add = (part: Json): boolean => {
    if (part === null) return false
    if (isFileValue(part)) return add(part.name)
    if (typeof part === 'object') return (Array.isArray(part) ? part : Object.values(part)).some(add)
    line += `${String(part).slice(0, length)} `
    return line.length > length
  }
  add(value)
  return line
    .slice(0, length)
    .replace(/[\p{Cc}\p{Cs}\s]+/gu, ' ')
    .trim()
}
