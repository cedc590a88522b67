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
export async function readBody(
  answer: HttpResponse,
  limit: number,
  onBytes?: (count: number) => void,
): Promise<{ bytes: Buffer; cut: boolean }> {
  const chunks: Buffer[] = []
  let size = 0
  let received = 0
  let refusal: unknown
  const isCut = () => size > limit || received > limit * 2

  try {
    await new Promise<void>((resolve, reject) => {
      const body = decompressed(answer.body, answer.headers['content-encoding'])
      function stopIfCut(): void {
        if (!isCut()) return
        resolve()
        body.destroy()
      }
      // Counted before decompression too: a stream of empty blocks has no end and unpacks to nothing.
      answer.body.on('data', (chunk: Buffer) => {
        received += chunk.length
        stopIfCut()
      })
      const take = (chunk: Buffer) => {
        chunks.push(chunk)
        size += chunk.length
        stopIfCut()
        try {
          onBytes?.(chunk.length)
        } catch (error) {
          refusal = error
          reject(error)
        }
      }
      if (body.errored) reject(body.errored)
      body.on('data', take).on('end', resolve).on('error', reject)
    })
  } catch (error) {
    if (refusal) throw refusal
    throw new CallError('http-error', `The reply from ${answer.url.hostname} could not be read: ${causeOf(error)}`)
  } finally {
    answer.body.destroy()
  }
  return { bytes: Buffer.concat(chunks), cut: isCut() }
}

export function decompressed(source: Readable, header: string | undefined): Readable {
  if (!header) return source
  // Servers put all sorts in this header, such as `utf-8` or `none`. Browsers ignore those too.
  const codings = header
    .toLowerCase()
    .split(/\s*,\s*/)
    .filter((coding) => KNOWN_CODINGS.has(coding))
  if (codings.length > MOST_CODINGS) throw new Error('it is compressed too many times over')
  return codings.reduceRight((stream: Readable, coding) => {
    const decompressor = DECOMPRESSORS.get(coding)
    if (!decompressor) throw new Error(`it is compressed with ${coding}, which Skein does not unpack`)
    // An error reaches whoever reads the last stream.
    return pipeline(stream, decompressor(), () => {})
  }, source)
}
