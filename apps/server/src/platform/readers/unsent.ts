import { randomUUID } from 'node:crypto'
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** Bytes that wait for their reader. */
export type Unsent = {
  readonly size: number
  /** A copy, so that a socket which still holds it does not keep the whole alive. */
  slice(start: number, end: number): Buffer
  free(): void
}

export function unsentInMemory(bytes: Uint8Array, onFree = () => {}): Unsent {
  return { size: bytes.length, slice: (start, end) => Buffer.from(bytes.subarray(start, end)), free: onFree }
}

/**
 * The file has no name once it is open, so a crash leaves nothing behind. It is written at once, which takes less time
 * than making the bytes did. Otherwise a burst of answers would all be in memory while they waited for their writes.
 */
export function unsentInFile(bytes: Uint8Array, onFree: () => void): Unsent {
  const path = join(tmpdir(), `skein-unsent-${randomUUID()}`)
  const file = openSync(path, 'wx+', 0o600)
  try {
    unlinkSync(path)
    writeFileSync(file, bytes)
  } catch (error) {
    closeSync(file)
    throw error
  }
  return {
    size: bytes.length,
    slice(start, end) {
      const slice = Buffer.allocUnsafe(end - start)
      if (readSync(file, slice, 0, slice.length, start) < slice.length)
        throw new Error('A temporary file was cut short')
      return slice
    },
    free() {
      closeSync(file)
      onFree()
    },
  }
}
