import { Prisma } from '../../generated/client.ts'

// Each dialect turns its driver's errors into these as they leave the driver. None may have a `code`: Prisma replaces
// an error that has one by its own, and passes any other on as it is.

/** The database failed, as on a full disk or in a restart, and did not merely refuse a row. */
export class StoreFailure extends Error {}

/** SQLite could not write to its disk. A smaller transaction may still succeed. */
export class DiskFailure extends StoreFailure {}

export class PostgresUnavailable extends StoreFailure {
  constructor(reason: string) {
    super(`PostgreSQL is unavailable: ${reason}`)
  }
}

export class Deadlock extends Error {
  constructor() {
    super('Two transactions waited for each other')
  }
}

export const isStoreFailure = (error: unknown) => error instanceof StoreFailure

export function isUniqueViolation(error: unknown): boolean {
  return error instanceof Prisma.PrismaClientKnownRequestError && error.code === 'P2002'
}
