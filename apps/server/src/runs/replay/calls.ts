import { callsLeftBy, type EarlierCalls, pathOf, type Trace, wasSent } from '@skein/engine'
import { isEqual } from '@skein/flow'
import { findRun } from '@skein/store/runs'
import { valuesOf } from '@skein/store/values'
import type { Org } from '../context.ts'
import { openTrace } from '../records/read.ts'
import { replayOptionsOf } from '../records/request.ts'

/** The unanswered calls that a replay of this root run must know of, those of the runs before it included. */
export async function callsLeftByRun(org: Org, id: string): Promise<EarlierCalls> {
  const [{ journal }, replay] = await Promise.all([openTrace(org, id), replayOptionsOf(org, id)])
  const before = replay && (replay.earlier ?? (await unrecordedCalls(org, replay.of, journal.trace)))
  return callsLeftBy(id, journal.trace, valuesOf(org.db), before)
}

/** A replay that was stored with no calls also noted none as sent again, so its trace is searched by path. */
async function unrecordedCalls(org: Org, sourceId: string, trace: Trace): Promise<EarlierCalls | undefined> {
  if (!(await findRun(org.db, sourceId))) return undefined
  const { calls, groups } = await callsLeftByRun(org, sourceId)
  const sent = trace.spans.filter(wasSent).map(pathOf)
  return { calls: calls.filter(({ path }) => !sent.some((one) => isEqual(one, path))), groups }
}
