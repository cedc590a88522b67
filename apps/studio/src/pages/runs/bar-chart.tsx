import { useState } from 'react'
import { cn } from '../../ui/index.ts'

export type Series<Bucket> = {
  label: string
  /** A background class. Each series is drawn over the one before, so the larger comes first. */
  color: string
  valueOf(bucket: Bucket): number | null
  /** The figure in words, for a bucket or for the total. */
  describe(bucket: Bucket): string
}

type Props<Bucket> = {
  title: string
  total: Bucket
  buckets: readonly (Bucket & { label: string })[]
  series: readonly Series<Bucket>[]
}

/** The figures above the bars are the totals, or those of the bar under the pointer. */
export function BarChart<Bucket>({ title, total, buckets, series }: Props<Bucket>) {
  const [pointed, setPointed] = useState<number>()
  const shown = buckets[pointed ?? -1]
  const top = Math.max(...buckets.flatMap((bucket) => series.map((each) => each.valueOf(bucket) ?? 0))) || 1
  return (
    <figure aria-label={title} className="card flex flex-col gap-2 p-4">
      <figcaption className="flex justify-between gap-2">
        <span className="font-medium">{title}</span>
        <span className="text-soft text-xs">{shown?.label}</span>
      </figcaption>
      <dl className="flex gap-6 tabular-nums">
        {series.map(({ label, color, describe }) => (
          <div key={label}>
            <dt className="flex items-center gap-1.5 text-soft text-xs">
              <span className={cn('size-2 rounded-xs', color)} />
              {label}
            </dt>
            <dd className="font-semibold text-xl">{describe(shown ?? total)}</dd>
          </div>
        ))}
      </dl>
      <ol className="flex h-24 border-b" onPointerLeave={() => setPointed(undefined)}>
        {[...buckets.entries()].map(([index, bucket]) => (
          <li
            key={index}
            onPointerEnter={() => setPointed(index)}
            className="relative flex-1 rounded-t-sm hover:bg-hover"
          >
            <span className="sr-only">
              {bucket.label}: {series.map(({ label, describe }) => `${label} ${describe(bucket)}`).join(', ')}
            </span>
            {series.map((each) => {
              const value = each.valueOf(bucket) ?? 0
              const bar = cn('absolute inset-x-[14%] bottom-0 min-h-0.5 rounded-t-[3px]', each.color)
              return (
                value > 0 && <span key={each.label} className={bar} style={{ height: `${(value / top) * 100}%` }} />
              )
            })}
          </li>
        ))}
      </ol>
      <div aria-hidden className="-mt-1 flex justify-between text-soft text-xs">
        <span>{buckets[0]?.label}</span>
        <span>{buckets.at(-1)?.label}</span>
      </div>
    </figure>
  )
}
