import type { Catalog } from '@skein/flow'
import type { OrgDb, Peers, UnboundDb } from '@skein/store'
import type { Logger } from 'pino'
import type { Actor } from '../auth/permissions.ts'
import type { Route } from '../http/route.ts'
import type { Cipher } from './cipher.ts'
import type { Dependency, NameUse } from './dependency.ts'
import type { Settings } from './settings.ts'

/** The folders that ship with Skein: in a checkout, or beside the bundle. */
export type Assets = { migrations: string; examples: string; studio: string }

/** One running server or worker. */
export type App = {
  settings: Settings
  assets: Assets
  log: Logger
  cipher: Cipher
  /** Every organization's rows. Work for a request uses its scope's `db`. */
  unbound: UnboundDb
  /** Messages and locks among the processes that share the database. */
  peers: Peers
  features: readonly Feature[]
}

/** One organization, with its rows and no others. */
export type Org = { app: App; id: string; slug: string; db: OrgDb }

/** An organization, and who is acting in it. */
export type Scope = Org & { actor: Actor }

/** What a feature adds to the server, besides its tRPC router. */
export type Feature = {
  routes?: readonly Route[]
  /** In the order of the list, before the server listens. */
  start?(app: App): Promise<void> | void
  /** In reverse order, once no new connection is taken. Requests in flight can still be answered. */
  stop?(app: App): Promise<void> | void
  /** Gives a new organization what it starts with. Repeated if a crash cut it short. */
  setUpOrg?(org: Org): Promise<void>
  /** The names that agents may use. */
  catalog?(org: Org): Promise<Partial<Omit<Catalog, 'agents'>>>
  /** What its rows name, for the index in `agents/dependents.ts`. */
  dependencies?(org: Org): Promise<Dependency[]>
  /** What its rows name inside one agent, which a rename has to carry along. */
  namesUsed?(org: Org, slug: string): Promise<NameUse[]>
  /** Removes what an agent kept. `scope.db` is the transaction that deletes it. */
  deleteAgent?(scope: Scope, slug: string): Promise<void>
  /** Once that transaction is committed. */
  agentDeleted?(org: Org): Promise<void>
}

/** State that lives as long as the server: `const pool = perApp((app) => new Pool(app))`, then `pool(app)`. */
export function perApp<T>(create: (app: App) => T): (app: App) => T {
  const made = new WeakMap<App, T>()
  return (app) => {
    if (!made.has(app)) made.set(app, create(app))
    return made.get(app) as T
  }
}

/** Likewise, one for each organization. `create` gets a handle that is no transaction, whatever the caller holds. */
export function perOrg<T>(create: (org: Org) => T): (org: Pick<Org, 'app' | 'id' | 'slug'>) => T {
  const made = perApp(() => new Map<string, T>())
  return ({ app, id, slug }) => {
    if (!made(app).has(id)) made(app).set(id, create({ app, id, slug, db: app.unbound.forOrg(id) }))
    return made(app).get(id) as T
  }
}

export const bindOrg = perOrg((org) => org)
