import { useState } from 'react'
import { lacks } from '../../api/rights.ts'
import { Badge, Button, cn, QueryState } from '../../ui/index.ts'
import { type Budget, describeEnd, describeSpending, describeUnpriced, useBudget } from './budget.ts'
import { BudgetDialog, RemoveBudgetDialog } from './budget-dialog.tsx'

const BAR_COLORS = { ok: 'bg-accent', warning: 'bg-warn', spent: 'bg-bad' }

export function BudgetCard() {
  const query = useBudget()
  const [open, setOpen] = useState<'edit' | 'remove'>()
  const close = () => setOpen(undefined)
  const disabled = lacks('connections:manage')
  return (
    <section aria-label="Monthly budget" className="flex flex-col gap-2 rounded-lg border bg-panel px-4 py-3">
      <QueryState query={query}>
        {({ budget, version }) => (
          <>
            <div className="flex flex-wrap items-center gap-2">
              <h2 className="font-semibold">Monthly budget</h2>
              {budget ? (
                <span className="tabular-nums">{describeSpending(budget)}</span>
              ) : (
                <span className="text-soft">None, so nothing limits what a month's model calls cost.</span>
              )}
              {budget?.state === 'warning' && <Badge tone="warn">Past the warning</Badge>}
              {budget?.state === 'spent' && <Badge tone="bad">Spent</Badge>}
              <Button size="sm" className="ml-auto" disabled={disabled} onClick={() => setOpen('edit')}>
                {budget ? 'Change' : 'Set a budget'}
              </Button>
              {budget && (
                <Button size="sm" disabled={disabled} onClick={() => setOpen('remove')}>
                  Remove
                </Button>
              )}
            </div>
            {budget && <Progress budget={budget} />}
            {open === 'edit' && <BudgetDialog budget={budget} version={version} onClose={close} />}
            {open === 'remove' && <RemoveBudgetDialog version={version} onClose={close} />}
          </>
        )}
      </QueryState>
    </section>
  )
}

function Progress({ budget }: { budget: Budget }) {
  const { spentUsd, limitUsd, warnAtPercent, state } = budget
  return (
    <>
      <div aria-hidden className="relative h-2 overflow-hidden rounded-full bg-muted">
        <div
          className={cn('h-full', BAR_COLORS[state])}
          style={{ width: `${Math.min(1, spentUsd / limitUsd) * 100}%` }}
        />
        <div className="absolute inset-y-0 w-0.5 bg-ink/40" style={{ left: `${warnAtPercent}%` }} />
      </div>
      <p className="text-soft">
        It warns at {warnAtPercent}%, and starts over on {describeEnd(budget)}. Tests and evaluations count.{' '}
        <span className={cn(budget.unpricedCalls > 0 && 'text-warn')}>
          {describeUnpriced(budget) || 'Calls of unknown price cannot be counted.'}
        </span>
      </p>
    </>
  )
}
