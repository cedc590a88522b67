import { useMutation } from '@tanstack/react-query'
import { CircleDashed, Play, RotateCw, TriangleAlert } from 'lucide-react'
import { lacks } from '../../api/rights.ts'
import { client } from '../../api/trpc.ts'
import { Badge, Button, Checkbox, Field, Input, Notice, plural, StatusIcon } from '../../ui/index.ts'
import { Refusal } from '../links/problem-links.tsx'
import { EvaluationLink, ProgressBar } from './progress.tsx'
import type { Check } from './queries.ts'
import { Reasons, TraceLinks, Values } from './result-details.tsx'
import { uncheckedOutputsLine } from './unchecked-notice.tsx'
import { type Checks, isRunning } from './use-checks.ts'

const STATUSES = { passed: 'succeeded', failed: 'failed', running: 'running', missing: 'queued' } as const

function CheckIcon({ check: { status, candidate } }: { check: Check }) {
  const common = { role: 'img', strokeWidth: 2.5 }
  if (status === 'inconclusive')
    return <TriangleAlert {...common} aria-label="Not known" className="mt-0.75 text-warn" />
  // The gate lets it through, but some of that rests on no comparison.
  if (status === 'passed' && candidate && (candidate.unchecked > 0 || candidate.passed === 0)) {
    return <CircleDashed {...common} aria-label="Not fully checked" className="mt-0.75 text-soft" />
  }
  return <StatusIcon status={STATUSES[status]} className="mt-0.75" />
}

const titleOf = ({ kind, agent }: Check) =>
  ({ 'pass-rate': 'Pass rate', 'no-regression': 'No regression', caller: `Caller ${agent}` })[kind]

/** What the gates require of a deploy and how its callers would fare, with the evaluations that are lacking. */
export function DeployChecks({ state, title = 'Evaluations' }: { state: Checks; title?: string }) {
  const { request, checks, unmet, refusal, reason, setReason } = state
  const run = useMutation({
    mutationFn: (again: boolean) => client.evals.runChecks.mutate({ ...request, again }),
  })
  const whyNotRun = lacks('drafts:test')
  const mayOverride = !lacks('gates:override')
  if (checks.length === 0) return null

  const has = (wanted: Check['status'], among = checks) => among.some(({ status }) => status === wanted)
  const onlyCallers = checks.every(({ kind }) => kind === 'caller')
  const mayRunAgain = checks.some(({ status, side }) => side && (status === 'failed' || status === 'inconclusive'))
  const busy = run.isPending || checks.some(isRunning)
  return (
    <section aria-label={title} className="flex flex-col gap-1.5">
      <div className="flex h-6.5 items-center gap-2">
        <h3 className="grow font-medium">{title}</h3>
        {has('missing') ? (
          <Button
            size="sm"
            variant={unmet.length > 0 ? 'primary' : 'secondary'}
            icon={Play}
            disabled={whyNotRun}
            loading={run.isPending}
            onClick={() => run.mutate(has('inconclusive'))}
          >
            {onlyCallers ? "Run callers' datasets" : 'Run evaluations'}
          </Button>
        ) : (
          mayRunAgain && (
            <Button size="sm" icon={RotateCw} disabled={whyNotRun} loading={busy} onClick={() => run.mutate(true)}>
              Run again
            </Button>
          )
        )}
      </div>
      {run.error && <Refusal error={run.error} title="It cannot be evaluated" />}
      {has('failed', unmet) && <Notice tone="bad" title={refusal} />}
      {!has('failed', unmet) && has('inconclusive', unmet) && (
        <Notice tone="warn" title={refusal}>
          It stays closed until the cause below is mended and the cases have run again, or an admin overrides it.
        </Notice>
      )}
      <ul aria-label="Checks" className="divide-y rounded-lg border">
        {checks.map((check) => (
          <CheckRow key={[check.gate, check.kind, check.agent, check.dataset].join('/')} check={check} />
        ))}
      </ul>
      {unmet.length > 0 && mayOverride && (
        <div className="mt-1 flex flex-col gap-2">
          <Checkbox
            label="Override the gate"
            checked={reason !== undefined}
            onChange={(on) => setReason(on ? '' : undefined)}
          />
          {reason !== undefined && (
            <Field label="Reason" hint="It is recorded with your name and what the gate refused.">
              <Input autoFocus maxLength={2000} value={reason} onChange={({ target }) => setReason(target.value)} />
            </Field>
          )}
        </div>
      )}
    </section>
  )
}

function CheckRow({ check }: { check: Check }) {
  const { kind, status, message, required, candidate, baseline, cases } = check
  const running = [candidate, baseline].find((one) => one?.status === 'running')
  const compared = baseline?.status === 'succeeded' && baseline.id !== candidate?.id ? baseline.id : undefined
  return (
    <li aria-label={titleOf(check)} className="flex gap-2 px-3 py-2">
      <CheckIcon check={check} />
      <div className="flex min-w-0 grow flex-col gap-0.5">
        <div className="flex flex-wrap items-center gap-x-2">
          <span className="font-medium">{titleOf(check)}</span>
          {kind === 'caller' && status === 'failed' && <Badge tone="bad">Gets worse</Badge>}
          {!required && <Badge>Not required</Badge>}
          <span className="grow" />
          {running && <ProgressBar evaluation={running} className="w-32" />}
          {candidate?.status === 'succeeded' && (
            <EvaluationLink to={candidate} baseline={compared}>
              {compared ? 'Compare' : 'Results'}
            </EvaluationLink>
          )}
        </div>
        <p className="wrap-anywhere text-soft">{message}.</p>
        {candidate?.status === 'succeeded' && candidate.uncheckedOutputs.length > 0 && (
          <p className="wrap-anywhere text-soft">{uncheckedOutputsLine(candidate.uncheckedOutputs)}</p>
        )}
        {candidate?.status === 'succeeded' && candidate.warned > 0 && (
          <p className="text-warn">{plural(candidate.warned, 'case')} ran with warnings.</p>
        )}
        {cases.length > 0 && (
          <ul className="mt-1 divide-y rounded-md bg-hover text-sm">
            {cases.map((result) => (
              <li key={result.position} className="grid gap-x-3 gap-y-1 sm:grid-cols-[1fr_1fr_auto] px-2.5 py-1.5">
                <div>
                  <Values values={result.input} />
                </div>
                <div>
                  <Reasons result={result} />
                </div>
                <TraceLinks trials={result.trials} />
              </li>
            ))}
          </ul>
        )}
      </div>
    </li>
  )
}
