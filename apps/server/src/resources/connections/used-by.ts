import { agentsAmong } from '../../platform/dependency.ts'
import type { Org } from '../context.ts'

/** Connections or MCP servers, each with the agents that use it. */
export async function withUsedBy<T extends { name: string }>(org: Org, all: T[]) {
  const index = await org.app.usage.index(org)
  return all.map((one) => ({ ...one, usedBy: agentsAmong(index.dependentsOf({ kind: 'connection', name: one.name })) }))
}
