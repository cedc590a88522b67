import * as z from 'zod'
import { named } from '../../platform/http/answers.ts'
import { starterSchema } from '../records/answers.ts'

const withRuns = (meaning: string) => z.int().optional().describe(`With runs=true: ${meaning}`)

const usageRowSchema = named(
  'UsageRow',
  z.object({
    agent: z.string().optional(),
    step: z.string().optional(),
    model: z.string().optional(),
    key: z.string().optional().describe("The API key's id"),
    startedBy: starterSchema.optional(),
    calls: z.int().describe('Model calls that a provider answered, or began to'),
    inputTokens: z.int(),
    outputTokens: z.int(),
    costUsd: z.number(),
    unpricedCalls: z.int().optional().describe('Calls whose cost is not known, so that costUsd is too low'),
    runs: withRuns('the runs that ended, by agent or key'),
    failedRuns: withRuns('those of them that failed'),
    failedCalls: withRuns('the model calls that failed'),
  }),
)

export const usageReportSchema = named(
  'UsageReport',
  z.object({
    rows: z.array(usageRowSchema).describe('The dearest first'),
    counting: z.literal(true).optional().describe('Runs from before an upgrade are still being counted'),
  }),
)
