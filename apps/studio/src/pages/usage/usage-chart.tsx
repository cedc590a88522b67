import { Link } from '@tanstack/react-router'
import { useState } from 'react'
import { cn } from '../../ui/index.ts'
import { colorOfRow, type Figures, MEASURES, type Measure, type MeasureName, type Report } from './measures.ts'
import { type Bucket, runsSearchOf } from './periods.ts'

type Props = {
  report: Report
  buckets: readonly Bucket[]
  measures: Record<MeasureName, Measure>
  shown: MeasureName
  onShow(measure: MeasureName): void
  /** The page's filters, as the Runs page takes them. */
  runsSearch: object
}

function sumOf(parts: readonly Figures[], like: Figures): Figures {
  const sums = Object.keys(like).map((key) => [key, parts.reduce((sum, part) => sum + part[key as keyof Figures], 0)])
  return Object.fromEntries(sums)
}

/** The others lie on top. */
const inStackOrder = (a: { row: number }, b: { row: number }) => (a.row < 0 ? 1 : b.row < 0 ? -1 : a.row - b.row)

/** The figures above the bars are the totals, or those of the bar under the pointer. A bar leads to its runs. */
export function UsageChart({ report, buckets, measures, shown, onShow, runsSearch }: Props) {
  const [pointed, setPointed] = useState<number>()
  const bars = buckets.map((bucket, at) => {
    const parts = report.parts.filter((part) => part.bucket === at).sort(inStackOrder)
    return { ...bucket, parts, total: sumOf(parts, report.total) }
  })
  const { label, amountOf, describe } = measures[shown]
  const top = Math.max(...bars.map(({ total }) => amountOf(total))) || 1
  const bar = bars[pointed ?? -1]
  return (
    <figure aria-label={`${label} over time`} className="card flex flex-col gap-3 p-4">
      <div className="flex flex-wrap items-start gap-1">
        {MEASURES.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === shown}
            onClick={() => onShow(name)}
            className="min-w-24 rounded-md px-3 py-1.5 text-left hover:bg-hover aria-pressed:bg-tint max-md:min-w-0 max-md:px-2 md:min-w-32"
          >
            <span className="block text-soft text-xs">{measures[name].label} </span>
            <span className="font-semibold text-xl tabular-nums">
              {measures[name].describe(bar?.total ?? report.total)}
            </span>
          </button>
        ))}
        <span className="ml-auto text-soft text-xs">{bar?.label}</span>
      </div>
      <ol className="flex h-40 border-b" onPointerLeave={() => setPointed(undefined)}>
        {bars.map((each, at) => (
          <li key={each.from} onPointerEnter={() => setPointed(at)} className="flex-1 rounded-t-sm hover:bg-hover">
            <Link
              to="/runs"
              search={{ ...runsSearch, ...runsSearchOf(each) }}
              tabIndex={-1}
              className="mx-auto flex h-full w-[72%] max-w-16 flex-col-reverse"
            >
              <span className="sr-only">
                {each.label}: {describe(each.total)}
              </span>
              {each.parts
                .filter((part) => amountOf(part) > 0)
                .map((part) => (
                  <span
                    key={part.row}
                    className={cn('min-h-px opacity-80 last:rounded-t-[3px]', colorOfRow(part.row))}
                    style={{ height: `${(amountOf(part) / top) * 100}%` }}
                  />
                ))}
            </Link>
          </li>
        ))}
      </ol>
      <div aria-hidden className="-mt-2 flex justify-between text-soft text-xs">
        <span>{buckets[0]?.label}</span>
        {buckets.length > 1 && <span>{buckets.at(-1)?.label}</span>}
      </div>
    </figure>
  )
}
