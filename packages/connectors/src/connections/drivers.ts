import { McpConnections } from '../mcp/sessions.ts'
import type { Driver, DriverOptions } from './definition.ts'
import type { AnyKind, AnySettings } from './kinds.ts'

type Shared = DriverOptions & { mcpSessions: McpConnections }
type Loader<K extends AnyKind> = () => Promise<{
  createDriver(options: Shared): Driver<Extract<AnySettings, { kind: K }>>
}>

const LOADERS: { [K in AnyKind]: Loader<K> } = {
  postgres: () => import('./postgres/driver.ts'),
  mysql: () => import('./mysql/driver.ts'),
  openapi: () => import('./openapi/driver.ts'),
  smtp: () => import('./smtp/driver.ts'),
  slack: () => import('./slack/driver.ts'),
  mcp: () => import('./mcp/driver.ts'),
}

/** One driver for each kind, loaded when it is first used. */
export class Drivers {
  /** Model steps use them too, so that a command is started once. */
  readonly mcpSessions: McpConnections
  readonly #options: Shared
  readonly #loaded = new Map<AnyKind, Promise<Driver<AnySettings>>>()

  constructor(options: DriverOptions) {
    this.mcpSessions = new McpConnections(options.limits)
    this.#options = { ...options, mcpSessions: this.mcpSessions }
  }

  of(kind: AnyKind): Promise<Driver<AnySettings>> {
    const load = LOADERS[kind] as Loader<AnyKind>
    const driver = this.#loaded.get(kind) ?? load().then(({ createDriver }) => createDriver(this.#options))
    this.#loaded.set(kind, driver)
    return driver
  }

  async close(): Promise<void> {
    const closing = [...this.#loaded.values()].map(async (driver) => (await driver).close?.())
    await Promise.all([this.mcpSessions.close(), ...closing])
  }
}
