import { useVirtualizer } from '@tanstack/react-virtual'
import { ArrowDown } from 'lucide-react'
import { type KeyboardEvent, type MouseEvent, useEffect, useId, useMemo, useRef, useState } from 'react'
import { useStore } from 'zustand'
import { Button, cn, formatCount } from '../../ui/index.ts'
import { flatten, type Line, moveFor, type RestLine } from './lines.ts'
import { INDENT, SpanCells } from './span-line.tsx'
import { hasEnded, type TraceStore } from './trace-store.ts'
import { hasItem, lineOf, linesAbove, newestRunning } from './tree.ts'
import { ROOT } from './types.ts'
import { useNow } from './use-trace.ts'

/** A finger needs a taller line than a pointer. */
const LINE_HEIGHT = matchMedia('(pointer: coarse)').matches ? 36 : 27
const COLUMNS = [
  'grid-cols-[minmax(0,1fr)_12%_76px]',
  '@lg:grid-cols-[minmax(0,1fr)_20%_76px_70px]',
  '@2xl:grid-cols-[minmax(0,1fr)_minmax(0,0.8fr)_76px_78px_70px]',
]

type Props = {
  trace: TraceStore
  /** Without one, the tree follows the newest span of a live run. */
  selected: number | undefined
  /** `undefined` asks to follow the run again. */
  onPick(span: number | undefined): void
  /** The critical path, if it is to be marked. */
  critical?: ReadonlySet<number>
}

/** Only the lines in view are drawn, so the focus stays on the tree and `aria-activedescendant` names the line. */
export function TraceTree({ trace, selected, onPick, critical }: Props) {
  const { tree, expanded, cursors, following, run, itemLabels } = useStore(trace)
  const follows = following && selected === undefined
  const followed = useMemo(() => (follows ? newestRunning(tree) : undefined), [follows, tree])
  const lines = useMemo(
    () => flatten(tree, followed === undefined ? expanded : new Set([...expanded, ...linesAbove(tree, followed)])),
    [tree, expanded, followed],
  )

  const shown = selected ?? followed
  const shownKey = shown === undefined ? undefined : String(lineOf(tree, shown))
  // The keyboard can rest on a "Show more" line, which cannot be selected.
  const [moved, setMoved] = useState<{ from: string | undefined; to: string }>()
  const activeKey = moved && moved.from === shownKey ? moved.to : shownKey
  const active = useMemo(() => lines.findIndex((line) => line.key === activeKey), [lines, activeKey])

  const scroller = useRef<HTMLDivElement>(null)
  const list = useVirtualizer({
    count: lines.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => LINE_HEIGHT,
    overscan: 8,
  })
  const visible = list.getVirtualItems().flatMap(({ index, start }) => {
    const line = lines[index]
    return line ? [{ line, index, start }] : []
  })

  // Lines that arrive above the active one push it down, and it is kept in view until the person scrolls away.
  const keepsInView = useRef<{ key?: string; yes: boolean }>({ yes: true })
  useEffect(() => {
    if (keepsInView.current.key !== activeKey) keepsInView.current = { key: activeKey, yes: true }
    if (active >= 0 && keepsInView.current.yes) list.scrollToIndex(active)
  }, [active, activeKey, list])
  function stopAutoScroll() {
    keepsInView.current.yes = false
    trace.stopFollowing()
  }

  const loadsItself = ({ parent }: RestLine) => !parent.progress || !cursors.has(parent.id)
  useEffect(() => {
    if (trace.getState().error) return
    for (const { line } of visible) {
      if (line.type === 'rest' && loadsItself(line)) trace.loadChildren(line.parent)
      // Live updates may have left out a failed member, which the first page brings.
      if (line.type === 'span' && line.expanded && line.row.progress && !cursors.has(line.row.id))
        trace.loadChildren(line.row)
    }
    trace.loadItemLabels(
      visible.flatMap(({ line }) => (line.type === 'span' && hasItem(tree, line.row) ? line.row : [])),
    )
  })

  function moveTo(line: Line | undefined) {
    if (!line) return
    trace.stopFollowing()
    setMoved({ from: shownKey, to: line.key })
    if (line.type === 'span') onPick(line.row.id)
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return
    const line = lines[active]
    const move = moveFor(event.key, lines, active)
    if (move && 'to' in move) {
      // The line may be the active one already, and scrolled out of view.
      list.scrollToIndex(move.to)
      moveTo(lines[move.to])
    } else if (move) trace.toggle(move.toggle)
    else if (event.key !== 'Enter' && event.key !== ' ') return
    else if (line?.type === 'rest') {
      moveTo(lines[active - 1])
      trace.loadChildren(line.parent)
    } else moveTo(line ?? lines[0])
    event.preventDefault()
  }

  function onClick({ target, detail }: MouseEvent) {
    if (!(target instanceof Element)) return
    const line = lines[Number(target.closest<HTMLElement>('[data-line]')?.dataset.line)]
    if (line?.type === 'rest') trace.loadChildren(line.parent)
    else if (line && (target.closest('[data-toggle]') || detail === 2)) trace.toggle(line.row.id)
    else moveTo(line)
  }

  const root = tree.rows.get(ROOT)
  const live = run !== undefined && !hasEnded(run)
  const now = useNow(live, run?.status === 'waiting' ? 1000 : 100)
  const timeline = { start: root?.startedAt ?? now, end: root?.endedAt ?? now }
  const id = useId()
  return (
    <div className="@container relative h-full min-w-0 flex-1">
      <div
        ref={scroller}
        role="tree"
        aria-label="Trace"
        aria-activedescendant={visible.some(({ index }) => index === active) ? `${id}-${active}` : undefined}
        tabIndex={0}
        onKeyDown={onKeyDown}
        onClick={onClick}
        onWheel={stopAutoScroll}
        onPointerDown={stopAutoScroll}
        className={cn(
          'group h-full select-none overflow-y-auto text-sm',
          active < 0 ? '-outline-offset-2' : 'outline-none',
        )}
      >
        <div className="relative" style={{ height: list.getTotalSize() }}>
          {visible.map(({ line, index, start }) => {
            const isSelected = line.key === shownKey
            const onPath = line.type === 'span' && critical?.has(line.row.id)
            return (
              <div
                key={line.key}
                id={`${id}-${index}`}
                data-line={index}
                role="treeitem"
                tabIndex={-1}
                onFocus={() => scroller.current?.focus()}
                aria-level={line.depth + 1}
                aria-selected={isSelected}
                {...(line.type === 'span' && {
                  'aria-expanded': line.expanded,
                  'aria-posinset': line.position,
                  'aria-setsize': line.siblings,
                })}
                style={{ top: start, height: LINE_HEIGHT }}
                className={cn(
                  'absolute inset-x-0 grid cursor-pointer items-center whitespace-nowrap pr-3.5 pl-2.5 outline-accent -outline-offset-1',
                  COLUMNS,
                  isSelected ? 'bg-tint' : 'hover:bg-hover',
                  index === active && 'group-focus-visible:outline',
                )}
              >
                {line.type === 'span' ? (
                  <SpanCells
                    line={line}
                    item={itemLabels.get(line.row.id)}
                    selected={isSelected}
                    critical={onPath === true}
                    faded={onPath === false}
                    {...timeline}
                  />
                ) : (
                  <span
                    className={loadsItself(line) ? 'text-soft' : 'text-accent'}
                    style={{ paddingLeft: line.depth * INDENT + 22 }}
                  >
                    {loadsItself(line) ? 'Loading…' : `Show more (${formatCount(line.remaining)} left)`}
                  </span>
                )}
              </div>
            )
          })}
        </div>
      </div>
      {run?.status === 'running' && !follows && (
        <Button
          size="sm"
          icon={ArrowDown}
          className="absolute bottom-2 left-1/2 -translate-x-1/2 rounded-full shadow-pop"
          onClick={() => {
            trace.follow()
            onPick(undefined)
          }}
        >
          Follow the run
        </Button>
      )}
    </div>
  )
}
