import { useMutation, useQuery } from '@tanstack/react-query'
import { Link } from '@tanstack/react-router'
import { Play } from 'lucide-react'
import { lacks } from '../../api/rights.ts'
import { client, type RouterOutputs, trpc } from '../../api/trpc.ts'
import type { Request } from '../../shared/deploy-requests/queries.ts'
import { EvaluationLink, EvaluationStatus, ProgressBar, passedOf } from '../../shared/evaluations/progress.tsx'
import { POLL_MS } from '../../shared/evaluations/queries.ts'
import { uncheckedOutputsLine } from '../../shared/evaluations/unchecked-notice.tsx'
import { isRunning } from '../../shared/evaluations/use-checks.ts'
import { Refusal } from '../../shared/links/problem-links.tsx'
import { Button, Notice, plural, QueryState } from '../../ui/index.ts'

type Evaluated = RouterOutputs['evals']['ofRequest'][number]

const useRequestEvaluations = (id: string) =>
  useQuery(
    trpc.evals.ofRequest.queryOptions(
      { id },
      { gcTime: 0, refetchInterval: ({ state }) => state.data?.some(isRunning) && POLL_MS },
    ),
  )

/** How exactly the request's documents did on each dataset of their agents, whether or not a gate asks. */
export function RequestEvaluations({ request: { id, agent } }: { request: Request }) {
  const empty = (
    <Notice tone="warn" title="This request has not been evaluated">
      There is no dataset with cases to evaluate it on.{' '}
      <Link to="/agents/$slug/evaluations" params={{ slug: agent }} className="underline underline-offset-2">
        Add one
      </Link>
      , and run it from here.
    </Notice>
  )
  return (
    <section aria-label="Evaluation of this request" className="flex flex-col gap-1.5">
      <h3 className="font-medium">Evaluation of this request</h3>
      <QueryState query={useRequestEvaluations(id)} empty={empty}>
        {(rows) => (
          <ul className="divide-y rounded-lg border">
            {rows.map((row) => (
              <DatasetRow key={`${row.agent}/${row.dataset}`} id={id} row={row} />
            ))}
          </ul>
        )}
      </QueryState>
    </section>
  )
}

function DatasetRow({ id, row }: { id: string; row: Evaluated }) {
  const { agent, dataset, candidate, baseline } = row
  const run = useMutation({ mutationFn: () => client.evals.evaluateRequest.mutate({ id, slug: agent, name: dataset }) })
  const compared = baseline?.status === 'succeeded' && baseline.id !== candidate?.id ? baseline : undefined
  const isDone = candidate?.status === 'succeeded'
  return (
    <li aria-label={`${dataset} of ${agent}`} className="flex flex-col gap-0.5 px-3 py-2">
      <div className="flex flex-wrap items-center gap-2">
        <span className="wrap-anywhere font-medium">
          {dataset} <span className="font-normal text-soft">of {agent}</span>
        </span>
        {candidate && <EvaluationStatus evaluation={candidate} />}
        <span className="grow" />
        {candidate && <ProgressBar evaluation={candidate} className="w-32" />}
        {candidate && (
          <EvaluationLink to={candidate} baseline={compared?.id}>
            {compared ? 'Compare' : 'Results'}
          </EvaluationLink>
        )}
        <Button
          size="sm"
          icon={Play}
          disabled={lacks('drafts:test')}
          loading={run.isPending || isRunning(row)}
          onClick={() => run.mutate()}
        >
          {candidate ? 'Run again' : 'Evaluate'}
        </Button>
      </div>
      {!candidate && <p className="text-warn">These documents have not been evaluated on this dataset as it is now.</p>}
      {isDone && (
        <p className="text-soft">
          {passedOf(candidate)} passed.{compared && ` What is live passed ${passedOf(compared)}.`}
          {candidate.unchecked > 0 && ` Nothing checks ${plural(candidate.unchecked, 'case')}.`}
        </p>
      )}
      {isDone && candidate.uncheckedOutputs.length > 0 && (
        <p className="wrap-anywhere text-soft">{uncheckedOutputsLine(candidate.uncheckedOutputs)}</p>
      )}
      {run.error && <Refusal error={run.error} title="It cannot be evaluated" />}
    </li>
  )
}
