import { type AgentLookup, enclosing } from '@skein/engine'
import { type AgentDocument, ANY, type CatalogAgent, Compiler, callsIn, type Type } from '@skein/flow'
import type { Org } from '../context.ts'
import { connectionsOfTree } from '../records/connections.ts'
import { openTrace } from '../records/read.ts'
import { callTreeOf, versionOf } from '../records/request.ts'

/** The type that later steps expect of an approval's data. A tool checks its own arguments, so there it is `any`. */
export async function declaredType(org: Org, approval: { runId: string; span: number }): Promise<Type> {
  const [{ journal }, tree] = await Promise.all([openTrace(org, approval.runId), callTreeOf(org, approval.runId)])
  const span = journal.trace.spans[approval.span]
  const version = span?.type === 'step' && versionOf(tree, enclosing(span, 'run'))
  if (!version) return ANY
  const catalog = {
    agents: calleesOf(version.document, tree.agents),
    models: [],
    knowledge: [],
    mcpServers: [],
    connections: await connectionsOfTree(org, tree),
    variables: tree.variables,
  }
  return (
    new Compiler(catalog, org.app.settings.limits).check(version.document).stepTypes.get(span.name)?.fields?.data ?? ANY
  )
}

function calleesOf(document: AgentDocument, agents: AgentLookup): CatalogAgent[] {
  const callees = new Map<string, CatalogAgent>()
  const reached = new Set([document])
  for (const caller of reached) {
    for (const { agent: slug, revision: pin } of callsIn(caller)) {
      const version = agents(slug, pin)
      if (!version) continue
      const callee = callees.get(slug) ?? { slug, deployed: null, revisions: [] }
      if (pin === undefined) callee.draftOverride = version.document
      else callee.revisions.push({ revision: pin, document: version.document })
      callees.set(slug, callee)
      reached.add(version.document)
    }
  }
  return [...callees.values()]
}
