import { pipeline, type Readable, type Transform } from 'node:stream'
import { createBrotliDecompress, createUnzip } from 'node:zlib'
import { CallError } from '@skein/engine'
import { causeOf, type HttpResponse } from './exchange.ts'

const DECOMPRESSORS = new Map<string, () => Transform>([
  ['gzip', createUnzip],
  ['x-gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
])
const KNOWN_CODINGS = new Set([...DECOMPRESSORS.keys(), 'zstd', 'compress'])
const MOST_CODINGS = 3

/** The body, decompressed. `cut` says that there was more than `limit`, and then the connection is dropped. */
export async function readBody(answer: HttpResponse, limit: number): Promise<{ bytes: Buffer; cut: boolean }> {
  const chunks: Buffer[] = []
  let size = 0
  let received = 0
  // Counted before decompression too: a stream of empty blocks has no end and unpacks to nothing.
  async function* arriving() {
    for await (const chunk of answer.body) {
      received += chunk.length
      if (received > limit * 2) return
      yield chunk
    }
  }

  try {
    for await (const chunk of decompressed(arriving(), answer.headers['content-encoding'])) {
      chunks.push(chunk)
      size += chunk.length
      if (size > limit) break
    }
  } catch (error) {
    if (received <= limit * 2) {
      const message = `The reply from ${answer.url.hostname} could not be read: ${causeOf(error)}`
      // The service took the request, so sending it again for the rest of the answer would repeat its effect.
      throw new CallError('http-error', message, { unanswered: answer.status < 400 })
    }
  } finally {
    answer.body.destroy()
  }
  return { bytes: Buffer.concat(chunks), cut: size > limit || received > limit * 2 }
}

export function decompressed<Source extends AsyncIterable<Buffer>>(source: Source, header = ''): Source | Readable {
  // Servers put all sorts in this header, such as `utf-8` or `none`. Browsers ignore those too.
  const codings = header
    .toLowerCase()
    .split(/\s*,\s*/)
    .filter((coding) => KNOWN_CODINGS.has(coding))
  if (codings.length > MOST_CODINGS) throw new Error('it is compressed too many times over')
  return codings.reduceRight((stream: Source | Readable, coding) => {
    const decompressor = DECOMPRESSORS.get(coding)
    if (!decompressor) throw new Error(`it is compressed with ${coding}, which Skein does not unpack`)
    // An error reaches whoever reads the last stream.
    return pipeline(stream as AsyncIterable<Buffer>, decompressor(), () => {})
  }, source)
}
