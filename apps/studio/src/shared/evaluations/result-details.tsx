import { type Json, own } from '@skein/flow'
import { TriangleAlert } from 'lucide-react'
import { Badge, cn } from '../../ui/index.ts'
import { RunLink } from '../links/run-link.tsx'
import { isLong } from '../values/differences.ts'
import { ValueDifference } from '../values/value-difference.tsx'
import { lineOf, type Result } from './queries.ts'

type Trial = Result['trials'][number]

const VERDICTS = {
  passed: { label: 'Passed', tone: 'ok' },
  failed: { label: 'Failed', tone: 'bad' },
  error: { label: 'Error', tone: 'warn' },
  pending: { label: 'Not run', tone: 'neutral' },
} as const

const GAPS = {
  unchecked: { label: 'Not checked', tone: 'neutral' },
  unevaluated: { label: 'Not evaluated', tone: 'warn' },
  'unknown-output': VERDICTS.failed,
} as const

/** The one that explains the case's verdict. */
export const decidingTrial = ({ trials, verdict }: Result) => trials.find((trial) => trial.verdict === verdict)

export function VerdictBadge({ result: { verdict, gap, trials } }: { result: Result }) {
  const passes = trials.filter((trial) => trial.verdict === 'passed').length
  const { label, tone } = gap ? GAPS[gap] : VERDICTS[verdict]
  const isFlaky = !gap && passes > 0 && passes < trials.length
  return <Badge tone={tone}>{isFlaky ? `Flaky, ${passes} of ${trials.length}` : label}</Badge>
}

/** A lone value needs no name. */
export function Values({ values }: { values: Record<string, unknown> }) {
  const entries = Object.entries(values)
  return entries.map(([name, value]) => (
    <p key={name} className="wrap-anywhere line-clamp-2">
      {entries.length > 1 && <span className="text-soft">{name}: </span>}
      {lineOf(value)}
    </p>
  ))
}

/** Why it did not pass, and whatever a judge said. Failing those, what it gave. */
export function Reasons({ result }: { result: Result }) {
  const trial = decidingTrial(result)
  if (!trial) return null
  if (trial.error) return <p className="wrap-anywhere line-clamp-3 text-body">{trial.error.message}</p>
  const shownScores = trial.scores.filter(({ verdict, judge }) => verdict !== 'passed' || judge)
  if (shownScores.length === 0) {
    const scored = Object.entries(trial.output ?? {}).filter(([name]) =>
      trial.scores.some(({ subject }) => subject === name),
    )
    return (
      <div className="text-soft">
        <Values values={scored.length > 0 ? Object.fromEntries(scored) : (trial.output ?? {})} />
      </div>
    )
  }
  return shownScores.map((score) => (
    <div key={trial.scores.indexOf(score)} className="wrap-anywhere text-body">
      {score.subject && score.type !== 'called' && <span className="text-soft">{score.subject}: </span>}
      <Reason score={score} expected={result.expected} output={trial.output ?? {}} />{' '}
      {score.judge && (
        <RunLink rootId={score.judge.runId} className="hover:underline">
          <Badge tone="accent">Judged by the model {score.judge.model}</Badge>
        </RunLink>
      )}
    </div>
  ))
}

type ReasonProps = { score: Trial['scores'][number]; expected: Result['expected']; output: Result['expected'] }

/** Two short values read better in the scorer's own sentence. */
function Reason({ score: { type, subject, reason }, expected, output }: ReasonProps) {
  const [a, b] = [expected, output].map((values) => own(values, subject ?? '') as Json | undefined)
  if (type !== 'equal' || a === undefined || b === undefined || !(isLong(a) || isLong(b))) return reason
  return <ValueDifference a={a} b={b} labels={['Expected', 'Got']} />
}

/** What its verdict leaves out: outputs that nothing looked at, inputs that were not used, and its runs' warnings. */
export function Remarks({ result }: { result: Result }) {
  const trial = decidingTrial(result)
  const scores = trial?.scores ?? []
  const unscored = Object.keys(trial?.output ?? {}).filter(
    (name) => !scores.some(({ type, subject }) => type !== 'called' && subject === name),
  )
  const warnings = [...new Set(result.trials.flatMap(({ warnings = [] }) => warnings.map(({ message }) => message)))]
  return (
    <>
      {scores.length > 0 && unscored.length > 0 && (
        <p className="wrap-anywhere text-soft text-xs">Not checked: {unscored.join(', ')}</p>
      )}
      {trial?.unusedInputs && (
        <p className="wrap-anywhere text-soft text-xs">Not an input of this version: {trial.unusedInputs.join(', ')}</p>
      )}
      {warnings.map((message) => (
        <p key={message} className="mt-0.5 flex gap-1.5 text-warn text-xs">
          <TriangleAlert role="img" aria-label="Warning" className="mt-0.5 size-3" />
          <span className="wrap-anywhere line-clamp-2">{message}</span>
        </p>
      ))}
    </>
  )
}

export function TraceLinks({ trials }: { trials: readonly Trial[] }) {
  return (
    <span className="inline-flex gap-2 whitespace-nowrap">
      {trials.map(
        ({ runId, verdict }, index) =>
          runId && (
            <RunLink
              key={runId}
              rootId={runId}
              className={cn('link', trials.length > 1 && verdict !== 'passed' && 'text-bad')}
            >
              {index === 0 && 'Trace'}
              {trials.length > 1 && ` ${index + 1}`}
            </RunLink>
          ),
      )}
    </span>
  )
}
