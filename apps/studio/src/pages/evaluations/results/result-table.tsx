import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { client, trpc } from '../../../api/trpc.ts'
import { doneOf, type Evaluation, PAGE_SIZE, type Result, standInsOf } from '../../../shared/evaluations/queries.ts'
import {
  decidingTrial,
  Reasons,
  Remarks,
  TraceLinks,
  Values,
  VerdictBadge,
} from '../../../shared/evaluations/result-details.tsx'
import { type Column, formatCost, formatDuration, QueryState, Switch, Table } from '../../../ui/index.ts'
import { Pager } from '../pager.tsx'
import { FixCase, failingCount } from './fix-cases.tsx'

const figure = (header: string, of: (trial: Result['trials'][number]) => string): Column<Result> => ({
  header,
  align: 'right',
  className: 'whitespace-nowrap text-soft',
  cell(result) {
    const trial = decidingTrial(result)
    return trial?.runId ? of(trial) : '—'
  },
})

const COLUMNS: Column<Result>[] = [
  { header: 'Result', className: 'w-0', cell: (result) => <VerdictBadge result={result} /> },
  { header: 'Input', className: 'w-2/5 min-w-36', cell: ({ input }) => <Values values={input} /> },
  {
    header: 'Output, or what is wrong',
    className: 'w-3/5 min-w-56',
    cell: (result) => (
      <>
        <Reasons result={result} />
        <Remarks result={result} />
      </>
    ),
  },
  figure('Time', ({ durationMs }) => formatDuration(durationMs)),
  figure('Cost', formatCost),
  { header: 'Traces', hideHeader: true, cell: ({ trials }) => <TraceLinks trials={trials} /> },
]

export function ResultTable({ evaluation }: { evaluation: Evaluation }) {
  const { agent: slug, id, failed, errors, unchecked, total } = evaluation
  const [view, setView] = useState<{ failing?: boolean; gap?: 'unchecked'; offset: number }>({ offset: 0 })
  const input = { slug, id, ...view, limit: PAGE_SIZE }
  // With the count in its key, it loads again as each case is scored.
  const results = useQuery({
    queryKey: [...trpc.evals.results.pathKey(), input, doneOf(evaluation)],
    queryFn: () => client.evals.results.query(input),
    placeholderData: keepPreviousData,
    gcTime: 0,
  })
  const fix: Column<Result> = {
    header: 'Actions',
    hideHeader: true,
    className: 'w-0',
    cell: (result) => <FixCase evaluation={evaluation} result={result} />,
  }
  // What a stand-in got wrong is no fault of the agent.
  const columns = failingCount(evaluation) > 0 && !standInsOf(evaluation) ? [...COLUMNS, fix] : COLUMNS
  return (
    <>
      <div className="flex min-h-7.5 flex-wrap items-center gap-x-5 gap-y-2">
        <Switch
          label="Only cases that do not pass"
          checked={view.failing === true}
          onChange={(failing) => setView({ failing, offset: 0 })}
        />
        {unchecked > 0 && (
          <Switch
            label="Only cases that nothing checks"
            checked={view.gap === 'unchecked'}
            onChange={(on) => setView({ gap: on ? 'unchecked' : undefined, offset: 0 })}
          />
        )}
        <span className="grow" />
        <Pager
          offset={view.offset}
          total={view.failing ? failed + errors : view.gap ? unchecked : total}
          onChange={(offset) => setView({ ...view, offset })}
        />
      </div>
      <QueryState query={results} empty={<p className="py-6 text-center text-soft">No case has failed.</p>}>
        {(rows) => <Table label="Results" rows={rows} rowKey={({ position }) => position} columns={columns} />}
      </QueryState>
    </>
  )
}
