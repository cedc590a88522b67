import { CallError, headersOf, type McpTool } from '@skein/engine'
import type { JsonObject, Limits } from '@skein/flow'
import type { McpServerConfig } from './config.ts'
import type { ConnectionSettings, McpConnection } from './connection.ts'

/** Sessions are shared only within one `scope`: the organization. `name` is the server's. */
export type SessionCall = { scope: string; name: string; signal: AbortSignal }

const DEFAULTS = { connectTimeoutMs: 30_000, callTimeoutMs: 600_000, idleMs: 60_000 }

/** A process's open MCP sessions. One serves the calls that have the same server and the same filled-in headers. */
export class McpConnections {
  readonly #settings: ConnectionSettings
  readonly #open = new Map<string, McpConnection>()
  #isClosed = false

  constructor(limits: Pick<Limits, 'resultBytes'>, timing: Partial<typeof DEFAULTS> = {}) {
    this.#settings = { ...DEFAULTS, ...timing, resultBytes: limits.resultBytes }
  }

  /** As a model gets them. */
  async listTools(server: McpServerConfig, call: SessionCall): Promise<McpTool[]> {
    const { toMcpTool } = await import('./results.ts')
    return (await this.use(call, server, (session) => session.listTools(call.signal))).map(toMcpTool)
  }

  /** Gives the result as a model gets it. */
  async callTool(server: McpServerConfig, tool: string, args: JsonObject, call: SessionCall) {
    const [{ toToolResult }, { tooLarge }] = await Promise.all([import('./results.ts'), import('./failure.ts')])
    const result = toToolResult(await this.use(call, server, (session) => session.callTool(tool, args, call.signal)))
    const { resultBytes } = this.#settings
    if (Buffer.byteLength(result.text) > resultBytes) throw tooLarge(call.name, resultBytes)
    return result
  }

  /** The headers of `server` are filled. If it has forgotten the session, `act` is given a new one. */
  async use<T>({ scope, name }: SessionCall, server: McpServerConfig, act: (session: McpConnection) => Promise<T>) {
    const target = 'url' in server ? { url: server.url, headers: headersOf(server.headers) } : server
    const key = JSON.stringify([scope, name, target])
    const { McpConnection, SessionLost } = await import('./connection.ts')

    const session = () => {
      // A command that was started now would outlive Skein.
      if (this.#isClosed) throw new CallError('mcp-error', `The MCP server "${name}" was not asked: Skein is stopping`)
      const open = this.#open.get(key) ?? new McpConnection(name, target, this.#settings, () => this.#open.delete(key))
      this.#open.set(key, open)
      return open
    }
    try {
      return await act(session())
    } catch (error) {
      if (error instanceof SessionLost) return act(session())
      throw error
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true
    await Promise.all([...this.#open.values()].map((session) => session.close()))
  }
}
