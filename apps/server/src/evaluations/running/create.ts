import { mapInSlices } from '@skein/engine'
import { parseJson, stringifyJson } from '@skein/flow'
import {
  type CasePages,
  DatasetRepository,
  type DatasetRow,
  EvaluationRepository,
  type EvaluationRow,
  type PlacedCase,
} from '@skein/store/evals'
import type { CallTree } from '../../agents/registry/call-tree.ts'
import { notFound } from '../../platform/errors.ts'
import type { Scope } from '../context.ts'
import { fromStored } from '../datasets/names.ts'
import { refuseUnlessStill, storedScorers } from '../datasets/service.ts'
import { discardCases } from '../discard-cases.ts'
import { NO_GAPS } from '../results/gaps.ts'
import { hashOfScorers } from '../results/hashes.ts'

type Settings = Pick<EvaluationRow, 'treeHash' | 'options'> & { proposalId?: string }

/** Cases and scorers in the stored names, which need not be those of a dataset. */
export type CaseSet = Pick<DatasetRow, 'agent' | 'name' | 'scorers' | 'casesHash'> & { cases: PlacedCase[] }

/** `refuseIfGone` is asked in the transaction that lists the evaluation. */
type Source = Omit<CaseSet, 'cases'> & {
  size: number
  pages(): CasePages
  refuseIfGone(db: Scope['db']): Promise<void>
}

function sourceOf(scope: Scope, dataset: DatasetRow): Source {
  const key = { slug: dataset.agent, name: dataset.name }
  return {
    ...dataset,
    pages: () => new DatasetRepository(scope.db).pages(dataset.id),
    refuseIfGone: (db) => refuseUnlessStill({ db }, key, dataset),
  }
}

/** Call it within `holdDataset`. */
export function createEvaluation(scope: Scope, dataset: DatasetRow, tree: CallTree, data: Settings) {
  return createOne(scope, sourceOf(scope, dataset), tree, data)
}

export function createEvaluationOn(scope: Scope, { cases, ...set }: CaseSet, tree: CallTree, data: Settings) {
  async function refuseIfGone(db: Scope['db']) {
    if (!(await db.agent.count({ where: { slug: set.agent } }))) throw notFound(`There is no agent ${set.agent}`)
  }
  return createOne(scope, { ...set, size: cases.length, pages: () => [cases], refuseIfGone }, tree, data)
}

/** All appear or none, in a transaction that `alongside` is part of. Call it within `holdDataset`. */
export function createEvaluations(
  scope: Scope,
  dataset: DatasetRow,
  tree: CallTree,
  each: readonly Settings[],
  alongside: (db: Scope['db'], ids: string[]) => Promise<void>,
): Promise<EvaluationRow[]> {
  return create(scope, sourceOf(scope, dataset), tree, each, alongside)
}

async function createOne(scope: Scope, source: Source, tree: CallTree, data: Settings): Promise<EvaluationRow> {
  const [row] = await create(scope, source, tree, [data])
  return row as EvaluationRow
}

/** They appear once each has all the cases, in the names of the revision that it runs. */
async function create(
  scope: Scope,
  dataset: Source,
  { agent: { document, revision }, snapshot }: CallTree,
  each: readonly Settings[],
  alongside?: (db: Scope['db'], ids: string[]) => Promise<void>,
): Promise<EvaluationRow[]> {
  const names = fromStored(document)
  const renamed = (one: PlacedCase) => ({ ...one, body: stringifyJson(names.ofCase(parseJson(one.body))) })
  async function* cases() {
    for await (const page of dataset.pages()) {
      yield document.originalNames ? await mapInSlices(page, renamed) : page
    }
  }

  const evaluations = new EvaluationRepository(scope.db)
  const scorers = JSON.stringify(storedScorers(dataset).map(names.ofScorer))
  const common = {
    revision,
    tree: snapshot,
    scorersHash: hashOfScorers(dataset),
    gaps: JSON.stringify(NO_GAPS),
    startedBy: scope.actor.name,
    actorType: scope.actor.type,
    actorId: scope.actor.id,
  }
  const ids: string[] = []
  try {
    for (const data of each) {
      const id = await evaluations.createUnlisted({ ...dataset, scorers }, { ...data, ...common })
      ids.push(id)
      await evaluations.fill(id, cases())
    }
    return await scope.db.transaction(async (db) => {
      await dataset.refuseIfGone(db)
      await alongside?.(db, ids)
      const rows: EvaluationRow[] = []
      for (const id of ids) rows.push(await new EvaluationRepository(db).publish(id, dataset.agent))
      return rows
    })
  } catch (error) {
    for (const evaluationId of ids) await discardCases(scope, { evaluationId })
    throw error
  }
}
