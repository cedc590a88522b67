import { isEqual, isObject, type Json, own, type Path, stringifyJson } from '@skein/flow'
import { diffWordsWithSpace } from 'diff'

/** `undefined` on the side that has nothing at `path`. */
export type DifferenceAtPath = { path: Path; a: Json | undefined; b: Json | undefined }
export type DiffSegment = { text: string; differs: boolean }

const LONG_VALUE = 40
/** Characters that are kept beside a difference, and at each end of a long one. */
const CONTEXT = 40
const CHANGE_ENDS = 100

export const isLong = (value: Json) => stringifyJson(value).length > LONG_VALUE

/** The innermost places at which two values differ. */
export function differencesOf(a: Json | undefined, b: Json | undefined, path: Path = []): DifferenceAtPath[] {
  if (Array.isArray(a) && Array.isArray(b)) {
    return (a.length > b.length ? a : b).flatMap((_, at) => differencesOf(a[at], b[at], [...path, at]))
  }
  if (isObject(a) && isObject(b)) {
    return Object.keys({ ...a, ...b }).flatMap((key) => differencesOf(own(a, key), own(b, key), [...path, key]))
  }
  return isEqual(a, b) ? [] : [{ path, a, b }]
}

/** For texts too unlike to compare word by word: all between their common start and their common end differs. */
function byEnds(a: string, b: string) {
  const shorter = Math.min(a.length, b.length)
  let [start, end] = [0, 0]
  while (start < shorter && a[start] === b[start]) start++
  while (end < shorter - start && a.at(-1 - end) === b.at(-1 - end)) end++
  return [
    { value: a.slice(0, start), added: false, removed: false },
    { value: a.slice(start, a.length - end), added: false, removed: true },
    { value: b.slice(start, b.length - end), added: true, removed: false },
    { value: a.slice(a.length - end), added: false, removed: false },
  ].filter(({ value }) => value !== '')
}

function shortened(text: string, head: number, tail: number): string {
  if (text.length <= head + tail + CONTEXT) return text
  return `${text.slice(0, head)}…${text.slice(text.length - tail)}`.toWellFormed()
}

/** Each text in pieces, word by word. Long stretches are shortened in a way that keeps what is near a difference. */
export function piecesOf(a: string, b: string): [DiffSegment[], DiffSegment[]] {
  const parts = diffWordsWithSpace(a, b, { maxEditLength: 60 }) ?? byEnds(a, b)
  const sides: [DiffSegment[], DiffSegment[]] = [[], []]
  for (const [at, { value, added, removed }] of parts.entries()) {
    const differs = added || removed
    const isLast = at === parts.length - 1
    const text = differs
      ? shortened(value, CHANGE_ENDS, CHANGE_ENDS)
      : shortened(value, at === 0 ? 0 : CONTEXT, isLast ? 0 : CONTEXT)
    if (!added) sides[0].push({ text, differs })
    if (!removed) sides[1].push({ text, differs })
  }
  return sides
}
