import { mapInSlices } from '@skein/engine'
import { parseJson, stringifyJson } from '@skein/flow'
import {
  DatasetRepository,
  type DatasetRow,
  EvaluationRepository,
  type EvaluationRow,
  type PlacedCase,
} from '@skein/store/evals'
import type { CallTree } from '../../agents/registry/call-tree.ts'
import type { Scope } from '../context.ts'
import { fromStored } from '../datasets/names.ts'
import { refuseUnlessStill, storedScorers } from '../datasets/service.ts'
import { discardCases } from '../discard-cases.ts'
import { NO_GAPS } from '../results/gaps.ts'
import { hashOfScorers } from '../results/hashes.ts'

/** It appears once it has all the cases, in the names of the revision that it runs. Call it within `holdDataset`. */
export async function createEvaluation(
  scope: Scope,
  dataset: DatasetRow,
  { agent: { document, revision }, snapshot }: CallTree,
  data: Pick<EvaluationRow, 'treeHash' | 'options'>,
): Promise<EvaluationRow> {
  const names = fromStored(document)
  const renamed = (one: PlacedCase) => ({ ...one, body: stringifyJson(names.ofCase(parseJson(one.body))) })
  async function* cases() {
    for await (const page of new DatasetRepository(scope.db).pages(dataset.id)) {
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
      await refuseUnlessStill({ db }, { slug: dataset.agent, name: dataset.name }, dataset)
      return new EvaluationRepository(db).publish(id, dataset.agent)
    })
  } catch (error) {
    await discardCases(scope, { evaluationId: id })
    throw error
  }
}
