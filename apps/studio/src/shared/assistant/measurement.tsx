import type { RouterOutputs } from '../../api/trpc.ts'
import { cn, formatCost, formatCount } from '../../ui/index.ts'
import { EvaluationLink } from '../evaluations/progress.tsx'
import { formatRate } from '../evaluations/queries.ts'

type Measured = NonNullable<NonNullable<RouterOutputs['assistant']['proposal']>['measurement']>
type Cases = Measured['shown']

function changeInWords({ before, fixed, broke, chance, significant }: Cases): string | undefined {
  if (before === null) return undefined
  if (fixed + broke === 0) return 'None fixed, none broken.'
  const odds = chance < 0.001 ? 'p < 0.001' : `p = ${chance.toFixed(3)}`
  const sureness = significant ? 'Chance alone would seldom give this' : 'Too few to tell from chance'
  return `${formatCount(fixed)} fixed, ${formatCount(broke)} broken. ${sureness} (sign test, ${odds}).`
}

/** Green is for a gain that is checked, sure, and about the proposal as it is. */
function toneOf({ fixed, broke, significant, before, after }: Cases, isStale: boolean) {
  if (isStale) return 'text-soft'
  if (broke > fixed || after < (before ?? 0)) return 'text-bad'
  return significant && 'text-ok'
}

function Rates({ label, cases, isStale }: { label: string; cases: Cases; isStale: boolean }) {
  const { total, before, after, unchecked } = cases
  const rate = (passed: number) => formatRate(passed / total)
  const passes = `${before === null ? '' : `${formatCount(before)} → `}${formatCount(after)} of ${formatCount(total)} pass`
  return (
    <div className="px-3 py-2">
      <dt className="text-soft text-xs">{label}</dt>
      {unchecked === total ? (
        <dd className="text-soft">{total === 0 ? 'None was run' : 'Nothing checks these cases'}</dd>
      ) : (
        <>
          <dd className="flex flex-wrap items-baseline justify-between gap-x-2 tabular-nums">
            <span className="text-lg">
              {before !== null && <span className="text-soft">{rate(before)} → </span>}
              <span className={cn('font-semibold', toneOf(cases, isStale))}>{rate(after)}</span>
            </span>
            <span className="text-soft text-xs">{passes}</span>
          </dd>
          <dd className="text-soft text-xs">{changeInWords(cases)}</dd>
        </>
      )}
    </div>
  )
}

/** A proposal's pass rate before and after. The held-back cases come first, since they say the most. */
export function Measurement({ measurement }: { measurement: Measured }) {
  const { agent, dataset, status, progress, shown, heldBack, evaluations, costUsd, isStale, limits } = measurement
  const isDone = status === 'done'
  return (
    <section aria-label="Pass rate" className="flex flex-col gap-2">
      <h3 className="wrap-anywhere font-medium">Pass rate on {dataset}</h3>
      {!isDone && (
        <p role="status" className="text-soft">
          Measuring: {formatCount(progress.done)} of {formatCount(progress.total)} runs are scored.
        </p>
      )}
      {isDone && evaluations.after && (
        <dl className="card divide-y">
          {heldBack && <Rates label="Cases that the assistant was not shown" cases={heldBack} isStale={isStale} />}
          <Rates label="Cases that it could see" cases={shown} isStale={isStale} />
        </dl>
      )}
      {isDone && limits.length > 0 && (
        <ul aria-label="Limits" className="wrap-anywhere flex list-disc flex-col gap-1 pl-4 text-body text-xs">
          {limits.map((limit) => (
            <li key={limit}>{limit}</li>
          ))}
        </ul>
      )}
      {evaluations.after && (
        <p className="flex flex-wrap justify-between gap-x-2 text-xs">
          <EvaluationLink to={{ agent, dataset, id: evaluations.after }} baseline={evaluations.before ?? undefined}>
            See each case
          </EvaluationLink>
          {costUsd > 0 && <span className="text-soft">Of the cost, {formatCost({ costUsd })} was for measuring</span>}
        </p>
      )}
    </section>
  )
}
