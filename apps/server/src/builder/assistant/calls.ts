// What the assistant's run calls. Each call reads the proposal and the person's rights anew.
import { CallError, type McpTool } from '@skein/engine'
import { errorsOf, type JsonObject } from '@skein/flow'
import { findProposalOfRun } from '@skein/store/assistant'
import { requestCancel } from '@skein/store/runs'
import { findMember } from '@skein/store/team'
import { type Actor, allows, permissionsOf } from '../../access/rights/permissions.ts'
import { differsBeyondLayout } from '../../agents/registry/drafts.ts'
import type { Org } from '../../evaluations/context.ts'
import { ApiError } from '../../platform/errors.ts'
import { callBuildingTool, listBuildingTools } from '../call.ts'
import { measureProposal } from '../cases/index.ts'
import { checkDraft } from '../drafts/check.ts'
import { OPERATIONS } from './document.ts'
import { nextRoundText } from './prompt.ts'
import { proposalWorkspace } from './workspace.ts'

type AssistantRun = { org: Org; runId: string }

async function actorOf(org: Org, id: string): Promise<Actor | undefined> {
  const member = await findMember(org.db, id)
  if (!member) return undefined
  const { role, ssoName, user } = member
  return { type: 'user', id, name: ssoName ?? user.name, role, permissions: permissionsOf(role) }
}

/** A run whose work nobody can accept any more is cancelled, since its model would go on spending. */
async function open({ org, runId }: AssistantRun, callKey?: string) {
  const proposal = await findProposalOfRun(org.db, runId)
  const actor = proposal?.turns.at(-1)?.runId === runId ? await actorOf(org, proposal.userId) : undefined
  if (proposal && actor && allows(actor.permissions, 'drafts:write'))
    return { proposal, workspace: proposalWorkspace({ ...org, actor }, proposal, callKey) }
  await org.app.dispatcher.cancel(runId, await requestCancel(org.db, runId))
  throw new CallError('forbidden', 'The proposal is closed, or the person who asked may no longer edit drafts')
}

/** Each may be repeated after a crash: a test or an evaluation causes no effect, and a change is made once. */
export async function listTools(run: AssistantRun): Promise<McpTool[]> {
  const { workspace } = await open(run)
  return listBuildingTools(workspace).map(({ title: _, ...tool }) => ({ ...tool, idempotent: true }))
}

export async function callTool(
  run: AssistantRun,
  { name, args, callKey }: { name: string; args: JsonObject; callKey?: string },
  signal: AbortSignal,
) {
  const { proposal, workspace } = await open(run, callKey)
  if (!callKey || !proposal.changedBy.includes(callKey)) return callBuildingTool(workspace, name, args, signal)
  const checked = await callBuildingTool(workspace, 'check_draft', { agent: proposal.agent }, signal)
  return { ...checked, text: `The change is made.\n${checked.text}` }
}

export async function callOperation(
  run: AssistantRun,
  name: string,
  { answer }: JsonObject,
  signal: AbortSignal,
): Promise<JsonObject> {
  const { proposal, workspace } = await open(run)
  try {
    if (name === OPERATIONS.measure_proposal.name) {
      await measureProposal(workspace, signal)
      return {}
    }
    const { problems } = await checkDraft(workspace, proposal.agent)
    const errors = errorsOf(problems).length
    if (errors > 0)
      return { errors, report: nextRoundText(proposal, problems, String(answer)), isWorthMeasuring: false }
    return { errors, report: '', isWorthMeasuring: differsBeyondLayout(proposal.before.draft, proposal.copy.draft) }
  } catch (error) {
    throw error instanceof ApiError ? new CallError(error.code, error.message) : error
  }
}
