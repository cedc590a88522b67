import type { Prisma, PrismaClient } from '../../generated/client.ts'
import { Deadlock } from '../base/failures.ts'
import type { Begin } from '../base/handles.ts'
import { NamedMutexes } from '../base/peers.ts'

const TRIES = 3

export async function retryAfterDeadlock<T>(transaction: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await transaction()
    } catch (error) {
      if (!(error instanceof Deadlock) || tries === TRIES) throw error
    }
  }
}

/**
 * Code that reads and then writes must find on PostgreSQL what it finds on SQLite: no other transaction in between. So
 * an organization's transactions take turns, and one over all organizations waits for them all.
 */
export function oneAtATime(client: PrismaClient): Begin {
  const mutexes = new NamedMutexes()

  const attempt = <T>(work: (tx: Prisma.TransactionClient) => Promise<T>) =>
    retryAfterDeadlock(() => client.$transaction(work))

  return (work, { orgId, concurrent }) => {
    if (concurrent) return attempt(work)
    // Waiting here first keeps a busy organization from taking every connection.
    return mutexes.runExclusive(orgId ?? '', () =>
      attempt(async (tx) => {
        if (orgId === undefined) await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('skein turns'), 0)`
        else {
          await tx.$executeRaw`SELECT pg_advisory_xact_lock_shared(hashtext('skein turns'), 0),
            pg_advisory_xact_lock(hashtext('skein organization'), hashtext(${orgId}))`
        }
        return work(tx)
      }),
    )
  }
}
