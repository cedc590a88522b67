import { DatasetRepository, type DatasetRow, GateRepository } from '@skein/store/evals'
import * as z from 'zod'
import type { Org, Scope } from '../../agents/context.ts'
import { ApiError, checkNewName, notFound } from '../../platform/errors.ts'
import { type BasedOn, refuseIfStale, versionOf } from '../../platform/stale.ts'
import { isoTime } from '../../platform/wire.ts'
import { type Case, type CaseView, MAX_CASES, sealCase, tooManyCases, unsealCase } from './case.ts'
import { type DatasetNames, datasetNames } from './names.ts'
import { checkScorers, type Scorer } from './scorers.ts'

export type DatasetKey = { slug: string; name: string }

export const datasetNameSchema = z
  .string()
  .regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_. -]{0,59}$/u, 'A name has up to 60 letters, digits, spaces, ".", "_" and "-"')

const versionOfDataset = ({ id, casesHash, scorers }: DatasetRow) => versionOf([id, casesHash, scorers])

export function refuseIfDatasetChanged(name: string, basedOn: BasedOn, current: DatasetRow | null): void {
  refuseIfStale(`the dataset ${name}`, basedOn, current && versionOfDataset(current))
}

export const storedScorers = (row: DatasetRow): Scorer[] => JSON.parse(row.scorers)

export function datasetView(row: DatasetRow, { shown }: DatasetNames) {
  const { name, size, modelLabelled, updatedAt, updatedBy } = row
  const scorers = storedScorers(row).map(shown.ofScorer)
  const version = versionOfDataset(row)
  return { name, size, scorers, modelLabelled, updatedAt: isoTime(updatedAt), updatedBy, version }
}

export async function findDataset({ db }: Pick<Org, 'db'>, { slug, name }: DatasetKey): Promise<DatasetRow> {
  const row = datasetNameSchema.safeParse(name).success && (await new DatasetRepository(db).find(slug, name))
  if (!row) throw notFound(`${slug} has no dataset ${name}`)
  return row
}

export async function listDatasets(org: Org, slug: string) {
  const names = await datasetNames(org, slug)
  return (await new DatasetRepository(org.db).list(slug)).map((row) => datasetView(row, names))
}

export async function readDataset(org: Org, key: DatasetKey, page?: { skip: number; take: number }) {
  const [row, stored] = await org.db.transaction(async (db) => {
    const found = await findDataset({ db }, key)
    return [found, await new DatasetRepository(db).cases(found.id, page)] as const
  })
  const names = await datasetNames(org, key.slug)
  const rows = stored.map((one) => ({
    position: one.position,
    hash: one.hash,
    case: names.shown.ofCase(unsealCase(org, one)),
  }))
  return { ...datasetView(row, names), rows }
}

export type DatasetWrite = {
  /** Already checked against the agent's fields. */
  cases: readonly Case[]
  mode: 'replace' | 'append'
  basedOn?: BasedOn
  scorers?: Scorer[]
  modelLabelled?: boolean
}

/** Makes the dataset if there is none. It is all or nothing, and keeps the scorers unless it is given some. */
export async function writeDataset(scope: Scope, { slug, name }: DatasetKey, write: DatasetWrite) {
  checkNewName(datasetNameSchema, name)
  if (write.scorers) await checkScorers(scope, slug, write.scorers)
  const names = await datasetNames(scope, slug)
  const sealed = write.cases.map((one) => sealCase(scope, names.stored.ofCase(one)))
  return scope.db.transaction(async (db) => {
    if (!(await db.agent.count({ where: { slug } }))) throw notFound(`There is no agent ${slug}`)
    const datasets = new DatasetRepository(db)
    const found = await datasets.find(slug, name)
    refuseIfDatasetChanged(name, write.basedOn, found)
    const { id, size, modelLabelled } = found ?? (await datasets.create(slug, name))
    const keeps = write.mode === 'append'
    if (sealed.length + (keeps ? size : 0) > MAX_CASES) throw tooManyCases()
    if (!keeps) await datasets.clear(id)
    await datasets.append(id, sealed)
    const row = await datasets.touch(id, {
      updatedBy: scope.actor.name,
      scorers: write.scorers && JSON.stringify(write.scorers.map(names.stored.ofScorer)),
      modelLabelled: write.modelLabelled ?? (keeps && modelLabelled),
    })
    return datasetView(row, names)
  })
}

/** Its evaluations stay. */
export function deleteDataset(scope: Scope, key: DatasetKey, basedOn?: BasedOn): Promise<void> {
  return scope.db.transaction(async (db) => {
    refuseIfDatasetChanged(key.name, basedOn, await findDataset({ db }, key))
    if ((await new GateRepository(db).find(key.slug))?.dataset === key.name) {
      throw new ApiError(409, 'in-use', `The gate of ${key.slug} uses ${key.name}. Change or remove the gate first.`)
    }
    await new DatasetRepository(db).delete(key.slug, key.name)
  })
}

export const caseView = (given: Case): CaseView => given
