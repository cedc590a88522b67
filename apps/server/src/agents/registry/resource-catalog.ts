import type { Catalog } from '@skein/flow'
import { listCollectionRows } from '@skein/store/knowledge'
import { secretsCatalog } from '../../resources/mcp/header-references.ts'
import type { Org } from '../context.ts'

/** The names of the resources that an organization's agents may use. */
export async function resourceCatalog(org: Org): Promise<Omit<Catalog, 'agents'>> {
  const { models, mcpServers } = org.app
  return {
    models: [...(await models.stored.get(org)).keys()],
    knowledge: (await listCollectionRows(org.db)).map(({ name }) => name),
    mcpServers: [...(await mcpServers.configs.get(org)).keys()],
    variablesByServer: await mcpServers.variableNames.get(org),
    ...(await secretsCatalog(org)),
  }
}
