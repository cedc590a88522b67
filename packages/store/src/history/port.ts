import type { HistoryPort } from '@skein/engine'
import type { JsonObject } from '@skein/flow'
import type { OrgDb } from '../base/handles.ts'
import { olderThan } from '../runs/paging.ts'
import { parseColumn, valuesOf } from '../values/read.ts'
import { lastTurns } from './turns.ts'

/** The replays of runs that had succeeded. The session has had those turns already. */
async function repeatsIn(db: OrgDb, sessionId: string): Promise<string[]> {
  const select = { id: true, replayOf: true } as const
  const replays = await db.run.findMany({ where: { sessionId, nested: false, replayOf: { not: null } }, select })
  if (replays.length === 0) return []
  const sources = replays.flatMap(({ replayOf }) => replayOf ?? [])
  const answered = await db.run.findMany({ where: { id: { in: sources }, status: 'succeeded' }, select })
  const ids = new Set<string | null>(answered.map(({ id }) => id))
  return replays.filter(({ replayOf }) => ids.has(replayOf)).map(({ id }) => id)
}

/** Test runs and real ones do not see each other's history, even under one session id. */
export function historyPort(db: OrgDb, test: boolean): HistoryPort {
  return {
    async turns(sessionId, runId, agent, step, count) {
      const except = [runId, ...(await repeatsIn(db, sessionId))]
      const turns = await lastTurns(db, { sessionId, test, agent, step, except }, count)
      return turns.map(({ prompt, answer }) => ({ prompt, answer }))
    },

    async runs(sessionId, runId, count) {
      const own = await db.run.findUnique({ where: { id: runId }, select: { startedAt: true } })
      // A run that is not on disk yet is the newest.
      const before = olderThan(own ? { at: own.startedAt, id: runId } : undefined, 'startedAt')
      const repeats = await repeatsIn(db, sessionId)
      const rows = await db.run.findMany({
        where: { sessionId, test, nested: false, forgotten: false, id: { notIn: [runId, ...repeats] }, ...before },
        select: { status: true, output: true, request: { select: { input: true } } },
        orderBy: [{ startedAt: 'desc' }, { id: 'desc' }],
        take: count,
      })
      rows.reverse()
      const read = <T>(columns: string[]) => valuesOf(db).readAll(columns.map(parseColumn<T>))
      const inputs = await read<JsonObject>(rows.map(({ request }) => request?.input ?? '{}'))
      const outputs = await read<JsonObject | null>(rows.map(({ output }) => output ?? 'null'))
      return rows.map(({ status }, i) => ({ input: inputs[i] ?? {}, output: outputs[i] ?? null, status }))
    },
  }
}
