import { useQuery } from '@tanstack/react-query'
import { Square } from 'lucide-react'
import { lacks } from '../../../api/rights.ts'
import { client, trpc } from '../../../api/trpc.ts'
import { EvaluationLink, ProgressBar } from '../../../shared/evaluations/progress.tsx'
import { doneOf, POLL_MS } from '../../../shared/evaluations/queries.ts'
import {
  Badge,
  Button,
  formatCost,
  formatCount,
  PageBody,
  plural,
  QueryState,
  RelativeTime,
  toastError,
} from '../../../ui/index.ts'
import { describeOverrides } from '../results/evaluation-list.tsx'
import { ResultTitle } from '../results/result-title.tsx'
import { ComparisonStatus, spentBy } from './comparison-list.tsx'
import { ComparisonResults } from './comparison-results.tsx'
import { entriesOf, type ModelComparison } from './types.ts'

export function ModelComparisonPanel({ slug, id }: { slug: string; id: string }) {
  const query = useQuery(
    trpc.modelComparisons.get.queryOptions(
      { slug, id },
      { refetchInterval: ({ state }) => Boolean(state.data?.isRunning) && POLL_MS },
    ),
  )
  return (
    <QueryState query={query}>
      {(comparison) => (
        <PageBody className="max-w-none p-5 pt-3.5">
          <Header comparison={comparison} />
          {comparison.isRunning ? <Progress comparison={comparison} /> : <ComparisonResults comparison={comparison} />}
        </PageBody>
      )}
    </QueryState>
  )
}

function Header({ comparison }: { comparison: ModelComparison }) {
  const { agent: slug, id, dataset, present } = comparison
  const { total, repeats, budgetUsd, startedBy, judged } = present.evaluation
  const notes = [
    `${plural(total, 'case')} of the draft`,
    describeOverrides(present.evaluation),
    repeats > 1 && `${plural(repeats, 'run')} of each case`,
    `spent ${formatCost(spentBy(comparison))}${budgetUsd === null ? '' : ` of $${budgetUsd}`}`,
  ]
  const cancel = () => client.modelComparisons.cancel.mutate({ slug, id }).catch(toastError)
  return (
    <header className="flex flex-wrap items-center gap-2">
      <div className="min-w-0 grow basis-56">
        <div className="flex flex-wrap items-center gap-x-2">
          <ResultTitle slug={slug} dataset={dataset}>
            Models in place of {present.model}
          </ResultTitle>
          <ComparisonStatus comparison={comparison} />
          {judged && <Badge tone="accent">Partly judged by a model</Badge>}
        </div>
        <p className="text-soft">
          Started <RelativeTime at={comparison.startedAt} /> by {startedBy}, {notes.filter(Boolean).join(', ')}
        </p>
      </div>
      {comparison.isRunning && (
        <Button icon={Square} disabled={lacks('drafts:test')} onClick={cancel}>
          Cancel
        </Button>
      )}
    </header>
  )
}

function Progress({ comparison }: { comparison: ModelComparison }) {
  return (
    <section aria-label="Progress" className="card flex flex-col gap-3 p-4">
      {entriesOf(comparison).map(({ model, evaluation }) => (
        <div key={model} className="flex flex-col gap-1.5">
          <div className="flex justify-between gap-2">
            <EvaluationLink to={evaluation}>{model}</EvaluationLink>
            <span className="whitespace-nowrap text-soft tabular-nums">
              {formatCount(doneOf(evaluation))} of {plural(evaluation.total, 'case')}
            </span>
          </div>
          <ProgressBar evaluation={evaluation} />
        </div>
      ))}
      <p className="text-soft text-xs">The results come once all have ended. It goes on if you leave this page.</p>
    </section>
  )
}
