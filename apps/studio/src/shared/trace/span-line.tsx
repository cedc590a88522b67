import { ChevronRight } from 'lucide-react'
import { memo } from 'react'
import {
  Badge,
  cn,
  formatCost,
  formatCount,
  formatDateTime,
  formatDuration,
  formatTokens,
  StatusIcon,
} from '../../ui/index.ts'
import { ASSISTANT, agentLabel } from '../agents/built-in.ts'
import { type IconKind, KindIcon, kindColor } from '../kinds/kind-icon.tsx'
import { formatRevision, hasUsage } from '../values/usage.ts'
import { barOf, type SpanLine, type Timeline } from './lines.ts'
import type { SpanRow } from './types.ts'

export const INDENT = 18

export const iconOf = (row: SpanRow, run?: SpanRow): IconKind => (run ? 'run' : (row.kind ?? row.type))

export const nameOf = ({ type, name }: SpanRow) => (type === 'run' ? agentLabel(name) : name)

export const describeRun = ({ name, revision }: SpanRow) =>
  revision === undefined ? name : `${name} ${formatRevision(revision)}`

type Props = Timeline & {
  line: SpanLine
  /** A few words of a member's item. */
  item: string | undefined
  selected: boolean
  /** Off the critical path, while that is shown. */
  faded: boolean
  critical: boolean
}

/** The cells of one line: what it is, its bar, and its figures. */
export const SpanCells = memo(function SpanCells({ line, item, selected, faded, critical, start, end }: Props) {
  const { row, run, expanded } = line
  const icon = iconOf(row, run)
  const bar = barOf(row, { start, end })
  const ran = row.status !== 'skipped'
  const used = hasUsage(row.usage)
  return (
    <>
      <span
        className="flex min-w-0 items-center gap-1.5 overflow-hidden mr-2"
        style={{ paddingLeft: line.depth * INDENT }}
      >
        {expanded === undefined ? (
          <span className="w-4 shrink-0" />
        ) : (
          <span data-toggle className="grid h-6 w-4 shrink-0 place-items-center rounded text-soft hover:text-ink">
            <ChevronRight className={cn('size-3! transition-transform', expanded && 'rotate-90')} strokeWidth={2.5} />
          </span>
        )}
        <KindIcon kind={icon} size="sm" className={cn(!ran && 'opacity-55')} />
        <span
          title={line.label}
          className={cn(
            'max-w-3/4 shrink-0 truncate',
            (selected || line.depth === 0) && 'font-semibold',
            !ran && 'text-soft',
          )}
        >
          {line.label}
        </span>
        {item && (
          <span title={item} className="min-w-6 shrink-1000 truncate text-body">
            {item}
          </span>
        )}
        {ran && (row.status !== 'succeeded' || row.warnings > 0) && (
          <StatusIcon status={row.status} warnings={row.warnings} className="size-3!" />
        )}
        <Marks line={line} />
        {critical && <span className="sr-only">on the critical path</span>}
      </span>
      <span className="relative h-2.25">
        {ran && (
          <span
            className={cn(
              'absolute inset-y-0 min-w-0.75 rounded-[3px]',
              faded ? 'opacity-15' : critical ? 'opacity-100' : 'opacity-75',
              row.status === 'running' && 'motion-safe:animate-pulse',
            )}
            style={{
              left: `${bar.left}%`,
              width: `${bar.width}%`,
              background: BAR_COLORS[row.status] ?? kindColor(icon),
            }}
          />
        )}
      </span>
      <span className="text-right text-soft tabular-nums">
        {ran && formatDuration((row.endedAt ?? end) - row.startedAt)}
      </span>
      <span className="@max-2xl:hidden text-right text-soft tabular-nums">{used && formatTokens(row.usage)}</span>
      <span className="@max-lg:hidden text-right text-soft tabular-nums">{used && formatCost(row.usage)}</span>
    </>
  )
})

const BAR_COLORS: Partial<Record<SpanRow['status'], string>> = {
  failed: 'var(--color-bad)',
  cancelled: 'var(--color-line-strong)',
  waiting: 'var(--color-warn)',
}

function Marks({ line }: { line: SpanLine }) {
  const { row, run } = line
  const { progress, suspension } = row
  return (
    <>
      {row.type === 'run' && row.revision !== undefined && row.name !== ASSISTANT && (
        <Badge>{formatRevision(row.revision)}</Badge>
      )}
      {run && <Badge>{describeRun(run)}</Badge>}
      {row.arm && <span className="shrink-0 text-soft">→ {row.arm}</span>}
      {suspension && suspension.type !== 'approval' && (
        <span className="truncate text-soft">
          {suspension.event === null ? `until ${formatDateTime(suspension.until ?? 0)}` : `for ${suspension.event}`}
        </span>
      )}
      {progress && (
        <Badge>
          {formatCount(progress.done)}
          {progress.total !== null && ` of ${formatCount(progress.total)}`}
        </Badge>
      )}
      {progress && progress.failed > 0 && <Badge tone="bad">{formatCount(progress.failed)} failed</Badge>}
      {row.exhausted && <Badge tone="warn">condition never met</Badge>}
      {row.allSeen && <Badge>nothing new</Badge>}
      {line.try !== null && <Badge>try {line.try}</Badge>}
      {row.retries > 0 && <Badge tone="warn">{row.retries + 1} tries</Badge>}
      {row.status === 'skipped' && <Badge title={row.skipped ?? undefined}>skipped</Badge>}
      {row.reused && <Badge tone="ok">reused</Badge>}
      {row.supplied && <Badge tone="accent">supplied</Badge>}
      {row.fallback && <Badge tone="warn">{`${row.fallback} for ${row.name}`}</Badge>}
      {row.type === 'model' &&
        !row.fallback &&
        (row.simulated ? <Badge tone="warn">simulated</Badge> : <Badge>{row.name}</Badge>)}
      {row.standsInFor && <Badge tone="accent">{`in place of ${row.standsInFor}`}</Badge>}
      {row.error && !line.expanded && (
        <span title={row.error.message} className="truncate text-bad">
          {row.error.code}
        </span>
      )}
    </>
  )
}
