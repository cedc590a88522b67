import {
  addUsage,
  type Failure,
  type InboxMessage,
  NO_USAGE,
  type RunStatus,
  type Usage,
  type Warning,
} from '@skein/engine'
import { type JsonObject, parseJson, searchTerms } from '@skein/flow'
import type { Prisma, Run, RunRequest } from '../../generated/client.ts'
import type { OrgDb } from '../base/handles.ts'
import { newId } from '../base/ids.ts'
import { lockOpenRun, markAnswered, post } from './inbox.ts'
import type { RunIdentity, RunSource, StoredRequest } from './lease.ts'
import { type Cursor, olderThan, type Page, pageOf } from './paging.ts'
import { wordsOf } from './words.ts'

export type RunRecord = Pick<Run, 'id' | 'rootId' | 'span' | 'agent' | 'revision' | 'sessionId' | 'replayOf'> & {
  caller: { agent: string; step: string } | null
  source: RunSource
  /** The name of the trigger that started it. */
  trigger: string | null
  status: RunStatus
  error: Failure | null
  warnings: readonly Warning[]
  usage: Usage
  simulated: boolean
  excerpt: string
  startedAt: number
  endedAt: number | null
}

/** `output` and `journalLength` are kept for root runs only. */
export type FullRunRecord = RunRecord & { output: JsonObject | null; journalLength: number }
export type RunRecordWithRequest = { identity: RunIdentity; startedAt: number; request: StoredRequest }

export type RunFilter = {
  agent?: string
  /** `null` finds runs of drafts. */
  revision?: number | null
  status?: RunStatus
  /** Only runs that have a warning. */
  warned?: boolean
  source?: RunSource
  triggerId?: string
  sessionId?: string
  /** A run's id, or terms that all stand near the start of its input, output or error. */
  text?: string
  from?: number
  to?: number
  /** Runs that another agent called count too. */
  nested?: boolean
}

export const IDENTITY = {
  id: true,
  orgId: true,
  source: true,
  triggerId: true,
  triggerName: true,
  test: true,
  sessionId: true,
  replayOf: true,
} as const
const UNLISTED = { callers: true, ownUsage: true, inputWords: true, resultWords: true } as const

export async function findRun(db: OrgDb, id: string): Promise<FullRunRecord | undefined> {
  const row = await db.run.findUnique({ where: { id }, omit: UNLISTED })
  if (!row) return undefined
  return { ...recordOf(row), output: parseJson(row.output ?? 'null'), journalLength: row.journalLength }
}

export async function listRuns(db: OrgDb, filter: RunFilter, limit: number, cursor?: Cursor): Promise<Page<RunRecord>> {
  const { agent, revision, status, warned, source, triggerId, sessionId, text = '', from, to, nested } = filter
  const where: Prisma.RunWhereInput = {
    ...{ agent, revision, status, source, triggerId, sessionId, startedAt: { gte: from, lte: to } },
    ...(warned && { warnings: { not: null } }),
    AND: [...searchTerms(text).map(whereContains), olderThan(cursor, 'startedAt')],
  }
  // Root and nested runs lie apart in every index but an agent's and a session's, so there the two are merged.
  const kinds = !nested ? [false] : agent || sessionId ? [undefined] : [false, true]
  const lists = await Promise.all(
    kinds.map((kind) =>
      db.run.findMany({
        where: { ...where, nested: kind },
        omit: { ...UNLISTED, output: true },
        orderBy: [{ startedAt: 'desc' }, { id: 'desc' }],
        take: limit + 1,
      }),
    ),
  )
  const runs = lists.flat().sort((a, b) => b.startedAt - a.startedAt || (a.id < b.id ? 1 : -1))
  return pageOf(runs.map(recordOf), limit, ({ startedAt, id }) => ({ at: startedAt, id }))
}

function whereContains(term: string): Prisma.RunWhereInput {
  const contains = wordsOf(term)
  return { OR: [{ id: contains.replace('＿', '_') }, { inputWords: { contains } }, { resultWords: { contains } }] }
}

function recordOf(row: Omit<Run, keyof typeof UNLISTED | 'output'>): RunRecord {
  const { id, rootId, span, agent, revision, sessionId, replayOf, simulated, excerpt, startedAt, endedAt } = row
  const { inputTokens, outputTokens, costUsd, partial, callerAgent, callerStep } = row
  return {
    ...{ id, rootId, span, agent, revision, sessionId, replayOf, simulated, excerpt, startedAt, endedAt },
    caller: callerAgent === null ? null : { agent: callerAgent, step: callerStep ?? '' },
    source: row.source as RunSource,
    trigger: row.triggerName,
    status: row.status as RunStatus,
    error: JSON.parse(row.error ?? 'null'),
    warnings: JSON.parse(row.warnings ?? '[]'),
    usage: { inputTokens, outputTokens, costUsd, partial },
  }
}

/** The rows after the first `from` events. */
export async function readJournal(db: OrgDb, runId: string, from = 0): Promise<string[]> {
  const rows = await db.journalRow.findMany({
    where: { runId, position: { gte: from } },
    select: { events: true },
    orderBy: { position: 'asc' },
  })
  return rows.map(({ events }) => events)
}

/** Of a root run that has ended, with all below it. */
export async function usageByModel(db: OrgDb, rootId: string): Promise<Map<string, Usage>> {
  const totals = new Map<string, Usage>()
  for (const { ownUsage } of await db.run.findMany({ where: { rootId }, select: { ownUsage: true } })) {
    for (const [model, usage] of Object.entries<Usage>(JSON.parse(ownUsage))) {
      totals.set(model, addUsage(totals.get(model) ?? NO_USAGE, usage))
    }
  }
  return totals
}

export async function findRequest(db: OrgDb, id: string): Promise<RunRecordWithRequest | undefined> {
  const row = await db.run.findUnique({ where: { id }, select: { ...IDENTITY, startedAt: true, request: true } })
  return row?.request ? withRequest(row) : undefined
}

export function withRequest(
  row: Pick<Run, keyof typeof IDENTITY | 'startedAt'> & { request: RunRequest | null },
): RunRecordWithRequest {
  const { startedAt, request, source, ...identity } = row
  if (!request) throw new Error(`The run ${row.id} has no stored request`)
  const { tree, options, context } = request
  return {
    identity: { ...identity, source: source as RunSource },
    startedAt,
    request: { tree, options, context, input: parseJson(request.input) },
  }
}

export function findIdempotencyKey(db: OrgDb, key: string): Promise<{ runId: string; bodyHash: string } | null> {
  return db.idempotencyKey.findFirst({ where: { key }, select: { runId: true, bodyHash: true } })
}

/** Gives the message that it posted; none if the run has ended. */
export function requestCancel(db: OrgDb, runId: string): Promise<InboxMessage[]> {
  return db.transaction(async (tx) => {
    if (!(await lockOpenRun(tx, runId))) return []
    const message: InboxMessage = { id: newId('msg'), type: 'cancel' }
    await post(tx, [{ runId, message }])
    // From here on nobody can approve what the run was about to do.
    await markAnswered(tx, { runId })
    await tx.approval.updateMany({ where: { runId, status: 'pending' }, data: { status: 'withdrawn' } })
    return [message]
  })
}
