import type { Driver, DriverOptions } from './definition.ts'
import type { ConnectionKind, ConnectionSettings, SettingsOf } from './kinds.ts'

type Loader<K extends ConnectionKind> = () => Promise<{ createDriver(options: DriverOptions): Driver<SettingsOf<K>> }>

const LOADERS: { [K in ConnectionKind]?: Loader<K> } = {
  openapi: () => import('./openapi/driver.ts'),
  smtp: () => import('./smtp/driver.ts'),
  slack: () => import('./slack/driver.ts'),
}

/** One driver for each kind, loaded when it is first used. */
export class Drivers {
  readonly #options: DriverOptions
  readonly #loaded = new Map<ConnectionKind, Promise<Driver<ConnectionSettings>>>()

  constructor(options: DriverOptions) {
    this.#options = options
  }

  of(kind: ConnectionKind): Promise<Driver<ConnectionSettings>> {
    const load = LOADERS[kind] as Loader<ConnectionKind>
    const driver = this.#loaded.get(kind) ?? load().then(({ createDriver }) => createDriver(this.#options))
    this.#loaded.set(kind, driver)
    return driver
  }

  async close(): Promise<void> {
    await Promise.all([...this.#loaded.values()].map(async (driver) => (await driver).close?.()))
  }
}
