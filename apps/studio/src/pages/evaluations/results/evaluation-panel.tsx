import { useMutation, useQuery } from '@tanstack/react-query'
import { Link, useNavigate } from '@tanstack/react-router'
import { Square } from 'lucide-react'
import { lacks } from '../../../api/rights.ts'
import { client, trpc } from '../../../api/trpc.ts'
import { EvaluationStatus, ProgressBar, passedOf } from '../../../shared/evaluations/progress.tsx'
import { type Evaluation, POLL_MS, standInsOf, titleOf } from '../../../shared/evaluations/queries.ts'
import { UncheckedNotice } from '../../../shared/evaluations/unchecked-notice.tsx'
import {
  Badge,
  Button,
  formatRelative,
  Notice,
  PageBody,
  plural,
  QueryState,
  RelativeTime,
  Select,
  toastError,
} from '../../../ui/index.ts'
import { Comparison } from './comparison.tsx'
import { describeOverrides, useEvaluations } from './evaluation-list.tsx'
import { Figures } from './figures.tsx'
import { FixCases, failingCount } from './fix-cases.tsx'
import { ResultTable } from './result-table.tsx'
import { ResultTitle } from './result-title.tsx'

export function EvaluationPanel({ slug, id, baseline }: { slug: string; id: string; baseline: string | undefined }) {
  const query = useQuery(
    trpc.evals.get.queryOptions(
      { slug, id },
      { refetchInterval: ({ state }) => state.data?.status === 'running' && POLL_MS },
    ),
  )
  return (
    <QueryState query={query}>
      {(evaluation) => (
        <PageBody className="max-w-none p-5 pt-3.5">
          <Header evaluation={evaluation} baseline={baseline} />
          {evaluation.error && <Notice tone="warn">{evaluation.error.message}. It does not count for the gate.</Notice>}
          {(!baseline || evaluation.status === 'running') && <ProgressBar evaluation={evaluation} />}
          {evaluation.status !== 'running' && <Caveats evaluation={evaluation} />}
          {baseline ? (
            <Comparison key={baseline} evaluation={evaluation} baseline={baseline} />
          ) : (
            <>
              <Figures after={evaluation} />
              <ResultTable evaluation={evaluation} />
            </>
          )}
        </PageBody>
      )}
    </QueryState>
  )
}

function Caveats({ evaluation }: { evaluation: Evaluation }) {
  const { unevaluated, warned, unusedModels } = evaluation
  return (
    <>
      {unusedModels.map((name) => (
        <Notice key={name} tone="warn">
          No step uses {name}, so nothing stood in for it.
        </Notice>
      ))}
      {unevaluated > 0 && (
        <Notice tone="warn" title={`${plural(unevaluated, 'case')} could not be evaluated`}>
          No gate passes on this result. Mend the cause, and evaluate again.
        </Notice>
      )}
      {warned > 0 && <Notice tone="warn">{plural(warned, 'case')} ran with warnings.</Notice>}
      <UncheckedNotice of={evaluation} />
    </>
  )
}

function Header({ evaluation, baseline }: { evaluation: Evaluation; baseline: string | undefined }) {
  const { agent: slug, id, dataset, repeats, modelComparison } = evaluation
  const navigate = useNavigate({ from: '/agents/$slug/evaluations' })
  const others =
    useEvaluations(slug, dataset).data?.filter((other) => other.id !== id && other.status !== 'running') ?? []
  const cancel = useMutation({
    mutationFn: () => client.evals.cancel.mutate({ slug, id }),
    onError: toastError,
  })
  const whyNot = lacks('drafts:test')
  const options = others.map((other) => ({
    value: other.id,
    label: `Compared with ${titleOf(other)}, ${passedOf(other)}`,
    hint: [describeOverrides(other), formatRelative(other.startedAt)].filter(Boolean).join(', '),
  }))
  return (
    <header className="flex flex-wrap items-center gap-2">
      <div className="min-w-0 grow basis-56">
        <div className="flex flex-wrap items-center gap-x-2">
          <ResultTitle slug={slug} dataset={dataset}>
            {titleOf(evaluation)}
          </ResultTitle>
          <EvaluationStatus evaluation={evaluation} />
          {evaluation.judged && <Badge tone="accent">Partly judged by a model</Badge>}
          {standInsOf(evaluation) && (
            <Badge title="Other models stood in for those that the agent names">No gate counts it</Badge>
          )}
          {evaluation.allowEffects && <Badge tone="warn">Effects allowed</Badge>}
        </div>
        <p className="text-soft">
          Started <RelativeTime at={evaluation.startedAt} /> by {evaluation.startedBy}
          {[describeOverrides(evaluation), repeats > 1 && `${plural(repeats, 'run')} of each case`].map(
            (note) => note && `, ${note}`,
          )}
          {modelComparison && (
            <>
              , for a{' '}
              <Link
                to="/agents/$slug/evaluations"
                params={{ slug }}
                search={{ dataset, models: modelComparison }}
                className="link"
              >
                comparison of models
              </Link>
            </>
          )}
        </p>
      </div>
      {evaluation.status === 'running' && (
        <Button icon={Square} disabled={whyNot} loading={cancel.isPending} onClick={() => cancel.mutate()}>
          Cancel
        </Button>
      )}
      {evaluation.status !== 'running' && !standInsOf(evaluation) && failingCount(evaluation) > 0 && (
        <FixCases evaluation={evaluation} />
      )}
      {others.length > 0 && (
        <Select
          aria-label="Compare with"
          placeholder="Compare with…"
          className="w-64"
          value={baseline}
          options={baseline ? [{ value: '', label: 'No comparison' }, ...options] : options}
          onChange={(chosen) => navigate({ search: { dataset, evaluation: id, baseline: chosen || undefined } })}
        />
      )}
    </header>
  )
}
