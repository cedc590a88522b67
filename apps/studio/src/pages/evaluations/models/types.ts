import type { RouterOutputs } from '../../../api/trpc.ts'

type Outputs = RouterOutputs['modelComparisons']

export type ModelComparison = Outputs['get']
export type Results = Outputs['results']
export type ComparedSteps = Outputs['steps']
export type Choices = Outputs['choices']
export type Place = Choices['used'][number]['places'][number]

/** One model with its evaluation and its figures. `number` marks it in the plot, and is 1 for the present model. */
export type ModelRow = ModelComparison['present'] & Results['models'][number] & { number: number; isPresent: boolean }

export const entriesOf = ({ present, candidates }: ModelComparison) => [present, ...candidates]

/** The present model, then the candidates from the dearest to the cheapest, and last those whose cost is not known. */
export function rowsOf(comparison: ModelComparison, { models }: Results): ModelRow[] {
  const rows = entriesOf(comparison).flatMap((entry, at) => {
    const figures = models[at]
    return figures ? { ...entry, ...figures, isPresent: at === 0 } : []
  })
  return rows
    .sort((a, b) => Number(b.isPresent) - Number(a.isPresent) || (knownCostOf(b) ?? -1) - (knownCostOf(a) ?? -1))
    .map((row, at) => ({ ...row, number: at + 1 }))
}

/** It has a verdict that counts for every case. */
export const isComplete = ({ evaluation, unevaluated }: ModelRow) =>
  evaluation.status === 'succeeded' && unevaluated === 0

/** What a real model costs for 1,000 runs, if all of that is known. */
export const knownCostOf = ({ cost, simulated }: Pick<ModelRow, 'cost' | 'simulated'>) =>
  cost && !cost.partial && !simulated ? cost.costUsd : null
