import { passedOf } from '../../../shared/evaluations/progress.tsx'
import { doneOf, type Evaluation, formatRate } from '../../../shared/evaluations/queries.ts'
import { formatCost, formatCount, formatDuration, plural } from '../../../ui/index.ts'

type Figure = { label: string; of(evaluation: Evaluation): string; note(evaluation: Evaluation): string }

const FIGURES: Figure[] = [
  {
    label: 'Pass rate',
    of: (one) => (doneOf(one) === one.unchecked + one.unevaluated ? '—' : formatRate(one.passed / doneOf(one))),
    note: (one) =>
      (doneOf(one) === one.total
        ? `${passedOf(one)} cases pass`
        : `${formatCount(doneOf(one))} of ${plural(one.total, 'case')} scored`) +
      (one.unchecked > 0 ? `, ${formatCount(one.unchecked)} not checked` : ''),
  },
  {
    label: 'Not passing',
    of: ({ failed, errors }) => formatCount(failed + errors),
    note: ({ failed, errors, flaky, repeats }) =>
      `${formatCount(failed)} failed, ${plural(errors, 'error')}${repeats > 1 ? `, ${formatCount(flaky)} flaky` : ''}`,
  },
  {
    label: 'Cost',
    of: formatCost,
    note: ({ judged, judgeUsd, budgetUsd }) =>
      (judged ? `and ${formatCost({ costUsd: judgeUsd })} for judges` : 'of all runs') +
      (budgetUsd === null ? '' : `, with a budget of $${budgetUsd}`),
  },
  { label: 'Time', of: ({ meanMs }) => (meanMs === null ? '—' : formatDuration(meanMs)), note: () => 'mean of a run' },
]

export function Figures({ before, after }: { before?: Evaluation; after: Evaluation }) {
  return (
    <dl className="card grid grid-cols-2 tabular-nums md:grid-cols-4 md:divide-x">
      {FIGURES.map(({ label, of, note }) => (
        <div key={label} className="px-4 py-3">
          <dt className="text-soft text-xs">{label}</dt>
          <dd className="font-semibold text-lg">
            {before && <span className="font-normal text-soft">{of(before)} → </span>}
            {of(after)}
          </dd>
          <dd className="text-soft text-xs">{note(after)}</dd>
        </div>
      ))}
    </dl>
  )
}
