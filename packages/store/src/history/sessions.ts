import { Prisma } from '../../generated/client.ts'
import { scanIfMany, searchNewestFirst } from '../base/few-rows.ts'
import type { OrgDb } from '../base/handles.ts'
import { type Cursor, olderThan, type Page, pageOf } from '../runs/paging.ts'

export type SessionKey = { sessionId: string; test: boolean }
export type SessionRecord = SessionKey & { turns: number; lastAt: number }

/** The sessions that the agent took part in, the latest first. */
export async function listSessions(
  db: OrgDb,
  { agent, test }: { agent: string; test?: boolean },
  limit: number,
  cursor?: Cursor,
): Promise<Page<SessionRecord>> {
  const indexed = { agent, ...olderThan(cursor, 'lastAt', 'sessionId') }
  const rows = await searchNewestFirst(db, {
    wanted: limit + 1,
    timeAfter: async (skip) =>
      (await db.conversation.findFirst({ where: indexed, orderBy: { lastAt: 'desc' }, skip }))?.lastAt,
    read: (db, since) =>
      db.conversation.findMany({
        where: { ...indexed, test, lastAt: { gte: since } },
        orderBy: [{ lastAt: 'desc' }, { sessionId: 'desc' }],
        take: limit + 1,
      }),
  })
  const counts = await db.historyTurn.groupBy({
    by: ['sessionId', 'test'],
    where: { agent, sessionId: { in: rows.map(({ sessionId }) => sessionId) } },
    _count: true,
  })
  const sessions = rows.map(({ sessionId, test, lastAt }) => {
    const turns = counts.find((count) => count.sessionId === sessionId && count.test === test)?._count ?? 0
    return { sessionId, test, turns, lastAt }
  })
  return pageOf(sessions, limit, ({ lastAt, sessionId }) => ({ at: lastAt, id: sessionId }))
}

export function countSessions(db: OrgDb, { agent, test }: { agent: string; test: boolean }): Promise<number> {
  return scanIfMany(
    db,
    'search',
    (take) => db.conversation.count({ where: { agent }, orderBy: { lastAt: 'asc' }, take }),
    (db) => db.conversation.count({ where: { agent, test } }),
  )
}

/** When the agent last took part in the session, or null if it has not. Without an agent, when any did. */
export async function lastUseOf(db: OrgDb, where: SessionKey & { agent?: string }): Promise<number | null> {
  return (await db.conversation.findFirst({ where, orderBy: { lastAt: 'desc' } }))?.lastAt ?? null
}

/** Every agent forgets the session. Its runs keep their records, but no later run reads them as history. */
export function deleteSession(db: OrgDb, { sessionId, test }: SessionKey) {
  return db.transaction(async (tx) => {
    await tx.run.updateMany({ where: { sessionId, test }, data: { forgotten: true } })
    const { count } = await tx.historyTurn.deleteMany({ where: { sessionId, test } })
    const tookPart = await tx.conversation.findMany({ where: { sessionId, test }, select: { agent: true } })
    await tx.conversation.deleteMany({ where: { sessionId, test } })
    return { turns: count, agents: tookPart.map(({ agent }) => agent).sort() }
  })
}

/** So that a later agent with the same slug starts with no history. Gives how many conversations it had. */
export async function deleteHistoryOf(db: OrgDb, agent: string): Promise<number> {
  await db.run.updateMany({ where: { agent, sessionId: { not: null } }, data: { forgotten: true } })
  // Turns are indexed by their session.
  await db.execute(Prisma.sql`
    DELETE FROM "HistoryTurn" WHERE "orgId" = ${db.orgId} AND "agent" = ${agent}
      AND "sessionId" IN (SELECT "sessionId" FROM "Conversation" WHERE "orgId" = ${db.orgId} AND "agent" = ${agent})`)
  return (await db.conversation.deleteMany({ where: { agent } })).count
}
