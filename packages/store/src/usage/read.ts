import type { Counts } from '@skein/engine'
import { scanIfMany } from '../base/few-rows.ts'
import { type OrgDb, Prisma } from '../index.ts'
import type { Starter } from '../runs/lease.ts'
import { ENTRIES_KEPT_MS } from './old-entries.ts'
import { COUNT_COLUMNS, HOUR_MS, startOfHour } from './write.ts'

const { sql, raw, join, empty } = Prisma

/** From `from` up to `to`, which is not included. `test` picks test runs, or all but those. */
export type UsageFilter = { from?: number; to?: number; agent?: string; test?: boolean }

/** Each is empty where it does not apply. */
export type UsageGroup = { agent: string; step: string; model: string; starter: string }
export type UsageColumns = readonly (keyof UsageGroup)[]
/** `bucket` is a place in the list of their starts. */
export type UsageSum = Partial<UsageGroup> & Counts & { bucket: number }

const quoted = (names: readonly string[]) => raw(names.map((name) => `"${name}"`).join(', '))
const COLUMNS = quoted(['at', 'agent', 'step', 'model', 'starter', ...COUNT_COLUMNS])
const SUMS = raw(COUNT_COLUMNS.map((name) => `SUM("${name}") AS "${name}"`).join(', '))

type Part = { table: 'UsageHour' | 'UsageEntry'; from: number; to: number }

/** A time as it can be told apart: to the hour, once its single entries are gone. */
const countedTime = (at: number) => (at < Date.now() - ENTRIES_KEPT_MS ? startOfHour(at) : at)

/** A bucket that begins within an hour, as a day does in India, cuts the period there. */
function partsOf(filter: UsageFilter, starts: readonly number[] = []): Part[] {
  const from = countedTime(filter.from ?? 0)
  const to = filter.to === undefined ? startOfHour(Number.MAX_SAFE_INTEGER) : countedTime(filter.to)
  const cuts = starts.map(countedTime).filter((at) => at > from && at < to && at !== startOfHour(at))
  return [from, ...cuts].flatMap((start, at) => partsBetween(start, cuts[at] ?? to))
}

/** Whole hours come from their sums, and what is left at either end from single entries. */
function partsBetween(from: number, to: number): Part[] {
  const [first, last] = [Math.ceil(from / HOUR_MS) * HOUR_MS, startOfHour(to)]
  if (first >= last) return [{ table: 'UsageEntry', from, to }]
  const parts: Part[] = [
    { table: 'UsageEntry', from, to: first },
    { table: 'UsageHour', from: first, to: last },
    { table: 'UsageEntry', from: last, to },
  ]
  return parts.filter((part) => part.from < part.to)
}

function rowsOf(db: OrgDb, parts: readonly Part[], { agent, test }: UsageFilter = {}): Prisma.Sql {
  const selects = parts.map(
    ({ table, from, to }) => sql`
      SELECT ${COLUMNS} FROM ${quoted([table])} WHERE "orgId" = ${db.orgId} AND "at" >= ${from} AND "at" < ${to}
        ${agent === undefined ? empty : sql`AND "agent" = ${agent}`}
        ${test === undefined ? empty : test ? sql`AND "test"` : sql`AND NOT "test"`}`,
  )
  return sql`(${join(selects, ' UNION ALL ')}) AS "used"`
}

function read<T>(db: OrgDb, parts: readonly Part[], statement: Prisma.Sql): Promise<T[]> {
  async function countUpTo(take: number) {
    let count = 0
    for (const { table, from, to } of parts) {
      if (count >= take) break
      const few = { where: { at: { gte: from, lt: to } }, orderBy: { at: 'asc' }, take } as const
      count += await (table === 'UsageHour' ? db.usageHour.count(few) : db.usageEntry.count(few))
    }
    return count
  }
  return scanIfMany(db, 'search', countUpTo, (reader) => reader.query<T>(statement))
}

/** `starts` are the times at which the buckets begin, in order. */
export async function sumUsage(db: OrgDb, filter: UsageFilter, by: UsageColumns, starts: readonly number[] = [0]) {
  const parts = partsOf(filter, starts)
  const sums = await read<UsageSum>(
    db,
    parts,
    sql`SELECT ${bucketOf(starts, 0, starts.length)} AS "bucket", ${quoted(by)}, ${SUMS}
      FROM ${rowsOf(db, parts, filter)} GROUP BY "bucket", ${quoted(by)}`,
  )
  return sums.map((sum) => ({ ...sum, bucket: Number(sum.bucket) }))
}

/** Days and months differ in length, so the bucket is found by halving. */
function bucketOf(starts: readonly number[], first: number, end: number): Prisma.Sql {
  const middle = (first + end) >> 1
  if (middle === first) return raw(`${first}`)
  return sql`CASE WHEN "at" < ${starts[middle]} THEN ${bucketOf(starts, first, middle)} ELSE ${bucketOf(starts, middle, end)} END`
}

/** What all model calls since `from` have cost, test runs included, and how many of them have no known cost. */
export async function spentSince(db: OrgDb, from: number): Promise<{ costUsd: number; unpriced: number }> {
  const parts = partsOf({ from })
  const [sum] = await read<Record<keyof Counts, number | null>>(
    db,
    parts,
    sql`SELECT SUM("costUsd") AS "costUsd", SUM("unpriced") AS "unpriced" FROM ${rowsOf(db, parts)}`,
  )
  return { costUsd: sum?.costUsd ?? 0, unpriced: sum?.unpriced ?? 0 }
}

/** A trigger comes with its agent. */
export type KnownStarter = Starter & { agent: string | null }

/** All who have started a run that was counted, by name. */
export async function listStarters(db: OrgDb): Promise<KnownStarter[]> {
  const rows = await db.usageStarter.findMany({ omit: { orgId: true } })
  return (rows as KnownStarter[]).sort((a, b) => a.name.localeCompare(b.name))
}
