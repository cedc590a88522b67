import { useVirtualizer } from '@tanstack/react-virtual'
import { useMemo, useRef, useState } from 'react'
import type { RouterOutputs } from '../../api/trpc.ts'
import { Badge, formatCount, SearchInput } from '../../ui/index.ts'

export type ListedOperation = RouterOutputs['connections']['operations'][number]

const ROW_HEIGHT = 48
const MOST_WITHOUT_SEARCH = 7

const EFFECTS = {
  none: { tone: 'neutral', label: 'Only reads' },
  repeatable: { tone: 'warn', label: 'Changes, safe to repeat' },
  once: { tone: 'warn', label: 'May change things' },
} as const

/** Those that hold every word of `search`. One that holds some only in its longer description comes after the rest. */
function useMatches(operations: ListedOperation[], search: string): ListedOperation[] {
  const texts = useMemo(
    () =>
      operations.map((operation) => {
        const shown = [operation.name, operation.summary, operation.hint].join(' ').toLowerCase()
        return { operation, shown, all: `${shown} ${operation.words?.toLowerCase() ?? ''}` }
      }),
    [operations],
  )
  return useMemo(() => {
    const words = search.toLowerCase().split(/\s+/)
    const holdsAll = (text: string) => words.every((word) => text.includes(word))
    const first = texts.filter(({ shown }) => holdsAll(shown))
    const rest = texts.filter(({ shown, all }) => !holdsAll(shown) && holdsAll(all))
    return [...first, ...rest].map(({ operation }) => operation)
  }, [texts, search])
}

export function OperationList({ of, operations }: { of: string; operations: ListedOperation[] }) {
  const [search, setSearch] = useState('')
  const matches = useMatches(operations, search)
  const scroller = useRef<HTMLElement>(null)
  const list = useVirtualizer({
    count: matches.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
  })

  function changeSearch(text: string) {
    setSearch(text)
    list.scrollToOffset(0)
  }

  return (
    <>
      {(operations.length > MOST_WITHOUT_SEARCH || search) && (
        <div className="flex items-center gap-3">
          <SearchInput label={`Search ${of}`} value={search} onChange={({ target }) => changeSearch(target.value)} />
          <p aria-live="polite" className="shrink-0 text-sm text-soft">
            {search && (matches.length > 0 ? `${formatCount(matches.length)} found` : 'Nothing matches')}
          </p>
        </div>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section ref={scroller} tabIndex={0} aria-label={`What ${of} can do`} className="max-h-90 overflow-y-auto">
        <ul className="relative" style={{ height: list.getTotalSize() }}>
          {list.getVirtualItems().map(({ index, start }) => {
            const operation = matches[index]
            return (
              operation && (
                <li
                  key={operation.name}
                  aria-setsize={matches.length}
                  aria-posinset={index + 1}
                  style={{ top: start, height: ROW_HEIGHT }}
                  className="absolute inset-x-0 flex items-center gap-3 border-line-soft not-first:border-t pr-2"
                >
                  <OperationCells {...operation} />
                </li>
              )
            )
          })}
        </ul>
      </section>
    </>
  )
}

function OperationCells({ name, summary, hint, effect }: ListedOperation) {
  return (
    <>
      <div className="min-w-0 grow">
        <p className="truncate" title={name}>
          <code>{name}</code> {hint !== name && <span className="ml-2 text-soft text-xs">{hint}</span>}
        </p>
        <p className="truncate text-sm text-soft" title={summary}>
          {summary}
        </p>
      </div>
      <Badge tone={EFFECTS[effect].tone}>{EFFECTS[effect].label}</Badge>
    </>
  )
}
