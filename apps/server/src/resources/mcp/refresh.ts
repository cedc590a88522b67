// The occasions on which the kept lists of tools are renewed.
import { CallError, type OperationCallee } from '@skein/engine'
import { isEqual } from '@skein/flow'
import { Directory } from '@skein/store/auth'
import { bindOrg } from '../../platform/context.ts'
import { agentsAmong } from '../../platform/dependency.ts'
import { Loop } from '../../platform/loop.ts'
import type { OperationSet } from '../connections/operation-sets.ts'
import type { Org, ResourceServices } from '../context.ts'
import type { McpServer } from './servers.ts'

const EVERY_MS = 300_000
/** For a person who looks at a draft or a list. */
const VIEWING = { ageMs: 15_000, patienceMs: 2_000 }

async function serversAmong(org: Org, names: Iterable<string>): Promise<McpServer[]> {
  const servers = await org.app.mcpServers.byName.get(org)
  return [...new Set(names)].flatMap((name) => servers.get(name) ?? [])
}

/** Before a check that decides something. Names of other connections are passed over. */
export async function refreshBeforeCheck(org: Org, names: Iterable<string>): Promise<void> {
  await Promise.all((await serversAmong(org, names)).map((server) => org.app.toolLists.refreshBriefly(org, server)))
}

export async function refreshForViewing(org: Org, names: Iterable<string>): Promise<void> {
  const { ageMs, patienceMs } = VIEWING
  const servers = await serversAmong(org, names)
  await Promise.all(servers.map((server) => org.app.toolLists.refreshIfOlder(org, server, ageMs, patienceMs)))
}

/** A search waits only for a server that has never listed its tools, and gets nothing if it still does not. */
export async function toolsForSearch(org: Org, server: McpServer): Promise<OperationSet | undefined> {
  if (server.operations.id) {
    void org.app.toolLists.refreshIfOlder(org, server, EVERY_MS)
    return server.operations
  }
  await refreshForViewing(org, [server.name])
  const [now] = await serversAmong(org, [server.name])
  return now?.operations.id ? now.operations : undefined
}

/** A tool that the list lacks may have come back. */
export async function refreshBeforeCall(org: Org, server: McpServer, tool: string): Promise<void> {
  const { toolLists } = org.app
  if (await server.operations.find(tool)) await toolLists.refreshIfOlder(org, server, 2 * EVERY_MS)
  else await toolLists.refreshBriefly(org, server)
}

/** A server that turns a call down may have dropped or changed the tool, and seldom says so clearly. */
export function refreshingOnFailure(org: Org, server: McpServer, callee: OperationCallee): OperationCallee {
  const { toolLists } = org.app
  const { name } = callee.operation
  async function explained(error: CallError): Promise<CallError> {
    await toolLists.refreshBriefly(org, server)
    const [now] = await serversAmong(org, [server.name])
    const tool = await now?.operations.find(name)
    if (!now || isEqual(tool?.operation.input, callee.operation.input)) return error
    if (!tool) return new CallError('connection-error', `${server.name} has no operation ${name} any more`)
    return new CallError(error.code, `${server.name} has changed the input of ${name}. ${error.message}`, error)
  }
  return {
    ...callee,
    send: (input, call) =>
      callee.send(input, call).catch(async (error) => {
        if (!(error instanceof CallError)) throw error
        if (error.code === 'connection-error') void toolLists.refreshIfOlder(org, server, VIEWING.ageMs)
        throw error.turnedDown ? await explained(error) : error
      }),
  }
}

/** The names of the servers that live agents use. */
export async function usedServers(org: Org): Promise<string[]> {
  const names = [...(await org.app.mcpServers.byName.get(org)).keys()]
  if (names.length === 0) return []
  const index = await org.app.usage.index(org)
  return names.filter((name) => agentsAmong(index.dependentsOf({ kind: 'mcpServer', name })).some(({ live }) => live))
}

export async function refreshUsedServers(app: ResourceServices, stopping?: AbortSignal): Promise<void> {
  for (const row of await new Directory(app.unbound).organizations()) {
    if (stopping?.aborted) return
    const org = bindOrg({ ...row, app })
    await refreshBeforeCheck(org, await usedServers(org))
  }
}

export const createToolListLoop = (app: ResourceServices) =>
  new Loop(app, "Renewing MCP servers' lists of tools", EVERY_MS, (stopping) => refreshUsedServers(app, stopping))
