import * as z from 'zod'
import { router } from '../../access/api/procedure.ts'
import { basedOnSchema } from '../../platform/stale.ts'
import { procedure } from '../context.ts'
import { budgetSettingsSchema, setBudget, versionOfBudget } from './service.ts'

export const budgetRouter = router({
  get: procedure('runs:read').query(async ({ ctx }) => {
    const budget = await ctx.scope.app.budgets.view(ctx.scope)
    return { budget, version: versionOfBudget(budget) }
  }),
  set: procedure('connections:manage')
    .input(z.object({ budget: budgetSettingsSchema.nullable(), basedOn: basedOnSchema }))
    .mutation(({ ctx, input }) => setBudget(ctx.scope, input.budget, input.basedOn)),
})
