import { withoutCredentials } from '@skein/connectors/mcp'
import { retireOperationSet } from '@skein/store/connections'
import { deleteMcpServerRow, findMcpServerRow, listMcpServerRows, type McpServerRow } from '@skein/store/mcp'
import { auditDeletion } from '../../access/audit/deletions.ts'
import { ApiError, notFound } from '../../platform/errors.ts'
import { type BasedOn, refuseIfStale } from '../../platform/stale.ts'
import type { Org, Scope } from '../context.ts'
import { removeUnlessNeeded } from '../names.ts'
import type { McpServerView } from './answers.ts'
import { toRemoteServer, versionOfServer } from './servers.ts'

export const refuseStaleServer = (name: string, basedOn: BasedOn, row: McpServerRow | null) =>
  refuseIfStale(`the MCP server ${name}`, basedOn, row && versionOfServer(row))

/** `url` is `null` for one of the operator's commands, which are shown by name alone. Typed values are `[hidden]`. */
export async function listMcpServers(org: Org): Promise<(McpServerView & { version: string })[]> {
  const rows = await listMcpServerRows(org.db)
  const servers = new Map<string, McpServerView & { version: string }>()
  for (const row of rows) {
    servers.set(row.name, {
      name: row.name,
      ...withoutCredentials(toRemoteServer(org.app.cipher, row)),
      version: versionOfServer(row),
    })
  }
  for (const [name] of org.app.mcpServers.setByOperator(org))
    servers.set(name, { name, url: null, headers: {}, version: '' })
  return [...servers.values()]
}

export async function deleteMcpServer(org: Scope, name: string, basedOn?: BasedOn): Promise<void> {
  refuseOperators(org, name)
  await removeUnlessNeeded(org, 'mcpServer', name, async () => {
    await org.db.transaction(async (db) => {
      refuseStaleServer(name, basedOn, await findMcpServerRow(db, name))
      if (!(await deleteMcpServerRow(db, name))) throw notFound(`There is no MCP server named ${name}`)
      const deletedWith = { tools: await retireOperationSet(db, name) }
      await auditDeletion({ ...org, db }, 'mcp-server.deleted', name, { deletedWith })
    })
    await org.app.mcpServers.byName.forget(org)
  })
}

export function refuseOperators(org: Org, name: string): void {
  if (org.app.mcpServers.setByOperator(org).some(([taken]) => taken === name)) {
    throw new ApiError(409, 'set-by-operator', `The operator set up the MCP server ${name}, in mcp.json`)
  }
}
