import { createHash } from 'node:crypto'

export const MARK = '[simulated]'

const LONGEST_READ = 20_000
// In scripts without spaces each character counts as a word.
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu
const COMMON = new Set(
  `a about all an and any are as at be been but by can could did do does for from had has have how i if in into is it its
  me my no not of on or our please s simulated so t that the their them then there these they this to us was we were what
  when where which who why will with would you your`.split(/\s+/),
)

export const hashOf = (text: string) => createHash('sha256').update(text).digest().readUInt32BE()

export function wordsOf(text: string): string[] {
  return (text.slice(0, LONGEST_READ).toLowerCase().match(WORD) ?? []).filter((word) => !COMMON.has(word))
}

/** Crude, but "charged" meets "charges" and "billing" meets "bill". */
export const stemsOf = (text: string) =>
  wordsOf(text).map((word) => word.replace(/(?<=...)(ing|ed|es|e|(?<!s)s)$/, '').slice(0, 6))

/** The most frequent words, and among equals the longest. */
export function keywordsOf(text: string, count: number): string[] {
  const counts = new Map<string, number>()
  for (const word of wordsOf(text)) counts.set(word, (counts.get(word) ?? 0) + 1)
  return [...counts]
    .sort(([a, timesA], [b, timesB]) => timesB - timesA || b.length - a.length)
    .slice(0, count)
    .map(([word]) => word)
}

/** The start of a text on one line, without the marks of earlier simulated answers. */
export function excerptOf(text: string, length = 280): string {
  const characters = [...text.slice(0, LONGEST_READ).replaceAll(MARK, '').replace(/\s+/g, ' ').trim()]
  return characters.slice(0, length).join('') + (characters.length > length ? '…' : '')
}
