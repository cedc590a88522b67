import { scanIfMany } from '../base/few-rows.ts'
import { type OrgDb, Prisma } from '../index.ts'

/** The runs of one agent, nested ones too, that began at or after `from`. */
export type StatsFilter = {
  agent: string
  /** `null` is the draft. */
  revision?: number | null
  from: number
  /** The agent's. No run before it counts, though buckets still begin at `from`. */
  createdAt?: number
  /** Test runs count too. */
  tests: boolean
  /** Re-runs count too. What they reuse costs nothing and takes no time. */
  reruns: boolean
}

export type Grouping = 'all' | 'revision' | { bucketMs: number }

export type RunFigures = {
  /** The revision, or the number of the bucket. */
  group: number | null
  runs: number
  succeeded: number
  failed: number
  cancelled: number
  /** The start of the oldest run that has not ended. */
  unfinishedSince: number | null
  /** With all that it called, over the runs that succeeded or failed. */
  meanCostUsd: number | null
  /** By nearest rank, over the runs that succeeded or failed. */
  medianMs: number | null
  p95Ms: number | null
}

export type CallerRevision = [agent: string, revision: number | null]

/** What one model cost in the runs that were reached by one chain of calls, in one bucket of time. */
export type Spending = { chain: CallerRevision[]; model: string; bucket: number; costUsd: number; partial: boolean }

const { sql, empty } = Prisma
const real = (value: Prisma.Sql) => sql`CAST(${value} AS DOUBLE PRECISION)`
const countOf = (status: string) => real(sql`COUNT(CASE WHEN "status" = ${status} THEN 1 END)`)

/** SQLite would look `IS NULL` up in the index of replays, where nearly every run of the organization has it. */
const NO_REPLAY = sql`COALESCE("replayOf", '') = ''`

function matching(db: OrgDb, filter: StatsFilter): Prisma.Sql {
  const { agent, revision, tests, reruns } = filter
  const from = Math.max(filter.from, filter.createdAt ?? 0)
  const ofRevision = revision === null ? sql`AND "revision" IS NULL` : sql`AND "revision" = ${revision}`
  return sql`"orgId" = ${db.orgId} AND "agent" = ${agent} AND "startedAt" >= ${from} AND NOT ("reused" AND "nested")
    ${tests ? empty : sql`AND NOT "test"`} ${reruns ? empty : sql`AND ${NO_REPLAY}`}
    ${revision === undefined ? empty : ofRevision}`
}

function bucketOf(db: OrgDb, from: number, bucketMs: number): Prisma.Sql {
  const share = sql`("startedAt" - ${from}) / ${bucketMs}`
  // A cast truncates in SQLite, and rounds in PostgreSQL.
  return db.dialect === 'sqlite' ? sql`CAST(${share} AS INTEGER)` : sql`FLOOR(${share})`
}

/** The durations of a group's runs in order, and the one of them at a rank. Window functions take twice as long. */
const DURATIONS = {
  sqlite: {
    sorted: sql`json_group_array("ms" ORDER BY "ms") FILTER (WHERE "ms" IS NOT NULL)`,
    at: (rank: Prisma.Sql) => sql`CASE WHEN "n" > 0 THEN "sorted" ->> (${rank} - 1) END`,
  },
  postgresql: {
    sorted: sql`array_agg("ms" ORDER BY "ms") FILTER (WHERE "ms" IS NOT NULL)`,
    at: (rank: Prisma.Sql) => sql`"sorted"[${rank}]`,
  },
}

export function runFigures(db: OrgDb, filter: StatsFilter, by: Grouping): Promise<RunFigures[]> {
  const group = by === 'all' ? sql`0` : by === 'revision' ? sql`"revision"` : bucketOf(db, filter.from, by.bucketMs)
  const { sorted, at } = DURATIONS[db.dialect]
  return db.query(sql`
    WITH "timed" AS (
      SELECT ${real(group)} AS "group", "status", "costUsd", CASE WHEN "endedAt" IS NULL THEN "startedAt" END AS "openSince",
        CASE WHEN "status" IN ('succeeded', 'failed') THEN "endedAt" - "startedAt" END AS "ms"
      FROM "Run" WHERE ${matching(db, filter)}
    ), "grouped" AS (
      SELECT "group", ${real(sql`COUNT(*)`)} AS "runs",
        ${countOf('succeeded')} AS "succeeded", ${countOf('failed')} AS "failed", ${countOf('cancelled')} AS "cancelled",
        MIN("openSince") AS "unfinishedSince", AVG(CASE WHEN "ms" IS NOT NULL THEN "costUsd" END) AS "meanCostUsd",
        COUNT("ms") AS "n", ${sorted} AS "sorted"
      FROM "timed" GROUP BY "group"
    )
    SELECT "group", "runs", "succeeded", "failed", "cancelled", "unfinishedSince", "meanCostUsd",
      ${real(at(sql`("n" + 1) / 2`))} AS "medianMs", ${real(at(sql`(95 * "n" + 99) / 100`))} AS "p95Ms"
    FROM "grouped" ORDER BY "group" DESC NULLS FIRST`)
}

/** The figures of a few runs are read at once, and those of many in a scan. */
export function readStats<T>(db: OrgDb, filter: StatsFilter, read: (db: OrgDb) => Promise<T>): Promise<T> {
  // The organization's runs and not the agent's, since one run may have a hundred thousand below it.
  const startedAt = { gte: Math.max(filter.from, filter.createdAt ?? 0) }
  const count = (nested: boolean, take: number) =>
    db.run.count({ where: { nested, startedAt }, orderBy: { startedAt: 'asc' }, take })
  return scanIfMany(db, 'report', async (take) => (await count(false, take)) + (await count(true, take)), read)
}

type SpendingRow = Record<'callers' | 'agent' | 'model', string> &
  Record<'bucket' | 'costUsd' | 'unpriced', number> & { revision: number | null }

/** The model calls of every call tree in which the agent ran. Each is counted once, in the run that made it. */
export async function spendingAround(db: OrgDb, filter: StatsFilter, bucketMs: number): Promise<Spending[]> {
  const ownUsage = db.dialect === 'sqlite' ? sql`"ownUsage"` : sql`CAST("ownUsage" AS json)`
  const rows = await db.query<SpendingRow>(sql`
    SELECT "callers", "agent", ${real(sql`"revision"`)} AS "revision", "used"."key" AS "model",
      ${real(bucketOf(db, filter.from, bucketMs))} AS "bucket",
      SUM(${real(sql`"used"."value" ->> 'costUsd'`)}) AS "costUsd",
      ${real(sql`COUNT(CASE WHEN CAST("used"."value" ->> 'partial' AS TEXT) IN ('1', 'true') THEN 1 END)`)} AS "unpriced"
    FROM "Run", json_each(${ownUsage}) AS "used"
    WHERE "rootId" IN (SELECT "rootId" FROM "Run" WHERE ${matching(db, filter)}) AND "startedAt" >= ${filter.from}
    GROUP BY 1, 2, 3, 4, 5`)
  return rows.map(({ callers, agent, revision, model, bucket, costUsd, unpriced }) => ({
    chain: [...JSON.parse(callers), [agent, revision]],
    ...{ model, bucket, costUsd, partial: unpriced > 0 },
  }))
}
