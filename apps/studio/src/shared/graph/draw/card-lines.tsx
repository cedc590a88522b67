// The rows that a card and the head of a frame have in common.
import { Repeat } from 'lucide-react'
import type { ReactNode } from 'react'
import { cn, formatCost, formatCount, formatDuration, plural } from '../../../ui/index.ts'
import type { ConditionWords } from '../../kinds/in-words.ts'
import type { SummaryRow } from '../../kinds/summary.ts'
import type { StepRun } from '../../trace/step-runs.ts'
import { NOTE_LINE, ROW } from '../model/geometry.ts'

// A shadow divides the rows, where a border would add to the heights that the geometry counts on.
export const DIVIDED = 'shadow-[inset_0_1px_var(--color-line-soft)]'

/** While a wire is being drawn, the inputs that it fits. */
export type Lit = ReadonlySet<string> | undefined

export const litClass = (lit: Lit, name: string) => lit && (lit.has(name) ? 'font-medium text-accent' : 'opacity-40')

type LineProps = SummaryRow & { start?: ReactNode; end?: ReactNode; port?: string; className?: string }

export function Line({ label, detail, unset, start, end, port, className }: LineProps) {
  return (
    <div
      data-port={port}
      className={cn('flex items-center gap-1.5 px-2.25', DIVIDED, className)}
      style={{ height: ROW }}
    >
      {start}
      <span title={label} className={cn('grow truncate', unset && 'text-soft italic')}>
        {label}
      </span>
      {detail && <span className="max-w-1/2 shrink-0 truncate text-soft">{detail}</span>}
      {end}
    </div>
  )
}

export function ConditionLine({ condition, height }: { condition: ConditionWords; height: number }) {
  return (
    <div
      title={`Runs only if ${condition.whole}`}
      className={cn('flex items-center px-2.25', DIVIDED)}
      style={{ height }}
    >
      <p className={height > ROW ? 'wrap-anywhere line-clamp-2' : 'truncate'} style={{ lineHeight: `${NOTE_LINE}px` }}>
        <span className="font-semibold text-kind-branch">if</span> {condition.short}
      </p>
    </div>
  )
}

type Progress = NonNullable<StepRun['progress']>

const progressInWords = ({ done, total }: Progress) =>
  total === null ? `round ${formatCount(done)}` : `${formatCount(done)} of ${formatCount(total)}`

export const Failures = ({ count }: { count: number }) =>
  count > 0 && <span className="shrink-0 text-bad">{formatCount(count)} failed</span>

type LoopProps = Pick<LineProps, 'port' | 'className'> & {
  loop: SummaryRow
  run?: StepRun
  /** There is room for the progress beside the loop. Otherwise it takes the loop's place. */
  isWide?: boolean
}

export function LoopLine({ loop, run, isWide, ...line }: LoopProps) {
  const { progress, exhausted } = run ?? {}
  const start = <Repeat className="size-3 shrink-0 text-soft" />
  if (!progress) return <Line {...loop} {...line} start={start} />
  const { done, failed, total } = progress
  const neverMet = exhausted && `never met in ${plural(done, 'round')}`
  const end = (
    <>
      {isWide && (
        <span className={cn('shrink-0 font-medium', neverMet ? 'text-warn' : 'text-ink')}>
          {neverMet || `${progressInWords(progress)} done`}
        </span>
      )}
      <Failures count={failed} />
    </>
  )
  return (
    <div className="relative tabular-nums">
      <Line {...(isWide ? loop : { label: neverMet || progressInWords(progress) })} {...line} start={start} end={end} />
      {total && done < total ? (
        <div className="absolute bottom-0 h-0.5 bg-accent" style={{ width: `${(100 * done) / total}%` }} />
      ) : null}
    </div>
  )
}

/** How a step's run ended, in the few words that a row has room for. */
export function runInWords(name: string, run: StepRun): SummaryRow {
  const { status, durationMs, usage, error, supplied, reused, simulated } = run
  // The node names its step already.
  if (error) return { label: error.message.replace(`Step ${name}: `, '') }
  const hasUsage = usage.inputTokens + usage.outputTokens > 0 || usage.costUsd > 0
  const cost = simulated ? 'simulated' : hasUsage ? formatCost(usage) : undefined
  const time =
    durationMs === null || status === 'skipped' || status === 'cancelled' ? status : formatDuration(durationMs)
  return { label: supplied ? 'supplied' : reused ? 'reused' : time, detail: run.allSeen ? 'nothing new' : cost }
}
