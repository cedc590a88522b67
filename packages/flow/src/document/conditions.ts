import * as z from 'zod'
import type { Json, Path } from '../json.ts'
import { templateSchema } from './primitives.ts'

export const OPERATORS = ['eq', 'ne', 'gt', 'gte', 'lt', 'lte', 'contains', 'in', 'empty', 'notEmpty'] as const
export type Operator = (typeof OPERATORS)[number]

export type Comparison = { left: Json; op: Operator; right?: Json }
export type Condition = Comparison | { all: Condition[] } | { any: Condition[] } | { not: Condition }

export function takesRight(op: Operator): boolean {
  return op !== 'empty' && op !== 'notEmpty'
}

export function isOrdering(op: Operator): boolean {
  return op === 'gt' || op === 'gte' || op === 'lt' || op === 'lte'
}

const comparisonSchema = z
  .strictObject({ left: templateSchema, op: z.enum(OPERATORS), right: templateSchema.optional() })
  .refine(({ op, right }) => !takesRight(op) || right !== undefined, {
    path: ['right'],
    error: 'This operator needs a value on the right',
  })

export const conditionSchema: z.ZodType<Condition> = z.lazy(() =>
  z.union(
    [
      comparisonSchema,
      z.strictObject({ all: z.array(conditionSchema) }),
      z.strictObject({ any: z.array(conditionSchema) }),
      z.strictObject({ not: conditionSchema }),
    ],
    {
      error:
        'A condition is written as { left: <<input.total>>, op: gt, right: 100 }, or is { all: [conditions] }, { any: [conditions] } or { not: condition }',
    },
  ),
)

/** Every comparison in a condition that stands at `path`, each with its own path. */
export function comparisonsOf(condition: Condition, path: Path): { comparison: Comparison; path: Path }[] {
  if ('all' in condition) return condition.all.flatMap((part, i) => comparisonsOf(part, [...path, 'all', i]))
  if ('any' in condition) return condition.any.flatMap((part, i) => comparisonsOf(part, [...path, 'any', i]))
  if ('not' in condition) return comparisonsOf(condition.not, [...path, 'not'])
  return [{ comparison: condition, path }]
}

export function operandPaths(condition: Condition, at: Path): Path[] {
  return comparisonsOf(condition, at).flatMap(({ path }) => [
    [...path, 'left'],
    [...path, 'right'],
  ])
}
