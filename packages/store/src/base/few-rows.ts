// Most lists and counts are done after a few rows. Those are read at once, and start no thread and join no queue.
import type { ScanKind } from './scans.ts'

/** As many as a read may pass over outside a scan. */
export const FEW_ROWS = 500

type Scans<Db> = { scan<T>(kind: ScanKind, work: (reader: Db) => Promise<T>): Promise<T> }

/** `countUpTo` counts the rows that `read` will meet, and stops at `take`. */
export async function scanIfMany<Db extends Scans<Db>, T>(
  db: Db,
  kind: ScanKind,
  countUpTo: (take: number) => Promise<number>,
  read: (db: Db) => Promise<T>,
): Promise<T> {
  return (await countUpTo(FEW_ROWS)) < FEW_ROWS ? read(db) : db.scan(kind, read)
}

type Search<Db, Row> = {
  wanted: number
  /** The time of the row that follows `skip` others, newest first, in the index that `read` uses. */
  timeAfter(skip: number): Promise<number | undefined>
  /** Up to `wanted` rows, newest first, and none from before `since`. */
  read(db: Db, since?: number): Promise<Row[]>
}

/** For a list whose filter is not all in its index, and may so pass over a whole table before its page is full. */
export async function searchNewestFirst<Db extends Scans<Db>, Row>(
  db: Db,
  { wanted, timeAfter, read }: Search<Db, Row>,
): Promise<Row[]> {
  const since = await timeAfter(FEW_ROWS)
  const rows = await read(db, since)
  return since === undefined || rows.length >= wanted ? rows : db.scan('search', (reader) => read(reader))
}
