// What the assistant needs of cases. The signatures are settled, and their bodies follow.
import type { Scope } from '../../evaluations/context.ts'
import type { Workspace } from '../workspace.ts'
import type { DraftedCases, Evidence, Measurement } from './types.ts'

export type { DraftedCases, Evidence, MeasuredCases, Measurement } from './types.ts'

/**
 * Call it for each request, once the proposal's row exists and before the assistant reads anything. Without `dataset`
 * it takes that of the evidence or of an earlier request. It gives the dataset that will be measured.
 */
export async function holdBack(
  _scope: Scope,
  _proposal: { id: string; agent: string },
  _asked: { dataset?: string | null; evidence?: Evidence | null },
): Promise<{ dataset: string | null }> {
  return { dataset: null }
}

/** Counts and failures, without the held-back cases. The case at `position` comes first. */
export async function failingCasesInBrief(
  _workspace: Workspace,
  _evaluationId: string,
  _only: { position?: number; offset?: number } = {},
): Promise<Record<string, unknown>> {
  return {}
}

/** Returns once both evaluations have ended, and at once if the proposal has no dataset. Safe to repeat. */
export async function measureProposal(
  _workspace: Workspace,
  _signal: AbortSignal,
  _options: { budgetUsd?: number } = {},
): Promise<void> {}

export async function measurementOf(_scope: Scope, _proposalId: string): Promise<Measurement | null> {
  return null
}

export async function draftedCasesOf(_scope: Scope, _proposalId: string): Promise<DraftedCases[]> {
  return []
}

/** Call it before the proposal's row is deleted. */
export async function acceptDraftedCases(
  _scope: Scope,
  _proposalId: string,
): Promise<{ dataset: string; added: number; leftOut: number }[]> {
  return []
}

/** Call it on Stop, and before the proposal's row is deleted. All that a proposal has here goes with that row. */
export async function cancelEvaluationsOf(_scope: Scope, _proposalId: string): Promise<void> {}

/** For whatever shows a run to the assistant. */
export async function refuseIfRunHeldBack(_workspace: Workspace, _runId: string): Promise<void> {}
