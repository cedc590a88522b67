import * as z from 'zod'
import { router } from '../../access/api/procedure.ts'
import { basedOnSchema } from '../../platform/stale.ts'
import { procedure } from '../context.ts'
import { chooseModel } from './choose.ts'
import { comparedStepsView } from './compared-steps.ts'
import { comparisonResults } from './results.ts'
import * as comparisons from './service.ts'

const viewing = procedure('runs:read')
const running = procedure('drafts:test')

const agent = z.object({ slug: z.string() })
const dataset = agent.extend({ name: z.string() })
const comparison = agent.extend({ id: z.string() })
const request = comparisons.comparisonRequestSchema

export const modelComparisonsRouter = router({
  choices: running
    .input(agent.extend({ drafts: request.shape.drafts }))
    .query(({ ctx, input }) => comparisons.comparisonChoices(ctx.scope, input.slug, input.drafts)),
  start: running
    .input(request.extend({ ...dataset.shape, basedOn: basedOnSchema }))
    .mutation(({ ctx, input: { slug, name, basedOn, ...asked } }) =>
      comparisons.startComparison(ctx.scope, { slug, name }, asked, basedOn),
    ),
  cancel: running.input(comparison).mutation(({ ctx, input }) => comparisons.cancelComparison(ctx.scope, input)),

  list: viewing.input(dataset).query(({ ctx, input }) => comparisons.listComparisons(ctx.scope, input)),
  get: viewing
    .input(comparison)
    .query(async ({ ctx, input }) =>
      comparisons.comparisonView(ctx.scope, await comparisons.findComparison(ctx.scope, input)),
    ),
  results: viewing.input(comparison).query(({ ctx, input }) => comparisonResults(ctx.scope, input)),
  steps: procedure('agents:read')
    .input(comparison)
    .query(({ ctx, input }) => comparedStepsView(ctx.scope, input)),

  choose: procedure('drafts:write')
    .input(comparison.extend({ model: z.string() }))
    .mutation(({ ctx, input }) => chooseModel(ctx.scope, input, input.model)),
})
