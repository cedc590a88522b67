import { exchangeOf } from './bounded-exchange.ts'

const WITHOUT_BODY = [204, 205, 304]

/**
 * The `fetch` that the AI SDK's providers get. It sends a request in the exchange whose signal it carries, without the
 * layers of web streams of the real one. `rewriteLines` is given the whole lines of a reply as they come.
 */
export function fetchInExchange(rewriteLines?: (lines: string) => string): typeof fetch {
  return async (url, init) => {
    const exchange = exchangeOf(init?.signal)
    if (!exchange) throw new Error('A request to a model carries no exchange')
    const response = await exchange.post(String(url), init?.headers as Record<string, string>, String(init?.body))
    const { status, headers } = response
    const rewrite = status < 300 ? rewriteLines : undefined

    async function start(controller: ReadableStreamDefaultController<Uint8Array>) {
      let unfinished = ''
      const pass = (text: string) => text && controller.enqueue(Buffer.from(rewrite?.(text) ?? text))
      await exchange?.read(response, (text) => {
        const end = rewrite ? text.lastIndexOf('\n') + 1 : text.length
        if (end > 0) pass(unfinished + text.slice(0, end))
        unfinished = end > 0 ? text.slice(end) : unfinished + text
      })
      pass(unfinished)
      controller.close()
    }
    return new Response(WITHOUT_BODY.includes(status) ? null : new ReadableStream({ start }), { status, headers })
  }
}
