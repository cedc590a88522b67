import type { Commit } from '@skein/engine'
import { Prisma } from '../../generated/client.ts'
import { chunks } from '../base/chunks.ts'
import { fromExcluded } from '../base/insert-rows.ts'
import type { Row, Writer } from '../base/writer.ts'
import type { Lease, NewRun } from './lease.ts'

type HistoryWrite = {
  lease: Lease
  created?: NewRun
  commit?: Pick<Commit, 'turns'> & { root: { endedAt: number | null } }
}

/** The agents that were deleted, or whose session was, while these runs were on their way: `rootId agent`. */
async function deletedHistoriesIn(tx: Writer, writes: HistoryWrite[]): Promise<Set<string>> {
  const ending = writes.filter(({ created, commit }) => !created && commit?.turns.length)
  const forgotten = new Set<string>()
  for (const ids of chunks(ending.map(({ lease }) => lease.id))) {
    const rows = await tx.query<{ rootId: string; agent: string }>(
      Prisma.sql`SELECT "rootId", "agent" FROM "Run" WHERE "rootId" IN (${Prisma.join(ids)}) AND "forgotten"`,
    )
    for (const { rootId, agent } of rows) forgotten.add(`${rootId} ${agent}`)
  }
  return forgotten
}

export async function writeHistory(tx: Writer, writes: HistoryWrite[]): Promise<void> {
  const forgotten = await deletedHistoriesIn(tx, writes)
  const turns: Row[] = []
  const conversations = new Map<string, Row>()
  for (const { lease, created, commit } of writes) {
    const { id: runId, orgId, test, sessionId } = lease
    if (sessionId === null) continue
    const session = { orgId, test, sessionId }
    const join = (agent: string, lastAt: number) =>
      conversations.set(JSON.stringify([session, agent]), { ...session, agent, lastAt })
    if (created) join(created.agent, created.startedAt)
    const at = commit?.root.endedAt ?? Date.now()
    commit?.turns.forEach(({ agent, step, prompt, answer }, position) => {
      if (forgotten.has(`${runId} ${agent}`)) return
      join(agent, at)
      const said = { prompt: JSON.stringify(prompt), answer: JSON.stringify(answer) }
      turns.push({ ...session, runId, position, agent, step, at, ...said })
    })
  }
  await tx.insert('HistoryTurn', turns, 'ON CONFLICT DO NOTHING')
  const touch = `ON CONFLICT ("orgId", "test", "sessionId", "agent") DO UPDATE SET ${fromExcluded(['lastAt'])}`
  // In one order in every process, or two could each hold a row that the other wants.
  const touched = [...conversations].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row)
  await tx.insert('Conversation', touched, touch)
}
