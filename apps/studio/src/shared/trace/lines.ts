import { agentLabel } from '../agents/built-in.ts'
import { childrenOf, loneRunOf, type SpanTree } from './tree.ts'
import { ROOT, type SpanRow } from './types.ts'

type Place = {
  key: string
  depth: number
  /** The index of the line that holds it; -1 for the first. */
  above: number
}

export type SpanLine = Place & {
  type: 'span'
  row: SpanRow
  /** The sub-agent's run, where the span holds just that. */
  run: SpanRow | undefined
  label: string
  /** Which try of its parent it belongs to, from 1, if there were several. */
  try: number | null
  /** `undefined` where there is nothing to open. */
  expanded: boolean | undefined
  position: number
  siblings: number
}

/** Stands for the children of `parent` that have not been fetched. */
export type RestLine = Place & { type: 'rest'; parent: SpanRow; remaining: number }

export type Line = SpanLine | RestLine

/** The open part of a tree, top to bottom. */
export function flatten(tree: SpanTree, expanded: ReadonlySet<number>): Line[] {
  const lines: Line[] = []

  function add(row: SpanRow, place: Pick<SpanLine, 'depth' | 'above' | 'label' | 'try' | 'position' | 'siblings'>) {
    const run = loneRunOf(tree, row)
    const parent = run ?? row
    const open = parent.childCount > 0 ? expanded.has(row.id) : undefined
    const above = lines.push({ ...place, type: 'span', key: String(row.id), row, run, expanded: open }) - 1
    if (!open) return

    const children = childrenOf(tree, parent.id)
    const depth = place.depth + 1
    let modelCalls = 0
    children.forEach((child, index) => {
      add(child, {
        depth,
        above,
        label: child.embeds ? 'embedding' : child.type === 'model' ? `model call ${++modelCalls}` : child.name,
        try: parent.retries > 0 ? child.attempt + 1 : null,
        position: index + 1,
        siblings: parent.childCount,
      })
    })
    const remaining = parent.childCount - children.length
    if (remaining > 0) lines.push({ type: 'rest', key: `rest of ${parent.id}`, depth, above, parent, remaining })
  }

  const first = tree.rows.get(ROOT)
  if (first) add(first, { depth: 0, above: -1, label: agentLabel(first.name), try: null, position: 1, siblings: 1 })
  return lines
}

export type TreeMove = { to: number } | { toggle: number }

const PAGE = 10

/** What a key does in a tree, as the WAI-ARIA tree view pattern has it. */
export function moveFor(key: string, lines: readonly Line[], at: number): TreeMove | undefined {
  const line = lines[at]
  const to = (index: number) => ({ to: Math.max(0, Math.min(lines.length - 1, index)) })
  switch (key) {
    case 'ArrowDown':
      return to(at + 1)
    case 'ArrowUp':
      return to(at - 1)
    case 'PageDown':
      return to(at + PAGE)
    case 'PageUp':
      return to(at - PAGE)
    case 'Home':
      return to(0)
    case 'End':
      return to(lines.length)
    case 'ArrowRight':
      if (line?.type !== 'span' || line.expanded === undefined) return to(at)
      return line.expanded ? to(at + 1) : { toggle: line.row.id }
    case 'ArrowLeft':
      return line?.type === 'span' && line.expanded ? { toggle: line.row.id } : to(line?.above ?? 0)
  }
}

export type Timeline = { start: number; end: number }

/** Where a span's bar stands, in percent of the timeline. An open span reaches to its end. */
export function barOf({ startedAt, endedAt }: SpanRow, { start, end }: Timeline): { left: number; width: number } {
  const at = (time: number) => Math.max(0, Math.min(100, ((time - start) / Math.max(1, end - start)) * 100))
  return { left: at(startedAt), width: Math.max(0, at(endedAt ?? end) - at(startedAt)) }
}
