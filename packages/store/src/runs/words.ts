import { firstWordsOf, type ModelUse } from '@skein/engine'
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

/** A step and its model as one word. With only one of them, it is the part that every such word holds. */
export function modelUseWord({ step, model }: Partial<ModelUse>): string {
  return `${step === undefined ? '' : `<${wordsOf(step)}`}|${model === undefined ? '' : `${wordsOf(model)}>`}`
}

export const storedModelUses = (uses: readonly ModelUse[]) => uses.map(modelUseWord).join('') || null
