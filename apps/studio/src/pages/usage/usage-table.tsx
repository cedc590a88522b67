import { Link } from '@tanstack/react-router'
import { useState } from 'react'
import { agentLabel } from '../../shared/agents/built-in.ts'
import { StarterName } from '../../shared/trace/starter.tsx'
import { Button, type Column, cn, formatCount, ROW_LINK, sentenceCase, Table } from '../../ui/index.ts'
import {
  colorOfRow,
  countsRuns,
  type Grouping,
  type MeasureName,
  measuresOf,
  type Report,
  type UsageRow,
} from './measures.ts'

const FIRST_ROWS = 50

type Props = { report: Report; by: Grouping; sortedBy: MeasureName; runsSearch: object }
type PlacedRow = UsageRow & { place: number }

const UNNAMED: Record<Grouping, string> = {
  agent: 'Outside runs: documents, searches and tests of models',
  step: 'Outside runs: documents, searches and tests of models',
  model: '',
  key: 'Outside runs, or from before Skein recorded who starts one',
}

function nameOf({ agent, step, model, startedBy }: UsageRow) {
  if (startedBy) return <StarterName starter={startedBy} />
  if (!agent) return model
  return step ? `${agentLabel(agent)} › ${step}` : agentLabel(agent)
}

/** The Runs page's filters for a row. A model may have been called at any depth. */
const searchOf = ({ agent, step, model, startedBy }: UsageRow) => ({
  ...(agent && { agent }),
  ...(step && { step }),
  ...(model && { model, nested: true }),
  ...(startedBy && { startedBy: startedBy.id }),
})

export function UsageTable({ report, by, sortedBy, runsSearch }: Props) {
  const [showsAll, setShowsAll] = useState(false)
  const measures = measuresOf(by)
  const { amountOf } = measures[sortedBy]
  const rows = report.rows.map((row, place) => ({ ...row, place })).sort((a, b) => amountOf(b) - amountOf(a))
  const figure = (header: string, cell: Column<PlacedRow>['cell']): Column<PlacedRow> => ({
    ...{ header, cell },
    align: 'right',
    className: 'whitespace-nowrap',
  })
  const columns: Column<PlacedRow>[] = [
    {
      header: by === 'key' ? 'Started by' : sentenceCase(by),
      className: 'w-full min-w-40 md:max-w-0',
      cell: (row) => (
        <div className="flex items-center gap-2">
          <span className={cn('size-2.5 shrink-0 rounded-xs opacity-80', colorOfRow(row.place))} />
          {nameOf(row) ? (
            <Link to="/runs" search={{ ...runsSearch, ...searchOf(row) }} className={cn(ROW_LINK, 'truncate')}>
              {nameOf(row)}
            </Link>
          ) : (
            <span className="text-soft">{UNNAMED[by]}</span>
          )}
        </div>
      ),
    },
    figure(measures.count.label, measures.count.describe),
    figure(measures.failures.label, (row) =>
      countsRuns(by) && row.failedRuns > 0 && nameOf(row) ? (
        <Link
          to="/runs"
          search={{ ...runsSearch, ...searchOf(row), status: 'failed' }}
          className="text-bad hover:underline"
        >
          {measures.failures.describe(row)}
        </Link>
      ) : (
        measures.failures.describe(row)
      ),
    ),
    ...(countsRuns(by) ? [figure('Model calls', ({ calls }) => formatCount(calls))] : []),
    figure('Tokens in', ({ inputTokens }) => formatCount(inputTokens)),
    figure('Tokens out', ({ outputTokens }) => formatCount(outputTokens)),
    figure('Cost', (row) => <span className="font-medium">{measures.cost.describe(row)}</span>),
    figure('Share', ({ costUsd }) => (
      <span className="text-soft">{costUsd > 0 ? formatShare(costUsd / report.total.costUsd) : '–'}</span>
    )),
  ]
  return (
    <>
      <Table
        label={`Usage by ${by}`}
        rows={showsAll ? rows : rows.slice(0, FIRST_ROWS)}
        rowKey={({ place }) => place}
        columns={columns}
      />
      {!showsAll && rows.length > FIRST_ROWS && (
        <Button className="self-center" onClick={() => setShowsAll(true)}>
          Show all {formatCount(rows.length)}
        </Button>
      )}
    </>
  )
}

const formatShare = (share: number) => (share < 0.005 ? '<1%' : `${Math.round(share * 100)}%`)
