import { createPool } from '../postgres/pool.ts'

/** The runs of a worker that has not been seen for this long go to others. */
const ABSENCE_MS = 6000
export const RENEW_PRESENCE_MS = ABSENCE_MS / 3

const NOW = 'extract(epoch FROM clock_timestamp()) * 1000'

export type Presence = ReturnType<typeof openPresence>

/** Shows the other processes that this one lives, on a connection of its own so that no backlog delays that. */
export function openPresence(url: string, ownerId: string) {
  const pool = createPool(url, 1)
  const changes = async (text: string, ...values: unknown[]) => Boolean((await pool.query(text, values)).rowCount)
  return {
    /** Gives `false` if this process was not listed, so that its runs may have gone to others. */
    async renew(): Promise<boolean> {
      if (await changes(`UPDATE "Worker" SET "seenAt" = ${NOW} WHERE "id" = $1`, ownerId)) return true
      await changes(`INSERT INTO "Worker" ("id", "seenAt") VALUES ($1, ${NOW})`, ownerId)
      return false
    },
    /** Takes those that have been silent off the list, and says whether there were any. */
    removeAbsent: () => changes(`DELETE FROM "Worker" WHERE "seenAt" < ${NOW} - $1`, ABSENCE_MS),
    async close(): Promise<void> {
      await changes('DELETE FROM "Worker" WHERE "id" = $1', ownerId).finally(() => pool.end())
    },
  }
}
