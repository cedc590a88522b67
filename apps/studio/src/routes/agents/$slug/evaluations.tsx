import { createFileRoute } from '@tanstack/react-router'
import type { DatasetTab } from '../../../pages/evaluations/dataset/dataset-panel.tsx'
import { EvaluationsPage } from '../../../pages/evaluations/evaluations-page.tsx'

type Search = {
  dataset?: string
  tab?: DatasetTab
  evaluation?: string
  baseline?: string
  keepOrder?: true
  models?: string
}

const textOf = (value: unknown) => (typeof value === 'string' || typeof value === 'number' ? String(value) : undefined)

export const Route = createFileRoute('/agents/$slug/evaluations')({
  validateSearch: ({ dataset, tab, evaluation, baseline, keepOrder, models }): Search => ({
    dataset: textOf(dataset),
    tab: tab === 'scorers' || tab === 'results' ? tab : undefined,
    evaluation: textOf(evaluation),
    baseline: textOf(baseline),
    keepOrder: keepOrder ? true : undefined,
    models: textOf(models),
  }),
  component: EvaluationsPage,
})
