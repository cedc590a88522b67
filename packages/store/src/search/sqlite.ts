import { createHash } from 'node:crypto'
import { type OrgDb, Prisma } from '../index.ts'
import { COMPARED_VECTORS, SCORED_MATCHES, withoutCommonTerms } from './common-terms.ts'
import type { Hit, SearchIndex, Space } from './search-index.ts'

const { raw, sql } = Prisma

type Row = { seq: number | bigint; score: number }
const toHits = (rows: Row[]): Hit[] => rows.map(({ seq, score }) => ({ seq: Number(seq), score }))

/** On FTS5 and libsql's vector functions. The tables are in `prisma/migrations/sqlite/0001_search.sql`. */
export function sqliteIndex(db: OrgDb): SearchIndex {
  const { orgId } = db
  const tableOf = (space: Space) => raw(`"${space.table}Text"`)
  const tokenOf = (space: Space) => createHash('sha256').update(`${orgId} ${space.id}`).digest('hex').slice(0, 24)
  const queryOf = (space: Space, terms: string[], operator: 'AND' | 'OR') =>
    `space : "${tokenOf(space)}" AND terms : (${terms.map((term) => `"${term}"`).join(` ${operator} `)})`
  // The token above already confines a match to this organization. A bound handle wants to see that for itself.
  const inOrg = sql`${orgId} IS NOT NULL`

  /** How many rows each query matches, counted no further than is needed to know that it is too many. */
  async function countMatches(space: Space, queries: string[]): Promise<number[]> {
    const table = tableOf(space)
    const rows = await db.query<{ matches: number | bigint }>(sql`
      SELECT (SELECT count(*) FROM (SELECT 1 FROM ${table} WHERE ${table} MATCH query.value LIMIT ${SCORED_MATCHES + 1}))
        AS matches
      FROM json_each(${JSON.stringify(queries)}) AS query WHERE ${inOrg} ORDER BY query.key`)
    return rows.map(({ matches }) => Number(matches))
  }

  async function boundedQuery(space: Space, terms: string[]): Promise<string> {
    const [size = 0] = await countMatches(space, [`space : "${tokenOf(space)}"`])
    if (size <= SCORED_MATCHES) return queryOf(space, terms, 'OR')
    const counts = await countMatches(
      space,
      terms.map((term) => queryOf(space, [term], 'OR')),
    )
    const kept = withoutCommonTerms(terms, counts)
    if (kept.length > 0) return queryOf(space, kept, 'OR')
    // Only common terms are left. Rows that hold them all come first, if there are any.
    const together = queryOf(space, terms, 'AND')
    const [some] = await countMatches(space, [together])
    return some ? together : queryOf(space, terms, 'OR')
  }

  return {
    async addText(space, rows) {
      const entries = JSON.stringify(rows.map(({ seq, terms }) => [seq, terms.join(' ')]))
      await db.execute(sql`
        INSERT INTO ${tableOf(space)} (rowid, terms, space)
        SELECT value ->> 0, value ->> 1, ${tokenOf(space)} FROM json_each(${entries}) WHERE ${inOrg}`)
    },

    async matchText(space, terms, limit) {
      if (terms.length === 0) return []
      const table = tableOf(space)
      const query = await boundedQuery(space, terms)
      return toHits(
        await db.query<Row>(sql`
          SELECT seq, score FROM (
            SELECT rowid AS seq, -bm25(${table}, 1, 0) AS score FROM ${table}
            WHERE ${table} MATCH ${query} AND ${inOrg} LIMIT ${SCORED_MATCHES}
          ) ORDER BY score DESC, seq LIMIT ${limit}`),
      )
    },

    async addVectors(space, rows) {
      for (const { seq, vector } of rows) {
        const bytes = floatsOf(vector)
        await db.execute(sql`
          INSERT INTO "PassageVector"
          VALUES (${seq}, ${orgId}, ${space}, ${vector.length}, vector1bit(${bytes}), ${bytes})`)
      }
    },

    async nearest(space, vector, limit) {
      const inSpace = sql`"collectionId" = ${space} AND "orgId" = ${orgId}`
      const others = await db.query(sql`
        SELECT 1 AS found FROM "PassageVector" WHERE ${inSpace} AND dimensions < ${vector.length}
        UNION ALL
        SELECT 1 FROM "PassageVector" WHERE ${inSpace} AND dimensions > ${vector.length}
        LIMIT 1`)
      if (others.length > 0) return undefined
      const bytes = floatsOf(vector)
      return toHits(
        await db.query<Row>(sql`
          SELECT seq, 1 - vector_distance_cos(vector, ${bytes}) AS score FROM "PassageVector"
          WHERE "orgId" = ${orgId} AND score > 0 AND seq IN (
            SELECT seq FROM "PassageVector" WHERE "collectionId" = ${space} AND dimensions = ${vector.length}
            ORDER BY vector_distance_cos(signs, (SELECT vector1bit(${bytes}))) LIMIT ${COMPARED_VECTORS}
          ) ORDER BY score DESC, seq LIMIT ${limit}`),
      )
    },
  }
}

const floatsOf = (vector: number[]) => new Uint8Array(Float32Array.from(vector).buffer)
