import { DatasetRepository, type DatasetRow, type PlacedCase } from '@skein/store/evals'
import type { Scope } from '../../evaluations/context.ts'
import { digestOfInput, inputOf, type Split } from './held-back.ts'

/** The most cases of each side that are run for a proposal. */
export const SAMPLE_SIZE = 100

type Ranked = { one: PlacedCase; digest: string; isFavoured: boolean }

/** `size` counts all the cases of that side. */
export type Side = { size: number; cases: PlacedCase[] }

// By the case's hash, which has nothing to do with the order in which inputs are held back.
const byRank = (a: Ranked, b: Ranked) =>
  Number(b.isFavoured) - Number(a.isFavoured) || (a.one.hash < b.one.hash ? -1 : Number(a.one.hash > b.one.hash))

/** The same dataset and split always give the same sample. `inputs` counts the different inputs in it. */
export async function sampleOf({ db }: Scope, dataset: DatasetRow, { heldBack, favoured }: Split) {
  const sides = { shown: { size: 0, best: [] as Ranked[] }, heldBack: { size: 0, best: [] as Ranked[] } }
  for await (const page of new DatasetRepository(db).pages(dataset.id)) {
    for (const one of page) {
      const digest = digestOfInput(inputOf(one))
      const side = heldBack.has(digest) ? sides.heldBack : sides.shown
      side.size++
      side.best.push({ one, digest, isFavoured: favoured.has(digest) })
    }
    for (const side of Object.values(sides)) side.best = side.best.sort(byRank).slice(0, SAMPLE_SIZE)
  }
  const all = [...sides.shown.best, ...sides.heldBack.best]
  const sideOf = ({ size, best }: typeof sides.shown): Side => ({
    size,
    cases: best.map(({ one }) => one).sort((a, b) => a.position - b.position),
  })
  return {
    shown: sideOf(sides.shown),
    heldBack: sideOf(sides.heldBack),
    inputs: new Set(all.map(({ digest }) => digest)).size,
    hasFavoured: all.some(({ isFavoured }) => isFavoured),
  }
}
