import { setTimeout as sleep } from 'node:timers/promises'
import pg from 'pg'
import { connectionTo, SILENCE_MS } from './pool.ts'

/** A notification holds less than 8,000 bytes. */
const PIECE_LENGTH = 7800
const RECONNECT_MS = 250
const NOTIFY = 'SELECT pg_notify(channel, piece) FROM unnest($1::text[], $2::text[]) AS pieces (channel, piece)'
const channelOf = (id?: string) => (id === undefined ? 'skein' : `skein_${id}`)

/** Every server and worker holds this lock in common, so that a command that needs them all stopped can tell. */
export const IN_USE = "hashtext('skein in use'), 0"

const KEY_LOCKS = 0x736b6569
/** Each also holds a lock that is named after its encryption key, so that one with another key can be turned away. */
const SHOW_KEY = `
  SELECT pg_advisory_lock_shared(${KEY_LOCKS}, $1::int), EXISTS (
    SELECT FROM pg_locks JOIN pg_database ON pg_database.oid = database
    WHERE datname = current_database() AND classid = ${KEY_LOCKS} AND objid <> $1::int::oid AND objsubid = 2
  ) AS differs`

export type ChannelSettings = { url: string; keyId?: string }
/** For the process with the id `to`, or for all others. */
export type Addressed = { to?: string; text: string }
type Listener = { received(text: string): void; reconnected(): void }

/** Texts of any length between processes, by LISTEN and NOTIFY on a connection that mends itself. */
export class Channel {
  #client: pg.Client | undefined
  #pieces: string[] = []
  #closed = false

  constructor(
    private readonly id: string,
    private readonly place: ChannelSettings,
    private readonly pool: pg.Pool,
    private readonly listener: Listener,
  ) {}

  async open(): Promise<void> {
    const { url, keyId } = this.place
    const client = new pg.Client({ ...connectionTo(url), query_timeout: SILENCE_MS })
    client.on('error', () => this.#onDisconnect(client))
    client.on('notification', ({ payload = '' }) => this.#receive(payload))
    try {
      await client.connect()
      const { rows } = await client.query(`SELECT pg_try_advisory_lock_shared(${IN_USE}) AS free`)
      if (!rows[0].free) throw new Error('Its data is being moved or re-encrypted. Start again when that has ended')
      if (keyId && (await client.query(SHOW_KEY, [Number.parseInt(keyId, 16) >>> 1])).rows[0].differs) {
        throw new Error('The servers and workers that are using it have another SKEIN_ENCRYPTION_KEY')
      }
      await client.query(`LISTEN ${channelOf()}; LISTEN ${channelOf(this.id)}`)
    } catch (error) {
      void client.end()
      throw error
    }
    this.#client = client
    if (this.#closed) await this.close()
  }

  /**
   * Sends `texts` in order. The server hands over the notifications that it holds for a connection before it answers on
   * it, so `true` means that all that was sent before this call has been received. One call at a time.
   */
  async exchange(texts: Addressed[]): Promise<boolean> {
    const client = this.#client
    const pieces = texts.flatMap(({ to, text }) => this.#split(text).map((piece) => ({ to, piece })))
    const values = [pieces.map(({ to }) => channelOf(to)), pieces.map(({ piece }) => piece)]
    try {
      if (client) return Boolean(await client.query(NOTIFY, values))
    } catch {
      this.#onDisconnect(client)
    }
    if (pieces.length > 0 && !this.#closed) await this.pool.query(NOTIFY, values).catch(() => {})
    return false
  }

  async close(): Promise<void> {
    const client = this.#client
    this.#closed = true
    this.#client = undefined
    await client?.end()
  }

  #split(text: string): string[] {
    const encoded = Buffer.from(text).toString('base64')
    const count = Math.ceil(encoded.length / PIECE_LENGTH)
    return Array.from({ length: count }, (_, at) => {
      return `${this.id} ${at + 1} ${count} ${encoded.slice(at * PIECE_LENGTH, (at + 1) * PIECE_LENGTH)}`
    })
  }

  /** The pieces of one text share a transaction, so they come together and in order. */
  #receive(payload: string): void {
    const [sender, number, count, piece = ''] = payload.split(' ')
    if (sender === this.id) return
    if (number === '1') this.#pieces = []
    this.#pieces.push(piece)
    if (number === count) this.listener.received(Buffer.from(this.#pieces.splice(0).join(''), 'base64').toString())
  }

  #onDisconnect(client: pg.Client | undefined): void {
    if (!client || client !== this.#client) return
    this.#client = undefined
    void client.end()
    void this.#reconnect()
  }

  async #reconnect(): Promise<void> {
    while (!this.#closed && !this.#client) {
      await this.open().catch(() => sleep(RECONNECT_MS))
    }
    if (!this.#closed) this.listener.reconnected()
  }
}
