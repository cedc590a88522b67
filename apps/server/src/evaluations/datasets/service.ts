import { mapInSlices } from '@skein/engine'
import { DatasetRepository, type DatasetRow, type StoredCase } from '@skein/store/evals'
import * as z from 'zod'
import type { Org } from '../../agents/context.ts'
import { notFound } from '../../platform/errors.ts'
import { type BasedOn, refuseIfStale, versionOf } from '../../platform/stale.ts'
import { isoTime } from '../../platform/wire.ts'
import { type Case, type CaseView, type MarkedCase, unsealCase } from './case.ts'
import { countModelLabelled, withMark } from './labels.ts'
import { type DatasetNames, datasetNames } from './names.ts'
import type { Scorer } from './scorers.ts'

export type DatasetKey = { slug: string; name: string }

export const datasetNameSchema = z
  .string()
  .regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_. -]{0,59}$/u, 'A name has up to 60 letters, digits, spaces, ".", "_" and "-"')

const versionOfDataset = ({ id, firstId, casesHash, scorers }: DatasetRow) =>
  versionOf([firstId ?? id, casesHash, scorers])

export function refuseIfDatasetChanged(name: string, basedOn: BasedOn, current: DatasetRow | null): void {
  refuseIfStale(`the dataset ${name}`, basedOn, current && versionOfDataset(current))
}

export const storedScorers = (row: Pick<DatasetRow, 'scorers'>): Scorer[] => JSON.parse(row.scorers)

export function datasetView(row: DatasetRow, { shown }: DatasetNames) {
  const { name, size, modelLabelled, updatedAt, updatedBy } = row
  const scorers = storedScorers(row).map(shown.ofScorer)
  const version = versionOfDataset(row)
  const modelLabelledCases = countModelLabelled(row)
  return { name, size, scorers, modelLabelled, modelLabelledCases, updatedAt: isoTime(updatedAt), updatedBy, version }
}

export const noDataset = ({ slug, name }: DatasetKey) => notFound(`${slug} has no dataset ${name}`)

export async function findDataset({ db }: Pick<Org, 'db'>, { slug, name }: DatasetKey): Promise<DatasetRow> {
  const row = datasetNameSchema.safeParse(name).success && (await new DatasetRepository(db).find(slug, name))
  if (!row) throw noDataset({ slug, name })
  return row
}

export async function listDatasets(org: Org, slug: string) {
  const names = await datasetNames(org, slug)
  return (await new DatasetRepository(org.db).list(slug)).map((row) => datasetView(row, names))
}

export async function readPage(org: Org, key: DatasetKey, page: { skip: number; take: number }) {
  const [row, stored] = await org.db.transaction(async (db) => {
    const found = await findDataset({ db }, key)
    return [found, await new DatasetRepository(db).cases(found.id, page)] as const
  })
  const names = await datasetNames(org, key.slug)
  const rows = stored.map((one) => ({
    position: one.position,
    hash: one.hash,
    labelledBy: one.labelledBy ?? null,
    case: names.shown.ofCase(unsealCase(org, one)),
  }))
  return { ...datasetView(row, names), rows }
}

/** For whatever changes a dataset or needs all of it. Such work pauses, and those who share the dataset take turns. */
export function holdDataset<T>(org: Org, { slug, name }: DatasetKey, work: () => Promise<T>): Promise<T> {
  return org.app.peers.exclusiveForLong(`dataset ${versionOf([org.id, slug, name])}`, work)
}

/**
 * Ends the work of `holdDataset`, in its transaction if it has one. Deleting the agent does not wait its turn, and a
 * process that stalls loses it.
 */
export async function refuseUnlessStill({ db }: Pick<Org, 'db'>, { slug, name }: DatasetKey, seen: DatasetRow | null) {
  if (!(await db.agent.count({ where: { slug } }))) throw notFound(`There is no agent ${slug}`)
  const now = await new DatasetRepository(db).find(slug, name)
  refuseIfStale(`the dataset ${name}`, seen && versionOf(seen), now && versionOf(now))
}

/**
 * What `read` makes of the cases of `seen`, or `null` if the dataset has gone. It waits for no import, unless the cases
 * change under it. Then it reads again, in its turn.
 */
export async function readUnchanged<T>(org: Org, seen: DatasetRow, read: (row: DatasetRow) => Promise<T>) {
  const find = () => new DatasetRepository(org.db).find(seen.agent, seen.name)
  async function attempt(row: DatasetRow | null) {
    if (!row) return null
    const result = await read(row)
    const now = await find()
    return now?.id === row.id && now.casesHash === row.casesHash ? { row, result } : null
  }
  const key = { slug: seen.agent, name: seen.name }
  return (await attempt(seen)) ?? holdDataset(org, key, async () => attempt(await find()))
}

/** Every case as of one moment, with each page of them as `encode` gives it. */
export async function readWhole<Page>(
  org: Org,
  key: DatasetKey,
  encode: (cases: MarkedCase[]) => Page,
  mark: (given: Case, stored: StoredCase, dataset: DatasetRow) => MarkedCase = withMark,
) {
  return holdDataset(org, key, async () => {
    const row = await findDataset(org, key)
    const names = await datasetNames(org, key.slug)
    const pages: Page[] = []
    for await (const stored of new DatasetRepository(org.db).pages(row.id)) {
      pages.push(encode(await mapInSlices(stored, (one) => mark(names.shown.ofCase(unsealCase(org, one)), one, row))))
    }
    await refuseUnlessStill(org, key, row)
    return { ...datasetView(row, names), pages }
  })
}

export const caseView = (given: Case): CaseView => given
