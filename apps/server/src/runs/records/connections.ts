import { documentsInTree } from '@skein/engine'
import { ANY, connectionsIn, type KnownConnections, mapValues } from '@skein/flow'
import { knownConnections } from '../../resources/connections/known.ts'
import type { Org } from './context.ts'
import type { FixedAgents } from './request.ts'

/** The connections that a call tree names, as they are described now. */
export async function connectionsOfTree(org: Org, tree: FixedAgents): Promise<KnownConnections> {
  const wanted = documentsInTree(tree).flatMap(connectionsIn)
  const known = wanted.length > 0 ? await knownConnections(org, wanted) : {}
  return Object.fromEntries(Object.entries(known).filter(([name]) => wanted.some((one) => one.name === name)))
}

/** Small enough to store with a run. It still tells which calls have an effect. */
export const withoutTypes = (known: KnownConnections): KnownConnections =>
  mapValues(known, (connection) => ({
    ...connection,
    operations: mapValues(connection.operations, ({ name, effect }) => ({
      name,
      effect,
      summary: '',
      input: {},
      result: ANY,
    })),
  }))
