import { isEqual, type Json } from '@skein/flow'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useNavigate, useSearch } from '@tanstack/react-router'
import { ArrowLeftRight } from 'lucide-react'
import { useState } from 'react'
import { client, type RouterOutputs, trpc } from '../../../api/trpc.ts'
import {
  doneOf,
  type Evaluation,
  PAGE_SIZE,
  type Result,
  standInsOf,
  titleOf,
} from '../../../shared/evaluations/queries.ts'
import { Reasons, Remarks, TraceLinks, Values, VerdictBadge } from '../../../shared/evaluations/result-details.tsx'
import { ValueDifference } from '../../../shared/values/value-difference.tsx'
import {
  Badge,
  Button,
  type Column,
  formatCount,
  Notice,
  plural,
  QueryState,
  RelativeTime,
  Table,
} from '../../../ui/index.ts'
import { Pager } from '../pager.tsx'
import { Figures } from './figures.tsx'

type Compared = RouterOutputs['evals']['compare']
type Row = Compared['cases'][number]

const PAGE = '/agents/$slug/evaluations'

const CHANGES = {
  regressed: { label: 'Regressed', tone: 'bad' },
  unevaluated: { label: 'Not known', tone: 'warn' },
  improved: { label: 'Improved', tone: 'ok' },
  edited: { label: 'Case edited', tone: 'accent' },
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
    <div className="flex flex-wrap items-baseline gap-x-2 gap-y-1">
      <VerdictBadge result={result} />
      <div className="min-w-0 flex-1 basis-40">
        <Reasons result={result} />
        <Remarks result={result} />
      </div>
      <TraceLinks trials={result.trials} />
    </div>
  )
}

/** Of an edited case, it also shows the edit. */
function CaseOf({ row: { change, before, after } }: { row: Row }) {
  const parts = (['input', 'expected'] as const).flatMap((part) => {
    const [a, b] = [before?.[part] as Json, after?.[part] as Json]
    return change === 'edited' && !isEqual(a, b) ? [{ part, a, b }] : []
  })
  return (
    <>
      {parts[0]?.part !== 'input' && <Values values={(after ?? before)?.input ?? {}} />}
      {parts.map(({ part, a, b }) => (
        <div key={part} className="mt-1">
          <p className="text-soft text-xs">{part === 'input' ? 'The input differs' : 'The expected output differs'}</p>
          <ValueDifference a={a} b={b} labels={['From', 'To']} />
        </div>
      ))}
    </>
  )
}

/** "Before" is never said of the one that ran later, nor where a stand-in makes the difference. */
function namesOf({ before, after }: Compared) {
  const isInTime = before.startedAt <= after.startedAt && !standInsOf(before) && !standInsOf(after)
  const [first, second] = isInTime ? ['Before', 'After'] : ['Baseline', 'Candidate']
  return { before: `${first}: ${titleOf(before)}`, after: `${second}: ${titleOf(after)}` }
}

const columnsOf = (names: ReturnType<typeof namesOf>): Column<Row>[] => [
  { header: 'Change', className: 'w-0', cell: (row) => <ChangeBadge row={row} /> },
  { header: 'Input', className: 'w-1/4 min-w-44', cell: (row) => <CaseOf row={row} /> },
  { header: names.before, className: 'w-1/3 min-w-48', cell: (row) => <Side result={row.before} /> },
  { header: names.after, className: 'w-2/5 min-w-48', cell: (row) => <Side result={row.after} /> },
]

function Order({ compared }: { compared: Compared }) {
  const { before, after } = compared
  const names = namesOf(compared)
  const navigate = useNavigate({ from: PAGE })
  const swap = () =>
    navigate({ search: { dataset: before.dataset, evaluation: before.id, baseline: after.id, keepOrder: true } })
  return (
    <div className="flex flex-wrap items-center justify-between gap-2">
      <p className="text-soft">
        {names.before}, started <RelativeTime at={before.startedAt} /> → {names.after}, started{' '}
        <RelativeTime at={after.startedAt} />
      </p>
      <Button size="sm" icon={ArrowLeftRight} onClick={swap}>
        Swap sides
      </Button>
    </div>
  )
}

/** Cases that are not the same in both move the pass rate, and say nothing of the agent. */
function OtherCases({ compared: { counts, others } }: { compared: Compared }) {
  const { edited, unmatched } = counts
  if (edited + unmatched === 0) return null
  const title = [
    edited > 0 && `${plural(edited, 'case')} ${edited === 1 ? 'was' : 'were'} edited between the two`,
    unmatched > 0 && `${plural(unmatched, 'case')} ran in only one${edited > 0 ? '' : ' of the two'}`,
  ]
  const passes = ({ passed, total }: typeof others.before) => `${formatCount(passed)} of ${formatCount(total)}`
  return (
    <Notice tone="warn" title={title.filter(Boolean).join(', and ')}>
      So the two pass rates are of different cases. Among those that differ, passes went from {passes(others.before)} to{' '}
      {passes(others.after)}.
    </Notice>
  )
}

/** The cases of which it is not known whether they changed. */
function Unknown({ compared: { counts, before, after } }: { compared: Compared }) {
  const notRun = Math.max(before.total - doneOf(before), after.total - doneOf(after))
  const lines = [
    counts.unevaluated > 0 &&
      `${plural(counts.unevaluated, 'case')} could not be evaluated in one of the two, or in both.`,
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

function Significance({ compared: { counts, total, chance, significant, after } }: { compared: Compared }) {
  const { regressed, improved, failing, passing, unevaluated } = counts
  const comparedCases = regressed + improved + failing + passing
  if (comparedCases === 0) return null
  if (regressed + improved === 0) {
    return (
      <Notice
        title={`No result changed in the ${plural(comparedCases, comparedCases < total ? 'other case' : 'case')}`}
      >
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
  const byTime = !useSearch({ from: PAGE }).keepOrder
  const input = { slug: evaluation.agent, id: evaluation.id, baseline, byTime, offset, limit: PAGE_SIZE }
  const query = useQuery({
    queryKey: [...trpc.evals.compare.pathKey(), input, doneOf(evaluation)],
    queryFn: () => client.evals.compare.query(input),
    placeholderData: keepPreviousData,
    gcTime: 0,
  })
  return (
    <QueryState query={query}>
      {(compared) => (
        <>
          <Order compared={compared} />
          <Figures before={compared.before} after={compared.after} />
          <OtherCases compared={compared} />
          <Unknown compared={compared} />
          <Significance compared={compared} />
          {!compared.sameScorers && (
            <Notice tone="warn">The two were scored by different scorers, which may explain a change.</Notice>
          )}
          <Table
            label="Comparison"
            className="[&_td]:h-auto [&_td]:py-2.5 [&_td]:align-baseline"
            rows={compared.cases}
            rowKey={({ before, after }) => `${before?.position} ${after?.position}`}
            columns={columnsOf(namesOf(compared))}
          />
          <Pager offset={offset} total={compared.total} onChange={setOffset} />
        </>
      )}
    </QueryState>
  )
}
