import { parseJson } from '@skein/flow'
import { scanIfMany } from '@skein/store'
import { type EvaluationCaseRow, EvaluationRepository, type Gap, type Verdict } from '@skein/store/evals'
import type { Org } from '../../agents/context.ts'
import { registryOf } from '../../agents/registry/registry.ts'
import { notFound } from '../../platform/errors.ts'
import { isoTime, isoTimeOrNull, plainText } from '../../platform/wire.ts'
import type { CaseView } from '../datasets/case.ts'
import type { Scorer } from '../datasets/scorers.ts'
import { type CountedEvaluation, gapsView, withGaps } from './gaps.ts'
import type { Options } from './options.ts'
import type { Trial } from './trial.ts'

const LISTED = 100

export function evaluationView(row: CountedEvaluation) {
  const { id, agent, dataset, revision, total, passed, failed, errors, flaky, costUsd, judgeUsd, partial } = row
  const { revisions = {}, models = {}, unusedModels = [], guard: _guard, ...options }: Options = JSON.parse(row.options)
  const scorers: Scorer[] = JSON.parse(row.scorers)
  const error: { code: string; message: string } | null = JSON.parse(row.error ?? 'null')
  const done = passed + failed + errors
  return {
    id,
    status: row.status as 'running' | 'succeeded' | 'failed' | 'cancelled',
    ...{ total, passed, failed, errors, flaky, agent, dataset, revision, ...options, revisions, error },
    ...{ models, unusedModels },
    ...gapsView(row.gaps),
    /** Some of its scores are a model's. */
    judged: scorers.some(({ type }) => type === 'judge'),
    ...{ costUsd, judgeUsd, partial },
    meanMs: done === 0 ? null : Math.round(row.runMs / done / options.repeats),
    startedBy: row.startedBy,
    startedAt: isoTime(row.startedAt),
    endedAt: isoTimeOrNull(row.endedAt),
  }
}

export type EvaluationView = ReturnType<typeof evaluationView>

/** A result shows no context, as a trace shows none. */
export function resultView({ position, body, verdict, gap, trials }: EvaluationCaseRow) {
  const { input, expected } = parseJson<CaseView>(body)
  const tried = parseJson<Trial[]>(trials)
  return { position, input, expected, verdict: verdict as Verdict, gap: gap as Gap | null, trials: tried }
}

export type ResultView = ReturnType<typeof resultView>

/** The newest first. */
export async function listEvaluations(org: Org, slug: string, dataset?: string): Promise<EvaluationView[]> {
  ;(await registryOf(org)).agent(slug)
  if (dataset !== undefined && !plainText.safeParse(dataset).success) return []
  const views: EvaluationView[] = []
  for (const row of await new EvaluationRepository(org.db).list(slug, dataset, LISTED)) {
    views.push(evaluationView(await withGaps(org, row)))
  }
  return views
}

export async function listResults(
  org: Org,
  key: EvaluationKey,
  page: { offset: number; limit: number; failing?: boolean; gap?: Gap },
) {
  const verdicts: Verdict[] | undefined = page.failing ? ['failed', 'error'] : undefined
  return resultsOf(
    org,
    await findEvaluation(org, key),
    { verdicts, gap: page.gap },
    { skip: page.offset, take: page.limit },
  )
}

export type ResultFilter = Parameters<EvaluationRepository['cases']>[1]

export async function resultsOf(
  org: Org,
  { id, total }: CountedEvaluation,
  only: ResultFilter,
  page: { skip?: number; take: number },
) {
  const read = (db: Org['db']) => new EvaluationRepository(db).cases(id, only, page)
  return (await scanIfMany(org.db, 'search', async () => total, read)).map(resultView)
}

export type EvaluationKey = { slug: string; id: string }

export async function findEvaluation(org: Org, { slug, id }: EvaluationKey): Promise<CountedEvaluation> {
  const row = plainText.safeParse(id).success && (await new EvaluationRepository(org.db).find(id))
  if (!row || row.agent !== slug) throw notFound(`${slug} has no evaluation ${id}`)
  return withGaps(org, row)
}
