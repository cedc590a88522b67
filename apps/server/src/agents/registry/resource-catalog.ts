import type { Catalog } from '@skein/flow'
import { listCollectionRows } from '@skein/store/knowledge'
import { knownConnections, type WantedOperation } from '../../resources/connections/known.ts'
import { secretsCatalog, variablesByConnection } from '../../resources/connections/references.ts'
import type { Org } from '../context.ts'

/** The names of the resources that an organization's agents may use, and the types of the `wanted` operations. */
export async function resourceCatalog(org: Org, wanted: readonly WantedOperation[]): Promise<Omit<Catalog, 'agents'>> {
  const { models, mcpServers } = org.app
  return {
    models: [...(await models.stored.get(org)).keys()],
    knowledge: (await listCollectionRows(org.db)).map(({ name }) => name),
    mcpServers: [...(await mcpServers.byName.get(org)).keys()],
    connections: await knownConnections(org, wanted),
    variablesByConnection: await variablesByConnection(org),
    ...(await secretsCatalog(org)),
  }
}
