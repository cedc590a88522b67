// Asking an MCP server for its tools, and keeping the answer for the compiler.
import { createHash } from 'node:crypto'
import { type Description, unpackOperation } from '@skein/connectors/connections'
import { type McpTool, mapInSlices } from '@skein/engine'
import { makeOperationSetCurrent } from '@skein/store/connections'
import { ApiError, notFound } from '../../platform/errors.ts'
import type { OperationSet } from '../connections/operation-sets.ts'
import { useOutsideRun } from '../connections/outside-run.ts'
import type { Org } from '../context.ts'
import type { McpServer } from './servers.ts'

/** There is no run, so a header that needs a run's context is left out. A failure is a 424. */
export function askForTools(org: Org, server: McpServer): Promise<Description> {
  return useOutsideRun(org, server, async (driver, settings, call) => {
    if (!driver.describe) throw new Error('The driver for MCP gives no description')
    return driver.describe(settings, call)
  })
}

/** The server's present set if that holds just these tools, else a new one that is not current yet. */
export async function setOfTools(org: Org, { name, operations }: McpServer, tools: Description): Promise<OperationSet> {
  const hash = createHash('sha256')
  for (const packed of tools.packed) hash.update(packed)
  const digest = hash.digest('base64url')
  if (operations.about.digest === digest) return operations
  return org.app.connections.sets.add(org, name, { ...tools, about: { digest } })
}

/** Nothing is kept if the server was changed or deleted since it was asked. Call it outside `betweenDeploys`. */
export async function keepTools(org: Org, { name, version }: McpServer, tools: Description): Promise<void> {
  const { mcpServers, connections, usage } = org.app
  async function unchangedServer(): Promise<McpServer | undefined> {
    const server = (await mcpServers.byName.get(org)).get(name)
    // An operator may give a command the name of a connection, whose operations these must not replace.
    return server?.version === version && !(await connections.saved.get(org)).has(name) ? server : undefined
  }
  const server = await unchangedServer()
  const set = server && (await setOfTools(org, server, tools))
  if (!set || set === server.operations) return
  await usage.betweenDeploys(org, async () => {
    if (!(await unchangedServer())) return
    await org.db.transaction((db) => makeOperationSetCurrent(db, name, set.id))
    await mcpServers.byName.forget(org)
  })
}

/** Asks the server now, and gives its tools as a model gets them. */
export async function listMcpTools(org: Org, name: string): Promise<McpTool[]> {
  const server = (await org.app.mcpServers.byName.get(org)).get(name)
  if (!server) throw notFound(`There is no MCP server named ${name}`)
  const { packed } = await org.app.toolLists.refresh(org, server).catch((error) => {
    throw error instanceof ApiError ? new ApiError(424, 'mcp-error', error.message) : error
  })
  return mapInSlices(packed, (one) => unpackOperation(one).stored.details as McpTool)
}
