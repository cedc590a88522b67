import { newId } from '@skein/store'
import { ModelComparisonRepository, type StoredComparison } from '@skein/store/evals'
import * as z from 'zod'
import { registryOf } from '../../agents/registry/registry.ts'
import { bindOrg } from '../../platform/context.ts'
import { invalidInput, notFound } from '../../platform/errors.ts'
import { groupBy } from '../../platform/group-by.ts'
import type { BasedOn } from '../../platform/stale.ts'
import { isoTime, plainText } from '../../platform/wire.ts'
import { chatModels } from '../../resources/models/chat-models.ts'
import type { Org, Scope } from '../context.ts'
import type { DatasetKey } from '../datasets/service.ts'
import { hashWithStandIns } from '../results/hashes.ts'
import { evaluateSchema } from '../results/options.ts'
import { evaluationView, findEvaluation } from '../results/read.ts'
import { createEvaluations } from '../running/create.ts'
import { cancelEvaluation, fixRequest, holdCases } from '../running/service.ts'
import { checkStandIns } from '../running/stand-ins.ts'
import { placesInTree, placeView } from './places.ts'

const MAX_CANDIDATES = 7
/** For each model. They run side by side, so that a spent budget leaves them with much the same cases. */
const CASES_AT_ONCE = 3
const LISTED = 20

export const comparisonRequestSchema = evaluateSchema.pick({ drafts: true, repeats: true, budgetUsd: true }).extend({
  model: z.string(),
  candidates: z
    .array(z.string())
    .min(1, 'Choose at least one candidate')
    .max(MAX_CANDIDATES, `Choose at most ${MAX_CANDIDATES} candidates`),
})

export type ComparisonKey = { slug: string; id: string }

export const entriesOf = ({ present, candidates }: StoredComparison) => [present, ...candidates]

/** The models that the draft's call tree uses, the most used first, and those that could stand in. */
export async function comparisonChoices(scope: Scope, slug: string, drafts: string[]) {
  const { tree } = await fixRequest(scope, slug, evaluateSchema.parse({ drafts }))
  const used = [...groupBy(placesInTree(tree), ({ model }) => model)]
    .map(([model, places]) => ({ model, places: places.map(placeView) }))
    .sort((a, b) => b.places.length - a.places.length)
  const candidates = (await chatModels(scope)).map(({ name, provider, price, listed }) => ({
    name,
    simulated: provider === 'simulated',
    price: price ?? listed?.price ?? null,
  }))
  return { used, candidates, maxCandidates: MAX_CANDIDATES }
}

/** All its evaluations appear in one transaction, with one call tree and the cases of one moment. */
export async function startComparison(
  scope: Scope,
  key: DatasetKey,
  { model, candidates, ...settings }: z.infer<typeof comparisonRequestSchema>,
  basedOn?: BasedOn,
): Promise<{ id: string }> {
  const names = [model, ...candidates]
  const twice = names.find((name, at) => names.indexOf(name) < at)
  if (twice !== undefined) throw invalidInput([{ field: 'candidates', message: `${twice} would be evaluated twice` }])
  const request = evaluateSchema.parse({ ...settings, concurrency: CASES_AT_ONCE })
  const { tree, treeHash, options } = await fixRequest(scope, key.slug, request)
  if (!placesInTree(tree).some((place) => place.model === model))
    throw invalidInput([
      { field: 'model', message: `No step of ${key.slug} or of its sub-agents uses the model ${model}` },
    ])
  for (const other of candidates) await checkStandIns(scope, tree, { [model]: other })

  const id = newId('comparison')
  const stored = await scope.app.models.stored.get(scope)
  const evaluations = names.map((name) => {
    const models = name === model ? undefined : { [model]: name }
    return {
      treeHash: hashWithStandIns(treeHash, models),
      options: JSON.stringify({ ...options, models, modelComparison: id }),
    }
  })
  const rows = await holdCases(scope, key, basedOn, (dataset) =>
    createEvaluations(scope, dataset, tree, evaluations, (db, ids) => {
      const entries = names.map((name, at) => ({
        model: name,
        evaluation: ids[at] ?? '',
        simulated: stored.get(name)?.settings.provider === 'simulated',
      }))
      return new ModelComparisonRepository(db).create({ id, agent: key.slug, dataset: key.name }, entries)
    }),
  )
  for (const row of rows) await scope.app.evaluator.take(bindOrg(scope), row.id)
  return { id }
}

export async function findComparison({ db }: Org, { slug, id }: ComparisonKey): Promise<StoredComparison> {
  const found = plainText.safeParse(id).success && (await new ModelComparisonRepository(db).find(id))
  if (!found || found.agent !== slug) throw notFound(`${slug} has no comparison of models ${id}`)
  return found
}

export async function comparisonView(org: Org, comparison: StoredComparison) {
  const { id, agent, dataset, startedAt, choice } = comparison
  const viewOf = async ({ evaluation, ...entry }: StoredComparison['present']) => ({
    ...entry,
    evaluation: evaluationView(await findEvaluation(org, { slug: agent, id: evaluation })),
  })
  const present = await viewOf(comparison.present)
  const candidates = await Promise.all(comparison.candidates.map(viewOf))
  const isRunning = [present, ...candidates].some(({ evaluation }) => evaluation.status === 'running')
  return {
    id,
    agent,
    dataset,
    startedAt: isoTime(startedAt),
    isRunning,
    present,
    candidates,
    chosen: choice?.model ?? null,
  }
}

/** The newest first. */
export async function listComparisons(org: Org, { slug, name }: DatasetKey) {
  ;(await registryOf(org)).agent(slug)
  if (!plainText.safeParse(name).success) return []
  const found = await new ModelComparisonRepository(org.db).list(slug, name, LISTED)
  return Promise.all(found.map((one) => comparisonView(org, one)))
}

/** The verdicts so far stay. */
export async function cancelComparison(org: Org, key: ComparisonKey): Promise<void> {
  const entries = entriesOf(await findComparison(org, key))
  await Promise.all(entries.map(({ evaluation }) => cancelEvaluation(org, { slug: key.slug, id: evaluation })))
}
