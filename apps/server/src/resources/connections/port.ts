import {
  type AnySettings,
  credentialsInSettings,
  definitionOfConnection,
  fillSettings,
  type StoredOperation,
  textsIn,
} from '@skein/connectors/connections'
import { CallError, type Callee, type CalleeSettings, type ConnectionPort } from '@skein/engine'
import type { Org } from '../context.ts'
import type { HttpAccess } from '../files/ports.ts'
import { refreshBeforeCall, refreshingOnFailure } from '../mcp/refresh.ts'
import { connectionNamed, isMcpServer, type NamedConnection } from './lookup.ts'
import { currentVariables, referencesIn } from './references.ts'
import { findOffered } from './registry.ts'

const gone = (message: string) => new CallError('connection-error', message)

export async function calleeSettingsOf(org: Org, settings: AnySettings): Promise<CalleeSettings> {
  const references = referencesIn(textsIn(settings))
  const laterVariables = await currentVariables(org, references)
  return { references, credentials: credentialsInSettings(settings), laterVariables }
}

/** A run gets each connection as it is at the time of the call, so a new credential counts at once. */
export function connectionPort(org: Org, access: HttpAccess): ConnectionPort {
  const { connections } = org.app

  async function find(name: string): Promise<NamedConnection> {
    const connection = await connectionNamed(org, name)
    if (!connection) throw gone(`There is no connection named ${name} any more`)
    return connection
  }

  async function calleeOf(connection: NamedConnection, stored?: StoredOperation): Promise<Callee> {
    const { name, kind, operations } = connection
    const settings = connection.settings()
    const driver = await connections.drivers.of(kind)
    return {
      ...(await calleeSettingsOf(org, settings)),
      send: async (input, { bindings, ...call }) =>
        driver.call(
          fillSettings(settings, bindings),
          { ...stored, input },
          { ...call, ...access, scope: org.id, name, about: operations.about },
        ),
    }
  }

  return {
    async operation(name, operation) {
      const first = await find(name)
      if (isMcpServer(first)) await refreshBeforeCall(org, first, operation)
      const connection = await find(name)
      const stored = await findOffered(connection, operation)
      if (!stored) throw gone(`${name} has no operation ${operation} any more`)
      const callee = { ...(await calleeOf(connection, stored)), operation: stored.operation }
      return isMcpServer(connection) ? refreshingOnFailure(org, connection, callee) : callee
    },
    async database(name) {
      const connection = await find(name)
      const database = definitionOfConnection(connection.kind).database?.(connection.settings())
      if (!database) throw gone(`${name} is no database any more`)
      return { ...(await calleeOf(connection)), database }
    },
  }
}
