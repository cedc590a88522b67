// Changes to one case or one scorer. Each names what it replaces, so two people can work on one dataset at once.

import { isEqual, type Json } from '@skein/flow'
import { DatasetRepository, type DatasetRow, type Labeller } from '@skein/store/evals'
import type { Scope } from '../../agents/context.ts'
import { ApiError, invalidInput } from '../../platform/errors.ts'
import { refuseIfStale } from '../../platform/stale.ts'
import { type Case, faultsOf, MAX_CASES, sealCase, tooManyCases, unsealCase } from './case.ts'
import { asPersons } from './labels.ts'
import { type DatasetNames, datasetNames } from './names.ts'
import { checkScorers, MAX_SCORERS, type Scorer } from './scorers.ts'
import { type DatasetKey, datasetView, findDataset, holdDataset } from './service.ts'
import { shapeOf } from './shape.ts'
import { type DatasetChange, storeChange, writeDataset } from './write.ts'

/** The position alone would name whichever case an import has put there since. */
export type CaseKey = { position: number; hash: string }

/** No one else changes the dataset between what `edit` reads and the change that it gives. */
export async function editDataset(
  scope: Scope,
  key: DatasetKey,
  edit: (datasets: DatasetRepository, found: DatasetRow, names: DatasetNames) => Promise<DatasetChange>,
) {
  const names = await datasetNames(scope, key.slug)
  return holdDataset(scope, key, async () => {
    const found = await findDataset(scope, key)
    return storeChange(scope, key, found, names, await edit(new DatasetRepository(scope.db), found, names))
  })
}

/** With `isNew` it makes the dataset, which must not exist. Otherwise the dataset must exist. */
export async function addCase(scope: Scope, key: DatasetKey, given: Case, isNew = false) {
  const faults = faultsOf(given, await shapeOf(scope, key.slug))
  if (faults.length > 0) throw invalidInput(faults)
  if (isNew) return writeDataset(scope, key, { cases: [given], mode: 'append', basedOn: null })
  return restoreCase(scope, key, given)
}

/** It returns to `position` if that is still free, and else to the end. It need not fit the agent, as it may not have. */
export function restoreCase(
  scope: Scope,
  key: DatasetKey,
  given: Case,
  position?: number,
  labelledBy: Labeller | null = 'person',
) {
  return editDataset(scope, key, async (datasets, found, names) => {
    const { id, size } = found
    const plain = sealCase(scope, names.stored.ofCase(given))
    const sealed = labelledBy === 'person' ? asPersons(plain, found) : { ...plain, labelledBy }
    if (size >= MAX_CASES) throw tooManyCases()
    const isFree = position !== undefined && !(await datasets.at(id, position))
    return { added: [{ ...sealed, position: isFree ? position : await datasets.nextPosition(id) }] }
  })
}

async function findCase(datasets: DatasetRepository, datasetId: string, { position, hash }: CaseKey) {
  const stored = await datasets.at(datasetId, position)
  refuseIfStale('this case', hash, stored?.hash ?? null)
  return stored
}

/**
 * What was already amiss in the case, such as a value for a field that the agent has lost, may stay. A model's case that
 * a person has changed is that person's, so no tool can undo the change.
 */
export async function changeCase(scope: Scope, key: DatasetKey, at: CaseKey, given: Case): Promise<CaseKey> {
  const shape = await shapeOf(scope, key.slug)
  const names = await datasetNames(scope, key.slug)
  const sealed = sealCase(scope, names.stored.ofCase(given))
  await editDataset(scope, key, async (datasets, found) => {
    const stored = await findCase(datasets, found.id, at)
    const known = stored ? faultsOf(names.shown.ofCase(unsealCase(scope, stored)), shape) : []
    const faults = faultsOf(given, shape).filter((fault) => !known.some((old) => isEqual(old, fault)))
    if (faults.length > 0) throw invalidInput(faults)
    const changed = stored?.hash === sealed.hash ? stored : asPersons(sealed, found)
    return { removed: [at.position], added: [{ ...changed, position: at.position }] }
  })
  return { position: at.position, hash: sealed.hash }
}

export function removeCase(scope: Scope, key: DatasetKey, at: CaseKey) {
  return editDataset(scope, key, async (datasets, { id }) => {
    await findCase(datasets, id, at)
    return { removed: [at.position] }
  })
}

/** Without `from` it adds a scorer, and without `to` it removes one. One that `isRestored` need not fit the agent. */
export type ScorerChange = { from?: Scorer; to?: Scorer; isRestored?: boolean }

export async function changeScorer(scope: Scope, key: DatasetKey, { from, to, isRestored }: ScorerChange) {
  if (to && !isRestored) await checkScorers(scope, key.slug, [to])
  return editDataset(scope, key, async (_, found, names) => {
    const { scorers } = datasetView(found, names)
    const placeOf = (scorer: Scorer) => scorers.findIndex((other) => isEqual(other as Json, scorer as Json))
    const place = from ? placeOf(from) : scorers.length
    if (place < 0) {
      const message = 'This scorer was changed or removed after you loaded it, so your change was not made.'
      throw new ApiError(409, 'stale', message)
    }
    if (!to) return { scorers: scorers.toSpliced(place, 1) }
    if (![-1, place].includes(placeOf(to))) throw new ApiError(409, 'duplicate', `${key.name} has this scorer already.`)
    if (place >= MAX_SCORERS) throw new ApiError(422, 'limit-exceeded', `A dataset has at most ${MAX_SCORERS} scorers.`)
    return { scorers: scorers.toSpliced(place, 1, to) }
  })
}
