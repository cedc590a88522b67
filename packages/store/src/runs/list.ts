import type { RunStatus } from '@skein/engine'
import { searchTerms } from '@skein/flow'
import type { Prisma } from '../../generated/client.ts'
import { searchNewestFirst } from '../base/few-rows.ts'
import type { OrgDb } from '../base/handles.ts'
import type { RunSource } from './lease.ts'
import { type Cursor, olderThan, type Page, pageOf } from './paging.ts'
import { type RunRecord, recordOf, UNLISTED } from './queries.ts'
import { wordsOf } from './words.ts'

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

const NEWEST_FIRST = [{ startedAt: 'desc' }, { id: 'desc' }] satisfies Prisma.RunOrderByWithRelationInput[]

export async function listRuns(db: OrgDb, filter: RunFilter, limit: number, cursor?: Cursor): Promise<Page<RunRecord>> {
  const { agent, revision, status, warned, source, triggerId, sessionId, text = '', from, to, nested } = filter
  // SQLite seeks by one bound on each side, so each side gets only its tightest.
  const until =
    cursor && (to === undefined || cursor.at <= to) ? olderThan(cursor, 'startedAt') : { startedAt: { lte: to } }
  const where: Prisma.RunWhereInput = {
    ...{ agent, revision, status, source, triggerId, sessionId },
    ...(warned && { warnings: { not: null } }),
    AND: [...searchTerms(text).map(whereContains), until],
  }
  // Root and nested runs lie apart in every index but an agent's and a session's, so there the two are merged.
  const kinds = !nested ? [false] : agent || sessionId ? [undefined] : [false, true]
  const lists = await Promise.all(
    kinds.map((kind) =>
      searchNewestFirst(db, {
        wanted: limit + 1,
        async timeAfter(skip) {
          const where = { ...indexedPart(filter, kind), startedAt: { gte: from }, AND: until }
          const select = { startedAt: true }
          return (await db.run.findFirst({ where, select, orderBy: NEWEST_FIRST, skip }))?.startedAt
        },
        read: (db, since) =>
          db.run.findMany({
            where: { ...where, nested: kind, startedAt: { gte: since ?? from } },
            omit: { ...UNLISTED, output: true },
            orderBy: NEWEST_FIRST,
            take: limit + 1,
          }),
      }),
    ),
  )
  const runs = lists.flat().sort((a, b) => b.startedAt - a.startedAt || (a.id < b.id ? 1 : -1))
  return pageOf(runs.map(recordOf), limit, ({ startedAt, id }) => ({ at: startedAt, id }))
}

/** The filters that the list's index answers. SQLite prefers the indexes in this order (`sqlite-statistics.ts`). */
function indexedPart({ sessionId, status, agent }: RunFilter, nested: boolean | undefined): Prisma.RunWhereInput {
  if (sessionId !== undefined) return { sessionId }
  if (status !== undefined && nested !== undefined) return { status, nested }
  return agent !== undefined ? { agent } : { nested }
}

function whereContains(term: string): Prisma.RunWhereInput {
  const contains = wordsOf(term)
  return { OR: [{ id: contains.replace('＿', '_') }, { inputWords: { contains } }, { resultWords: { contains } }] }
}
