import pg from 'pg'

/** A process that says nothing in a transaction for this long is taken for frozen, and its locks are freed. */
export const SILENCE_MS = 5000

export const connectionTo = (url: string): pg.ClientConfig => ({
  connectionString: url,
  fallback_application_name: 'skein',
  connectionTimeoutMillis: 10_000,
  keepAlive: true,
  keepAliveInitialDelayMillis: 5000,
})

/** `setUp` is SQL for each new connection. A connection that breaks fails its own query, and nothing else. */
export function createPool(url: string, max: number, setUp = ''): pg.Pool {
  const pool = new pg.Pool({
    ...connectionTo(url),
    max,
    pipeline: true,
    async onConnect(client) {
      client.on('error', () => {})
      await client.query(`SET idle_in_transaction_session_timeout = ${SILENCE_MS}; ${setUp}`)
    },
  })
  return pool.on('error', () => {})
}
