import { ReadableStream } from 'node:stream/web'
import type { FetchLike } from '@modelcontextprotocol/sdk/shared/transport.js'
import { Agent, fetch, type RequestInit } from 'undici'
import { endingInAnswer, guardedEvents } from './event-stream.ts'
import { ReplyTooLarge } from './lines.ts'
import { markedMessage, marks } from './messages.ts'

/** An HTTP answer that holds no MCP message: a status from 400 up, or a web page. */
export class NonMcpResponse extends Error {
  readonly status: number
  readonly isWebPage: boolean

  constructor(status: number, body: string, isWebPage: boolean) {
    super(isWebPage ? '' : body)
    this.status = status
    this.isWebPage = isWebPage
  }
}

// A call has a timeout of its own, which is longer than the five minutes of silence that fetch would allow.
const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 })

/** Holds each message to a size, keeps large numbers whole, and lets no request wait on after its stream has ended. */
export function guardedFetch(mostBytes: number): FetchLike {
  return async (url, init) => {
    const sent = typeof init?.body === 'string' ? init.body : undefined
    // The SDK follows a redirect within the origin. Any other would carry secrets to an address that no admin chose.
    const options = { ...(init as RequestInit), body: sent && marks.unmark(sent), dispatcher }
    const { body, status, statusText, ok, headers } = await fetch(url, { ...options, redirect: 'manual' })
    const head = { status, statusText, headers: [...headers] }
    if (!body) return new Response(null, head)

    const type = headers.get('content-type')?.toLowerCase() ?? ''
    const id = sent && JSON.parse(sent).id
    if (ok && type.includes('text/event-stream')) {
      const events = guardedEvents(body, mostBytes)
      const texts = ReadableStream.from(id === undefined ? events : endingInAnswer(events, id))
      return new Response((texts as globalThis.ReadableStream).pipeThrough(new TextEncoderStream()), head)
    }
    // The older transport answers on its stream, and may accept a message with any text.
    if (status === 202) {
      await body.cancel()
      return new Response(null, head)
    }

    const text = await readText(body, mostBytes)
    const isWebPage =
      /^\s*<(!doctype|html|head|body|\?xml|!--)/i.test(text) || (type.includes('html') && /<\w/.test(text))
    if (status >= 400 || (ok && isWebPage)) throw new NonMcpResponse(status, text.trim(), isWebPage)
    return new Response(isWebPage ? '' : markedMessage(text), head)
  }
}

async function readText(body: AsyncIterable<Uint8Array>, mostBytes: number): Promise<string> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of body) {
    size += chunk.byteLength
    if (size > mostBytes) throw new ReplyTooLarge()
    chunks.push(chunk)
  }
  return new TextDecoder().decode(Buffer.concat(chunks))
}
