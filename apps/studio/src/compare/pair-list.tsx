import { isEqual, isObject, type Path, valueAt } from '@skein/flow'
import { skipToken, useInfiniteQuery, useQuery } from '@tanstack/react-query'
import { ChevronRight } from 'lucide-react'
import { useState } from 'react'
import { type Outputs, trpc } from '../api/trpc.ts'
import { MoreButton } from '../runs/more-button.tsx'
import { FailureNotice } from '../trace/detail/outcome.tsx'
import { SpanValue } from '../trace/detail/span-value.tsx'
import { describeRun, INDENT, iconOf } from '../trace/span-line.tsx'
import type { SpanDetail } from '../trace/types.ts'
import { Badge, cn, KindIcon, QueryState, StatusIcon } from '../ui/index.ts'
import { describeWork, durationOf } from '../values/usage.ts'

type Pair = Outputs['compare']['children']['items'][number]
type Side = { runId: string; span: number | null }
type Sides = { a: Side; b: Side }

export const COLUMNS = 'grid grid-cols-[minmax(0,3fr)_minmax(0,4fr)_minmax(0,4fr)]'

export function PairList({ a, b, depth }: Sides & { depth: number }) {
  const query = useInfiniteQuery(
    trpc.compare.children.infiniteQueryOptions({ a, b }, { getNextPageParam: (page) => page.nextCursor }),
  )
  return (
    <div className="flex flex-col">
      <QueryState query={query}>
        {({ pages }) =>
          pages.flatMap((page) => page.items).map((pair) => <PairRow key={pair.key} {...{ pair, a, b, depth }} />)
        }
      </QueryState>
      <MoreButton query={query} />
    </div>
  )
}

function verdictOf({ differs, a }: Pair): string {
  if (differs.includes('presence')) return a ? 'only left' : 'only right'
  if (differs.includes('status')) return 'status differs'
  return differs.length === 2 ? 'both differ' : differs.length === 1 ? `${differs[0]} differs` : 'same'
}

function PairRow({ pair, a, b, depth }: Sides & { pair: Pair; depth: number }) {
  const [open, setOpen] = useState(false)
  const either = pair.a ?? pair.b
  if (!either) return null
  const sides = { a: { ...a, span: pair.a?.row.id ?? null }, b: { ...b, span: pair.b?.row.id ?? null } }
  return (
    <>
      <button
        type="button"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        className={cn(COLUMNS, 'h-9 items-center border-t text-left -outline-offset-2 hover:bg-hover')}
      >
        <span className="flex items-center gap-1.5 pr-2" style={{ paddingLeft: 12 + depth * INDENT }}>
          <ChevronRight className={cn('size-3! text-soft', open && 'rotate-90')} />
          <KindIcon kind={iconOf(either.row, either.run ?? undefined)} size="sm" />
          <span className="grow truncate font-medium">{either.row.name}</span>
          <Badge tone={pair.differs.length > 0 ? 'warn' : 'neutral'}>{verdictOf(pair)}</Badge>
        </span>
        <Summary side={pair.a} />
        <Summary side={pair.b} />
      </button>
      {open && <PairValues {...sides} />}
      {open && Boolean(pair.a?.row.childCount || pair.b?.row.childCount) && <PairList {...sides} depth={depth + 1} />}
    </>
  )
}

function Summary({ side }: { side: Pair['a'] }) {
  if (!side) return <span className="px-4 text-soft">–</span>
  const { row, run } = side
  return (
    <span className="flex items-center gap-1.5 px-4">
      <StatusIcon status={row.status} warnings={row.warnings} />
      {run && <Badge>{describeRun(run)}</Badge>}
      {row.arm && `→ ${row.arm}`}
      {row.reused && <Badge tone="ok">reused</Badge>}
      <span className="truncate text-soft tabular-nums">
        {row.status === 'skipped' ? 'skipped' : describeWork(durationOf(row), row.usage)}
      </span>
    </span>
  )
}

const useDetail = ({ runId, span }: Side) =>
  useQuery(trpc.trace.span.queryOptions(span === null ? skipToken : { runId, span }))

/** The two spans' inputs and outputs, with a mark on each part that differs. */
export function PairValues({ a, b }: Sides) {
  const [left, right] = [useDetail(a), useDetail(b)]
  const column = ({ runId, span }: Side, query: typeof left, other: SpanDetail | undefined) => (
    <div className="flex flex-col gap-2 border-l px-4 py-2">
      {span !== null && (
        <QueryState query={query}>
          {(detail) => {
            const markIn = (part: 'input' | 'output') => (path: Path) => {
              const [here, there] = [valueAt(detail[part].value, path), valueAt(other?.[part].value, path)]
              const holdsParts = isObject(here) || Array.isArray(here)
              return other && !holdsParts && !isEqual(here, there) && <Badge tone="warn">differs</Badge>
            }
            return (
              <>
                <SpanValue title="Input" part="input" {...{ runId, detail }} annotate={markIn('input')} />
                <SpanValue title="Output" part="output" {...{ runId, detail }} annotate={markIn('output')} />
                {detail.error && <FailureNotice error={detail.error} />}
                {detail.notes.skipped && <p className="text-soft">{detail.notes.skipped}</p>}
              </>
            )
          }}
        </QueryState>
      )}
    </div>
  )
  return (
    <div className={cn(COLUMNS, 'border-t bg-canvas')}>
      <span />
      {column(a, left, right.data)}
      {column(b, right, left.data)}
    </div>
  )
}
