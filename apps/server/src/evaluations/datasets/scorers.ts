import { didYouMean, own } from '@skein/flow'
import * as z from 'zod'
import type { Org } from '../../agents/context.ts'
import { invalidInput } from '../../platform/errors.ts'
import { type Shape, shapeOf } from './shape.ts'

const field = z.string().min(1, 'Choose an output')
const ignoreCase = z.boolean().optional()
const text = (missing: string) => z.string().max(100_000).regex(/\S/, missing)

export const scorerSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('equal'), field, ignoreCase }),
  z.strictObject({ type: z.literal('contains'), field, ignoreCase }),
  /** Without `pattern`, the case's expected value is the pattern. */
  z.strictObject({ type: z.literal('pattern'), field, ignoreCase, pattern: z.string().min(1).optional() }),
  z.strictObject({ type: z.literal('number'), field, tolerance: z.number().min(0) }),
  z.strictObject({ type: z.literal('subset'), field }),
  z.strictObject({ type: z.literal('code'), field, source: text('Write the code') }),
  z.strictObject({ type: z.literal('judge'), field, model: z.string().max(200), rubric: text('Write a rubric') }),
  z.strictObject({ type: z.literal('time'), maxMs: z.number().positive() }),
  z.strictObject({ type: z.literal('cost'), maxUsd: z.number().min(0) }),
  z.strictObject({ type: z.literal('called'), name: text('Name a step or a tool'), called: z.boolean() }),
])

export const MAX_SCORERS = 100
export const scorersSchema = z.array(scorerSchema).max(MAX_SCORERS)

export type Scorer = z.infer<typeof scorerSchema>
export type ScorerOf<Type> = Extract<Scorer, { type: Type }>

export async function checkScorers(org: Org, slug: string, scorers: readonly Scorer[]): Promise<void> {
  await checkScorersAgainst(org, await shapeOf(org, slug), scorers)
}

export async function checkScorersAgainst(org: Org, { outputs }: Shape, scorers: readonly Scorer[]): Promise<void> {
  const faults: { field: string; message: string }[] = []
  for (const [index, scorer] of scorers.entries()) {
    const refuse = (key: string, message: string) => faults.push({ field: `scorers[${index}].${key}`, message })
    if ('field' in scorer && !own(outputs, scorer.field)) {
      refuse('field', `The agent has no output ${scorer.field}.${didYouMean(scorer.field, Object.keys(outputs))}`)
    }
    if (scorer.type === 'judge' && !(await org.app.models.configOf(org, scorer.model))) {
      refuse('model', `There is no model ${scorer.model}`)
    }
    if (scorer.type === 'pattern' && scorer.pattern) {
      try {
        new RegExp(scorer.pattern)
      } catch (error) {
        refuse('pattern', (error as Error).message)
      }
    }
  }
  if (faults.length > 0) throw invalidInput(faults)
}
