/** So that work on ordinary values never waits for other runs. */
export const SMALLEST_WAITING_BYTES = 256 * 1024

/** The large values that all runs of a process hold. Past its size, a step waits before it reads more. */
export class SharedMemory {
  /** The bytes of each run that holds any. */
  private readonly runs = new Map<object, number>()
  private bytes = 0
  /** The one run that may read past the size, until it again holds no more than it did `before`. */
  private exempt: { run: object; before: number } | undefined
  private freed: { promise: Promise<void>; resolve(): void } | undefined

  constructor(private readonly size: number) {}

  set(run: object, bytes: number): void {
    const change = bytes - (this.runs.get(run) ?? 0)
    this.bytes += change
    if (bytes > 0) this.runs.set(run, bytes)
    else this.runs.delete(run)
    if (change >= 0) return
    if (this.exempt?.run === run && bytes <= this.exempt.before) this.exempt = undefined
    this.freed?.resolve()
    this.freed = undefined
  }

  /** One run at a time is let past, so runs cannot all wait for each other. Its own limit bounds it. */
  waitForRoom(run: object, bytes: number): Promise<void> | undefined {
    if (bytes < SMALLEST_WAITING_BYTES || this.bytes + bytes <= this.size) return undefined
    this.exempt ??= { run, before: this.runs.get(run) ?? 0 }
    if (this.exempt.run === run) return undefined
    if (!this.freed) {
      let resolve = () => {}
      const promise = new Promise<void>((resolved) => {
        resolve = resolved
      })
      this.freed = { promise, resolve }
    }
    return this.freed.promise
  }
}
