/** So that work on ordinary values never waits for other runs. */
const SMALLEST_WAITING_BYTES = 256 * 1024

/** The large values that all runs of a process hold. Past its size, a step waits before it reads more. */
export class SharedMemory {
  /** The bytes of each run that holds any, the one that has done so for longest first. */
  private readonly runs = new Map<object, number>()
  private bytes = 0
  private freed: { promise: Promise<void>; resolve(): void } | undefined

  constructor(private readonly size: number) {}

  set(run: object, bytes: number): void {
    const change = bytes - (this.runs.get(run) ?? 0)
    this.bytes += change
    if (bytes > 0) this.runs.set(run, bytes)
    else this.runs.delete(run)
    if (change >= 0) return
    this.freed?.resolve()
    this.freed = undefined
  }

  /** The first run never waits, so runs cannot all wait for each other. Its own limit bounds it. */
  waitForRoom(run: object, bytes: number): Promise<void> | undefined {
    const [first = run] = this.runs.keys()
    if (bytes < SMALLEST_WAITING_BYTES || this.bytes + bytes <= this.size || first === run) return undefined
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
