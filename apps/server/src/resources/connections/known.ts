import { definitionOfConnection } from '@skein/connectors/connections'
import { pauseIfDue } from '@skein/engine'
import { type KnownConnection, type KnownConnections, likelyMeant, type Need, type Operation } from '@skein/flow'
import { groupBy } from '../../platform/group-by.ts'
import type { Org } from '../context.ts'
import type { McpServer } from '../mcp/servers.ts'
import { allConnections, isMcpServer } from './lookup.ts'
import { type AnyConnection, findOffered } from './registry.ts'

export type WantedOperation = Pick<Need, 'name' | 'operation'>

/** What the compiler is told of a connection, with the types of these operations alone. */
export async function knownOf(connection: AnyConnection, names: Iterable<string>): Promise<KnownConnection> {
  const { kind, settings, operations: set } = connection
  const operations = new Map<string, Operation>()
  const lacks = new Map<string, string | null>()
  for (const name of new Set(names)) {
    const found = await findOffered(connection, name)
    if (found) operations.set(name, found.operation)
    else {
      const all = (await set.index()).map((one) => one.name)
      lacks.set(name, likelyMeant(name, all) ?? null)
    }
    await pauseIfDue()
  }
  const database = definitionOfConnection(kind).database?.(settings())
  return {
    kind,
    ...(database && { database }),
    operations: Object.fromEntries(operations),
    lacks: Object.fromEntries(lacks),
  }
}

/** Every connection and MCP server of the organization, with the types of the `wanted` operations. */
export async function knownConnections(org: Org, wanted: readonly WantedOperation[]): Promise<KnownConnections> {
  const byConnection = groupBy(wanted, ({ name }) => name)
  const known = new Map<string, KnownConnection>()
  for (const [name, connection] of await allConnections(org)) {
    const names = byConnection.get(name)?.flatMap(({ operation }) => operation || []) ?? []
    const doubts = isMcpServer(connection) && names.length > 0 && doubtsAbout(org, connection)
    // Settings count too, since an operation does not offer an input that they fill.
    const version = isMcpServer(connection) ? connection.operations.id : connection.version
    known.set(name, { ...(await knownOf(connection, names)), version, ...doubts })
  }
  return Object.fromEntries(known)
}

/** No server is asked here, so one that is down slows nobody. */
function doubtsAbout(org: Org, server: McpServer): Pick<KnownConnection, 'failure' | 'staleBecause'> {
  const failure = org.app.toolLists.failureOf(org, server)
  if (!server.operations.id) return { failure: failure ?? 'It has not listed its tools yet' }
  return failure ? { staleBecause: failure } : {}
}
