import { Link } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Badge, cn, formatCount, StatusBadge } from '../../ui/index.ts'
import { doneOf, type Evaluation } from './queries.ts'

/** Passes, cases that nothing checks, failures and errors, and the rest still to run. */
export function ProgressBar({ evaluation, className }: { evaluation: Evaluation; className?: string }) {
  const { total, passed, unchecked, failed, errors } = evaluation
  const parts = { 'bg-ok': passed - unchecked, 'bg-soft': unchecked, 'bg-bad': failed, 'bg-warn': errors }
  return (
    <div
      role="progressbar"
      aria-label="Cases scored"
      aria-valuenow={doneOf(evaluation)}
      aria-valuemax={total}
      className={cn('flex h-1.5 shrink-0 overflow-hidden rounded-full bg-line', className)}
    >
      {Object.entries(parts).map(([color, count]) => (
        <div key={color} className={cn('transition-[width]', color)} style={{ width: `${(100 * count) / total}%` }} />
      ))}
    </div>
  )
}

/** "Succeeded" would read as if every case had passed. */
export function EvaluationStatus({ evaluation: { status, error, unevaluated } }: { evaluation: Evaluation }) {
  if (status === 'succeeded' && unevaluated > 0)
    return <Badge tone="warn">{formatCount(unevaluated)} not evaluated</Badge>
  if (status === 'succeeded') return <Badge>Complete</Badge>
  return error?.code === 'over-budget' ? <Badge tone="warn">Over budget</Badge> : <StatusBadge status={status} />
}

export const passedOf = ({ passed, total }: Evaluation) => `${formatCount(passed)} of ${formatCount(total)}`

type LinkProps = {
  to: Pick<Evaluation, 'agent' | 'dataset' | 'id'>
  baseline?: string
  className?: string
  children: ReactNode
}

/** A `baseline` stays the baseline even if it ran later, as the deployed revision's evaluation may have. */
export function EvaluationLink({ to: { agent, dataset, id }, baseline, className = 'link', children }: LinkProps) {
  return (
    <Link
      to="/agents/$slug/evaluations"
      params={{ slug: agent }}
      search={{ dataset, evaluation: id, baseline, keepOrder: baseline ? true : undefined }}
      className={className}
    >
      {children}
    </Link>
  )
}
