import { CallError, type McpCall, type McpPort } from '@skein/engine'
import type { Limits } from '@skein/flow'
import type { McpServerConfig } from './config.ts'
import type { ConnectionSettings, McpConnection } from './connection.ts'
import { credentialsOf } from './credentials.ts'

export type McpPortOptions = {
  /** Connections are shared only within one scope: the organization. */
  scope: string
  find(name: string): Promise<McpServerConfig | undefined>
}

const DEFAULTS = { connectTimeoutMs: 30_000, callTimeoutMs: 600_000, idleMs: 60_000 }

/** A process's open MCP connections. One serves the calls that have the same server and the same filled-in headers. */
export class McpConnections {
  readonly #settings: ConnectionSettings
  readonly #open = new Map<string, McpConnection>()

  constructor(limits: Pick<Limits, 'resultBytes'>, timing: Partial<typeof DEFAULTS> = {}) {
    this.#settings = { ...DEFAULTS, ...timing, resultBytes: limits.resultBytes }
  }

  port(options: McpPortOptions): McpPort {
    return {
      listTools: (server, call) => this.#use(options, server, call, (to) => to.listTools(call.signal)),
      callTool: (server, tool, args, call) =>
        this.#use(options, server, call, (to) => to.callTool(tool, args, call.signal)),
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.#open.values()].map((connection) => connection.close()))
  }

  async #use<T>({ scope, find }: McpPortOptions, name: string, call: McpCall, act: (to: McpConnection) => Promise<T>) {
    const config = await find(name)
    if (!config) throw new CallError('mcp-error', `There is no MCP server named "${name}" any more`)
    call.hide(credentialsOf(config))
    const target = 'url' in config ? { ...config, headers: await call.fillHeaders(config.headers) } : config
    const key = JSON.stringify([scope, name, target])
    const { McpConnection, SessionLost } = await import('./connection.ts')

    const connection = () => {
      const open = this.#open.get(key) ?? new McpConnection(name, target, this.#settings, () => this.#open.delete(key))
      this.#open.set(key, open)
      return open
    }
    try {
      return await act(connection())
    } catch (error) {
      if (error instanceof SessionLost) return act(connection())
      throw error
    }
  }
}
