import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { SSEClientTransport, SseError } from '@modelcontextprotocol/sdk/client/sse.js'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import type { FetchLike, Transport } from '@modelcontextprotocol/sdk/shared/transport.js'
import { McpError } from '@modelcontextprotocol/sdk/types.js'
import { CommandTransport } from './command-transport.ts'
import type { McpServerConfig, RemoteServer } from './config.ts'
import { guardedFetch, NonMcpResponse } from './guarded-fetch.ts'
import { OLDER_TRANSPORT } from './messages.ts'

export type Handshake = {
  timeoutMs: number
  messageBytes: number
  /** Ends a handshake that is under way. */
  signal: AbortSignal
  onStderr(text: string): void
}

/** The statuses after which the protocol tells a client to try HTTP+SSE, the transport that came before. */
const MAY_BE_OLDER = [400, 404, 405]

export function openSession(target: McpServerConfig, handshake: Handshake): Promise<Client> {
  if ('url' in target) return openRemote(target, handshake)
  return connect(new CommandTransport(target, handshake.messageBytes, handshake.onStderr), handshake)
}

async function openRemote({ url, headers }: RemoteServer, handshake: Handshake): Promise<Client> {
  const fetch = guardedFetch(handshake.messageBytes)
  const requestInit = { headers }
  try {
    const options = { requestInit, fetch: withoutListening(fetch) }
    return await connect(new StreamableHTTPClientTransport(new URL(url), options), handshake)
  } catch (error) {
    if (!suggestsOlderTransport(error)) throw error
    // The SDK keeps only the text of an error that opening the stream throws.
    let ofStream: unknown
    const watched: FetchLike = (...request) =>
      fetch(...request).catch((cause) => {
        ofStream = cause
        throw cause
      })
    return connect(new SSEClientTransport(new URL(url), { requestInit, fetch: watched }), handshake).catch((older) => {
      if (!(older instanceof SseError)) throw older
      throw ofStream instanceof NonMcpResponse && [401, 403].includes(ofStream.status) ? ofStream : error
    })
  }
}

function suggestsOlderTransport(error: unknown): boolean {
  if (error instanceof NonMcpResponse) return error.status < 300 || MAY_BE_OLDER.includes(error.status)
  return error instanceof McpError && error.code === OLDER_TRANSPORT
}

/** Nothing here listens to what a server says unasked, so no stream is held open for it. */
function withoutListening(fetch: FetchLike): FetchLike {
  return async (url, init) =>
    init?.method === 'GET' && !new Headers(init.headers).has('last-event-id')
      ? new Response(null, { status: 405 })
      : fetch(url, init)
}

async function connect(transport: Transport, { timeoutMs, signal }: Handshake): Promise<Client> {
  signal.throwIfAborted()
  const client = new Client({ name: 'skein', version: '1' })
  client.onerror = (error) => {
    // The SDK leaves a request pending when it gives up on resuming that request's stream. With the older transport it
    // would open a new stream, which is a new session that knows nothing of the calls in flight.
    const isOver = error instanceof SseError || error.message.startsWith('Maximum reconnection')
    // Not at once: the stream sets its timer to reconnect only after this returns.
    if (isOver) queueMicrotask(() => void client.close())
  }
  // The SDK's own timeout leaves out the wait for a stream's first event, and the handshake's last message.
  let giveUp = () => {}
  const late = new Promise<never>((_, reject) => {
    giveUp = () => reject(new Error('it did not finish the handshake in time'))
  })
  const timer = setTimeout(giveUp, timeoutMs)
  signal.addEventListener('abort', giveUp)
  try {
    await Promise.race([client.connect(transport, { timeout: timeoutMs }), late])
    return client
  } catch (error) {
    void transport.close()
    throw error
  } finally {
    clearTimeout(timer)
    signal.removeEventListener('abort', giveUp)
  }
}
