import { Prisma } from '../../generated/client.ts'
import type { SqlDialect } from './handles.ts'

export type Row = Record<string, string | number | boolean | null>

/**
 * A transaction with only what the journal's commits need, so that a dialect can give it by its shortest way.
 * Statements run in the order of the calls, awaited or not. An insert's failure may be thrown by a later call.
 */
export interface Writer {
  readonly dialect: SqlDialect
  /** The rows have the same keys in the same order. `onConflict` is the SQL that follows the values. */
  insert(table: Prisma.ModelName, rows: readonly Row[], onConflict?: string): Promise<unknown>
  /** Likewise, and gives the `id` of each row that was written. */
  insertForIds(table: Prisma.ModelName, rows: readonly Row[], onConflict: string): Promise<string[]>
  query<Found>(sql: Prisma.Sql): Promise<Found[]>
  execute(sql: Prisma.Sql): Promise<number>
}

export const insertInto = (table: string, columns: string[]) =>
  `INSERT INTO "${table}" (${columns.map((column) => `"${column}"`).join(',')}) VALUES`

/** Ends a SELECT whose rows must outlast the transaction. On SQLite nothing else writes meanwhile. */
export const againstDeletion = ({ dialect }: Writer) =>
  dialect === 'postgresql' ? Prisma.sql`FOR KEY SHARE` : Prisma.empty
