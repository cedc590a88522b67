import { finishInSlices } from '@skein/engine'
import {
  allSteps,
  errorsThroughConnection,
  findAllowed,
  type LiveProblem,
  type LiveRevision,
  liveRevisions,
  needsOf,
} from '@skein/flow'
import type { Org } from '../context.ts'
import { catalogOf } from '../registry/catalog.ts'
import { registryOf } from '../registry/registry.ts'

/** By connection or MCP server, the problems that live revisions have through it now. */
export async function liveProblemsThrough(org: Org, names: string[]): Promise<Map<string, LiveProblem[]>> {
  const catalog = await catalogOf(org, await registryOf(org))
  const servers = await org.app.mcpServers.byName.get(org)
  const problems = new Map<string, LiveProblem[]>()
  for (const name of names) {
    const errors = await finishInSlices(errorsThroughConnection(catalog, name, org.app.settings.limits))
    const listed = servers.get(name)?.operations
    const tools = listed?.id ? (await listed.index()).map((tool) => tool.name) : undefined
    const warnings = tools ? liveRevisions(catalog).flatMap((live) => allowedButGone(live, name, tools)) : []
    problems.set(name, [...errors, ...warnings])
  }
  return problems
}

/** Only a warning: a model step goes on with its other tools, and a server may list more for a run's own headers. */
function allowedButGone({ slug, revision, document }: LiveRevision, server: string, tools: string[]): LiveProblem[] {
  return allSteps(document).flatMap((step) =>
    needsOf(step)
      .flatMap(({ name, allow = [] }) => (name === server ? allow : []))
      .flatMap((entry): LiveProblem | [] => {
        const found = findAllowed(entry, tools)
        if ('name' in found) return []
        const message = `${server} ${found.problem}`
        return { code: 'unknown-operation', severity: 'warning', agent: slug, revision, step: step.name, message }
      }),
  )
}
