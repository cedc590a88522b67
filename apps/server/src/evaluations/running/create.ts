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
type Source = Omit<CaseSet, 'cases'> & { size: number; pages: CasePages; refuseIfGone(db: Scope['db']): Promise<void> }

/** Call it within `holdDataset`. */
export function createEvaluation(scope: Scope, dataset: DatasetRow, tree: CallTree, data: Settings) {
  const pages = new DatasetRepository(scope.db).pages(dataset.id)
  const key = { slug: dataset.agent, name: dataset.name }
  return create(scope, { ...dataset, pages, refuseIfGone: (db) => refuseUnlessStill({ db }, key, dataset) }, tree, data)
}

export function createEvaluationOn(scope: Scope, { cases, ...set }: CaseSet, tree: CallTree, data: Settings) {
  async function refuseIfGone(db: Scope['db']) {
    if (!(await db.agent.count({ where: { slug: set.agent } }))) throw notFound(`There is no agent ${set.agent}`)
  }
  return create(scope, { ...set, size: cases.length, pages: [cases], refuseIfGone }, tree, data)
}

/** It appears once it has all the cases, in the names of the revision that it runs. */
async function create(
  scope: Scope,
  dataset: Source,
  { agent: { document, revision }, snapshot }: CallTree,
  data: Settings,
): Promise<EvaluationRow> {
  const names = fromStored(document)
  const renamed = (one: PlacedCase) => ({ ...one, body: stringifyJson(names.ofCase(parseJson(one.body))) })
  async function* cases() {
    for await (const page of dataset.pages) {
      yield document.originalNames ? await mapInSlices(page, renamed) : page
    }
  }

  const evaluations = new EvaluationRepository(scope.db)
  const id = await evaluations.createUnlisted(
    { ...dataset, scorers: JSON.stringify(storedScorers(dataset).map(names.ofScorer)) },
    {
      ...data,
      revision,
      tree: snapshot,
      scorersHash: hashOfScorers(dataset),
      gaps: JSON.stringify(NO_GAPS),
      startedBy: scope.actor.name,
      actorType: scope.actor.type,
      actorId: scope.actor.id,
    },
  )
  try {
    await evaluations.fill(id, cases())
    return await scope.db.transaction(async (db) => {
      await dataset.refuseIfGone(db)
      return new EvaluationRepository(db).publish(id, dataset.agent)
    })
  } catch (error) {
    await discardCases(scope, { evaluationId: id })
    throw error
  }
}
