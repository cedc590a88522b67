import { type RemoteServer, withoutCredentials } from '@skein/connectors/mcp'
import { parseText } from '@skein/flow'
import { deleteMcpServerRow, findMcpServerRow, saveMcpServerRow } from '@skein/store/mcp'
import type { Org, Scope } from '../base/app.ts'
import { ApiError, invalidInput, notFound } from '../base/errors.ts'
import { removeUnlessNeeded } from '../models/connections.ts'
import { audit } from '../team/audit.ts'
import { withKeptValues } from './kept-values.ts'
import { operatorServers } from './operator-servers.ts'
import { mcpServers, toRemoteServer } from './port.ts'

/** `url` is `null` for one of the operator's commands, which are shown by name alone. Typed values are `[hidden]`. */
export type McpServerView = { name: string; url: string | null; headers: Record<string, string> }

export async function listMcpServers(org: Org): Promise<McpServerView[]> {
  return [...(await mcpServers(org).get())].map(([name, read]) => {
    const server = read()
    return 'url' in server ? { name, ...withoutCredentials(server) } : { name, url: null, headers: {} }
  })
}

export async function saveMcpServer(org: Scope, name: string, edit: RemoteServer): Promise<McpServerView> {
  refuseOperators(org, name)
  const faults = Object.entries(edit.headers).flatMap(([header, value]) =>
    faultsIn(value).map((message) => ({ field: `headers.${header}`, message })),
  )
  if (faults.length > 0) throw invalidInput(faults)
  const saved = await org.db.transaction(async (db) => {
    const row = await findMcpServerRow(db, name)
    const { url, headers } = withKeptValues(edit, () => (row ? toRemoteServer(org, row) : undefined))
    await saveMcpServerRow(db, { name, url, sealedHeaders: org.app.cipher.encrypt(JSON.stringify(headers)) })
    // The rest of an address may hold a token.
    await audit({ ...org, db }, 'mcp-server.saved', name, { host: URL.parse(url)?.host })
    return { url, headers }
  })
  await mcpServers(org).forget()
  return { name, ...withoutCredentials(saved) }
}

export async function deleteMcpServer(org: Scope, name: string): Promise<void> {
  refuseOperators(org, name)
  await removeUnlessNeeded(org, 'mcpServer', name, async () => {
    await org.db.transaction(async (db) => {
      if (!(await deleteMcpServerRow(db, name))) throw notFound(`There is no MCP server named ${name}`)
      await audit({ ...org, db }, 'mcp-server.deleted', name)
    })
    await mcpServers(org).forget()
  })
}

function faultsIn(template: string): string[] {
  const { parts, faults } = parseText(template)
  const roots = parts.flatMap((part) => (typeof part === 'string' ? [] : part.paths.map(({ root }) => root)))
  const isMisplaced = roots.some((root) => root !== 'secret' && root !== 'context')
  return [...faults.map(({ message }) => message), ...(isMisplaced ? ['Only secrets and context can stand here'] : [])]
}

function refuseOperators(org: Org, name: string): void {
  if (operatorServers(org).some(([taken]) => taken === name)) {
    throw new ApiError(409, 'set-by-operator', `The operator set up the MCP server ${name}, in mcp.json`)
  }
}
