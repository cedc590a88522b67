// What is wrong with live agents because a connection is no longer as it was when they were deployed.
import type { LiveProblem } from '@skein/flow'
import type { Org } from '../context.ts'
import { refreshBeforeCheck, refreshForViewing, usedServers } from '../mcp/refresh.ts'
import { connectionNamed, isMcpServer } from './lookup.ts'
import { findConnection } from './service.ts'

/** With a `failure`, the server could not be asked, and `problems` follow from what it listed earlier. */
export type ConnectionProblems = { connection: string; problems: LiveProblem[]; failure: string | null }

async function problemsThrough(org: Org, names: string[]): Promise<ConnectionProblems[]> {
  const byName = await org.app.usage.liveProblemsThrough(org, names)
  return Promise.all(
    names.map(async (name) => {
      const found = await connectionNamed(org, name)
      const failure = found && isMcpServer(found) ? org.app.toolLists.failureOf(org, found) : undefined
      return { connection: name, problems: byName.get(name) ?? [], failure: failure ?? null }
    }),
  )
}

export async function problemsOfConnection(org: Org, name: string): Promise<ConnectionProblems> {
  await findConnection(org, name)
  await refreshBeforeCheck(org, [name])
  const [found] = await problemsThrough(org, [name])
  if (!found) throw new Error(`${name} was not checked`)
  return found
}

/** Of each server that live agents use. No other kind of connection can change without a check. */
export async function problemsOfMcpServers(org: Org): Promise<ConnectionProblems[]> {
  const names = await usedServers(org)
  await refreshForViewing(org, names)
  return names.length > 0 ? problemsThrough(org, names) : []
}
