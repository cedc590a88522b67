import { bytesOfDigest } from '../values/ref.ts'
import { abandoned } from '../work/unit.ts'
import { type SharedMemory, SMALLEST_WAITING_BYTES } from './shared-memory.ts'

/** An estimate of what one root run holds: its spans with their small values, and the large values of its open work. */
export class RunMemory {
  /** What the journal's fold takes, which only grows. */
  traceBytes = 0
  private valueBytes = 0
  /** By digest: how many hold it. They share one copy. */
  private readonly holders = new Map<string, number>()
  private reading: Promise<unknown> = Promise.resolve()
  private closed = false

  constructor(private readonly shared: SharedMemory | undefined) {}

  get bytes(): number {
    return this.traceBytes + this.valueBytes
  }

  hold(digest: string): void {
    const holders = this.holders.get(digest) ?? 0
    this.holders.set(digest, holders + 1)
    if (holders === 0) this.add(bytesOfDigest(digest))
  }

  release(digest: string): void {
    const holders = this.holders.get(digest) ?? 0
    if (holders > 1) this.holders.set(digest, holders - 1)
    else if (this.holders.delete(digest)) this.add(-bytesOfDigest(digest))
  }

  /** For bytes that are no value yet. */
  add(bytes: number): void {
    if (this.closed) return
    this.valueBytes += bytes
    this.shared?.set(this, this.valueBytes)
  }

  /** Nothing if the process has room for these values. Otherwise ask again once the promise resolves. */
  waitForRoom(digests: readonly string[]): Promise<void> | undefined {
    const bytes = digests.reduce((sum, digest) => sum + (this.holders.has(digest) ? 0 : bytesOfDigest(digest)), 0)
    return this.shared?.waitForRoom(this, bytes)
  }

  /** A resume reads at once what came one after another, and may keep only a part of each. */
  readInTurn<T>(bytes: number, read: () => Promise<T>): Promise<T> {
    if (bytes < SMALLEST_WAITING_BYTES) return read()
    const value = this.reading.then(() => (this.closed ? abandoned<T>() : read()))
    this.reading = value.then(
      () => {},
      () => {},
    )
    return value
  }

  close(): void {
    this.add(-this.valueBytes)
    this.closed = true
  }
}
