import { ROOT, type SpanRow } from './types.ts'

/** The part of a trace that has been fetched. A span's ancestors are always in it. */
export type SpanTree = {
  rows: ReadonlyMap<number, SpanRow>
  /** The known children of each span, in the order they are shown. */
  children: ReadonlyMap<number, readonly number[]>
}

export const EMPTY_TREE: SpanTree = { rows: new Map(), children: new Map() }

const hasEnded = (row: SpanRow) => row.endedAt !== null

/** A page may arrive after a live update that is newer than it. */
function isStale(row: SpanRow, known: SpanRow): boolean {
  return (hasEnded(known) && !hasEnded(row)) || row.childCount < known.childCount || row.retries < known.retries
}

const isFailedMember = (row: SpanRow | undefined) => row?.type === 'item' && row.status === 'failed'

export function withRows(tree: SpanTree, arrived: readonly SpanRow[]): SpanTree {
  if (arrived.length === 0) return tree
  const rows = new Map(tree.rows)
  const reordered = new Map<number, number[]>()
  for (const row of arrived) {
    const known = rows.get(row.id)
    if (known && isStale(row, known)) continue
    rows.set(row.id, row)
    if (row.parent === null || (known && isFailedMember(known) === isFailedMember(row))) continue
    const siblings = reordered.get(row.parent) ?? [...(tree.children.get(row.parent) ?? [])]
    if (!known) siblings.push(row.id)
    reordered.set(row.parent, siblings)
  }
  if (reordered.size === 0) return { rows, children: tree.children }
  const rank = (id: number) => (isFailedMember(rows.get(id)) ? 0 : 1)
  for (const siblings of reordered.values()) siblings.sort((a, b) => rank(a) - rank(b) || a - b)
  return { rows, children: new Map([...tree.children, ...reordered]) }
}

export function childrenOf(tree: SpanTree, id: number): SpanRow[] {
  return (tree.children.get(id) ?? []).flatMap((child) => tree.rows.get(child) ?? [])
}

/** Whether it is a member of a list, and not a round or a delegated task. */
export function hasItem(tree: SpanTree, { type, parent }: SpanRow): boolean {
  return type === 'item' && Boolean(tree.rows.get(parent ?? -1)?.progress?.total)
}

/** The run that a span holds and nothing else. The two read as one line. */
export function loneRunOf(tree: SpanTree, row: SpanRow): SpanRow | undefined {
  const child = row.childCount === 1 ? tree.rows.get(tree.children.get(row.id)?.[0] ?? -1) : undefined
  return child?.type === 'run' ? child : undefined
}

/** The span and those above it, the root first. Empty if it has not been fetched. */
export function pathFromRoot(tree: SpanTree, id: number): SpanRow[] {
  const spans = []
  for (let row = tree.rows.get(id); row; row = tree.rows.get(row.parent ?? -1)) spans.push(row)
  return spans.reverse()
}

/** The span whose line shows this one: itself, or the caller of a lone run. */
export function lineOf(tree: SpanTree, id: number): number {
  const parent = tree.rows.get(tree.rows.get(id)?.parent ?? -1)
  return parent && loneRunOf(tree, parent) ? parent.id : id
}

/** The lines that must be open for the span to show. */
export function linesAbove(tree: SpanTree, id: number): number[] {
  return pathFromRoot(tree, lineOf(tree, id))
    .slice(0, -1)
    .map((row) => row.id)
}

/** The span and those above it within one run, the run first. What a sub-agent did counts as its caller's. */
export function pathInRun(tree: SpanTree, id: number, run: number): SpanRow[] {
  const path = pathFromRoot(tree, id)
  const start = path.findIndex((row) => row.id === run)
  const end = path.findIndex((row, at) => at > start && row.type === 'run')
  return start < 0 ? [] : path.slice(start, end < 0 ? undefined : end)
}

/** The innermost of a run's own steps that holds the span. */
export function stepAbove(tree: SpanTree, id: number, run = ROOT): SpanRow | undefined {
  return pathInRun(tree, id, run).findLast(({ type }) => type === 'step')
}

/** What `step.NAME` means at a span: the last try of that step beside it, or beside a group around it. */
export function stepNamedAt(tree: SpanTree, id: number, run: number, name: string): SpanRow | undefined {
  return pathInRun(tree, id, run)
    .flatMap((scope) => (scope.progress ? [] : childrenOf(tree, scope.id)))
    .findLast((row) => row.type === 'step' && row.name === name)
}

/** The line of the span that started last, of those still at work. */
export function newestRunning(tree: SpanTree): number | undefined {
  let newest = -1
  for (const { id, status } of tree.rows.values()) if (status === 'running' && id > newest) newest = id
  return newest < 0 ? undefined : lineOf(tree, newest)
}
