import type { ServerResponse } from 'node:http'
import { ApiError } from '../errors.ts'

/** So that an ordinary request is never refused for what others have sent. */
const SMALLEST_COUNTED_BYTES = 256 * 1024
const RETRY_AFTER_S = 5

/** Bounds the large bodies of the requests that are not answered yet, such as those that wait for a run. */
export class OpenBodies {
  private bytes = 0

  constructor(private readonly mostBytes: number) {}

  /** Counts a body until its answer ends, or refuses it. One alone is always taken. */
  admit(bytes: number, response: ServerResponse): void {
    if (bytes < SMALLEST_COUNTED_BYTES || response.closed) return
    if (this.bytes > 0 && this.bytes + bytes > this.mostBytes) {
      const message = 'Too many large requests are waiting for their answers. Try again, or start runs with wait: false'
      throw new ApiError(503, 'busy', message, { retryAfter: RETRY_AFTER_S })
    }
    this.bytes += bytes
    response.once('close', () => {
      this.bytes -= bytes
    })
  }
}
