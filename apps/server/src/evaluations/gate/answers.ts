import * as z from 'zod'
import { named, timeSchema } from '../../platform/http/answers.ts'
import { caseResultSchema, evaluationSchema } from '../results/answers.ts'

export const gateRulesSchema = named(
  'Gate',
  z.object({
    dataset: z.string(),
    minPassRate: z.number().nullable(),
    noRegression: z.boolean(),
    callers: z.boolean(),
  }),
)

const overrideSchema = z.object({
  revision: z.int(),
  reason: z.string(),
  refusals: z.array(z.string()),
  by: z.string(),
  at: timeSchema,
})

export const gateStateSchema = named(
  'GateState',
  z.object({ gate: gateRulesSchema.nullable(), overrides: z.array(overrideSchema), version: z.string() }),
)

export const gateCheckSchema = named(
  'GateCheck',
  z.object({
    gate: z.string().describe('The agent whose gate asks'),
    kind: z.enum(['pass-rate', 'no-regression', 'caller']),
    required: z.boolean(),
    agent: z.string(),
    dataset: z.string(),
    status: z
      .enum(['passed', 'failed', 'inconclusive', 'missing', 'running'])
      .describe('`inconclusive` has results, which do not answer the question. Only `passed` lets a deploy through'),
    side: z.enum(['candidate', 'baseline']).nullable().describe('Whose results keep it from passing'),
    message: z.string(),
    candidate: evaluationSchema.nullable(),
    baseline: evaluationSchema.nullable(),
    cases: z.array(caseResultSchema).describe('The first of the cases at fault'),
  }),
)
