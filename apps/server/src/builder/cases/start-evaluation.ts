// The builder's evaluations: of drafts, within a budget, and with no effect on anything outside.
import { documentsInTree } from '@skein/engine'
import { allSteps, toolsOf } from '@skein/flow'
import { type HeldDocument, hashOfText } from '@skein/store/agents'
import { budgetLeftOf } from '@skein/store/assistant'
import {
  CasesHash,
  DatasetRepository,
  EvaluationRepository,
  type EvaluationRow,
  type PlacedCase,
} from '@skein/store/evals'
import type { CallTree } from '../../agents/registry/call-tree.ts'
import type { Scope } from '../../evaluations/context.ts'
import { sealCase } from '../../evaluations/datasets/case.ts'
import { type DatasetKey, datasetNameSchema, readUnchanged, storedScorers } from '../../evaluations/datasets/service.ts'
import { evaluateSchema } from '../../evaluations/results/options.ts'
import { type CaseSet, createEvaluationOn } from '../../evaluations/running/create.ts'
import { cancelEvaluation, type FixedRequest, fixRequest, startFixed } from '../../evaluations/running/service.ts'
import { bindOrg } from '../../platform/context.ts'
import { ApiError, invalidInput, notFound } from '../../platform/errors.ts'
import { REQUEST_BUDGET_SPENT } from '../../runs/dispatch/request-budget.ts'
import { guardedCalls } from '../guarded-calls.ts'
import type { Workspace } from '../workspace.ts'
import { readDrafted } from './drafted.ts'
import { SHOWN_CASES, splitForReading } from './held-back.ts'
import { sampleOf } from './sample.ts'

export const DEFAULT_BUDGET_USD = 1

type Wanted = { drafts?: string[]; budgetUsd?: number; documents?: HeldDocument[]; proposed?: true }

export const isCompileError = (error: unknown): error is ApiError =>
  error instanceof ApiError && Boolean(error.details.problems?.some(({ agent }) => agent !== undefined))

/** The kinds of steps and tools whose calls a guard may answer with a supplied result, or refuse. */
const GUARDED_KINDS: ReadonlySet<string> = new Set(['http', 'sql', 'action', 'mcp'])

const hasGuardedCalls = (tree: CallTree) =>
  documentsInTree(tree)
    .flatMap(allSteps)
    .flatMap((step) => [step, ...toolsOf(step)])
    .some(({ kind }) => GUARDED_KINDS.has(kind))

/**
 * Throws if the draft does not compile. Where the guard could change a verdict, the hash is that of no tree that can be
 * deployed. So no gate finds the evaluation, and no measurement pairs it with an ordinary one.
 */
export async function fixDraft(workspace: Workspace, slug: string, wanted: Wanted): Promise<FixedRequest> {
  const documents = wanted.documents ?? (await workspace.copies())
  const drafts = [...new Set([...(wanted.drafts ?? []), ...documents.map((one) => one.slug)])].filter(
    (one) => one !== slug,
  )
  const request = {
    ...evaluateSchema.parse({ drafts, budgetUsd: wanted.budgetUsd }),
    documents,
    proposed: wanted.proposed,
  }
  const { tree, treeHash, options } = await fixRequest(workspace.scope, slug, request)
  return {
    tree,
    treeHash: hasGuardedCalls(tree) ? hashOfText(`${treeHash} guarded`) : treeHash,
    options: { ...options, guard: await guardedCalls(workspace, tree) },
  }
}

export async function hashOfCases(cases: PlacedCase[]): Promise<string> {
  const hash = new CasesHash()
  hash.add(cases)
  return (await hash.result()).casesHash
}

export async function startForProposal(scope: Scope, proposalId: string, set: CaseSet, fixed: FixedRequest) {
  const { tree, treeHash, options } = fixed
  const row = await createEvaluationOn(scope, set, tree, { treeHash, options: JSON.stringify(options), proposalId })
  await scope.app.evaluator.take(bindOrg(scope), row.id)
  return row
}

/** What is left for an evaluation that the assistant asks for. */
async function budgetLeft({ db }: Scope, proposalId: string): Promise<number> {
  const rows = await new EvaluationRepository(db).ofProposal(proposalId)
  const running = rows.find(({ casesHash, status }) => casesHash === SHOWN_CASES && status === 'running')
  if (running) {
    const message = `The evaluation ${running.id} is still running. Wait for it with read_evaluation before you start another.`
    throw new ApiError(409, 'in-use', message)
  }
  const request = await budgetLeftOf(db, proposalId)
  if (!request) throw new ApiError(422, 'over-budget', REQUEST_BUDGET_SPENT)
  return request.leftUsd
}

export async function noSuchDataset({ scope, proposal }: Workspace, { slug, name }: DatasetKey): Promise<ApiError> {
  const drafted = proposal?.agent === slug ? await readDrafted(scope, proposal.id) : []
  const names = new Set([...(await new DatasetRepository(scope.db).list(slug)), ...drafted].map((one) => one.name))
  const hint = names.size > 0 ? `It has ${[...names].join(', ')}.` : 'Make one with add_cases.'
  return notFound(`${slug} has no dataset ${name}. ${hint}`)
}

/** The dataset, and what the proposal has drafted for it. One of them exists. */
export async function findWithDrafted(workspace: Workspace, key: DatasetKey) {
  const { scope, proposal } = workspace
  const isName = datasetNameSchema.safeParse(key.name).success
  const dataset = isName ? await new DatasetRepository(scope.db).find(key.slug, key.name) : null
  const [drafted] = isName && proposal?.agent === key.slug ? await readDrafted(scope, proposal.id, key.name) : []
  if (!dataset && !drafted) throw await noSuchDataset(workspace, key)
  return { dataset, drafted }
}

/** `sampleOf` is the number of cases of which it runs only some. */
export async function evaluateDraft(
  workspace: Workspace,
  key: DatasetKey,
  { drafts, budgetUsd = DEFAULT_BUDGET_USD }: { drafts?: string[]; budgetUsd?: number },
): Promise<{ row: EvaluationRow; sampleOf?: number }> {
  const { scope, proposal } = workspace
  const { dataset, drafted } = await findWithDrafted(workspace, key)
  if (!proposal)
    return { row: await startFixed(scope, key, await fixDraft(workspace, key.slug, { drafts, budgetUsd })) }

  const split = await splitForReading(workspace)
  const read = dataset && (await readUnchanged(scope, dataset, (row) => sampleOf(scope, row, split)))
  const shown = read?.result.shown ?? { size: 0, cases: [] }
  const own = (drafted?.cases ?? []).map((one) => sealCase(scope, one))
  // They are numbered anew, since a gap would be a held-back case.
  const cases = [...shown.cases, ...own].map((one, position) => ({ ...one, position }))
  if (cases.length === 0)
    throw invalidInput([{ field: '', message: `${key.name} has no cases. Add some with add_cases.` }])
  const scorers = JSON.stringify([...(read ? storedScorers(read.row) : []), ...(drafted?.scorers ?? [])])
  const set = { agent: key.slug, name: key.name, scorers, casesHash: SHOWN_CASES, cases }
  const row = await inTurn(scope, proposal.id, async () => {
    const wanted = {
      drafts,
      budgetUsd: Math.min(budgetUsd, await budgetLeft(scope, proposal.id)),
      proposed: true as const,
    }
    return startForProposal(scope, proposal.id, set, await fixDraft(workspace, key.slug, wanted))
  })
  return { row, ...(shown.size > shown.cases.length && { sampleOf: shown.size + own.length }) }
}

/** So that two who start evaluations for one proposal see each other's. */
export const inTurn = <T>({ app }: Scope, proposalId: string, work: () => Promise<T>) =>
  app.peers.exclusiveForLong(`evaluations of ${proposalId}`, work)

/** Call it on Stop, and before the proposal's row is deleted. */
export function cancelEvaluationsOf(scope: Scope, proposalId: string): Promise<void> {
  return inTurn(scope, proposalId, async () => {
    for (const { id, agent, status } of await new EvaluationRepository(scope.db).ofProposal(proposalId)) {
      if (status === 'running') await cancelEvaluation(scope, { slug: agent, id })
    }
  })
}
