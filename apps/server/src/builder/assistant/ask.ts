import { newId } from '@skein/store'
import {
  addTurn,
  deleteProposal,
  deleteTurn,
  type Evidence,
  findProposal,
  type Proposal,
  type TurnRequest,
  type WrittenDraft,
} from '@skein/store/assistant'
import { treeOfDocument } from '../../agents/registry/call-tree.ts'
import type { Scope } from '../../evaluations/context.ts'
import { findDataset } from '../../evaluations/datasets/service.ts'
import { ApiError } from '../../platform/errors.ts'
import { startRun } from '../../runs/start.ts'
import { callBuildingTool } from '../call.ts'
import { holdBack } from '../cases/index.ts'
import { checkDraft } from '../drafts/check.ts'
import { savedDrafts, type Workspace } from '../workspace.ts'
import { caughtUp } from './catch-up.ts'
import { discard, holdProposal } from './close.ts'
import { ASSISTANT_SLUG, assistantDocument } from './document.ts'
import { withEnding } from './endings.ts'
import { checkEvidence, evidenceText, usualDataset } from './evidence.ts'
import { backgroundText, draftText, instructionsFor } from './prompt.ts'
import type { Ask } from './router.ts'
import { requireAssistant } from './settings.ts'
import { noProposal, proposalWorkspace } from './workspace.ts'

async function continued(scope: Scope, open: Proposal | undefined, id: string, saved: WrittenDraft) {
  if (open?.id !== id) throw noProposal()
  const turns = await Promise.all(open.turns.map((turn) => withEnding(scope, turn)))
  if (turns.some(({ ending }) => !ending))
    throw new ApiError(409, 'assistant-busy', 'The assistant is still at work. Wait for it, or stop it.')
  // The run may have changed the copy, and ended, since that was read.
  return caughtUp({ ...((await findProposal(scope.db, { id })) ?? open), turns }, saved)
}

const begun = ({ actor }: Scope, agent: string, saved: WrittenDraft): Proposal => ({
  ...{ id: newId('prop'), agent, userId: actor.id },
  ...{ before: saved, copy: saved, copyVersion: 1, changedBy: [], turns: [] },
})

/** A later request keeps the evidence of an earlier one, for as long as that is on record. */
async function evidenceFor(workspace: Workspace, { turns }: Proposal, request: TurnRequest) {
  if (request.evidence) return evidenceText(workspace, request.evidence, request.notice)
  const earlier = turns.findLast(({ evidence }) => evidence)
  if (!earlier?.evidence) return undefined
  return evidenceText(workspace, earlier.evidence, 'That was for an earlier request.').catch((error) =>
    error instanceof ApiError ? undefined : Promise.reject(error),
  )
}

/** One that is named, or else that of an earlier request, or else the agent's usual one. */
async function chooseDataset(scope: Scope, proposal: Proposal, named: string | undefined, evidence: Evidence | null) {
  const earlier = proposal.turns.length > 0 ? (await holdBack(scope, proposal, {})).dataset : null
  const dataset = named ?? earlier ?? (await usualDataset(scope, proposal.agent))
  return (await holdBack(scope, proposal, { dataset, evidence })).dataset
}

async function inputOf(scope: Scope, proposal: Proposal, request: TurnRequest, dataset: string | null) {
  const workspace = proposalWorkspace(scope, proposal)
  const guide = await callBuildingTool(workspace, 'read_guide', {}, new AbortController().signal)
  return {
    request: request.text,
    background: backgroundText(proposal.turns, await evidenceFor(workspace, proposal, request)),
    draft: draftText(proposal, (await checkDraft(workspace, proposal.agent)).problems),
    instructions: instructionsFor(proposal.agent, dataset, guide.text),
  }
}

export function ask(scope: Scope, asked: Ask): Promise<{ id: string; runId: string }> {
  const { agent, text, evidence = null, continues } = asked
  return holdProposal(scope, agent, async () => {
    const { draft, yaml } = await savedDrafts(scope).readDraft(agent)
    const { model, maxCostUsd } = await requireAssistant(scope)
    const open = await findProposal(scope.db, { agent, userId: scope.actor.id })
    const proposal =
      continues === undefined
        ? begun(scope, agent, { draft, yaml })
        : await continued(scope, open, continues, { draft, yaml })
    const checked = evidence && (await checkEvidence(scope, agent, proposal.before.draft, evidence))
    if (asked.dataset !== undefined) await findDataset(scope, { slug: agent, name: asked.dataset })

    // Only now, so that a request which is refused costs nobody a proposal.
    if (open && open.id !== proposal.id) {
      const message = `You have an open proposal for ${agent}. Accept or reject it first, or let this request replace it.`
      if (!asked.replace) throw new ApiError(409, 'proposal-open', message, { id: open.id })
      await discard(scope, open)
    }

    const runId = newId('run')
    const request = { text, evidence, notice: checked?.notice ?? null }
    await addTurn(scope.db, proposal, { runId, budgetUsd: maxCostUsd }, request)
    try {
      const dataset = await chooseDataset(scope, proposal, asked.dataset ?? checked?.dataset, evidence)
      const tree = await treeOfDocument(scope, assistantDocument(model))
      const input = await inputOf(scope, proposal, request, dataset)
      await startRun(scope, {
        id: runId,
        agent: ASSISTANT_SLUG,
        source: 'assistant',
        tree,
        input,
        proposal: proposal.id,
      })
    } catch (error) {
      await (continues ? deleteTurn(scope.db, runId) : deleteProposal(scope.db, proposal.id))
      throw error
    }
    return { id: proposal.id, runId }
  })
}
