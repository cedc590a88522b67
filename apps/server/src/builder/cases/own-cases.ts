// What a model may do to a dataset: add to it, and change what a model added. All here is in the stored names.
import { isEqual, type Json } from '@skein/flow'
import { DatasetRepository, type DatasetRow } from '@skein/store/evals'
import type { Scope } from '../../evaluations/context.ts'
import { type Case, MAX_CASES, sealCase, tooManyCases, unsealCase } from '../../evaluations/datasets/case.ts'
import { MAX_SCORERS, type Scorer } from '../../evaluations/datasets/scorers.ts'
import { type DatasetKey, holdDataset, storedScorers } from '../../evaluations/datasets/service.ts'
import { storeChange } from '../../evaluations/datasets/write.ts'
import { ApiError } from '../../platform/errors.ts'

export const MOST_CASES_AT_ONCE = 200
const ID_LENGTH = 8

/** It names the content, so a case that someone has changed since is not found. */
export const idOfCase = ({ hash }: { hash: string }) => hash.slice(0, ID_LENGTH)

export type FoundCase = { id: string; position: number; case: Case; isOwn: boolean }

/** A case of `changed` with `null` is removed. `scorers` are all that are the model's own. */
export type OwnChange = { added?: Case[]; changed?: [FoundCase, Case | null][]; scorers?: Scorer[] }

/** A dataset, or what a proposal would add to one. */
export type OwnCases = {
  scorers: { own: Scorer[]; others: Scorer[] }
  hasOthersCases: boolean
  /** Those of the cases that it lacks, each once. */
  lacking(cases: Case[]): Promise<Case[]>
  find(ids: string[]): Promise<FoundCase[]>
  save(change: OwnChange): Promise<void>
}

const isAmong = (scorers: readonly Scorer[]) => (one: Scorer) =>
  scorers.some((other) => isEqual(other as Json, one as Json))

export const withoutRepeats = (scorers: Scorer[], known: Scorer[]) =>
  scorers.filter((one, at) => !isAmong([...known, ...scorers.slice(0, at)])(one))

export function scorersOf(dataset: DatasetRow | null): OwnCases['scorers'] {
  const all = dataset ? storedScorers(dataset) : []
  const isOwn = isAmong(JSON.parse(dataset?.modelScorers ?? '[]'))
  return { own: all.filter(isOwn), others: all.filter((one) => !isOwn(one)) }
}

/** A dataset's own mark is not enough: earlier releases kept it when a person added a case. */
export const hasOthersCases = (dataset: DatasetRow | null) =>
  dataset !== null && dataset.size > (dataset.modelCases ?? 0)

export async function lackingIn(scope: Scope, dataset: DatasetRow | null, cases: Case[]): Promise<Case[]> {
  const byHash = new Map(cases.map((one) => [sealCase(scope, one).hash, one]))
  const held = dataset ? await new DatasetRepository(scope.db).heldOf(dataset.id, [...byHash.keys()]) : new Set()
  return [...byHash].flatMap(([hash, one]) => (held.has(hash) ? [] : [one]))
}

export async function foundIn(scope: Scope, dataset: DatasetRow | null, ids: string[]): Promise<FoundCase[]> {
  const starts = ids.filter((id) => id.length === ID_LENGTH && /^[\w-]+$/.test(id))
  const rows =
    dataset && starts.length > 0 ? await new DatasetRepository(scope.db).startingWith(dataset.id, starts) : []
  return rows.map((row) => ({
    ...{ id: idOfCase(row), position: row.position },
    ...{ case: unsealCase(scope, row), isOwn: row.labelledBy === 'model' },
  }))
}

const AS_STORED = { ofCase: (one: Case) => one, ofScorer: (one: Scorer) => one }

/** No one else changes the dataset while `work` goes on. Saving makes it if there is none. */
export function withSavedCases<T>(scope: Scope, key: DatasetKey, work: (own: OwnCases) => Promise<T>): Promise<T> {
  return holdDataset(scope, key, async () => {
    const datasets = new DatasetRepository(scope.db)
    const found = await datasets.find(key.slug, key.name)
    const scorers = scorersOf(found)
    const placed = (one: Case, position: number) => ({ ...sealCase(scope, { ...one, modelLabelled: true }), position })

    async function save({ added = [], changed = [], scorers: own }: OwnChange) {
      if ((found?.size ?? 0) + added.length > MAX_CASES) throw tooManyCases()
      const first = found ? await datasets.nextPosition(found.id) : 0
      const cases = [
        ...changed.flatMap(([{ position }, now]) => (now ? [placed(now, position)] : [])),
        ...added.map((one, index) => placed(one, first + index)),
      ]
      const removed = changed.map(([{ position }]) => position)
      await storeChange(
        scope,
        key,
        found,
        { shown: AS_STORED, stored: AS_STORED },
        {
          ...(found ? { added: cases, removed } : { cases: [cases] }),
          ...(!found?.size && cases.length > 0 && { modelLabelled: true }),
          ...(own && { scorers: [...scorers.others, ...own], modelScorers: own }),
        },
      )
    }
    return work({
      ...{ scorers, save, hasOthersCases: hasOthersCases(found) },
      lacking: (cases) => lackingIn(scope, found, cases),
      find: (ids) => foundIn(scope, found, ids),
    })
  })
}

/** A scorer applies to every case of its dataset, and may take the place of the test for equality. */
export function whyNotScorers({ hasOthersCases, scorers }: OwnCases, own: Scorer[], name: string): string | undefined {
  if (scorers.others.length + own.length > MAX_SCORERS) return `A dataset has at most ${MAX_SCORERS} scorers.`
  if (!hasOthersCases || (own.length === scorers.own.length && own.every(isAmong(scorers.own)))) return undefined
  return `${name} has cases that no tool added, and its scorers decide how those are checked. Leave out scorers, or use a new dataset.`
}

export function refuseScorersUnlessFree(own: OwnCases, scorers: Scorer[], name: string): void {
  const why = whyNotScorers(own, scorers, name)
  if (why) throw new ApiError(409, 'not-own', `${why} Nothing was changed.`)
}
