import { inBatches, mapInSlices } from '@skein/engine'
import {
  CASES_A_PAGE,
  type CasePages,
  DatasetRepository,
  type DatasetRow,
  type DatasetSettings,
  GateRepository,
  type PlacedCase,
} from '@skein/store/evals'
import { auditDeletion } from '../../access/audit/deletions.ts'
import { audit } from '../../access/audit/log.ts'
import type { Scope } from '../../agents/context.ts'
import { ApiError, checkNewName } from '../../platform/errors.ts'
import type { BasedOn } from '../../platform/stale.ts'
import { discardCases } from '../discard-cases.ts'
import { hashOfScorers } from '../results/hashes.ts'
import { MAX_CASES, type MarkedCase, sealCase, tooManyCases } from './case.ts'
import { refuseIfGated } from './gated.ts'
import { hasMarks, keepLabeller } from './labels.ts'
import { type DatasetNames, datasetNames } from './names.ts'
import { checkScorers, type Scorer } from './scorers.ts'
import {
  type DatasetKey,
  datasetNameSchema,
  datasetView,
  findDataset,
  holdDataset,
  refuseIfDatasetChanged,
  refuseUnlessStill,
  storedScorers,
} from './service.ts'

export type DatasetChange = {
  /** All the cases that it is to have. They may be read from the dataset as they are written. */
  cases?: CasePages
  /** Or else, a few to add once the cases at the positions `removed` have gone. */
  added?: PlacedCase[]
  removed?: number[]
  scorers?: Scorer[]
  /** Those of the scorers that a building tool may take away again, in the stored names. */
  modelScorers?: Scorer[]
  modelLabelled?: boolean
  /** The cases take the place of those that it had, which the audit log is to show. */
  isReplacement?: boolean
}

/** It is all or nothing. Call it within `holdDataset`, with the dataset as it was found there. */
export async function storeChange(
  scope: Scope,
  key: DatasetKey,
  found: DatasetRow | null,
  names: DatasetNames,
  change: DatasetChange,
) {
  await refuseIfGated(scope, key)
  const { cases, modelLabelled = found?.modelLabelled } = change
  const scorers = change.scorers && JSON.stringify(change.scorers.map(names.stored.ofScorer))
  const modelScorers = change.modelScorers && JSON.stringify(change.modelScorers)
  const settings = { updatedBy: scope.actor.name, scorers, modelScorers, modelLabelled }
  const row = await (found && !cases
    ? changeInPlace(scope, key, found, change, settings)
    : replace(scope, key, found, change, settings))
  return datasetView(row, names)
}

async function changeInPlace(
  scope: Scope,
  key: DatasetKey,
  found: DatasetRow,
  { added = [], removed = [] }: DatasetChange,
  settings: DatasetSettings,
) {
  const keepsCases = added.length === 0 && removed.length === 0
  const summary = keepsCases ? {} : await new DatasetRepository(scope.db).summary(found.id, added, removed)
  return scope.db.transaction(async (db) => {
    await refuseUnlessStill({ db }, key, found)
    const datasets = new DatasetRepository(db)
    if (removed.length > 0) await datasets.remove(found.id, removed)
    if (removed.length > added.length) await audit({ ...scope, db }, 'dataset.case-deleted', `${key.slug}/${key.name}`)
    await datasets.insert(found.id, added)
    return datasets.update(found.id, { ...settings, ...summary })
  })
}

/** The cases go to a new dataset that no one sees, which then takes the old one's place. */
async function replace(
  scope: Scope,
  key: DatasetKey,
  found: DatasetRow | null,
  { cases = [], isReplacement }: DatasetChange,
  settings: DatasetSettings,
) {
  const datasets = new DatasetRepository(scope.db)
  const id = await datasets.createUnlisted()
  try {
    const summary = await datasets.fill(id, cases)
    const row = await scope.db.transaction(async (db) => {
      await refuseUnlessStill({ db }, key, found)
      const now = await new DatasetRepository(db).publish(id, {
        agent: key.slug,
        name: key.name,
        ...summary,
        ...settings,
      })
      if (isReplacement && found) await auditReplacement({ ...scope, db }, found, now)
      return now
    })
    if (found) await discardCases(scope, { datasetId: found.id })
    return row
  } catch (error) {
    await discardCases(scope, { datasetId: id })
    throw error
  }
}

/** A program may send the same dataset before each evaluation, which replaces nothing. */
async function auditReplacement(scope: Scope, before: DatasetRow, after: DatasetRow) {
  const scorersChanged = hashOfScorers(before) !== hashOfScorers(after)
  if (before.casesHash === after.casesHash && !scorersChanged) return
  const details = { cases: after.size, casesBefore: before.size, scorersChanged }
  await audit(scope, 'dataset.replaced', `${after.agent}/${after.name}`, details)
}

export type DatasetWrite = Pick<DatasetChange, 'scorers' | 'modelLabelled'> & {
  /** Already checked against the agent's fields. */
  cases: Iterable<MarkedCase>
  mode: 'replace' | 'append'
  basedOn?: BasedOn
}

/** Makes the dataset if there is none. It is all or nothing, and keeps the scorers unless it is given some. */
export async function writeDataset(scope: Scope, key: DatasetKey, write: DatasetWrite) {
  const { slug, name } = key
  checkNewName(datasetNameSchema, name)
  if (write.scorers) await checkScorers(scope, slug, write.scorers)
  const names = await datasetNames(scope, slug)
  const sealed = await mapInSlices(write.cases, (one) => sealCase(scope, names.stored.ofCase(one)))
  return holdDataset(scope, key, async () => {
    const datasets = new DatasetRepository(scope.db)
    const found = await datasets.find(slug, name)
    refuseIfDatasetChanged(name, write.basedOn, found)
    const kept = write.mode === 'append' ? found : null
    if (sealed.length + (kept?.size ?? 0) > MAX_CASES) throw tooManyCases()
    const first = kept ? await datasets.nextPosition(kept.id) : 0
    const from = { modelLabelled: write.modelLabelled ?? false }
    const to = { modelLabelled: write.modelLabelled ?? kept?.modelLabelled ?? false }
    const tellsApart = (kept && hasMarks(kept)) || sealed.some(({ labelledBy }) => labelledBy)
    const added = await mapInSlices(sealed, (one, index) => ({
      position: first + index,
      ...(tellsApart ? keepLabeller(one, from, to) : one),
    }))
    // A model's cases that join a person's mark the dataset, so the person's need marks of their own.
    const marksKept = tellsApart && added.length > 0 && to.modelLabelled && kept?.modelLabelled === false
    async function* all() {
      if (kept) {
        for await (const page of datasets.pages(kept.id))
          yield marksKept ? page.map((one) => keepLabeller(one, kept, to)) : page
      }
      yield* inBatches(added, CASES_A_PAGE)
    }
    return storeChange(scope, key, found, names, {
      ...(kept && !marksKept && added.length <= CASES_A_PAGE ? { added } : { cases: all() }),
      isReplacement: write.mode === 'replace',
      scorers: write.scorers,
      ...to,
    })
  })
}

/** Its evaluations stay. */
export async function deleteDataset(scope: Scope, key: DatasetKey, basedOn?: BasedOn): Promise<void> {
  await refuseIfGated(scope, key)
  const unlist = () =>
    scope.db.transaction(async (db) => {
      const found = await findDataset({ db }, key)
      refuseIfDatasetChanged(key.name, basedOn, found)
      if ((await new GateRepository(db).find(key.slug))?.dataset === key.name) {
        throw new ApiError(409, 'in-use', `The gate of ${key.slug} uses ${key.name}. Change or remove the gate first.`)
      }
      await new DatasetRepository(db).unlist(key.slug, key.name)
      const deletedWith = { cases: found.size, scorers: storedScorers(found).length }
      await auditDeletion({ ...scope, db }, 'dataset.deleted', `${key.slug}/${key.name}`, { deletedWith })
      return found.id
    })
  await discardCases(scope, { datasetId: await holdDataset(scope, key, unlist) })
}
