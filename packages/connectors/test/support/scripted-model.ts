import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'

/** A loopback server. `handler(request, response, nth)` gets the request with its JSON body parsed, and as `raw` text. */
export async function serve(handler, port = 0) {
  const requests = []
  const server = createServer(async (incoming, response) => {
    const raw = await text(incoming).catch(() => '')
    const request = { path: incoming.url, headers: incoming.headers, raw, body: raw && JSON.parse(raw), aborted: false }
    response.on('close', () => {
      request.aborted = !response.writableFinished
    })
    await handler(request, response, requests.push(request), incoming)
  })
  await once(server.listen({ port, host: '127.0.0.1', backlog: 4096 }), 'listening')
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    async close() {
      server.closeAllConnections()
      await new Promise((done) => server.close(done))
    },
  }
}

export function sendJson(response, status, body, headers = {}) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body))
}

/** Server-sent events, named after their `type` where they have one. The response is left open. */
export function sendEvents(response, events) {
  if (!response.headersSent) response.writeHead(200, { 'content-type': 'text/event-stream' })
  for (const event of events) {
    const name = event.type ? `event: ${event.type}\n` : ''
    response.write(`${name}data: ${typeof event === 'string' ? event : JSON.stringify(event)}\n\n`)
  }
}

export const chatChunk = (delta, finish_reason = null) => ({
  id: 'chatcmpl-1',
  object: 'chat.completion.chunk',
  choices: [{ index: 0, delta, finish_reason }],
})

/**
 * A model in OpenAI's chat format, at $1 and $10 a million tokens. `script(body, nth)` may be async, and gives
 * `{ text, calls: [[name, args]], usage: [input, output] | null, finish }` or a refusal, `{ status, headers, message }`.
 * `text` may be an async iterable of pieces. `config` is the body for `PUT /models/{name}`.
 */
export async function scriptedModel(script) {
  const served = await serve(async ({ body }, response, nth) => {
    const { status, headers, message = 'scripted refusal', ...reply } = await script(body, nth)
    if (status) return sendJson(response, status, { error: { message } }, headers)

    const { text = '', calls = [], usage = [100, 10], finish = calls.length > 0 ? 'tool_calls' : 'stop' } = reply
    for await (const content of typeof text === 'string' ? [text] : text) sendEvents(response, [chatChunk({ content })])
    const tool_calls = calls.map(([name, args], index) => ({
      index,
      id: `call_${nth}_${index}`,
      type: 'function',
      function: { name, arguments: typeof args === 'string' ? args : JSON.stringify(args) },
    }))
    sendEvents(response, [chatChunk({ tool_calls }), chatChunk({}, finish)])
    if (usage && body.stream_options?.include_usage) {
      sendEvents(response, [{ choices: [], usage: { prompt_tokens: usage[0], completion_tokens: usage[1] } }])
    }
    response.end('data: [DONE]\n\n')
  })
  const price = { inputPerMTok: 1, outputPerMTok: 10 }
  return { ...served, config: { provider: 'openai-compatible', model: 'scripted', baseUrl: served.url, price } }
}
