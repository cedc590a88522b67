import { isEqual, isObject, type Path, valueAt } from '@skein/flow'
import { skipToken, useQuery } from '@tanstack/react-query'
import { trpc } from '../../api/trpc.ts'
import { FailureNotice } from '../../shared/trace/detail/span-notices.tsx'
import { SpanValue } from '../../shared/trace/detail/span-value.tsx'
import type { SpanDetail } from '../../shared/trace/types.ts'
import { ValueDifference } from '../../shared/values/value-difference.tsx'
import { Badge, cn, QueryState } from '../../ui/index.ts'

type Side = { runId: string; span: number | null }
export type Sides = { a: Side; b: Side }

/** In a narrow window, what the first column holds takes a line of its own. */
export const COLUMNS = 'grid grid-cols-2 lg:grid-cols-[minmax(0,3fr)_minmax(0,4fr)_minmax(0,4fr)]'

const PARTS = ['input', 'output'] as const

const useDetail = ({ runId, span }: Side) =>
  useQuery(trpc.trace.span.queryOptions(span === null ? skipToken : { runId, span }))

/** A fold is marked if anything in it differs, so the marks lead down to each difference. */
function markOf(here: unknown, there: unknown) {
  if (isEqual(here, there)) return undefined
  const holdsParts = (value: unknown) => isObject(value) || Array.isArray(value)
  const mark = there === undefined ? 'only here' : holdsParts(here) && holdsParts(there) ? 'differs inside' : 'differs'
  return <Badge tone="warn">{mark}</Badge>
}

/** What differs, in one place. The columns cut long texts and lists short, often before the difference. */
function Differences({ left, right }: { left: SpanDetail; right: SpanDetail }) {
  return PARTS.map((part) => {
    const [a, b] = [left[part], right[part]]
    const isCut = a.cut || b.cut
    if (!isCut && isEqual(a.value, b.value)) return null
    return (
      <section key={part} aria-label={`Differences in the ${part}`} className="flex flex-col gap-1 px-4 py-2">
        <p className="font-medium text-soft text-xs">Differences in the {part}</p>
        <ValueDifference a={a.value} b={b.value} labels={['Left', 'Right']} />
        {isCut && <p className="text-soft text-xs">It is so large that only its preview was compared here.</p>}
      </section>
    )
  })
}

/** The two spans' inputs and outputs, with a mark on each part that differs. */
export function PairValues({ a, b }: Sides) {
  const [left, right] = [useDetail(a), useDetail(b)]
  const column = ({ runId, span }: Side, query: typeof left, other: SpanDetail | undefined) => (
    <div className="flex flex-col gap-2 border-l px-4 py-2">
      {span !== null && (
        <QueryState query={query}>
          {(detail) => {
            const markIn = (part: (typeof PARTS)[number]) => (path: Path) =>
              other && markOf(valueAt(detail[part].value, path), valueAt(other[part].value, path))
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
      <div className="max-lg:col-span-2">
        {left.data && right.data && <Differences left={left.data} right={right.data} />}
      </div>
      {column(a, left, right.data)}
      {column(b, right, left.data)}
    </div>
  )
}
