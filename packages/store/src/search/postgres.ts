import { type OrgDb, Prisma } from '../index.ts'
import { COMPARED_VECTORS, SCORED_MATCHES, withoutCommonTerms } from './common-terms.ts'
import type { Hit, SearchIndex, Space } from './search-index.ts'

const { raw, sql } = Prisma

/** BM25's constants, as in SQLite's FTS5. */
const K1 = raw('1.2')
const B = raw('0.75')
const stemOf = (term: string) => raw(`(ts_lexize('skein_stem', ${term}))[1]`)

type StemStats = { stem: string; matches: number; size: number; meanLength: number }

/** On `tsvector` and pgvector. The tables are in `prisma/migrations/postgresql/0001_search.sql`. */
export function postgresIndex(db: OrgDb): SearchIndex {
  const { orgId } = db
  const tableOf = (space: Space) => raw(`"${space.table}Text"`)
  const rowsOf = (space: Space) => sql`${tableOf(space)} WHERE "orgId" = ${orgId} AND "space" = ${space.id}`

  /** Each stem with its matches, which are counted no further than is needed to know that they are too many. */
  const readStemStats = (space: Space, terms: string[]) =>
    db.query<StemStats>(sql`
      WITH whole AS (SELECT count(*)::int AS size, avg("length")::float8 AS "meanLength" FROM ${rowsOf(space)})
      SELECT stem, whole.*, (
        SELECT count(*)::int FROM (SELECT FROM ${rowsOf(space)} AND "terms" @@ stem::tsquery LIMIT ${SCORED_MATCHES + 1}) AS m
      ) AS matches
      FROM whole, (SELECT DISTINCT ${stemOf('term')} AS stem FROM string_to_table(${terms.join(' ')}, ' ') AS term) AS s`)

  /** PostgreSQL's own ranking takes no account of how rare a term is. */
  function score(space: Space, stemStats: StemStats[], query: string, limit: number): Promise<Hit[]> {
    const weights = stemStats.map(({ stem, matches, size }) => {
      return [stem, Math.max(1e-6, Math.log((size - matches + 0.5) / (matches + 0.5)))]
    })
    const stems = sql`string_to_array(${stemStats.map(({ stem }) => stem).join(' ')}, ' ')`
    return db.query<Hit>(sql`
      SELECT "seq", sum(weight.value::float8 * cardinality(positions) * (${K1} + 1) /
        (cardinality(positions) + ${K1} * (1 - ${B} + ${B} * "length" / ${stemStats[0]?.meanLength}::float8))) AS score
      FROM (SELECT * FROM ${rowsOf(space)} AND "terms" @@ ${query}::tsquery LIMIT ${SCORED_MATCHES}) AS found,
        unnest(ts_filter(setweight("terms", 'A', ${stems}), '{a}')) AS held,
        json_each_text(${JSON.stringify(Object.fromEntries(weights))}::json) AS weight
      WHERE weight.key = held.lexeme GROUP BY "seq" ORDER BY score DESC, "seq" LIMIT ${limit}`)
  }

  return {
    async addText(space, rows) {
      const entries = JSON.stringify(rows.map(({ seq, terms }) => ({ seq, terms })))
      await db.execute(sql`
        INSERT INTO ${tableOf(space)} ("seq", "orgId", "space", "length", "terms")
        SELECT seq, ${orgId}, ${space.id}, cardinality(terms), (
          SELECT coalesce(string_agg(${stemOf('term')} || ':' || least(place, 16383), ' '), '')::tsvector
          FROM unnest(terms) WITH ORDINALITY AS each (term, place)
        ) FROM json_to_recordset(${entries}::json) AS entry (seq int, terms text[])`)
    },

    async matchText(space, terms, limit) {
      const stemStats = terms.length > 0 ? await readStemStats(space, terms) : []
      if (!stemStats.some(({ matches }) => matches > 0)) return []
      const stems = stemStats.map(({ stem }) => stem)
      const counts = stemStats.map(({ matches }) => matches)
      const kept = stemStats.some(({ size }) => size <= SCORED_MATCHES) ? stems : withoutCommonTerms(stems, counts)
      if (kept.length > 0) return score(space, stemStats, kept.join(' | '), limit)
      // Only common terms are left. Rows that hold them all come first, if there are any.
      const together = await score(space, stemStats, stems.join(' & '), limit)
      return together.length > 0 ? together : score(space, stemStats, stems.join(' | '), limit)
    },

    async addVectors(space, rows) {
      if (rows.length === 0) return
      const values = rows.map(({ seq, vector }) => {
        return sql`(${seq}, ${orgId}, ${space}, ${vector.length}, ${signsOf(vector)}, ${unitOf(vector)})`
      })
      await db.execute(sql`INSERT INTO "PassageVector" VALUES ${Prisma.join(values)}`)
    },

    async nearest(space, vector, limit) {
      const rows = sql`"PassageVector" WHERE "collectionId" = ${space} AND "orgId" = ${orgId}`
      const [facts] = await db.query<{ misfit: boolean; pgvector: boolean }>(sql`
        SELECT EXISTS (SELECT FROM ${rows} AND "dimensions" < ${vector.length})
          OR EXISTS (SELECT FROM ${rows} AND "dimensions" > ${vector.length}) AS misfit,
          to_regtype('vector') IS NOT NULL AS pgvector`)
      if (facts?.misfit) return undefined
      const similarity = facts?.pgvector
        ? sql`-("vector"::vector <#> ${unitOf(vector)}::vector)`
        : sql`(SELECT sum(a::float8 * b) FROM unnest("vector", ${unitOf(vector)}) AS pair (a, b))`
      return db.query<Hit>(sql`
        WITH scored AS MATERIALIZED (
          SELECT "seq", ${similarity} AS score FROM (
            SELECT "seq", "vector" FROM ${rows} AND "dimensions" = ${vector.length}
            ORDER BY bit_count("signs" # ${signsOf(vector)}) LIMIT ${COMPARED_VECTORS}
          ) AS near
        ) SELECT * FROM scored WHERE score > 0 ORDER BY score DESC, "seq" LIMIT ${limit}`)
    },
  }
}

const signsOf = (vector: number[]) => sql`${vector.map((part) => (part > 0 ? 1 : 0)).join('')}::varbit`

/** At length 1 the inner product is the cosine. */
function unitOf(vector: number[]): Prisma.Sql {
  const length = Math.hypot(...vector) || 1
  return sql`${`{${vector.map((part) => Math.fround(part / length))}}`}::real[]`
}
