import * as z from 'zod'
import { anyObjectSchema, named, timeSchema } from '../../platform/http/answers.ts'
import { failureSchema, warningSchema } from '../../runs/records/answers.ts'
import { scorerSchema } from '../datasets/scorers.ts'

const names = z.array(z.string())
const verdictSchema = z.enum(['passed', 'failed', 'error'])

export const gapSchema = z.enum(['unchecked', 'unevaluated', 'unknown-output'])

export const evaluationSchema = named(
  'Evaluation',
  z.object({
    id: z.string(),
    status: z.enum(['running', 'succeeded', 'failed', 'cancelled']),
    agent: z.string(),
    dataset: z.string(),
    revision: z.int().nullable().describe('Null for the draft'),
    proposed: z.literal(true).optional().describe("It ran the assistant's proposal in place of the draft"),
    drafts: names,
    revisions: z.record(z.string(), z.int()),
    models: z.record(z.string(), z.string()).describe('The stand-in of each model. With any, no gate counts it'),
    unusedModels: names.describe('The names in `models` that no step of the call tree uses'),
    modelComparison: z.string().optional().describe('The comparison of models that started it, whose budget it shares'),
    concurrency: z.int(),
    repeats: z.int(),
    budgetUsd: z.number().nullable(),
    allowEffects: z.boolean(),
    total: z.int(),
    passed: z.int(),
    failed: z.int(),
    errors: z.int(),
    flaky: z.int(),
    unchecked: z.int(),
    unevaluated: z.int(),
    warned: z.int(),
    uncheckedOutputs: names,
    unknownOutputs: names,
    error: z.object({ code: z.string(), message: z.string() }).nullable(),
    judged: z.boolean().describe("Some of its scores are a model's"),
    costUsd: z.number(),
    judgeUsd: z.number(),
    partial: z.boolean(),
    meanMs: z.int().nullable(),
    startedBy: z.string(),
    startedAt: timeSchema,
    endedAt: timeSchema.nullable(),
  }),
)

export const evaluationListSchema = named('EvaluationList', z.object({ evaluations: z.array(evaluationSchema) }))

const scoreSchema = named(
  'Score',
  z.object({
    type: z.enum(scorerSchema.options.map(({ shape }) => shape.type.value)),
    subject: z.string().nullable().describe('The output, step or tool that it looked at'),
    verdict: verdictSchema,
    reason: z.string().nullable(),
    judge: z.object({ model: z.string(), runId: z.string() }).optional().describe("Set for a model's opinion"),
  }),
)

const trialSchema = named(
  'Trial',
  z.object({
    verdict: verdictSchema,
    runId: z.string().nullable(),
    output: anyObjectSchema.nullable(),
    error: failureSchema.nullable(),
    scores: z.array(scoreSchema),
    warnings: z
      .array(warningSchema.extend({ span: z.int() }))
      .optional()
      .describe("The first of the run's warnings"),
    unusedInputs: names.optional().describe('Inputs of the case that this revision does not take'),
    stoodInAt: z
      .array(z.object({ agent: z.string(), step: z.string() }))
      .optional()
      .describe('The steps in which a stand-in was asked'),
    costUsd: z.number(),
    partial: z.boolean().optional().describe("Some of the run's cost is not known"),
    durationMs: z.number(),
  }),
)

export const caseResultSchema = named(
  'CaseResult',
  z.object({
    position: z.int(),
    input: anyObjectSchema,
    expected: anyObjectSchema,
    verdict: z.enum([...verdictSchema.options, 'pending']),
    gap: gapSchema.nullable(),
    trials: z.array(trialSchema),
  }),
)

export const caseResultListSchema = named('CaseResultList', z.object({ cases: z.array(caseResultSchema) }))

/**
 * In the order in which they are shown. `unevaluated` could not be evaluated in one of the two, so it is not known
 * whether it changed. `edited` is another case in each, and `unmatched` has a verdict in only one.
 */
export const CHANGES = ['regressed', 'unevaluated', 'improved', 'edited', 'failing', 'unmatched', 'passing'] as const
export type CaseChange = (typeof CHANGES)[number]

const counts = Object.fromEntries(CHANGES.map((change) => [change, z.int()])) as Record<CaseChange, z.ZodInt>
const tally = z.object({ total: z.int(), passed: z.int() })

export const comparisonSchema = named(
  'Comparison',
  z.object({
    before: evaluationSchema,
    after: evaluationSchema,
    sameScorers: z.boolean(),
    total: z.int(),
    counts: z.object(counts),
    others: z.object({ before: tally, after: tally }),
    chance: z.number(),
    significant: z.boolean(),
    cases: z.array(
      z.object({ change: z.enum(CHANGES), before: caseResultSchema.nullable(), after: caseResultSchema.nullable() }),
    ),
  }),
)
