import { createParser } from 'eventsource-parser'
import type { BoundedExchange } from './bounded-exchange.ts'

const WITHOUT_BODY = [204, 205, 304]

/** Gives an event's data as the AI SDK shall see it, or nothing to keep the event from it. */
export type EventFilter = (data: string) => string | undefined

/** The `fetch` that the AI SDK's providers get. It sends in the exchange, without the web streams of the real one. */
export function fetchIn(exchange: BoundedExchange, filter?: EventFilter): typeof fetch {
  return async (url, init) => {
    const response = await exchange.post(String(url), init?.headers as Record<string, string>, String(init?.body))
    const { status, headers } = response

    async function start(controller: ReadableStreamDefaultController<Uint8Array>) {
      const pass = (text: string) => controller.enqueue(Buffer.from(text))
      await exchange.read(response, filter && status < 300 ? filtering(filter, pass) : pass)
      controller.close()
    }
    return new Response(WITHOUT_BODY.includes(status) ? null : new ReadableStream({ start }), { status, headers })
  }
}

function filtering(filter: EventFilter, pass: (text: string) => void): (text: string) => void {
  const events = createParser({
    onEvent(event) {
      const data = filter(event.data)
      if (data !== undefined) pass(`data: ${data.replaceAll('\n', '\ndata: ')}\n\n`)
    },
  })
  return (text) => events.feed(text)
}
