// A dataset or an evaluation may hold 100,000 cases, and all else waits for a statement or a transaction. So cases are
// read, written and deleted a page at a time. Their owner is unlisted meanwhile: it belongs to no agent, so no one finds
// it, and listing it or taking it off the list changes one row.

import { pauseIfDue } from '@skein/engine'
import { type OrgDb, Prisma } from '../index.ts'

export type Labeller = 'model' | 'person'
/** Without `labelledBy`, its dataset says who labelled it. */
export type StoredCase = { hash: string; body: string; sealedContext: string | null; labelledBy?: Labeller | null }
export type PlacedCase = StoredCase & { position: number }
export type CasePages = AsyncIterable<PlacedCase[]> | Iterable<PlacedCase[]>

/** The `agent` of a dataset or an evaluation whose cases are being written or deleted. */
export const UNLISTED = ''

export const CASES_A_PAGE = 500
const CHARACTERS_A_STATEMENT = 500_000
const LAST_POSITION = 2 ** 31 - 1

export const CASE_COLUMNS = { position: 'INTEGER', hash: 'TEXT', body: 'TEXT', sealedContext: 'TEXT' } as const

export type CaseList = { datasetId: string } | { evaluationId: string }

/**
 * Gives the rows of `statement` for each page of a list, in order. A page is a range of positions, which is quick under
 * any plan. With a LIMIT, PostgreSQL would sort all that remains of a list that it has no statistics for yet.
 */
export async function* eachPage<Row extends { position: number }>(
  db: OrgDb,
  list: CaseList,
  statement: (fromPage: Prisma.Sql) => Prisma.Sql,
): AsyncGenerator<Row[]> {
  const ofList =
    'datasetId' in list
      ? Prisma.sql`FROM "DatasetCase" WHERE "datasetId" = ${list.datasetId}`
      : Prisma.sql`FROM "EvaluationCase" WHERE "evaluationId" = ${list.evaluationId}`
  const past = (position: number) => Prisma.sql`${ofList} AND "orgId" = ${db.orgId} AND "position" > ${position}`
  for (let after = -1; ; ) {
    const last = Math.min(after + CASES_A_PAGE, LAST_POSITION)
    const rows = await db.query<Row>(statement(Prisma.sql`${past(after)} AND "position" <= ${last}`))
    if (rows.length > 0) {
      yield rows.sort((a, b) => a.position - b.position)
      after = last
    } else {
      const [next] = await db.query<Row>(Prisma.sql`SELECT "position" ${past(last)} ORDER BY "position" LIMIT 1`)
      if (!next) return
      after = next.position - 1
    }
    await pauseIfDue()
  }
}

/** Divides the pages whose cases are too large for one statement. */
export async function* inStatements(pages: CasePages): AsyncGenerator<PlacedCase[]> {
  for await (const page of pages) {
    let [from, characters] = [0, 0]
    for (const [at, { body, sealedContext }] of page.entries()) {
      characters += body.length + (sealedContext?.length ?? 0)
      if (characters < CHARACTERS_A_STATEMENT && at < page.length - 1) continue
      yield page.slice(from, at + 1)
      ;[from, characters] = [at + 1, 0]
      await pauseIfDue()
    }
  }
}
