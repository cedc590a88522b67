import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { trpc } from '../../api/trpc.ts'
import { KindIcon } from '../../shared/kinds/kind-icon.tsx'
import { iconOf } from '../../shared/trace/span-line.tsx'
import { cn, plural, QueryState, StatusIcon } from '../../ui/index.ts'

type Props = { runId: string; text: string; selected: number | undefined; onPick(span: number): void }

/** The spans whose name, values or error hold every word of the text. */
export function TraceMatches({ runId, text, selected, onPick }: Props) {
  const query = useQuery(trpc.trace.search.queryOptions({ runId, text }, { placeholderData: keepPreviousData }))
  return (
    <section
      aria-label="Matches"
      className="flex max-h-[min(13rem,40%)] shrink-0 flex-col overflow-y-auto border-b bg-canvas text-sm"
    >
      <QueryState query={query}>
        {({ matches, more }) => (
          <>
            <p role="status" className="px-4 py-1.5 text-soft text-xs">
              {more && 'The first '}
              {plural(matches.length, 'match', 'matches')}
            </p>
            {matches.map(({ row, path, excerpt }) => (
              <button
                key={row.id}
                type="button"
                aria-current={row.id === selected}
                onClick={() => onPick(row.id)}
                className={cn(
                  'flex h-6.75 shrink-0 items-center gap-2 px-4 text-left -outline-offset-2',
                  row.id === selected ? 'bg-tint' : 'hover:bg-muted',
                )}
              >
                <KindIcon kind={iconOf(row)} size="sm" />
                <span className="max-w-1/2 shrink-0 truncate font-medium">
                  {(path.at(-1) === row.name ? path : [...path, row.name]).join(' › ')}
                </span>
                {row.status === 'failed' && <StatusIcon status="failed" />}
                <span className="truncate text-soft">{excerpt !== row.name && excerpt}</span>
              </button>
            ))}
          </>
        )}
      </QueryState>
    </section>
  )
}
