import { callsIn, documentToYaml, errorsOf, type Problem, readDocument } from '@skein/flow'
import { reaches, requireAgents } from '../../access/rights/permissions.ts'
import { type CallTree, fixCallTree } from '../../agents/registry/call-tree.ts'
import { registryOf } from '../../agents/registry/registry.ts'
import { ApiError } from '../../platform/errors.ts'
import { problemsForModel } from '../problems.ts'
import type { Workspace } from '../workspace.ts'

/** A key could otherwise run any agent, by calling it from a draft. What its agents call as deployed, it runs anyway. */
async function keepCallsToAgents(workspace: Workspace, slugs: readonly string[]): Promise<void> {
  const { scope } = workspace
  const registry = await registryOf(scope)
  const callsOf = (raw: unknown) => callsIn(readDocument(raw, scope.app.settings.limits).document)
  const drafts = new Set(slugs)
  for (const slug of drafts) {
    requireAgents(scope.actor, [slug])
    const { draft } = await workspace.readDraft(slug)
    const deployed = registry.agents.get(slug)?.deployed
    const live = deployed ? callsOf(await registry.document(slug, deployed)) : []
    for (const { agent, revision } of callsOf(draft)) {
      if (!live.some((call) => call.agent === agent && call.revision === revision)) requireAgents(scope.actor, [agent])
      if (revision === undefined && registry.agents.get(agent)?.deployed === null) drafts.add(agent)
    }
  }
}

/** The call tree of a draft as the workspace has it. `drafts` are sub-agents whose drafts stand in too. */
export async function treeOfDraft(workspace: Workspace, agent: string, drafts: string[] = []): Promise<CallTree> {
  const { scope, proposal } = workspace
  if (scope.actor.agents) await keepCallsToAgents(workspace, [agent, ...drafts])
  const documents = await workspace.copies()
  try {
    // A caller is tested to see what the proposal does to it.
    const standIns = proposal ? [...drafts, proposal.agent] : drafts
    return await fixCallTree(scope, { agent, revision: 'draft', drafts: standIns, documents })
  } catch (error) {
    if (!(error instanceof ApiError && error.details.problems)) throw error
    const errors = errorsOf(error.details.problems as Problem[]).filter((one) => reaches(scope.actor, one.agent))
    const others = [...new Set(errors.map((one) => one.agent))].filter((slug) => slug !== agent)
    const where = others.length > 0 ? ` Some are in ${others.slice(0, 5).join(', ')}.` : ''
    const listed = errors.length > 0 ? documentToYaml(problemsForModel(errors)) : 'They are in an agent that it calls.'
    throw new ApiError(422, error.code, `Nothing ran, since there are errors to mend first.${where}\n${listed}`)
  }
}
