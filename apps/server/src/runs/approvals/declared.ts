import { type AgentLookup, enclosing } from '@skein/engine'
import {
  type AgentDocument,
  ANY,
  type CatalogAgent,
  Compiler,
  callsIn,
  type Fields,
  NULL,
  type Type,
} from '@skein/flow'
import type { Org } from '../context.ts'
import { connectionsOfTree } from '../records/connections.ts'
import { openTrace } from '../records/read.ts'
import { callTreeOf, versionOf } from '../records/request.ts'

/** `type` is what later steps expect of a step's data. For a tool it is `any`, and its arguments must fit `params`. */
type Declared = { type: Type; params?: Fields }

export async function declaredFor(org: Org, approval: { runId: string; span: number }): Promise<Declared> {
  const [{ journal }, tree] = await Promise.all([openTrace(org, approval.runId), callTreeOf(org, approval.runId)])
  const span = journal.trace.spans[approval.span]
  // What a held call sends comes from its document.
  if (span?.held) return { type: NULL }
  const version = span?.type === 'step' && versionOf(tree, enclosing(span, 'run'))
  if (!version) return { type: ANY, params: span?.question?.params }
  const catalog = {
    agents: calleesOf(version.document, tree.agents),
    models: [],
    knowledge: [],
    mcpServers: [],
    connections: await connectionsOfTree(org, tree),
    variables: tree.variables,
  }
  const { stepTypes } = new Compiler(catalog, org.app.settings.limits).check(version.document)
  return { type: stepTypes.get(span.name)?.fields?.data ?? ANY }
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
