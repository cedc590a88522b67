import { mapInSlices } from '@skein/engine'
import { connectionsIn, readDocument } from '@skein/flow'
import { refreshBeforeCheck } from '../../resources/mcp/refresh.ts'
import type { Org } from '../context.ts'

/** Asks the MCP servers that these documents have actions on. Call it outside `Registries.change`. */
export async function refreshToolsFor(org: Org, documents: () => Promise<unknown[]> | unknown[]): Promise<void> {
  if ((await org.app.mcpServers.byName.get(org)).size === 0) return
  const { limits } = org.app.settings
  const needs = await mapInSlices(await documents(), (raw) => connectionsIn(readDocument(raw, limits).document))
  await refreshBeforeCheck(
    org,
    needs.flat().map(({ name }) => name),
  )
}
