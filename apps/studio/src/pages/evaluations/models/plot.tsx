import { useLayoutEffect, useRef, useState } from 'react'
import { formatRate } from '../../../shared/evaluations/queries.ts'
import { cn, formatCost } from '../../../ui/index.ts'
import { ModelMark } from './model-mark.tsx'
import { layOutPlot, POINT_ROOM } from './plot-layout.ts'
import { isComplete, knownCostOf, type ModelRow } from './types.ts'

type Point = ModelRow & { rate: NonNullable<ModelRow['rate']> }

/** The most that a letter of a name takes. */
const LETTER_WIDTH = 7

function useWidth() {
  const ref = useRef<HTMLDivElement>(null)
  const [width, setWidth] = useState(0)
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0))
    if (ref.current) observer.observe(ref.current)
    return () => observer.disconnect()
  }, [])
  return [ref, width] as const
}

/** The rates from a round one below the lowest interval up to 100%. */
function rateTicksOf(points: readonly Point[]): number[] {
  const span = 100 * (1 - Math.min(...points.map(({ rate }) => rate.low)))
  const step = [1, 2, 5, 10, 20].find((one) => span / one <= 5) ?? 20
  const steps = Math.ceil(span / step)
  return Array.from({ length: steps + 1 }, (_, at) => 1 - ((steps - at) * step) / 100)
}

function describe(point: Point): string {
  const { passed, cases, low, high } = point.rate
  const costUsd = knownCostOf(point)
  const cost = costUsd === null ? 'cost not known' : `${formatCost({ costUsd })} for 1,000 runs`
  return `${point.model}: ${formatRate(passed / cases)}, likely ${formatRate(low)} to ${formatRate(high)}, ${cost}`
}

export function Plot({ rows }: { rows: readonly ModelRow[] }) {
  const points = rows.filter((row): row is Point => row.rate !== null)
  return points.length > 0 && <PlotOfPoints points={points} />
}

function PlotOfPoints({ points }: { points: readonly Point[] }) {
  const [area, width] = useWidth()
  const { xs, ticks, breaks, isLogarithmic, isSpread } = layOutPlot(points.map(knownCostOf), width)
  const rates = rateTicksOf(points)
  const [floor = 0] = rates
  const heightOf = (rate: number) => `${(100 * (rate - floor)) / (1 - floor)}%`
  const present = points.find(({ isPresent }) => isPresent)?.rate
  /** A name stands beside its point where it reaches no other. The legend has them all. */
  const hasRoomForName = ({ model }: Point, x: number) =>
    [...xs, ...breaks, width].every((other) => other <= x || other - x > model.length * LETTER_WIDTH + POINT_ROOM)
  const notes = [
    'Higher and further left is better. Each line is the range in which the true pass rate likely lies (95%).',
    present && 'The dashed line is the present model.',
    !points.every(isComplete) && 'A hollow point lacks cases.',
    isSpread && 'Models that cost nearly the same are set side by side.',
  ]
  return (
    <figure aria-label="Pass rate against cost" className="card flex flex-col gap-3 p-4">
      <figcaption className="font-medium">Pass rate against cost</figcaption>
      <div ref={area} className="relative mt-2 mb-5 ml-10 h-60 text-soft text-xs tabular-nums">
        <div aria-hidden>
          {rates.map((rate) => (
            <div key={rate} className="absolute inset-x-0 border-t" style={{ bottom: heightOf(rate) }}>
              <span className="absolute right-full mr-2 -translate-y-1/2">{formatRate(rate)}</span>
            </div>
          ))}
          {breaks.map((x) => (
            <div key={x} className="absolute inset-y-0 border-line-strong border-l" style={{ left: x }} />
          ))}
          {ticks.map(({ x, label }) => (
            <span key={label} className="absolute top-full mt-3 -translate-x-1/2 whitespace-nowrap" style={{ left: x }}>
              {label}
            </span>
          ))}
          {present && (
            <div
              className="absolute inset-x-0 border-soft border-t border-dashed"
              style={{ bottom: heightOf(present.passed / present.cases) }}
            />
          )}
        </div>
        <ul>
          {points.map((point, at) => {
            const { passed, cases, low, high } = point.rate
            const x = xs[at] ?? 0
            const color = point.isPresent ? 'border-ink/50 before:bg-ink/50' : 'border-accent/60 before:bg-accent/60'
            return (
              <li
                key={point.model}
                title={describe(point)}
                className="absolute inset-y-0 w-5 -translate-x-1/2"
                style={{ left: x }}
              >
                <span className="sr-only">{describe(point)}</span>
                <span
                  className={cn(
                    'absolute inset-x-1.25 border-y-2 before:absolute before:inset-x-1 before:inset-y-0',
                    color,
                  )}
                  style={{ bottom: heightOf(low), top: `calc(100% - ${heightOf(high)})` }}
                />
                <span
                  aria-hidden
                  className="absolute flex translate-y-1/2 items-center gap-1"
                  style={{ bottom: heightOf(passed / cases) }}
                >
                  <ModelMark row={point} />
                  {hasRoomForName(point, x) && (
                    <span className="whitespace-nowrap bg-panel px-0.5 text-body">{point.model}</span>
                  )}
                </span>
              </li>
            )
          })}
        </ul>
      </div>
      <p className="ml-10 text-center text-soft text-xs">
        Cost for 1,000 runs{isLogarithmic && ', on a logarithmic scale'}
      </p>
      <ul aria-hidden className="flex flex-wrap gap-x-4 gap-y-1.5">
        {points.map((point) => (
          <li key={point.model} className="wrap-anywhere flex items-center gap-1.5">
            <ModelMark row={point} />
            {point.model}
            {(point.isPresent || point.simulated) && (
              <span className="text-soft">
                ({[point.isPresent && 'present', point.simulated && 'made-up answers'].filter(Boolean).join(', ')})
              </span>
            )}
          </li>
        ))}
      </ul>
      <p className="text-soft text-xs">{notes.filter(Boolean).join(' ')}</p>
    </figure>
  )
}
