import { useInfiniteQuery } from '@tanstack/react-query'
import { ChevronRight } from 'lucide-react'
import { useState } from 'react'
import { type RouterOutputs, trpc } from '../../api/trpc.ts'
import { KindIcon } from '../../shared/kinds/kind-icon.tsx'
import { describeRun, INDENT, iconOf } from '../../shared/trace/span-line.tsx'
import { describeWork, durationOf } from '../../shared/values/usage.ts'
import { Badge, cn, QueryState, StatusIcon } from '../../ui/index.ts'
import { MoreButton } from '../../ui/more-button.tsx'
import { COLUMNS, PairValues, type Sides } from './pair-values.tsx'

type Pair = RouterOutputs['compare']['children']['items'][number]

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
  if (differs.includes('inside')) return 'differs inside'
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
        className={cn(
          COLUMNS,
          'min-h-9 items-center border-t max-lg:py-1.5 text-left -outline-offset-2 hover:bg-hover',
        )}
      >
        <span className="flex items-center gap-1.5 pr-2 max-lg:col-span-2" style={{ paddingLeft: 12 + depth * INDENT }}>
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
    <span className="flex flex-wrap items-center gap-x-1.5 px-4">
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
