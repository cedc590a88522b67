// Who labelled a case. A dataset's `modelLabelled` speaks for the cases that have no mark of their own.
import type { DatasetRow, Labeller, StoredCase } from '@skein/store/evals'
import type { Case, MarkedCase } from './case.ts'

type Marked = Pick<StoredCase, 'labelledBy'>
type DatasetMark = Pick<DatasetRow, 'modelLabelled'>

export const labellerOf = ({ labelledBy }: Marked, { modelLabelled }: DatasetMark): Labeller =>
  labelledBy ?? (modelLabelled ? 'model' : 'person')

export const countModelLabelled = ({ modelLabelled, size, modelCases, personCases }: DatasetRow) =>
  modelLabelled ? size - (personCases ?? 0) : (modelCases ?? 0)

/** The case as `to` stores it, so that it keeps the labeller that it had in `from`. */
export function keepLabeller<One extends Marked>(one: One, from: DatasetMark, to: DatasetMark): One {
  if (labellerOf(one, from) === 'person') return { ...one, labelledBy: to.modelLabelled ? 'person' : null }
  return to.modelLabelled ? one : { ...one, labelledBy: 'model' }
}

/**
 * Cases are told apart only in a dataset where one has brought a mark of its own. Any other has one mark for all, so that
 * its files and bundles stay such as earlier releases take.
 */
export const hasMarks = ({ modelCases, personCases }: DatasetRow) => Boolean(modelCases || personCases)

export const asPersons = <One extends Marked>(one: One, to: DatasetRow): One => ({
  ...one,
  labelledBy: to.modelLabelled && hasMarks(to) ? 'person' : null,
})

export const withMark = (given: Case, { labelledBy }: Marked): MarkedCase =>
  labelledBy ? { ...given, modelLabelled: labelledBy === 'model' } : given

/** For a file with no place for the dataset's mark. */
export function withOwnMark(given: Case, stored: Marked, dataset: DatasetRow): MarkedCase {
  return hasMarks(dataset) && labellerOf(stored, dataset) === 'model' ? { ...given, modelLabelled: true } : given
}
