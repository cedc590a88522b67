import { DiskFailure, StoreFailure } from './failures.ts'

/** By SQLite's primary result code, which is the low byte of an extended one. */
const FAILURES = new Map([
  [5, StoreFailure], // SQLITE_BUSY
  [8, StoreFailure], // SQLITE_READONLY
  [10, DiskFailure], // SQLITE_IOERR
  [11, StoreFailure], // SQLITE_CORRUPT
  [13, DiskFailure], // SQLITE_FULL
  [14, StoreFailure], // SQLITE_CANTOPEN
  [26, StoreFailure], // SQLITE_NOTADB
])

/** Throws the driver's error again, as a `StoreFailure` if it is one. */
export function rethrowSqliteError(error: unknown): never {
  const { rawCode = 0, message } = error as Error & { rawCode?: number }
  const Failure = FAILURES.get(rawCode & 0xff)
  throw Failure ? new Failure(message, { cause: error }) : error
}
