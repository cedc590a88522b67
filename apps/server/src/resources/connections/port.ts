import {
  credentialsInSettings,
  definitionOfConnection,
  fillSettings,
  type StoredOperation,
  textsIn,
} from '@skein/connectors/connections'
import { CallError, type Callee, type ConnectionPort } from '@skein/engine'
import type { Org } from '../context.ts'
import type { HttpAccess } from '../files/ports.ts'
import { currentVariables, referencesIn } from './references.ts'
import { type Connection, findOffered } from './registry.ts'

const gone = (message: string) => new CallError('connection-error', message)

/** A run gets each connection as it is at the time of the call, so a new credential counts at once. */
export function connectionPort(org: Org, access: HttpAccess): ConnectionPort {
  const { connections } = org.app

  async function find(name: string): Promise<Connection> {
    const connection = (await connections.saved.get(org)).get(name)
    if (!connection) throw gone(`There is no connection named ${name} any more`)
    return connection
  }

  async function calleeOf(connection: Connection, stored?: StoredOperation): Promise<Callee> {
    const { name, kind, operations } = connection
    const settings = connection.settings()
    const references = referencesIn(textsIn(settings))
    const driver = await connections.drivers.of(kind)
    return {
      references,
      credentials: credentialsInSettings(settings),
      laterVariables: await currentVariables(org, references),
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
      const connection = await find(name)
      const stored = await findOffered(connection, operation)
      if (!stored) throw gone(`${name} has no operation ${operation} any more`)
      return { ...(await calleeOf(connection, stored)), operation: stored.operation }
    },
    async database(name) {
      const connection = await find(name)
      const database = definitionOfConnection(connection.kind).database?.(connection.settings())
      if (!database) throw gone(`${name} is no database any more`)
      return { ...(await calleeOf(connection)), database }
    },
  }
}
