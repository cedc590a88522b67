import type { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import { ErrorCode, ListToolsResultSchema, McpError, ResultSchema, type Tool } from '@modelcontextprotocol/sdk/types.js'
import type { JsonObject } from '@skein/flow'
import type { McpServerConfig } from './config.ts'
import { endOf, type FailureContext, failureOf } from './failure.ts'
import { openSession } from './handshake.ts'
import { withMarks, withoutMarks } from './messages.ts'
import { type Request, resultOfTask, supportsTasks } from './tasks.ts'

export { SessionLost } from './failure.ts'

export type ConnectionSettings = {
  connectTimeoutMs: number
  callTimeoutMs: number
  idleMs: number
  resultBytes: number
}

const MOST_PAGES = 200
const GOODBYE_MS = 1000
/** The protocol asks a server to send a result both as data and as text, and JSON within a text is escaped twice. */
const MESSAGE_BYTES_PER_RESULT_BYTE = 3

type RequestContext = { client: Client; request: Request; accept(): void }

/** One session with a server. After a failure it takes no new calls, and closes once those in flight have ended. */
export class McpConnection {
  readonly #name: string
  readonly #settings: ConnectionSettings
  readonly #closing = new AbortController()
  readonly #ready: Promise<Client>
  #onRetire: (() => void) | undefined
  /** The tools that can be called only as a task, once this session has listed them. */
  #taskTools: ReadonlySet<string> | undefined
  #calls = 0
  #idle: NodeJS.Timeout | undefined
  #stderr = ''

  constructor(name: string, target: McpServerConfig, settings: ConnectionSettings, onRetire: () => void) {
    this.#name = name
    this.#settings = settings
    this.#onRetire = onRetire
    this.#ready = openSession(target, {
      timeoutMs: settings.connectTimeoutMs,
      messageBytes: settings.resultBytes * MESSAGE_BYTES_PER_RESULT_BYTE,
      signal: this.#closing.signal,
      onStderr: (text) => {
        this.#stderr = endOf(this.#stderr + text)
      },
    })
    this.#ready.then(
      (client) => {
        client.onclose = () => this.#retire()
      },
      () => this.#retire(),
    )
  }

  listTools(signal: AbortSignal): Promise<Tool[]> {
    return this.#ask(signal, false, (asking) => this.#list(asking))
  }

  async callTool(name: string, args: JsonObject, signal: AbortSignal): Promise<JsonObject> {
    const { callTimeoutMs } = this.#settings
    const taskTools = await this.#ask(signal, false, async (asking) => {
      if (!this.#taskTools && supportsTasks(asking.client)) await this.#list(asking)
      return this.#taskTools
    })
    const task = taskTools?.has(name) ? { ttl: callTimeoutMs } : undefined
    const answer = await this.#ask(signal, true, async ({ client, request, accept }) => {
      const first = await request('tools/call', { name, arguments: withMarks(args), task })
      if (!first.task || first.content) return first
      accept()
      return resultOfTask(client, first.task, request, signal)
    })
    return withoutMarks(answer as JsonObject)
  }

  async close(): Promise<void> {
    this.#retire()
    clearTimeout(this.#idle)
    this.#closing.abort()
    const client = await this.#ready.catch(() => undefined)
    const transport = client?.transport
    if (transport instanceof StreamableHTTPClientTransport) {
      const giveUp = setTimeout(() => transport.close(), GOODBYE_MS)
      await transport.terminateSession().catch(() => {})
      clearTimeout(giveUp)
    }
    await client?.close()
  }

  async #list({ client, request }: RequestContext): Promise<Tool[]> {
    if (!client.getServerCapabilities()?.tools) return []
    const tools = new Map<string, Tool>()
    let cursor: string | undefined
    for (let pages = 0; pages === 0 || cursor; pages++) {
      if (pages === MOST_PAGES) throw new Error(`its list of tools does not end after ${MOST_PAGES} pages`)
      const page = ListToolsResultSchema.parse(await request('tools/list', { cursor }))
      for (const tool of page.tools) tools.set(tool.name, withoutMarks(tool))
      cursor = page.nextCursor
    }
    const taskTools = [...tools.values()].filter(({ execution }) => execution?.taskSupport === 'required')
    // The protocol forbids a task where the server does not declare them, so nobody could call such a tool.
    if (!supportsTasks(client)) for (const { name } of taskTools) tools.delete(name)
    else this.#taskTools = new Set(taskTools.map(({ name }) => name))
    return [...tools.values()]
  }

  async #ask<T>(signal: AbortSignal, hasEffect: boolean, send: (context: RequestContext) => Promise<T>): Promise<T> {
    const { connectTimeoutMs, callTimeoutMs, resultBytes, idleMs } = this.#settings
    clearTimeout(this.#idle)
    this.#calls++
    let client: Client | undefined
    let progress: FailureContext['progress'] = 'unsent'
    try {
      const ready = await untilAborted(signal, () => this.#ready)
      client = ready
      if (client.transport) progress = 'sent'
      const deadline = Date.now() + callTimeoutMs
      const request: Request = (method, params) => {
        const timeout = hasEffect ? Math.max(deadline - Date.now(), 0) : connectTimeoutMs
        // The SDK would not time out a poll that is answered at once.
        if (timeout === 0) throw new McpError(ErrorCode.RequestTimeout, 'Request timed out', { timeout })
        return untilAborted(signal, (own) => ready.request({ method, params }, ResultSchema, { signal: own, timeout }))
      }
      const accept = () => {
        progress = 'accepted'
      }
      return await send({ client, request, accept })
    } catch (error) {
      signal.throwIfAborted()
      const how = { server: this.#name, resultBytes, stderr: this.#stderr, isClosed: !client?.transport }
      const { failure, isSessionSound } = failureOf(error, { ...how, hasEffect, progress })
      if (!isSessionSound) this.#retire()
      throw failure
    } finally {
      if (--this.#calls === 0) this.#idle = setTimeout(() => this.close(), this.#onRetire ? idleMs : 0).unref()
    }
  }

  #retire() {
    this.#onRetire?.()
    this.#onRetire = undefined
  }
}

/** The SDK never removes its listener, and would cancel a finished request when the caller's signal fires later. */
async function untilAborted<T>(signal: AbortSignal, start: (own: AbortSignal) => Promise<T>): Promise<T> {
  signal.throwIfAborted()
  const own = new AbortController()
  const abort = () => own.abort(signal.reason)
  signal.addEventListener('abort', abort)
  try {
    return await Promise.race([
      start(own.signal),
      new Promise<never>((_, reject) => own.signal.addEventListener('abort', reject)),
    ])
  } finally {
    signal.removeEventListener('abort', abort)
  }
}
