import type { Json } from '../json.ts'
import { numberInText } from '../references/compare.ts'
import { describeValue } from '../types/conform.ts'
import { invalid, shapeOfValue } from './shapes.ts'

type Rank = number | bigint | string | boolean | null

/** Texts go by the numbers that they spell only if all of them spell one, or the order would not be one order. */
function ranksOf(keys: Json[]): Rank[] {
  const known = keys.filter((key) => key !== null)
  const [first] = known
  const other = known.find((key) => shapeOfValue(key) !== shapeOfValue(first ?? key))
  if (other !== undefined) throw invalid(`${describeValue(first)} and ${describeValue(other)} have no order`)
  const spellNumbers = known.every((key) => typeof key === 'string' && numberInText(key) !== undefined)
  return keys.map((key) => (spellNumbers && typeof key === 'string' ? numberInText(key) : key) as Rank)
}

/** Compares the keys at two places, as `lt` does. `null` is the lowest. */
export function orderOf(keys: Json[]): (a: number, b: number) => number {
  const ranks = ranksOf(keys)
  return (i, j) => {
    const [a = null, b = null] = [ranks[i], ranks[j]]
    if (a === null || b === null) return Number(b === null) - Number(a === null)
    return a < b ? -1 : Number(a > b)
  }
}
