import type { RunStatus } from '@skein/engine'
import { searchTerms } from '@skein/flow'
import type { Prisma } from '../../generated/client.ts'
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
