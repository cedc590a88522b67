import { type Comparison, type Condition, type Operator, takesRight } from '../document/conditions.ts'
import type { Json } from '../json.ts'
import { stringifyJson } from '../json-text.ts'
import { formatReference, parseText } from '../references/parse.ts'

export const OPERATOR_LABELS: Record<Operator, string> = {
  eq: 'is',
  ne: 'is not',
  gt: 'is above',
  gte: 'is at least',
  lt: 'is below',
  lte: 'is at most',
  contains: 'contains',
  in: 'is one of',
  empty: 'is empty',
  notEmpty: 'is not empty',
}

/** A reference without its marks, and any other value as JSON. */
export function operandInWords(operand: Json): string {
  const lone = typeof operand === 'string' ? parseText(operand).lone : undefined
  return lone ? formatReference(lone).slice(2, -2) : stringifyJson(operand)
}

function comparisonInWords({ left, op, right = null }: Comparison): string {
  return [operandInWords(left), OPERATOR_LABELS[op], ...(takesRight(op) ? [operandInWords(right)] : [])].join(' ')
}

/** Such as `error.get.status is 404 or input.tags is empty`. */
export function conditionInWords(condition: Condition, isPart = false): string {
  if ('op' in condition) return comparisonInWords(condition)
  if ('not' in condition) return `not (${conditionInWords(condition.not)})`
  const [parts, word, ofNone] =
    'all' in condition ? [condition.all, ' and ', 'always'] : [condition.any, ' or ', 'never']
  const words = parts.map((part) => conditionInWords(part, true)).join(word) || ofNone
  return isPart && parts.length > 1 ? `(${words})` : words
}
