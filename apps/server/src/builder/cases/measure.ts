// Evaluates the person's draft and the assistant's copy on the same cases.
import { documentsInTree } from '@skein/engine'
import { allSteps, needsOf } from '@skein/flow'
import { budgetLeftOf } from '@skein/store/assistant'
import {
  DatasetRepository,
  EvaluationRepository,
  type EvaluationRow,
  ProposalCasesRepository,
} from '@skein/store/evals'
import type { Scope } from '../../evaluations/context.ts'
import { labellerOf } from '../../evaluations/datasets/labels.ts'
import type { Scorer } from '../../evaluations/datasets/scorers.ts'
import { readUnchanged, storedScorers } from '../../evaluations/datasets/service.ts'
import { withGaps } from '../../evaluations/results/gaps.ts'
import { hashOfScorers } from '../../evaluations/results/hashes.ts'
import { evaluationView } from '../../evaluations/results/read.ts'
import type { CaseSet } from '../../evaluations/running/create.ts'
import { type FixedRequest, waitForEvaluation } from '../../evaluations/running/service.ts'
import { ApiError } from '../../platform/errors.ts'
import type { Workspace } from '../workspace.ts'
import { splitIn } from './held-back.ts'
import { sampleOf } from './sample.ts'
import { fixDraft, hashOfCases, inTurn, isCompileError, startForProposal } from './start-evaluation.ts'

/** What is stored of a measurement. Its figures are read from its evaluations. */
export type MeasurementRecord = {
  agent: string
  dataset: { name: string; size: number; casesHash: string; scorersHash: string }
  copyVersion: number
  /** The ids of the evaluations. A side that does not compile has none. */
  before: string | null
  after: string | null
  /** `before` is one of the agent's own evaluations. */
  isBeforeEarlier: boolean
  sample: { size: number; inputs: number; hasFavoured: boolean; modelLabelled: number }
  /** The hashes of the sample's cases that were held back. */
  heldBack: string[]
  simulated: string[]
}

function nullIfNotCompiling(error: unknown): null {
  if (isCompileError(error)) return null
  throw error
}

async function simulatedModels(scope: Scope, sides: (FixedRequest | null)[], scorers: Scorer[]): Promise<string[]> {
  const needs = sides
    .flatMap((side) => (side ? documentsInTree(side.tree) : []))
    .flatMap(allSteps)
    .flatMap(needsOf)
  const names = new Set([
    ...needs.flatMap(({ kind, name }) => (kind === 'model' ? name : [])),
    ...scorers.flatMap((one) => (one.type === 'judge' ? one.model : [])),
  ])
  const simulated: string[] = []
  for (const name of names)
    if ((await scope.app.models.configOf(scope, name))?.provider === 'simulated') simulated.push(name)
  return simulated
}

/** One that this request has started, or else a complete one that was run as this one would be. */
async function findReusable(scope: Scope, proposalId: string, askedAt: number, set: CaseSet, treeHash: string) {
  const evaluations = new EvaluationRepository(scope.db)
  const subject = { agent: set.agent, treeHash, casesHash: set.casesHash, scorersHash: hashOfScorers(set) }
  const own = await evaluations.latest(subject, undefined, proposalId)
  if (own && own.startedAt >= askedAt && own.status !== 'cancelled') return own
  for (const row of [own, await evaluations.latest(subject, 'succeeded')]) {
    const view = row && evaluationView(await withGaps(scope, row))
    if (view?.status === 'succeeded' && view.unevaluated === 0 && view.repeats === 1 && !view.allowEffects) return row
  }
  return null
}

/** Those that must be run get equal shares of what the request has left, so that a quick one leaves some for the other. */
async function evaluateSides(
  scope: Scope,
  proposalId: string,
  set: CaseSet,
  sides: (FixedRequest | null)[],
  signal: AbortSignal,
): Promise<(EvaluationRow | null)[]> {
  const askedAt = await new ProposalCasesRepository(scope.db, proposalId).askedAt()
  const reusable = (side: FixedRequest) => findReusable(scope, proposalId, askedAt, set, side.treeHash)
  const compiled = sides.filter((side) => side !== null)
  const toRun = (await Promise.all(compiled.map(reusable))).filter((row) => !row).length
  const budgetUsd = ((await budgetLeftOf(scope.db, proposalId))?.leftUsd ?? 0) / toRun
  const start = (side: FixedRequest) =>
    startForProposal(scope, proposalId, set, { ...side, options: { ...side.options, budgetUsd } })
  const rows = []
  for (const side of sides) {
    signal.throwIfAborted()
    rows.push(side && ((await reusable(side)) ?? (await start(side))))
  }
  return rows
}

async function startMeasuring(workspace: Workspace, proposal: NonNullable<Workspace['proposal']>, signal: AbortSignal) {
  const { scope } = workspace
  const { id, agent } = proposal
  const stored = new ProposalCasesRepository(scope.db, id)
  const state = await stored.read()
  const found = state.dataset === null ? null : await new DatasetRepository(scope.db).find(agent, state.dataset)
  const read = found && (await readUnchanged(scope, found, (row) => sampleOf(scope, row, splitIn(state))))
  if (!read || read.row.size === 0) {
    if (state.measurement) await stored.update({ measurement: null })
    return []
  }
  const { row: dataset, result: sample } = read
  const cases = [...sample.shown.cases, ...sample.heldBack.cases].sort((a, b) => a.position - b.position)
  const set = { agent, name: dataset.name, scorers: dataset.scorers, casesHash: await hashOfCases(cases), cases }

  const copy = await workspace.readDraft(agent)
  const fix = (document: typeof copy.draft, proposed?: true) =>
    fixDraft(workspace, agent, { proposed, documents: [{ slug: agent, document, yaml: null }] }).catch(
      nullIfNotCompiling,
    )
  const ofCopy = await fix(copy.draft, true)
  const ofBefore = ofCopy && (await fix(proposal.before))

  const [before, after] = await inTurn(scope, id, () => evaluateSides(scope, id, set, [ofBefore, ofCopy], signal))
  const record: MeasurementRecord = {
    agent,
    dataset: {
      name: dataset.name,
      size: dataset.size,
      casesHash: dataset.casesHash,
      scorersHash: hashOfScorers(dataset),
    },
    ...{ copyVersion: copy.version, before: before?.id ?? null, after: after?.id ?? null },
    isBeforeEarlier: Boolean(before && before.proposalId === null),
    sample: {
      ...{ size: cases.length, inputs: sample.inputs, hasFavoured: sample.hasFavoured },
      modelLabelled: cases.filter((one) => labellerOf(one, dataset) === 'model').length,
    },
    heldBack: sample.heldBack.cases.map(({ hash }) => hash),
    simulated: await simulatedModels(scope, [ofBefore, ofCopy], storedScorers(dataset)),
  }
  await stored.update({ measurement: JSON.stringify(record) })
  return [before, after].flatMap((row) => row?.id ?? [])
}

/** Returns once both evaluations have ended, and at once if the proposal has no dataset. It is safe to repeat. */
export async function measureProposal(workspace: Workspace, signal: AbortSignal): Promise<void> {
  const { scope, proposal } = workspace
  if (!proposal) return
  for (const id of await startMeasuring(workspace, proposal, signal)) {
    const { status } = await waitForEvaluation(scope, { slug: proposal.agent, id }, signal)
    signal.throwIfAborted()
    if (status === 'running')
      throw new ApiError(503, 'shutting-down', 'The server stopped while the proposal was measured')
  }
}
