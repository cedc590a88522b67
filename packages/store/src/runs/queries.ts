import {
  addUsage,
  type Failure,
  type InboxMessage,
  type MaybeRef,
  NO_USAGE,
  type RunStatus,
  type Usage,
  type Warning,
} from '@skein/engine'
import type { JsonObject } from '@skein/flow'
import type { Run, RunRequest } from '../../generated/client.ts'
import type { OrgDb } from '../base/handles.ts'
import { newId } from '../base/ids.ts'
import { parseColumn, valuesOf } from '../values/read.ts'
import { lockOpenRun, markAnswered, post } from './inbox.ts'
import { type RunIdentity, type RunSource, type Starter, type StoredRequest, starterOf } from './lease.ts'

export type RunRecord = Pick<Run, 'id' | 'rootId' | 'span' | 'agent' | 'revision' | 'sessionId' | 'replayOf'> & {
  caller: { agent: string; step: string } | null
  source: RunSource
  /** The name of the trigger that started it. */
  trigger: string | null
  startedBy: Starter | null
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
export type FullRunRecord = RunRecord & { output: MaybeRef<JsonObject | null>; journalLength: number }
export type RunRecordWithRequest = {
  identity: RunIdentity
  startedAt: number
  request: StoredRequest<MaybeRef<JsonObject>>
}

export const IDENTITY = {
  id: true,
  orgId: true,
  source: true,
  triggerId: true,
  triggerName: true,
  actorType: true,
  actorId: true,
  actorName: true,
  test: true,
  sessionId: true,
  replayOf: true,
} as const
export const UNLISTED = { callers: true, ownUsage: true, modelUses: true, inputWords: true, resultWords: true } as const

export async function findRun(db: OrgDb, id: string): Promise<FullRunRecord | undefined> {
  const row = await db.run.findUnique({ where: { id }, omit: UNLISTED })
  if (!row) return undefined
  const output = valuesOf(db).shared(parseColumn<JsonObject | null>(row.output ?? 'null'))
  return { ...recordOf(row), output, journalLength: row.journalLength }
}

export function recordOf(row: Omit<Run, keyof typeof UNLISTED | 'output'>): RunRecord {
  const { id, rootId, span, agent, revision, sessionId, replayOf, simulated, excerpt, startedAt, endedAt } = row
  const { inputTokens, outputTokens, costUsd, partial, callerAgent, callerStep } = row
  return {
    ...{ id, rootId, span, agent, revision, sessionId, replayOf, simulated, excerpt, startedAt, endedAt },
    caller: callerAgent === null ? null : { agent: callerAgent, step: callerStep ?? '' },
    source: row.source as RunSource,
    trigger: row.triggerName,
    startedBy: starterOf(row),
    status: row.status as RunStatus,
    error: JSON.parse(row.error ?? 'null'),
    warnings: JSON.parse(row.warnings ?? '[]'),
    usage: { inputTokens, outputTokens, costUsd, partial },
  }
}

/** The rows that begin after the first `from` events, and before the first `to`. */
export async function readJournal(db: OrgDb, runId: string, from = 0, to?: number): Promise<string[]> {
  const rows = await db.journalRow.findMany({
    where: { runId, position: { gte: from, lt: to } },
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
    request: { tree, options, context, input: parseColumn(request.input) },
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
