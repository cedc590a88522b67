import {
  type AnySettings,
  type ConnectionKind,
  type ConnectionSettings,
  Drivers,
  definitionOfConnection,
  textsIn,
} from '@skein/connectors/connections'
import { type ConnectionRow, currentOperationSets, listConnectionRows } from '@skein/store/connections'
import type { Platform } from '../../platform/context.ts'
import { OrgCache } from '../../platform/org-cache.ts'
import type { OrgHandle } from '../../platform/org-handles.ts'
import { versionOf } from '../../platform/stale.ts'
import { type OperationSet, OperationSets, setOfOperations } from './operation-sets.ts'
import { type ConnectionTexts, readConnectionTexts } from './references.ts'

/** One topic for connections and MCP servers, so that a change to either forgets all that is made of both. */
export const CONNECTIONS_TOPIC = 'connections'

export type Connection<Settings extends AnySettings = ConnectionSettings> = {
  name: string
  kind: Settings['kind']
  /** They are decrypted only on use, so that names can be read without the key. */
  settings(): Settings
  operations: OperationSet
}

/** A connection or an MCP server. */
export type AnyConnection = Connection<AnySettings>

export type SavedConnection = Connection & Pick<ConnectionRow, 'updatedAt' | 'updatedBy'> & { version: string }

/** The settings are sealed afresh at every save. */
export const versionOfConnection = ({ sealedSettings }: ConnectionRow) => versionOf(sealedSettings)

/** An operation as a step sees it. */
export async function findOffered({ kind, settings, operations }: AnyConnection, name: string) {
  const stored = await operations.find(name)
  return stored && (definitionOfConnection(kind).offered?.(stored, settings(), operations.about) ?? stored)
}

export const ownOperationsOf = (kind: ConnectionKind) => setOfOperations(definitionOfConnection(kind).operations ?? [])

type Cache<T> = Pick<OrgCache<T>, 'get' | 'forget'>

/** Each organization's connections, and the drivers that call them. */
export class Connections {
  readonly drivers: Drivers
  readonly sets = new OperationSets()
  /** By name. */
  readonly saved: Cache<Map<string, SavedConnection>>
  readonly texts: Cache<ConnectionTexts[]>

  constructor(private readonly app: Pick<Platform, 'settings' | 'cipher' | 'peers' | 'orgs'>) {
    this.drivers = new Drivers({ limits: app.settings.limits })
    this.saved = new OrgCache(app, CONNECTIONS_TOPIC, (org) => this.read(org))
    this.texts = new OrgCache(app, CONNECTIONS_TOPIC, (org) => readConnectionTexts(app.cipher, org))
  }

  /** For a check of what is yet to be saved: it answers as if these were. */
  asIfSaved(arriving: readonly SavedConnection[]): Connections {
    const names = new Set(arriving.map(({ name }) => name))
    const saved: Connections['saved'] = {
      get: async (org) => new Map([...(await this.saved.get(org)), ...arriving.map((one) => [one.name, one] as const)]),
      forget: (org) => this.saved.forget(org),
    }
    const texts: Connections['texts'] = {
      get: async (org) => [
        ...(await this.texts.get(org)).filter(({ name }) => !names.has(name)),
        ...arriving.map(({ name, settings }) => ({ kind: 'connection' as const, name, texts: textsIn(settings()) })),
      ],
      forget: (org) => this.texts.forget(org),
    }
    return Object.assign(Object.create(this), { saved, texts })
  }

  stop(): Promise<void> {
    return this.drivers.close()
  }

  private async read(org: OrgHandle): Promise<Map<string, SavedConnection>> {
    const rows = await listConnectionRows(org.db)
    const sets = new Map((await currentOperationSets(org.db)).map((set) => [set.connection, set]))
    // A save in between would pair one description's credentials with another's servers.
    const versions = (all: ConnectionRow[]) => all.map(versionOfConnection).join()
    if (versions(rows) !== versions(await listConnectionRows(org.db))) return this.read(org)
    const connections = rows.map((row): SavedConnection => {
      const { name, updatedAt, updatedBy } = row
      const [kind, set] = [row.kind as ConnectionKind, sets.get(name)]
      const operations = set ? this.sets.open(org, set) : ownOperationsOf(kind)
      const settings = () => JSON.parse(this.app.cipher.decrypt(row.sealedSettings))
      return { name, kind, settings, operations, updatedAt, updatedBy, version: versionOfConnection(row) }
    })
    return new Map(connections.map((connection) => [connection.name, connection]))
  }
}
