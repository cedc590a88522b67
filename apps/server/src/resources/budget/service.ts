import { type Budget, deleteBudget, findBudget, saveBudget } from '@skein/store/budget'
import * as z from 'zod'
import { audit } from '../../access/audit/log.ts'
import { type BasedOn, refuseIfStale, versionOf } from '../../platform/stale.ts'
import { isTimeZone } from '../../platform/time-zones.ts'
import type { Scope } from '../context.ts'

export const budgetSettingsSchema = z.strictObject({
  limitUsd: z.number().positive().max(1_000_000_000),
  warnAtPercent: z.number().min(1).max(100).default(80),
  timeZone: z
    .string()
    .trim()
    .max(100)
    .refine(isTimeZone, 'There is no such time zone. Use a name such as Europe/Berlin or UTC')
    .default('UTC'),
})

/** To have none is a state like any other, which a change can be based on. */
export const versionOfBudget = (budget: Budget | null) =>
  versionOf(budget && [budget.limitUsd, budget.warnAtPercent, budget.timeZone])

/** With `null`, there is none afterwards. */
export async function setBudget(scope: Scope, budget: Budget | null, basedOn?: BasedOn) {
  await scope.db.transaction(async (db) => {
    const before = await findBudget(db)
    refuseIfStale('the budget', basedOn, versionOfBudget(before))
    if (budget) {
      await saveBudget(db, budget)
      await audit({ ...scope, db }, 'budget.changed', 'monthly', { ...budget, limitUsdBefore: before?.limitUsd })
    } else if (before) {
      await deleteBudget(db)
      await audit({ ...scope, db }, 'budget.removed', 'monthly', before)
    }
  })
  await scope.app.budgets.stored.forget(scope)
  return scope.app.budgets.view(scope)
}
