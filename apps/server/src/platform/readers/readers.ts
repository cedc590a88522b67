import type { ServerResponse } from 'node:http'
import { Semaphore } from 'async-mutex'
import type { FastifyReply } from 'fastify'
import type { Logger } from 'pino'
import type { Settings } from '../settings.ts'
import { Reader, type Room, SLICE_BYTES } from './reader.ts'
import { type Unsent, unsentInFile, unsentInMemory } from './unsent.ts'

/**
 * How much is loaded and turned into text at one time. A larger piece is made alone. It is not counted in bytes, because
 * the semaphore loops over its whole count at each release.
 */
const MAKING_SLICES = 256

/**
 * Bounds what the clients of one server have yet to read. It waits in memory, and past that in temporary files, so no
 * reader waits for another. When those are full too, the readers that have taken nothing for longest are dropped.
 */
export class Readers implements Room {
  /** In bytes. */
  readonly held = { memory: 0, files: 0 }
  /** How many pieces of `held` each has. */
  private readonly holders = new Map<Reader, number>()
  private readonly opened = new WeakMap<ServerResponse, Reader>()
  private readonly making = new Semaphore(MAKING_SLICES)

  constructor(
    private readonly limits: Settings['readers'],
    private readonly log: Logger,
  ) {}

  /** The body for `reply`. It ends with the connection. */
  of(reply: FastifyReply): Reader {
    const { raw, request } = reply
    const known = this.opened.get(raw)
    if (known && !known.destroyed) return known
    // What was asked may be as large as the answer, and would live as long.
    for (const asked of [request, request.raw]) Object.assign(asked, { body: undefined })
    const { socket } = request.raw
    const reader: Reader = new Reader(this, (why) => {
      reader.destroy()
      this.drop(reply, why)
    })
    this.opened.set(raw, reader)
    // Not the response's own event, which one that waits behind another on its connection never gets.
    const close = () => reader.destroy()
    socket.once('close', close)
    reader.once('close', () => socket.off('close', close))
    if (socket.destroyed) close()
    this.dropIfStuck(reply)
    return reader
  }

  /** A stream with nothing to say is not stuck. */
  dropIfStuck(reply: FastifyReply): void {
    const { raw } = reply
    raw.setTimeout(this.limits.timeoutMs, () => raw.writableLength > 0 && this.drop(reply, 'it stopped reading'))
  }

  whileMaking(bytes: number, work: () => Promise<void>): Promise<void> {
    const slices = Math.ceil(bytes / SLICE_BYTES)
    return slices > 1 ? this.making.runExclusive(work, Math.min(slices, MAKING_SLICES)) : work()
  }

  keep(reader: Reader, bytes: Uint8Array): Unsent | undefined {
    while (!reader.destroyed) {
      const unsent = this.place(reader, bytes)
      if (unsent) return unsent
      const slowest = [...this.holders.keys()].reduce((a, b) => (a.progressAt <= b.progressAt ? a : b))
      slowest.disconnect('others needed its room')
    }
    return undefined
  }

  private place(reader: Reader, bytes: Uint8Array): Unsent | undefined {
    const { held, limits } = this
    const { length } = bytes
    const inMemory = () => this.count(reader, 'memory', length, (onFree) => unsentInMemory(bytes, onFree))
    if (held.memory + length <= limits.memoryBytes) return inMemory()
    if (held.files + length <= limits.fileBytes) {
      try {
        return this.count(reader, 'files', length, (onFree) => unsentInFile(bytes, onFree))
      } catch (err) {
        this.log.warn({ err }, 'An answer could not wait for its reader in a temporary file')
      }
    }
    // A piece that is larger than all the room goes out alone.
    return this.holders.size === 0 ? inMemory() : undefined
  }

  private count(reader: Reader, where: 'memory' | 'files', size: number, store: (onFree: () => void) => Unsent) {
    const add = (pieces: number) => {
      this.held[where] += pieces * size
      const left = (this.holders.get(reader) ?? 0) + pieces
      if (left > 0) this.holders.set(reader, left)
      else this.holders.delete(reader)
    }
    const unsent = store(() => add(-1))
    add(1)
    return unsent
  }

  private drop({ request }: FastifyReply, why: string): void {
    const { socket } = request.raw
    if (socket.destroyed) return
    this.log.info({ route: request.routeOptions.url }, `A client was dropped, because ${why}`)
    // After an orderly close the kernel would keep its megabytes, and go on offering them.
    socket.resetAndDestroy()
  }
}
