import type { Outline } from './outline.ts'

/**
 * Where a value stands: alone in `in (…)` or `not in (…)`, as a named column, as a `limit` or `offset`, in a test for
 * equality, beside `<`, `*` and the like, or as an argument that is taken for JSON.
 */
export type ValuePlace = 'in' | 'not-in' | 'column' | 'count' | 'equality' | 'operand' | 'json' | 'other'

const OPERATORS = ['<', '>', '<=', '>=', '+', '-', '*', '/', 'between']
const EQUALITIES = ['=', '<>', '!=', '<=>', 'in']
const BEFORE_A_CONDITION = ['where', 'having', 'on', 'when', 'and', 'or', 'not', '(']
const TAKES_JSON = ['json_array', 'json_arrayagg', 'json_contains', 'json_object', 'json_objectagg', 'json_overlaps']

export function placeAt(outline: Outline, at: number): ValuePlace {
  const near = (offset: number) => outline.textAt(at + offset)
  const isBeside = (operators: string[]) => operators.includes(near(-1)) || operators.includes(near(1))
  if (near(-2) === 'in' && near(-1) === '(' && near(1) === ')') return near(-3) === 'not' ? 'not-in' : 'in'
  if (['select', ','].includes(near(-1)) && near(1) === 'as') return 'column'
  if (['limit', 'offset'].includes(near(-1)) || (near(-3) === 'limit' && near(-1) === ',')) return 'count'
  if (isBeside(OPERATORS)) return 'operand'
  if (isBeside(EQUALITIES)) return 'equality'
  if (!['(', ','].includes(near(-1)) || ![',', ')'].includes(near(1))) return 'other'
  const opening = outline.openingOf(at)
  if (TAKES_JSON.includes(outline.textAt(opening - 1))) return 'json'
  return isComparedList(outline, opening) ? 'equality' : 'other'
}

/** As in `a in (1, 2)`, `(a, b) = (1, 2)` and `(a, b) in ((1, 2), (3, 4))`. */
function isComparedList({ textAt, openingOf, closingOf }: Outline, opening: number): boolean {
  const before = textAt(opening - 1)
  if (textAt(opening + 1) === 'select') return false
  return (
    EQUALITIES.includes(before) ||
    (BEFORE_A_CONDITION.includes(before) && EQUALITIES.includes(textAt(closingOf(opening) + 1))) ||
    (['(', ','].includes(before) && textAt(openingOf(opening) - 1) === 'in')
  )
}
