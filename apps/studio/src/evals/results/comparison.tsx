import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { client, type Outputs } from '../../api/trpc.ts'
import { Badge, type Column, formatCount, Notice, plural, QueryState, Table } from '../../ui/index.ts'
import { Pager } from '../pager.tsx'
import { doneOf, type Evaluation, PAGE_SIZE, type Result, versionOf } from '../views.ts'
import { Figures } from './figures.tsx'
import { Reasons, Remarks, TraceLinks, tellingTrial, Values, VerdictBadge } from './outcome.tsx'

type Compared = Outputs['evals']['compare']
type Row = Compared['cases'][number]

const CHANGES = {
  regressed: { label: 'Regressed', tone: 'bad' },
  unevaluated: { label: 'Not known', tone: 'warn' },
  improved: { label: 'Improved', tone: 'ok' },
  failing: { label: 'Still failing', tone: 'warn' },
  unmatched: { label: 'In only one', tone: 'neutral' },
  passing: { label: 'Still passing', tone: 'neutral' },
} as const

function ChangeBadge({ row: { change, after } }: { row: Row }) {
  if (change === 'passing' && after?.gap === 'unchecked') return <Badge>Not checked</Badge>
  return <Badge tone={CHANGES[change].tone}>{CHANGES[change].label}</Badge>
}

function Side({ result }: { result: Result | null }) {
  if (!result) return <span className="text-soft">—</span>
  return (
    <div className="flex items-baseline gap-2">
      <VerdictBadge result={result} />
      <div className="min-w-0 grow">
        <Reasons trial={tellingTrial(result)} />
        <Remarks result={result} />
      </div>
      <TraceLinks trials={result.trials} />
    </div>
  )
}

const columnsOf = ({ before, after }: Compared): Column<Row>[] => [
  {
    header: 'Change',
    className: 'w-0',
    cell: (row) => <ChangeBadge row={row} />,
  },
  { header: 'Input', className: 'w-1/4', cell: (row) => <Values values={(row.after ?? row.before)?.input ?? {}} /> },
  { header: `Before: ${versionOf(before)}`, className: 'w-1/3', cell: (row) => <Side result={row.before} /> },
  { header: `After: ${versionOf(after)}`, className: 'w-2/5', cell: (row) => <Side result={row.after} /> },
]

/** The cases of which it is not known whether they changed. */
function Unknown({ compared: { counts, before, after } }: { compared: Compared }) {
  const { unevaluated, unmatched } = counts
  const notRun = Math.max(before.total - doneOf(before), after.total - doneOf(after))
  const lines = [
    unevaluated > 0 && `${plural(unevaluated, 'case')} could not be evaluated in one of the two, or in both.`,
    unmatched > 0 && `${plural(unmatched, 'case')} ran in only one of the two.`,
    notRun > 0 && `One of the two has not run ${plural(notRun, 'case')}.`,
  ].filter(Boolean)
  return (
    lines.length > 0 && (
      <Notice tone="warn" title="Not every case could be compared">
        {lines.join('\n')}
      </Notice>
    )
  )
}

function Meaning({ compared: { counts, chance, significant, after } }: { compared: Compared }) {
  const { regressed, improved, failing, passing, unevaluated } = counts
  const comparedCases = regressed + improved + failing + passing
  if (comparedCases === 0) return null
  if (regressed + improved === 0) {
    return (
      <Notice title={`No result changed in the ${plural(comparedCases, 'case')} compared`}>
        {after.errors > after.unevaluated && 'Some runs failed, which may hide a change.'}
      </Notice>
    )
  }
  const better = unevaluated > 0 ? 'neutral' : 'ok'
  const odds = chance < 0.001 ? 'p < 0.001' : `p = ${chance.toFixed(3)}`
  return (
    <Notice
      tone={significant ? (regressed > improved ? 'bad' : better) : 'neutral'}
      title={`${plural(regressed, 'case')} regressed and ${formatCount(improved)} improved`}
    >
      {significant
        ? `Chance alone would seldom give this difference (sign test, ${odds}).`
        : `With ${plural(comparedCases, 'case')}, this difference in pass rate is too small to tell from chance (sign test, ${odds}). Read the cases that changed, or add more.`}
    </Notice>
  )
}

export function Comparison({ evaluation, baseline }: { evaluation: Evaluation; baseline: string }) {
  const [offset, setOffset] = useState(0)
  const input = { slug: evaluation.agent, id: evaluation.id, baseline, offset, limit: PAGE_SIZE }
  const query = useQuery({
    queryKey: ['evaluation comparison', input, doneOf(evaluation)],
    queryFn: () => client.evals.compare.query(input),
    placeholderData: keepPreviousData,
    gcTime: 0,
  })
  return (
    <QueryState query={query}>
      {(compared) => (
        <>
          <Figures before={compared.before} after={evaluation} />
          <Unknown compared={compared} />
          <Meaning compared={compared} />
          {!compared.sameScorers && (
            <Notice tone="warn">The two were scored by different scorers, which may explain a change.</Notice>
          )}
          <Table
            label="Comparison"
            className="[&_td]:h-auto [&_td]:py-2.5 [&_td]:align-baseline"
            rows={compared.cases}
            rowKey={({ before, after }) => `${before?.position} ${after?.position}`}
            columns={columnsOf(compared)}
          />
          <Pager offset={offset} total={compared.total} onChange={setOffset} />
        </>
      )}
    </QueryState>
  )
}
