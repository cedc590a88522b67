import { Link } from '@tanstack/react-router'
import { lacks } from '../../api/rights.ts'
import { Notice } from '../../ui/index.ts'
import { describeEnd, describeSpending, describeUnpriced, useBudget } from './budget.ts'

/** Stands above every page, from the warning on. */
export function BudgetBanner() {
  const budget = useBudget().data?.budget
  if (!budget || budget.state === 'ok') return null
  const isSpent = budget.state === 'spent'
  return (
    <aside aria-label="Budget notice" className="shrink-0 border-b">
      <Notice tone={isSpent ? 'bad' : 'warn'} className="rounded-none px-4 py-1.5">
        {isSpent
          ? `The monthly budget is spent: ${describeSpending(budget)}. Only free models are called until ${describeEnd(budget)}.`
          : `The monthly budget has reached ${describeSpending(budget)}. Model calls stop at the limit.`}{' '}
        {describeUnpriced(budget)}{' '}
        <Link to="/usage" className="font-medium underline underline-offset-2">
          {lacks('connections:manage') ? 'An admin can raise it' : 'Raise it under Usage'}
        </Link>
      </Notice>
    </aside>
  )
}
