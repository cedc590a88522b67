import { firstWordsOf } from '@skein/engine'
import type { Json } from '@skein/flow'

const EXCERPT_LENGTH = 160
const WIDE: Record<string, string> = { '%': '％', _: '＿', '\\': '＼' }

export const excerptOf = (value: Json) => firstWordsOf(value, EXCERPT_LENGTH)

/**
 * Folds stored text and a query alike, so that LIKE ignores case in every script and dialect. LIKE's own marks become
 * their wide forms, which NFKC leaves nowhere else.
 */
export function wordsOf(value: Json): string {
  return firstWordsOf(value)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[%_\\]/g, (mark) => WIDE[mark] ?? mark)
}
