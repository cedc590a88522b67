import { Readable } from 'node:stream'
import { pauseIfDue } from '@skein/engine'
import { type Unsent, unsentInMemory } from './unsent.ts'

/** What the socket is handed at a time. A reader may hold one piece of this size without room. */
export const SLICE_BYTES = 64 * 1024

/** Text that is loaded and made only when its reader has taken all before it, and there is room for about `bytes`. */
export type LazyPiece = { bytes: number; make(): string | Promise<string> }
export type Piece = string | Uint8Array | LazyPiece

/** What all readers share. */
export type Room = {
  /** Runs `work` once the pieces that are being made leave room for `bytes`. It never waits for a reader. */
  whileMaking(bytes: number, work: () => Promise<void>): Promise<void>
  /** Gives nothing if there is no room, and has then dropped the reader. */
  keep(reader: Reader, bytes: Uint8Array): Unsent | undefined
}

/** The body of one answer, which its client takes a slice at a time. */
export class Reader extends Readable {
  /** When its client last took a slice, or was last given something after it had taken all. */
  progressAt = 0
  private readonly queue: Unsent[] = []
  /** How much of the first in the queue has been taken. */
  private taken = 0
  private wanted = false
  private complete = false
  private readonly waiters: (() => void)[] = []

  constructor(
    private readonly room: Room,
    readonly disconnect: (why: string) => void,
  ) {
    super()
  }

  /**
   * Sends the pieces, asking for each when the client has taken the one before. A generator stays suspended for as long
   * as a client likes, so it must keep nothing large in its variables: a large piece is best a `LazyPiece`.
   */
  sendAtItsPace(pieces: AsyncIterable<Piece> | Iterable<Piece>): this {
    return this.sendAll(pieces, async () => {
      await this.caughtUp()
      await pauseIfDue()
    })
  }

  /** For a source that has made its pieces already, and would only hold them itself, uncounted. */
  sendAtOnce(pieces: AsyncIterable<Piece> | Iterable<Piece>): this {
    return this.sendAll(pieces, () => {})
  }

  /** Settles when the client has taken all that it was given, or has gone. */
  caughtUp(): Promise<void> | undefined {
    if (this.queue.length > 0) return new Promise((resolve) => this.waiters.push(resolve))
  }

  override _read(): void {
    this.wanted = true
    this.progressAt = performance.now()
    this.flow()
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    for (const unsent of this.queue.splice(0)) unsent.free()
    this.flow()
    done(error)
  }

  private sendAll(pieces: AsyncIterable<Piece> | Iterable<Piece>, pause: () => unknown): this {
    const source = Symbol.asyncIterator in pieces ? pieces[Symbol.asyncIterator]() : pieces[Symbol.iterator]()
    // A function of its own, so that no variable holds the piece during the pause.
    const sendNext = async () => {
      const { done, value } = await source.next()
      if (!done) await this.send(value)
      return !done
    }
    const sendEach = async () => {
      try {
        while (!this.destroyed && (await sendNext())) await pause()
      } finally {
        await source.return?.()
      }
      this.complete = true
      this.flow()
    }
    sendEach().catch((error) => this.destroy(error))
    return this
  }

  private async send(piece: Piece): Promise<void> {
    if (typeof piece === 'string' || piece instanceof Uint8Array) return this.add(piece)
    await this.room.whileMaking(piece.bytes, async () => {
      if (!this.destroyed) this.add(await piece.make())
    })
  }

  private add(piece: string | Uint8Array): void {
    if (this.destroyed || piece.length === 0) return
    const bytes = typeof piece === 'string' ? Buffer.from(piece) : piece
    const isFirst = this.queue.length === 0
    if (isFirst && bytes.length <= SLICE_BYTES && this.wanted) {
      this.hand(bytes)
      return
    }
    if (isFirst) this.progressAt = performance.now()
    const unsent = isFirst && bytes.length <= SLICE_BYTES ? unsentInMemory(bytes) : this.room.keep(this, bytes)
    if (unsent) this.queue.push(unsent)
    this.flow()
  }

  private hand(bytes: Uint8Array): void {
    this.wanted = false
    this.push(bytes)
  }

  private flow(): void {
    const [first] = this.queue
    if (first && this.wanted) {
      const end = Math.min(first.size, this.taken + SLICE_BYTES)
      const slice = first.slice(this.taken, end)
      this.taken = end < first.size ? end : 0
      if (end === first.size) this.queue.shift()?.free()
      this.hand(slice)
    }
    if (this.queue.length > 0) return
    for (const wake of this.waiters.splice(0)) wake()
    if (this.complete && !this.destroyed) this.push(null)
  }
}
