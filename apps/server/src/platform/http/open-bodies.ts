import type { FastifyReply } from 'fastify'
import { ApiError } from '../errors.ts'

/** So that an ordinary request is never refused for what others have sent. */
const SMALLEST_COUNTED_BYTES = 256 * 1024
const RETRY_AFTER_S = 5

/** Bounds the large bodies of the requests that are not answered yet, such as those that wait for a run. */
export class OpenBodies {
  private bytes = 0

  constructor(private readonly mostBytes: number) {}

  /** Counts a body until its answer ends, or refuses it. One alone is always taken. */
  admit(bytes: number, { raw: response, request }: FastifyReply): void {
    const { socket } = request.raw
    if (bytes < SMALLEST_COUNTED_BYTES || socket.destroyed) return
    if (this.bytes > 0 && this.bytes + bytes > this.mostBytes) {
      const message = 'Too many large requests are waiting for their answers. Try again, or start runs with wait: false'
      throw new ApiError(503, 'busy', message, { retryAfter: RETRY_AFTER_S })
    }
    this.bytes += bytes
    // An answer that waits behind another on its connection never hears that it has closed.
    const ends = [response, socket]
    let counted = bytes
    const release = () => {
      for (const end of ends) end.off('close', release)
      this.bytes -= counted
      counted = 0
    }
    for (const end of ends) end.on('close', release)
  }
}
