import {
  addUsage,
  hasMembers,
  lineageOf,
  NO_USAGE,
  type SpanNode,
  statusOf,
  type Usage,
  usageAbove,
} from '@skein/engine/journal'
import type { FoldedJournal } from '../records/folded-journal.ts'
import type { SpanLocation, SpanPage, SpanRow } from '../records/views.ts'

const ERROR_LINE = 300

export function rowOf(journal: FoldedJournal, span: SpanNode): SpanRow {
  return {
    id: span.id,
    parent: span.parent?.id ?? null,
    type: span.type,
    name: span.name,
    kind: span.kind ?? null,
    ...(span.revision !== undefined && { revision: span.revision }),
    status: statusOf(span),
    startedAt: span.startedAt,
    endedAt: span.endedAt,
    usage: span.usage,
    childCount: span.children.length,
    progress: hasMembers(span) ? progressOf(span) : null,
    ...(span.notes.exhausted && { exhausted: true }),
    ...(span.notes.allSeen && { allSeen: span.notes.allSeen }),
    ...(span.notes.embeds && { embeds: true }),
    ...(span.notes.cachedTokens && !span.reused && { cachedTokens: span.notes.cachedTokens }),
    error: span.error && { ...span.error, message: span.error.message.slice(0, ERROR_LINE) },
    warnings: span.warnings.length,
    arm: armOf(span),
    skipped: span.notes.skipped ?? null,
    retries: span.tries.length,
    attempt: span.attempt,
    suspension: span.suspension ?? null,
    suspensions: span.suspensions,
    caught: span.caught,
    reused: span.reused,
    supplied: span.notes.supplied ?? false,
    simulated: journal.simulated.has(span),
    ...(span.notes.model?.name && { fallback: span.notes.model.name }),
    ...(span.notes.standsInFor && { standsInFor: span.notes.standsInFor }),
  }
}

function progressOf(loop: SpanNode): SpanRow['progress'] {
  const progress = { total: loop.notes.total ?? null, done: 0, failed: 0 }
  for (const { status } of loop.children) {
    if (status !== 'running' && status !== 'cancelled') progress.done++
    if (status === 'failed') progress.failed++
  }
  return progress
}

function armOf(span: SpanNode): string | null {
  if (span.type === 'tool') return span.decision?.approved === false ? 'rejected' : null
  return span.arm ?? null
}

function childrenInOrder(span: SpanNode): SpanNode[] {
  if (!hasMembers(span)) return span.children
  const failed = span.children.filter(({ status }) => status === 'failed')
  return failed.length ? failed.concat(span.children.filter(({ status }) => status !== 'failed')) : span.children
}

export function pageOf(journal: FoldedJournal, span: SpanNode, offset: number, limit: number): SpanPage {
  const page = childrenInOrder(span).slice(offset, offset + limit)
  const runs = page.flatMap(({ children }) => (children.length === 1 && children[0]?.type === 'run' ? children : []))
  const total = span.children.length
  return {
    rows: page.map((child) => rowOf(journal, child)),
    runs: runs.map((run) => rowOf(journal, run)),
    total,
    nextCursor: offset + limit < total ? offset + limit : null,
  }
}

export function locate(journal: FoldedJournal, span: SpanNode): SpanLocation {
  return lineageOf(span).map((at) => ({
    row: rowOf(journal, at),
    index: at.parent ? childrenInOrder(at.parent).indexOf(at) : 0,
  }))
}

/** The model calls at and below a span, without those of sub-agents. */
export function ownUsageOf(span: SpanNode): Usage {
  if (span.type === 'model') return usageAbove(span, span.usage)
  return span.children.reduce((sum, child) => (child.type === 'run' ? sum : addUsage(sum, ownUsageOf(child))), NO_USAGE)
}
