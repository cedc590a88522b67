import * as z from 'zod'
import { parseTime, plainText, queryFlag } from '../../platform/wire.ts'
import { route } from '../context.ts'
import { usageReportSchema } from './answers.ts'
import { USAGE_GROUPINGS, type UsageGrouping, type UsageRow, usageReport } from './report.ts'

const timeSchema = z.union([z.iso.datetime({ offset: true }), z.iso.date()], {
  error: 'Expected a time such as 2027-01-31T09:00:00Z, or a date such as 2027-01-31',
})

const querySchema = z
  .strictObject({
    by: z.enum(USAGE_GROUPINGS).default('agent'),
    from: timeSchema.optional().describe('A date is its start in UTC'),
    to: timeSchema.optional().describe('Not included, so that periods which follow each other add up'),
    agent: plainText.optional(),
    test: queryFlag.optional().describe('Only test runs and evaluations, or none of them'),
    runs: queryFlag.optional().describe('Add runs and failures, and the rows that have no model call'),
  })
  .refine(({ from, to }) => !from || !to || Date.parse(from) <= Date.parse(to), {
    path: ['to'],
    error: 'It is before from',
  })

function publicRow(row: UsageRow, by: UsageGrouping, withRuns: boolean) {
  const { startedBy, unpriced, runs, failedRuns, failedCalls, ...rest } = row
  return {
    ...(startedBy?.type === 'key' && { key: startedBy.id }),
    ...(startedBy && { startedBy: { type: startedBy.type, id: startedBy.id, name: startedBy.name } }),
    ...rest,
    ...(unpriced > 0 && { unpricedCalls: unpriced }),
    ...(withRuns && { failedCalls }),
    ...(withRuns && (by === 'agent' || by === 'key') && { runs, failedRuns }),
  }
}

export const usageRoutes = [
  route({
    method: 'GET',
    path: '/usage',
    permission: 'runs:read',
    summary: 'Add up model calls and their cost, by agent, step, model or key',
    query: querySchema,
    answers: { 200: usageReportSchema },
    async handle({ scope, query: { by, from, to, agent, test, runs = false } }) {
      const { rows, counting } = await usageReport(scope, by, { from: parseTime(from), to: parseTime(to), agent, test })
      return {
        rows: rows.filter(({ calls }) => runs || calls > 0).map((row) => publicRow(row, by, runs)),
        ...(counting && { counting }),
      }
    },
  }),
]
