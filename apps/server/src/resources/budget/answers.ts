import * as z from 'zod'
import { named, timeSchema } from '../../platform/http/answers.ts'

const budgetSchema = named(
  'Budget',
  z.object({
    limitUsd: z.number(),
    warnAtPercent: z.number(),
    timeZone: z.string(),
    month: z.string().describe('The present month in that zone, such as 2027-01'),
    endsAt: timeSchema,
    spentUsd: z.number().describe('Leaves out what the unpricedCalls cost'),
    unpricedCalls: z.int().describe("This month's calls whose cost is not known, and so cannot be counted"),
    state: z.enum(['ok', 'warning', 'spent']),
  }),
)

export type BudgetView = z.infer<typeof budgetSchema>

export const budgetStatusSchema = named('BudgetStatus', z.object({ budget: budgetSchema.nullable() }))
