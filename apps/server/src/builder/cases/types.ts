import type { CaseView } from '../../evaluations/datasets/case.ts'
import type { Scorer } from '../../evaluations/datasets/scorers.ts'

/** The cases that a proposal would add to one dataset. `misfit` says why one will be left out. */
export type DraftedCases = {
  dataset: string
  isNewDataset: boolean
  cases: { id: string; case: CaseView; misfit: string | null }[]
  scorers: Scorer[]
}

/** `total` counts the cases that have a verdict on both sides. `before` is null if the draft did not compile. */
export type MeasuredCases = {
  total: number
  before: number | null
  after: number
  fixed: number
  broke: number
  /** Of those that pass now, the ones that nothing checks. */
  unchecked: number
  /** The sign test's p-value for `fixed` against `broke`. */
  chance: number
  significant: boolean
}

export type Measurement = {
  agent: string
  dataset: string
  status: 'running' | 'done'
  /** Runs of cases, on both sides together. */
  progress: { done: number; total: number }
  shown: MeasuredCases
  /** Null if none were held back. */
  heldBack: MeasuredCases | null
  evaluations: { before: string | null; after: string | null }
  costUsd: number
  /** The proposal has changed since, so the figures are not about it. */
  isStale: boolean
  /** Whatever limits the claim, each as whole sentences. */
  limits: string[]
}
