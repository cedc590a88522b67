import {
  type Comparison,
  type Condition,
  type Field,
  fieldOfType,
  isOrdering,
  type Json,
  numberInText,
  type Operator,
  type Type,
  takesRight,
} from '@skein/flow'

export const blankComparison = (): Comparison => ({ left: '', op: 'eq', right: '' })

/** `none` is the negation of `any`, and `notAll` that of `all`. */
export type Mode = 'all' | 'any' | 'none' | 'notAll'

/** Any condition but a comparison, seen as a list of parts. `at(i)` is the path from the condition to a part. */
export type ConditionGroup = { mode: Mode; parts: Condition[]; at(index: number): (string | number)[] }

export function groupOf(condition: Exclude<Condition, Comparison>): ConditionGroup {
  if ('all' in condition) return { mode: 'all', parts: condition.all, at: (i) => ['all', i] }
  if ('any' in condition) return { mode: 'any', parts: condition.any, at: (i) => ['any', i] }
  const { not } = condition
  if ('any' in not) return { mode: 'none', parts: not.any, at: (i) => ['not', 'any', i] }
  if ('all' in not) return { mode: 'notAll', parts: not.all, at: (i) => ['not', 'all', i] }
  return { mode: 'none', parts: [not], at: () => ['not'] }
}

export function conditionOf(mode: Mode, parts: Condition[]): Condition {
  if (mode === 'all') return { all: parts }
  if (mode === 'any') return { any: parts }
  return { not: conditionOf(mode === 'none' ? 'any' : 'all', parts) }
}

/** A group left with one part is that part, unless it negates it. */
export function withoutPart({ mode, parts }: ConditionGroup, index: number): Condition {
  const left = parts.toSpliced(index, 1)
  const [only = blankComparison()] = left
  return left.length === 0 || (left.length === 1 && (mode === 'all' || mode === 'any')) ? only : conditionOf(mode, left)
}

/** What was typed as text under another operator is read again as a number, once it is to be ordered. */
export function rightSideUnder(op: Operator, right: Json): Json | undefined {
  if (!takesRight(op)) return undefined
  return (isOrdering(op) && typeof right === 'string' ? numberInText(right) : undefined) ?? right
}

/** Comparing converts nothing, so the type on the left decides whether a 5 typed on the right is a number or text. */
export function rightSideOf(left: Type | undefined, op: Operator): Field {
  if (op === 'in') return { type: 'array' }
  // An amount stays a number beside a text field, so that the problem goes once that field's type is mended.
  if (isOrdering(op) && left?.type === 'string') return { type: 'any' }
  const compared = op === 'contains' && left?.type === 'array' ? left.items : left
  if (!compared) return { type: 'any' }
  const { type } = fieldOfType(compared)
  return { type: type === 'integer' ? 'number' : type, ...(compared.enum && { enum: compared.enum }) }
}
