import type { RunStatus } from '@skein/engine'
import { searchTerms } from '@skein/flow'
import type { Prisma } from '../../generated/client.ts'
import { FEW_ROWS, searchNewestFirst } from '../base/few-rows.ts'
import type { OrgDb } from '../base/handles.ts'
import type { Rating } from '../feedback/index.ts'
import type { RunSource } from './lease.ts'
import { type Cursor, olderThan, type Page, pageOf } from './paging.ts'
import { type RunRecord, recordOf, UNLISTED } from './queries.ts'
import { modelUseWord, wordsOf } from './words.ts'

export type RunFilter = {
  agent?: string
  /** `null` finds runs of drafts. */
  revision?: number | null
  status?: RunStatus
  /** Only runs that have a warning. */
  warned?: boolean
  source?: RunSource
  triggerId?: string
  /** The id of a key, a person or a trigger. */
  startedBy?: string
  /** One of its own steps called a model: this step, this model or both. */
  step?: string
  model?: string
  /** Test runs, or all but those. */
  test?: boolean
  sessionId?: string
  /** Only root runs have any. */
  feedback?: Rating
  /** A run's id, or terms that all stand near the start of its input, output or error. */
  text?: string
  from?: number
  to?: number
  /** Runs that another agent called count too. */
  nested?: boolean
}

const NEWEST_FIRST = [{ startedAt: 'desc' }, { id: 'desc' }] satisfies Prisma.RunOrderByWithRelationInput[]
const newestFirst = (a: Pick<RunRecord, 'id' | 'startedAt'>, b: typeof a) =>
  b.startedAt - a.startedAt || (a.id < b.id ? 1 : -1)

const LISTED = { omit: { ...UNLISTED, output: true } } as const

export type ListedRun = RunRecord & { triggerId: string | null }

type Search = { filter: RunFilter; wanted: number; cursor: Cursor | undefined }

export async function listRuns(db: OrgDb, filter: RunFilter, limit: number, cursor?: Cursor): Promise<Page<ListedRun>> {
  const rows = await (filter.feedback ? searchRatedRuns : searchRuns)(db, { filter, wanted: limit + 1, cursor })
  const runs = rows.map((row) => ({ ...recordOf(row), triggerId: row.triggerId }))
  return pageOf(runs, limit, ({ startedAt, id }) => ({ at: startedAt, id }))
}

/** All but the time, the nesting and the feedback. */
function whereOf(filter: RunFilter): Prisma.RunWhereInput {
  const {
    agent,
    revision,
    status,
    warned,
    source,
    triggerId,
    startedBy,
    step,
    model,
    test,
    sessionId,
    text = '',
  } = filter
  return {
    ...{ agent, revision, status, source, triggerId, test, sessionId },
    ...(startedBy && { OR: [{ actorId: startedBy }, { actorId: null, triggerId: startedBy }] }),
    ...((step || model) && { modelUses: { contains: modelUseWord({ step, model }) } }),
    ...(warned && { warnings: { not: null } }),
    AND: searchTerms(text).map(whereContains),
  }
}

/** SQLite seeks by one bound on each side, so each side gets only its tightest. */
function upperBound({ filter: { to }, cursor }: Search, idColumn: string) {
  const isTighter = cursor && (to === undefined || cursor.at <= to)
  return isTighter ? olderThan(cursor, 'startedAt', idColumn) : { startedAt: { lte: to } }
}

async function searchRuns(db: OrgDb, search: Search) {
  const { filter, wanted } = search
  const { agent, sessionId, from, nested } = filter
  const until = upperBound(search, 'id')
  // Root and nested runs lie apart in every index but an agent's and a session's, so there the two are merged.
  const kinds = !nested ? [false] : agent || sessionId ? [undefined] : [false, true]
  const lists = await Promise.all(
    kinds.map((kind) =>
      searchNewestFirst(db, {
        wanted,
        async timeAfter(skip) {
          const where = { ...indexedPart(filter, kind), startedAt: { gte: from }, AND: until }
          const select = { startedAt: true }
          return (await db.run.findFirst({ where, select, orderBy: NEWEST_FIRST, skip }))?.startedAt
        },
        read: (db, since) =>
          db.run.findMany({
            where: { AND: [whereOf(filter), until], nested: kind, startedAt: { gte: since ?? from } },
            ...LISTED,
            orderBy: NEWEST_FIRST,
            take: wanted,
          }),
      }),
    ),
  )
  return lists.flat().sort(newestFirst)
}

/** Walks the feedback's index and looks each run up. In a join, SQLite would start from all runs of a status. */
async function searchRatedRuns(db: OrgDb, search: Search) {
  const { filter, wanted } = search
  const ids: string[] = []
  /** Gives where to go on, if more are wanted and there may be more. */
  async function collect(db: OrgDb, cursor: Cursor | undefined): Promise<Cursor | undefined> {
    const rated = await db.runFeedback.findMany({
      where: {
        rating: filter.feedback,
        startedAt: { gte: filter.from },
        AND: upperBound({ ...search, cursor }, 'runId'),
      },
      select: { runId: true, startedAt: true },
      orderBy: [{ startedAt: 'desc' }, { runId: 'desc' }],
      take: FEW_ROWS,
    })
    const ratedIds = rated.map(({ runId }) => runId)
    const matches = await db.run.findMany({ where: { ...whereOf(filter), id: { in: ratedIds } }, select: { id: true } })
    const matching = new Set(matches.map(({ id }) => id))
    ids.push(...ratedIds.filter((id) => matching.has(id)))
    const last = rated[FEW_ROWS - 1]
    return last && ids.length < wanted ? { at: last.startedAt, id: last.runId } : undefined
  }

  let next = await collect(db, search.cursor)
  if (next) {
    await db.scan('search', async (reader) => {
      while (next) next = await collect(reader, next)
    })
  }
  return (await db.run.findMany({ where: { id: { in: ids.slice(0, wanted) } }, ...LISTED })).sort(newestFirst)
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
