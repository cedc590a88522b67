import { Readable } from 'node:stream'
import type { FastifyInstance, FastifyReply } from 'fastify'
import { Reader, SLICE_BYTES } from './reader.ts'
import type { Readers } from './readers.ts'

/** Node frames the body itself. */
const FRAMING_HEADERS = new Set(['connection', 'keep-alive', 'transfer-encoding'])

/** Passes every answer that may be large through a `Reader`, whatever its route gave. */
export function paceAnswers(http: FastifyInstance, readers: Readers): void {
  http.addHook('onSend', (request, reply, payload, done) => {
    done(null, request.method === 'HEAD' ? payload : paced(readers, reply, payload))
  })
}

function paced(readers: Readers, reply: FastifyReply, payload: unknown): unknown {
  if (typeof payload === 'string' || payload instanceof Uint8Array) {
    if (payload.length <= SLICE_BYTES) return payload
    const bytes = typeof payload === 'string' ? Buffer.from(payload) : payload
    reply.header('content-length', bytes.length)
    return readers.of(reply).sendAtOnce([bytes])
  }
  // From tRPC and MCP, whose streams read several pieces ahead. A subscription waits for `caughtUp` at its source.
  if (payload instanceof Response && payload.body) {
    reply.code(payload.status)
    for (const [name, value] of payload.headers) if (!FRAMING_HEADERS.has(name)) reply.header(name, value)
    const reader = readers.of(reply)
    return reader.sendAtOnce(piecesOf(payload.body, reader))
  }
  if (payload instanceof Readable && !(payload instanceof Reader)) readers.dropIfStuck(reply)
  return payload
}

/** The stream's own iterator could not be stopped while it waits for a piece. */
function piecesOf(body: ReadableStream<Uint8Array>, reader: Reader): AsyncIterable<Uint8Array> {
  const source = body.getReader()
  const cancel = () => void source.cancel().catch(() => {})
  if (reader.destroyed) cancel()
  else reader.once('close', cancel)
  return { [Symbol.asyncIterator]: () => ({ next: () => source.read() as Promise<IteratorResult<Uint8Array>> }) }
}
