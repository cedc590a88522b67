export class ReplyTooLarge extends Error {}

/** What is kept of a line that was too long to hold. */
export type LongLine = { start: string; end: string }

const KEPT = 200

/** Splits a stream at CR, LF or CRLF, and never holds much more than `longest` characters of it. */
export async function* linesOf(chunks: AsyncIterable<Uint8Array>, longest: number): AsyncGenerator<string | LongLine> {
  const decoder = new TextDecoder()
  let line = ''
  let start: string | undefined
  let endedInReturn = false
  for await (const chunk of chunks) {
    const text = decoder.decode(chunk, { stream: true })
    const pieces = (endedInReturn ? text.replace(/^\n/, '') : text).split(/\r\n|\r|\n/)
    endedInReturn = text.endsWith('\r')
    for (const [i, piece] of pieces.entries()) {
      line += piece
      if (start === undefined && line.length > longest) start = line.slice(0, KEPT)
      if (start !== undefined) line = line.slice(-KEPT)
      if (i === pieces.length - 1) break
      yield start === undefined ? line : { start, end: line }
      line = ''
      start = undefined
    }
  }
  if (line) yield start === undefined ? line : { start, end: line }
}

const ID_FIRST = /^(?:data:)?\s*\{\s*(?:"jsonrpc"\s*:\s*"2.0"\s*,\s*)?"id"\s*:\s*(\d+)\s*,/
const ID_LAST = /[{,]\s*"id"\s*:\s*(\d+)\s*(?:,\s*"jsonrpc"\s*:\s*"2.0"\s*)?\}\s*$/

/** The request that an overlong message answers, so that the other calls of its session can go on. */
export function answeredBy({ start, end }: LongLine): number {
  const id = (ID_FIRST.exec(start) ?? ID_LAST.exec(end))?.[1]
  if (id === undefined) throw new ReplyTooLarge()
  return Number(id)
}
