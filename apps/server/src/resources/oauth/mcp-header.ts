import { ApiError, notFound } from '../../platform/errors.ts'
import type { Org, Scope } from '../context.ts'
import { saveMcpServer } from '../mcp/save.ts'
import { listMcpServers } from '../mcp/service.ts'

export async function addressOfMcpServer(org: Org, name: string): Promise<string> {
  const config = (await org.app.mcpServers.byName.get(org)).get(name)?.settings()
  if (!config || !('url' in config)) throw notFound(`There is no remote MCP server named ${name}`)
  return config.url
}

/** Its other headers stay. The token is for the address that the consent began with, and for no other. */
export async function sendSecretTo(scope: Scope, server: { name: string; url: string }, secret: string): Promise<void> {
  const shown = (await listMcpServers(scope)).find(({ name }) => name === server.name)
  if (!shown?.url || (await addressOfMcpServer(scope, server.name)) !== server.url) {
    const cause = `the MCP server ${server.name} was moved or removed meanwhile`
    throw new ApiError(409, 'stale', `The secret ${secret} is stored, but no header was set, because ${cause}`)
  }
  const others = Object.entries(shown.headers).filter(([header]) => header.toLowerCase() !== 'authorization')
  const headers = { ...Object.fromEntries(others), Authorization: `Bearer <<secret.${secret}>>` }
  await saveMcpServer(scope, server.name, { url: server.url, headers }, shown.version)
}
