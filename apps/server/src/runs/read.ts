import { lineageOf, type SpanNode } from '@skein/engine'
import { isObject } from '@skein/flow'
import { pendingApprovalsOf } from '@skein/store/approvals'
import { type FullRunRecord, findRun, type RunRecord } from '@skein/store/runs'
import type { Org } from '../base/app.ts'
import { notFound } from '../base/errors.ts'
import { runFeed } from './feed.ts'
import type { FoldedJournal } from './trace/folded-journal.ts'
import { journalCache } from './trace/journal-cache.ts'
import type { RunListItem, RunView } from './views.ts'
import { isoTime, isoTimeOrNull, plainText } from './wire.ts'

/** `top` is the span of the run that was asked for. A root run has none until its first commit. */
export type OpenTrace = { root: FullRunRecord; journal: FoldedJournal; top: SpanNode | undefined }

/** The id of a span, which for a run span is also the id of that run. */
export const spanId = (rootId: string, span: number) => (span === 0 ? rootId : `${rootId}.${span}`)

export async function recordOf(org: Org, id: string): Promise<FullRunRecord> {
  const record = plainText.safeParse(id).success && (await findRun(org.db, id))
  if (!record) throw notFound(`There is no run ${id}`)
  return record
}

export async function openTrace(org: Org, id: string): Promise<OpenTrace> {
  const record = await recordOf(org, id)
  const root = record.span === 0 ? record : await recordOf(org, record.rootId)
  const journal = await journalCache(org.app).of(org, root)
  return { root, journal, top: journal.trace.spans[record.span] }
}

export function listItemOf(record: RunRecord): RunListItem {
  return { ...record, startedAt: isoTime(record.startedAt), endedAt: isoTimeOrNull(record.endedAt) }
}

export async function viewOf(org: Org, { output, journalLength: _, ...record }: FullRunRecord): Promise<RunView> {
  const pending = record.endedAt === null ? await pendingApprovalsOf(org.db, record.rootId) : []
  const waitingOn = (approvals: typeof pending) => approvals.map(({ id, message }) => ({ id, message }))
  if (record.span === 0) return { ...listItemOf(record), output, waitingOn: waitingOn(pending) }
  const { journal, top } = await openTrace(org, record.id)
  const own = pending.filter(({ span }) => isWithin(journal.trace.spans[span], top))
  return {
    ...listItemOf(record),
    usage: top?.usage ?? record.usage,
    warnings: top?.warnings ?? record.warnings,
    output: record.status === 'succeeded' && isObject(top?.output) ? top.output : null,
    waitingOn: waitingOn(own),
  }
}

export function isWithin(span: SpanNode | undefined, top: SpanNode | undefined): boolean {
  return span !== undefined && top !== undefined && (top.id === 0 || lineageOf(span).includes(top))
}

export async function getRun(org: Org, id: string): Promise<RunView> {
  return viewOf(org, await recordOf(org, id))
}

export const hasEnded = ({ endedAt }: { endedAt: unknown }) => endedAt !== null
export const isAtRest = (run: RunRecord) => hasEnded(run) || run.status === 'waiting'

/** Gives the root run once `until` holds, or as it stands when the signal aborts or the server stops. */
export async function waitForRun(
  org: Org,
  id: string,
  until: (run: FullRunRecord) => boolean,
  signal?: AbortSignal,
): Promise<RunView> {
  const follower = runFeed(org.app).follow(id, signal)
  try {
    let record = await recordOf(org, id)
    while (!until(record) && (await follower.next()) !== 'closed') {
      if (follower.takeStale()) record = await recordOf(org, id)
    }
    return await viewOf(org, record)
  } finally {
    follower.close()
  }
}
