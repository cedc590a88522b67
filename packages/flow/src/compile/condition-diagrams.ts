import { canonicalText } from '../canonical-json.ts'
import type { Comparison, Condition } from '../document/conditions.ts'
import { isEqual, type Json } from '../json.ts'
import { formatReference, isPlainReference, parseText, pathsReadBy, type ReferencePath } from '../references/parse.ts'
import { mapTexts } from '../references/rewrite.ts'
import { ALWAYS, type Diagram, type Diagrams } from './decision-diagrams.ts'

/** A value that is always one of a few. `cases` has one entry for each case of the variable. */
export type FewValues = { variable: number; cases: (Json | undefined)[] }

export type ConditionContext = {
  diagrams: Diagrams
  /** The same variable for the same key. */
  variableOf(key: string): number
  /** Where the path is not skipped. */
  present(path: ReferencePath): Diagram
  /** Where a comparison may decide anything. Everywhere, if left out. */
  counts?(comparison: Comparison): Diagram
  fewValuesOf(path: ReferencePath, key: string): FewValues | undefined
  /** The nearest loop. What `item` and `index` read there, they read nowhere else. */
  loop: string
}

const READS_LOOP = new Set(['item', 'index', 'loop'])

/** Where a step's `if` holds. Comparisons that are the same, or each other's opposite, share a variable. */
export function diagramOfCondition(condition: Condition, context: ConditionContext, holds = true): Diagram {
  const { diagrams } = context
  if ('not' in condition) return diagramOfCondition(condition.not, context, !holds)
  if ('op' in condition)
    return diagrams.all([diagramOfComparison(condition, context, holds), context.counts?.(condition) ?? ALWAYS])
  const needsAll = 'all' in condition
  const parts = (needsAll ? condition.all : condition.any).map((part) => diagramOfCondition(part, context, holds))
  return needsAll === holds ? diagrams.all(parts) : diagrams.any(parts)
}

function diagramOfComparison({ left, op, right = null }: Comparison, context: ConditionContext, holds: boolean) {
  const [a, b] = [keyOf(left, context), keyOf(right, context)]
  const test = (key: string, isTrue = holds) => context.diagrams.choice(context.variableOf(key), [isTrue, !isTrue])
  const equals = (isTrue: boolean) =>
    choiceAmongFew(left, right, context, (value) => isEqual(value, right) === isTrue) ??
    choiceAmongFew(right, left, context, (value) => isEqual(value, left) === isTrue) ??
    test([a, b].sort().join(' = '), isTrue)
  const isListed = (value: Json) => Array.isArray(right) && right.some((one) => isEqual(one, value)) === holds
  switch (op) {
    case 'eq':
      return equals(holds)
    case 'ne':
      return equals(!holds)
    case 'lt':
      return test(`${a} < ${b}`)
    case 'gt':
      return test(`${b} < ${a}`)
    case 'gte':
      return test(`${a} < ${b}`, !holds)
    case 'lte':
      return test(`${b} < ${a}`, !holds)
    case 'contains':
      return test(`${a} has ${b}`)
    case 'in':
      return (Array.isArray(right) && choiceAmongFew(left, right, context, isListed)) || test(`${b} has ${a}`)
    case 'empty':
      return test(`${a} is empty`)
    case 'notEmpty':
      return test(`${a} is empty`, !holds)
  }
}

/** For a reference to one of a few values, with at most a fallback, that is compared with a constant. */
function choiceAmongFew(read: Json, constant: Json, context: ConditionContext, fits: (value: Json) => boolean) {
  const { diagrams } = context
  const lone = typeof read === 'string' ? parseText(read).lone : undefined
  const [path] = lone?.paths ?? []
  if (!lone || !path || !isPlainReference({ ...lone, fallback: undefined }) || !isConstant(constant)) return undefined
  const few = context.fewValuesOf(path, keyOf(formatReference({ paths: [path] }), context))
  if (!few) return undefined
  const { fallback } = lone
  const cases = few.cases.map((value) => value !== undefined && fits(value ?? fallback?.value ?? null))
  const chosen = diagrams.choice(few.variable, cases)
  if (!fallback) return chosen
  const present = context.present(path)
  return fits(fallback.value) ? diagrams.any([chosen, diagrams.not(present)]) : diagrams.all([chosen, present])
}

const isConstant = (value: Json) =>
  mapTexts(value, (text) => (isEqual(parseText(text).parts, text ? [text] : []) ? text : null)) === value

/** The same however the references in the operand are spaced and marked. */
function keyOf(operand: Json, { loop }: ConditionContext): string {
  const written = mapTexts(operand, (text) => {
    const { parts, lone } = parseText(text)
    return (lone ? [lone] : parts).map((part) => {
      if (typeof part === 'string') return part
      return {
        reads: formatReference(part),
        in: pathsReadBy(part).some(({ root }) => READS_LOOP.has(root)) ? loop : '',
      }
    })
  })
  return canonicalText([typeof operand, written])
}
