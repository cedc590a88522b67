import { addUsage, type Failure, NO_USAGE, type Usage } from '@skein/engine'
import { own, stringifyJson } from '@skein/flow'
import type { CaseResult, EvaluationCaseRow } from '@skein/store/evals'
import type { CallTree } from '../../agents/registry/call-tree.ts'
import { ApiError } from '../../platform/errors.ts'
import { openTrace } from '../../runs/records/read.ts'
import type { RunView } from '../../runs/records/views.ts'
import type { Starting } from '../../runs/start.ts'
import { type Case, unsealCase } from '../datasets/case.ts'
import type { Scorer } from '../datasets/scorers.ts'
import { caughtOutage, isOwnFault } from '../results/faults.ts'
import { addCase, gapOf } from '../results/gaps.ts'
import type { Options } from '../results/options.ts'
import type { Trial } from '../results/trial.ts'
import type { RunOnce } from '../scoring/run-once.ts'
import { scoreRun } from '../scoring/score.ts'
import type { ScoreResult } from '../scoring/score-result.ts'
import { runsOf } from './run-once.ts'
import { stepsWithStandIns } from './stand-ins.ts'

export type Job = {
  org: Starting
  id: string
  tree: CallTree
  scorers: Scorer[]
  options: Options
  /** The assistant's proposal that it is run for. */
  proposal?: string
  signal: AbortSignal
}

type TrialWithUsage = { trial: Trial; usage: Usage; judges: Usage[] }

const WARNINGS_KEPT = 5
const CANCELLED: Failure = { code: 'cancelled', message: 'The run was cancelled', path: [] }

function worstOf(outcomes: readonly Pick<ScoreResult, 'verdict'>[]): ScoreResult['verdict'] {
  const has = (wanted: ScoreResult['verdict']) => outcomes.some(({ verdict }) => verdict === wanted)
  return has('error') ? 'error' : has('failed') ? 'failed' : 'passed'
}

/** A case that is repeated passes only if every trial does. */
export async function runCase(job: Job, row: EvaluationCaseRow): Promise<CaseResult> {
  const given = unsealCase(job.org, row)
  const tried: TrialWithUsage[] = []
  for (let round = 0; round < job.options.repeats; round++) {
    tried.push(await tryCase(job, given, runsOf(job, `${row.position}/${round}`)))
  }
  const trials = tried.map(({ trial }) => trial)
  const verdict = worstOf(trials)
  const usage = tried.map((one) => one.usage).reduce(addUsage)
  const judges = tried.flatMap((one) => one.judges).reduce(addUsage, NO_USAGE)
  const gap = gapOf(verdict, trials)
  return {
    verdict,
    gap,
    addToGaps: (gaps) => JSON.stringify(addCase(JSON.parse(gaps), gap, trials)),
    flaky: verdict !== 'passed' && trials.some((trial) => trial.verdict === 'passed'),
    trials: stringifyJson(trials),
    costUsd: usage.costUsd,
    judgeUsd: judges.costUsd,
    partial: usage.partial || judges.partial,
    runMs: trials.reduce((sum, { durationMs }) => sum + durationMs, 0),
  }
}

async function tryCase(
  { org, tree, scorers, options, signal }: Job,
  given: Case,
  runOnce: RunOnce,
): Promise<TrialWithUsage> {
  const { context, effects, approvals } = given
  // A dataset serves the deployed revision and the draft, and only one of them may take an input.
  const isTaken = (name: string) => own(tree.agent.document.inputs, name) !== undefined
  const input = Object.fromEntries(Object.entries(given.input).filter(([name]) => isTaken(name)))
  const unusedInputs = Object.keys(given.input).filter((name) => !isTaken(name))
  let run: RunView
  try {
    run = await runOnce('run', {
      tree,
      input,
      context,
      models: options.models,
      supplied: { effects, approvals, allowEffects: options.allowEffects, guard: options.guard },
    })
  } catch (error) {
    if (!(error instanceof ApiError) || error.status !== 422) throw error
    const failure = { code: error.code, message: error.message, path: [] }
    const trial = { runId: null, output: null, error: failure, scores: [], costUsd: 0, durationMs: 0 }
    return { trial: { verdict: 'error', ...trial }, usage: NO_USAGE, judges: [] }
  }
  const { id, output, usage, startedAt, endedAt } = run
  const durationMs = Date.parse(endedAt ?? startedAt) - Date.parse(startedAt)
  const facts = {
    ...{ runId: id, output, costUsd: usage.costUsd, durationMs },
    ...(run.warnings.length > 0 && { warnings: run.warnings.slice(0, WARNINGS_KEPT) }),
    ...(unusedInputs.length > 0 && { unusedInputs }),
    ...(usage.partial && { partial: true }),
    ...(options.models && { stoodInAt: stepsWithStandIns((await openTrace(org, id)).top) }),
  }
  const failure = run.status === 'succeeded' ? null : (run.error ?? CANCELLED)
  const { scores, judges } = failure
    ? { scores: [], judges: [] }
    : await scoreRun({ org, given, run, durationMs, runOnce, signal }, scorers)
  // A wrong answer that follows an outage says nothing of the agent, and would look the same in every revision.
  const blamesAgent = failure ? isOwnFault(failure) : worstOf(scores) === 'failed'
  const error = (blamesAgent && caughtOutage((await openTrace(org, id)).top)) || failure
  return { trial: { verdict: error ? 'error' : worstOf(scores), ...facts, error, scores }, usage, judges }
}
