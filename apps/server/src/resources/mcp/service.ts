import { type RemoteServer, withoutCredentials } from '@skein/connectors/mcp'
import {
  deleteMcpServerRow,
  findMcpServerRow,
  listMcpServerRows,
  type McpServerRow,
  saveMcpServerRow,
} from '@skein/store/mcp'
import { audit } from '../../access/audit/log.ts'
import { ApiError, notFound } from '../../platform/errors.ts'
import { type BasedOn, refuseIfStale, versionOf } from '../../platform/stale.ts'
import { refuseFaultyReferences, textsOfHeaders } from '../connections/references.ts'
import type { Org, Scope } from '../context.ts'
import { removeUnlessNeeded } from '../names.ts'
import type { McpServerView } from './answers.ts'
import { withKeptValues } from './kept-values.ts'
import { toRemoteServer } from './servers.ts'

/** The headers are sealed afresh at every save. */
const versionOfServer = ({ sealedHeaders }: McpServerRow) => versionOf(sealedHeaders)

const refuseStaleServer = (name: string, basedOn: BasedOn, row: McpServerRow | null) =>
  refuseIfStale(`the MCP server ${name}`, basedOn, row && versionOfServer(row))

/** `url` is `null` for one of the operator's commands, which are shown by name alone. Typed values are `[hidden]`. */
export async function listMcpServers(org: Org): Promise<(McpServerView & { version: string })[]> {
  // Not from the cache, where a server has no version.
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

export async function saveMcpServer(
  org: Scope,
  name: string,
  edit: RemoteServer,
  basedOn?: BasedOn,
): Promise<McpServerView> {
  refuseOperators(org, name)
  // A variable that the headers name must not go between the check and the save.
  return org.app.usage.betweenDeploys(org, () => checkAndSave(org, name, edit, basedOn))
}

async function checkAndSave(org: Scope, name: string, edit: RemoteServer, basedOn: BasedOn): Promise<McpServerView> {
  if ((await org.app.connections.saved.get(org)).has(name))
    throw new ApiError(409, 'already-exists', `A connection is named ${name} already. Choose another name.`)
  await refuseFaultyReferences(org, textsOfHeaders(edit.headers))
  const saved = await org.db.transaction(async (db) => {
    const row = await findMcpServerRow(db, name)
    refuseStaleServer(name, basedOn, row)
    const { url, headers } = withKeptValues(edit, () => (row ? toRemoteServer(org.app.cipher, row) : undefined))
    await saveMcpServerRow(db, { name, url, sealedHeaders: org.app.cipher.encrypt(JSON.stringify(headers)) })
    // The rest of an address may hold a token.
    await audit({ ...org, db }, 'mcp-server.saved', name, { host: URL.parse(url)?.host })
    return { url, headers }
  })
  await org.app.mcpServers.configs.forget(org)
  return { name, ...withoutCredentials(saved) }
}

export async function deleteMcpServer(org: Scope, name: string, basedOn?: BasedOn): Promise<void> {
  refuseOperators(org, name)
  await removeUnlessNeeded(org, 'mcpServer', name, async () => {
    await org.db.transaction(async (db) => {
      refuseStaleServer(name, basedOn, await findMcpServerRow(db, name))
      if (!(await deleteMcpServerRow(db, name))) throw notFound(`There is no MCP server named ${name}`)
      await audit({ ...org, db }, 'mcp-server.deleted', name)
    })
    await org.app.mcpServers.configs.forget(org)
  })
}

function refuseOperators(org: Org, name: string): void {
  if (org.app.mcpServers.setByOperator(org).some(([taken]) => taken === name)) {
    throw new ApiError(409, 'set-by-operator', `The operator set up the MCP server ${name}, in mcp.json`)
  }
}
