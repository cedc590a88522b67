import type { ReactNode } from 'react'
import { EvaluationLink } from '../../../shared/evaluations/progress.tsx'
import { doneOf, formatRate } from '../../../shared/evaluations/queries.ts'
import { Badge, type Column, formatCost, formatCount, formatDuration, plural, Table } from '../../../ui/index.ts'
import { changesOf, costAgainst, findingOf } from './findings.ts'
import { ModelMark } from './model-mark.tsx'
import type { ModelRow } from './types.ts'

const NOTE = 'block text-soft text-xs'

/** What its pass rate leaves out, other than the cases that nothing checks. */
function gapsOf({ evaluation, unevaluated, failedUnchecked }: ModelRow): string[] {
  const notRun = evaluation.total - doneOf(evaluation)
  return [
    unevaluated > 0 && `${formatCount(unevaluated)} could not be evaluated`,
    notRun > 0 && `${formatCount(notRun)} not run`,
    failedUnchecked > 0 && `failed on ${plural(failedUnchecked, 'unchecked case')}`,
  ].filter((gap) => gap !== false)
}

function Model({ row }: { row: ModelRow }) {
  return (
    <div className="flex flex-wrap items-center gap-1.5">
      <EvaluationLink
        to={row.evaluation}
        className="wrap-anywhere flex items-center gap-1.5 font-medium hover:underline"
      >
        <ModelMark row={row} />
        {row.model}
      </EvaluationLink>
      {row.isPresent && <Badge>Present</Badge>}
      {row.simulated && (
        <Badge tone="warn" title="It makes its answers up, so its figures say nothing of a real model">
          Simulated
        </Badge>
      )}
    </div>
  )
}

function PassRate({ row }: { row: ModelRow }) {
  const { rate } = row
  return (
    <div className="tabular-nums">
      {rate ? (
        <>
          <span className="font-medium">{formatRate(rate.passed / rate.cases)}</span>{' '}
          <span className="whitespace-nowrap text-soft">
            {formatCount(rate.passed)} of {formatCount(rate.cases)}
          </span>
          <span className={NOTE}>
            likely {Math.floor(100 * rate.low)}% to {Math.ceil(100 * rate.high)}%
          </span>
        </>
      ) : (
        '—'
      )}
      {gapsOf(row).map((gap) => (
        <span key={gap} className="block text-warn text-xs">
          {gap}
        </span>
      ))}
    </div>
  )
}

function Cost({ row, present }: { row: ModelRow; present: ModelRow }) {
  if (!row.cost || row.simulated) return '—'
  const note = row.cost.partial ? row.cost.costUsd > 0 && 'some calls have no price' : costAgainst(present, row)
  return (
    <div>
      {row.isCheapest && <Badge>Cheapest</Badge>} {formatCost(row.cost)}
      {note && <span className={NOTE}>{note}</span>}
    </div>
  )
}

function Time({ row: { time } }: { row: ModelRow }) {
  if (!time) return '—'
  return (
    <div>
      {formatDuration(time.medianMs)}
      <span className={NOTE}>slowest {formatDuration(time.slowestMs)}</span>
    </div>
  )
}

function Difference({ row, present }: { row: ModelRow; present: ModelRow }) {
  if (row.isPresent) return <span className="text-soft">—</span>
  const { title, tone, detail } = findingOf(row.difference)
  return (
    <div>
      <Badge tone={tone}>{title}</Badge>{' '}
      <EvaluationLink to={row.evaluation} baseline={present.evaluation.id} className="link inline-block text-xs">
        {row.difference ? changesOf(row.difference) : 'See the cases'}
      </EvaluationLink>
      <span className={NOTE}>{detail}</span>
    </div>
  )
}

type Props = { rows: readonly ModelRow[]; present: ModelRow; action(row: ModelRow): ReactNode }

export function ModelsTable({ rows, present, action }: Props) {
  const columns: Column<ModelRow>[] = [
    { header: 'Model', className: 'min-w-44', cell: (row) => <Model row={row} /> },
    { header: 'Pass rate', className: 'md:whitespace-nowrap', cell: (row) => <PassRate row={row} /> },
    { header: 'Cost for 1,000 runs', align: 'right', cell: (row) => <Cost row={row} present={present} /> },
    {
      header: 'Typical time',
      align: 'right',
      className: 'whitespace-nowrap',
      cell: (row) => <Time row={row} />,
    },
    {
      header: 'Difference',
      className: 'md:w-2/5',
      // In a column of its own, the button would be scrolled out of a narrow window.
      cell: (row) => (
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5 *:first:grow *:first:basis-52">
          <Difference row={row} present={present} />
          {action(row)}
        </div>
      ),
    },
  ]
  return <Table label="Models" rows={rows} rowKey={({ model }) => model} columns={columns} />
}
