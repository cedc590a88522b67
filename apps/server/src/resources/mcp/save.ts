import { holdsHidden } from '@skein/connectors/connections'
import { type RemoteServer, withoutCredentials } from '@skein/connectors/mcp'
import { makeOperationSetCurrent } from '@skein/store/connections'
import { findMcpServerRow, saveMcpServerRow } from '@skein/store/mcp'
import { audit } from '../../access/audit/log.ts'
import { ApiError, compileError } from '../../platform/errors.ts'
import type { BasedOn } from '../../platform/stale.ts'
import { knownOf } from '../connections/known.ts'
import { refuseFaultyReferences, textsOfHeaders } from '../connections/references.ts'
import type { Org, Scope } from '../context.ts'
import type { McpServerView } from './answers.ts'
import { withKeptValues } from './kept-values.ts'
import { usedServers } from './refresh.ts'
import { type McpServer, serverOfRow, toRemoteServer, versionOfServer } from './servers.ts'
import { refuseOperators, refuseStaleServer } from './service.ts'
import { resultWithin } from './tool-lists.ts'
import { askForTools, setOfTools } from './tools.ts'

/** A server that is down is saved all the same. Its answer is worth more where it could spare a live agent. */
const PATIENCE_MS = { usedLive: 3_000, unused: 500 }

/** The server is asked first, so the lock that deploys share is held only to check and to switch. */
export async function saveMcpServer(
  scope: Scope,
  name: string,
  edit: RemoteServer,
  basedOn?: BasedOn,
): Promise<McpServerView> {
  const { cipher, mcpServers, toolLists, usage } = scope.app
  refuseOperators(scope, name)
  await refuseUnsound(scope, name, edit)
  const saved = await findMcpServerRow(scope.db, name)
  refuseStaleServer(name, basedOn, saved)
  const { url, headers } = withKeptValues(edit, () => (saved ? toRemoteServer(cipher, saved) : undefined))
  const row = { name, url, sealedHeaders: cipher.encrypt(JSON.stringify(headers)) }
  const before = (await mcpServers.byName.get(scope)).get(name)
  const server = serverOfRow(cipher, row, before?.operations)

  const isUsed = before !== undefined && (await usedServers(scope)).includes(name)
  const asked = askForTools(scope, server)
  const [tools, isCause] = await Promise.all([
    resultWithin(isUsed ? PATIENCE_MS.usedLive : PATIENCE_MS.unused, asked),
    isUsed && saved?.url === url ? stillAnswers(scope, before) : true,
  ])
  const operations = tools && (await setOfTools(scope, server, tools))
  const usesSaved = [edit.url, ...Object.values(edit.headers)].some(holdsHidden)

  await usage.betweenDeploys(scope, async () => {
    await refuseUnsound(scope, name, edit)
    if (operations && isCause) {
      const problems = await usage.brokenByConnection(scope, name, (names) => knownOf({ ...server, operations }, names))
      if (problems.length > 0) throw compileError(problems)
    }
    await scope.db.transaction(async (db) => {
      refuseStaleServer(name, usesSaved && saved ? versionOfServer(saved) : basedOn, await findMcpServerRow(db, name))
      await saveMcpServerRow(db, row)
      if (operations || !saved) await makeOperationSetCurrent(db, name, operations?.id)
      // The rest of an address may hold a token.
      await audit({ ...scope, db }, 'mcp-server.saved', name, { host: URL.parse(url)?.host })
    })
    await mcpServers.byName.forget(scope)
  })
  void toolLists.refresh(scope, server, asked)
  return { name, ...withoutCredentials({ url, headers }) }
}

/** Between deploys, no variable that the headers name can go, and no connection can take the name. */
async function refuseUnsound(org: Org, name: string, { headers }: RemoteServer): Promise<void> {
  if ((await org.app.connections.saved.get(org)).has(name))
    throw new ApiError(409, 'already-exists', `A connection is named ${name} already. Choose another name.`)
  await refuseFaultyReferences(org, textsOfHeaders(headers))
}

/**
 * At the same address, a tool may have gone whatever the new headers are, and that must not keep anyone from renewing
 * a token. So they are held against what the old ones list now, and against nothing if those no longer work.
 */
async function stillAnswers(org: Org, before: McpServer): Promise<boolean> {
  return (await resultWithin(PATIENCE_MS.usedLive, org.app.toolLists.refresh(org, before))) !== undefined
}
