import { finishInSlices, foldRows, openTurnsOf } from '@skein/engine'
import type { OrgDb } from '../base/handles.ts'
import { readJournal } from '../runs/queries.ts'
import { valuesOf } from '../values/read.ts'

export type TurnRecord = { runId: string; step: string; prompt: string; answer: string; at: number }
type TurnFilter = { sessionId: string; test: boolean; agent: string; step?: string; except?: string[] }

const SUSPENDED = [{ approvals: { some: {} } }, { suspensions: { some: { type: { not: 'short' } } } }]

/** The last `count`, oldest first, with those of runs that are suspended, or have asked a person. */
export async function lastTurns(db: OrgDb, filter: TurnFilter, count: number): Promise<TurnRecord[]> {
  const { except = [], ...where } = filter
  // Open ones first: a run that ends between the two reads is then found twice, and not missed.
  const open = await openTurns(db, filter, count)
  const rows = await db.historyTurn.findMany({
    where: { ...where, runId: { notIn: except } },
    orderBy: [{ at: 'desc' }, { runId: 'desc' }, { position: 'desc' }],
    take: count,
  })
  const ended = rows.reverse().map(({ runId, step, prompt, answer, at }) => {
    return { runId, step, prompt: JSON.parse(prompt), answer: JSON.parse(answer), at }
  })
  const stillOpen = open.filter(({ runId }) => !ended.some((turn) => turn.runId === runId))
  return [...ended, ...stillOpen].sort((a, b) => a.at - b.at).slice(-count)
}

/** Read from the journals, since they change with each decision. */
async function openTurns(db: OrgDb, filter: TurnFilter, count: number): Promise<TurnRecord[]> {
  const { sessionId, test, agent, step, except = [] } = filter
  const runs = await db.run.findMany({
    where: { sessionId, test, forgotten: false, endedAt: null, id: { notIn: except }, OR: SUSPENDED },
    select: { id: true, startedAt: true },
    orderBy: [{ startedAt: 'desc' }, { id: 'desc' }],
    take: count,
  })
  const turns: TurnRecord[] = []
  for (const { id: runId, startedAt: at } of runs.reverse()) {
    // A sub-agent may have been deleted while its caller waits.
    if (await db.run.count({ where: { rootId: runId, agent, forgotten: true } })) continue
    const { trace } = await finishInSlices(foldRows(await readJournal(db, runId)))
    for (const { agent: speaker, ...turn } of await openTurnsOf(trace, valuesOf(db))) {
      if (speaker === agent && (step ?? turn.step) === turn.step) turns.push({ runId, at, ...turn })
    }
  }
  return turns
}
