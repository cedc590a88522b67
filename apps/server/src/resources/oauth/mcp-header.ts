import { ApiError, notFound } from '../../platform/errors.ts'
import type { Org, Scope } from '../context.ts'
import { saveMcpServer } from '../mcp/save.ts'
import { listMcpServers } from '../mcp/service.ts'

export async function addressOfMcpServer(org: Org, name: string): Promise<string> {
  const config = (await org.app.mcpServers.byName.get(org)).get(name)?.settings()
  if (!config || !('url' in config)) throw notFound(`There is no remote MCP server named ${name}`)
  return config.url
}

type Server = { name: string; url: string }

/** Its other headers stay. The token is for the address that the consent began with, and for no other. */
async function setAuthorization(scope: Scope, { name, url }: Server, value: string): Promise<void> {
  const shown = (await listMcpServers(scope)).find((server) => server.name === name)
  if (!shown?.url || (await addressOfMcpServer(scope, name)) !== url) {
    throw new ApiError(409, 'stale', `The MCP server ${name} was moved or removed meanwhile`)
  }
  const others = Object.entries(shown.headers).filter(([header]) => header.toLowerCase() !== 'authorization')
  await saveMcpServer(
    scope,
    name,
    { url, headers: { ...Object.fromEntries(others), Authorization: value } },
    shown.version,
  )
}

export function sendSecretTo(scope: Scope, server: Server, secret: string): Promise<void> {
  return setAuthorization(scope, server, `Bearer <<secret.${secret}>>`).catch((error) => {
    if (!(error instanceof ApiError)) throw error
    throw new ApiError(
      error.status,
      error.code,
      `The secret ${secret} is stored, but no header was set. ${error.inWords}`,
    )
  })
}
