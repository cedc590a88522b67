import type { Usage } from '@skein/engine'
import { type JsonObject, own } from '@skein/flow'
import type { Org } from '../../runs/context.ts'
import { openTrace } from '../../runs/records/read.ts'
import type { RunView } from '../../runs/records/views.ts'
import { scorersFor } from '../datasets/applicable.ts'
import type { Case } from '../datasets/case.ts'
import type { Scorer } from '../datasets/scorers.ts'
import { scoreCalled } from './calls.ts'
import { judge } from './judge.ts'
import type { RunOnce } from './run-once.ts'
import { scoreCode, scorePattern } from './sandboxed.ts'
import { failed, PASSED, type Score, type ScoreResult, undecided } from './score-result.ts'
import { scoreContains, scoreEqual, scoreNumber, scoreSubset } from './values.ts'

/** A run that succeeded, and the case that it ran. */
export type Scoring = { org: Org; given: Case; run: RunView; durationMs: number; runOnce: RunOnce; signal: AbortSignal }

type Scored = ScoreResult & Pick<Score, 'judge'> & { usage?: Usage }

export async function scoreRun(
  scoring: Scoring,
  chosen: readonly Scorer[],
): Promise<{ scores: Score[]; judges: Usage[] }> {
  const scores: Score[] = []
  const judges: Usage[] = []
  for (const { scorer, index } of scorersFor(scoring.given, chosen)) {
    const { usage, ...outcome } = await apply(scorer, index, scoring)
    if (usage) judges.push(usage)
    const subject = 'field' in scorer ? scorer.field : 'name' in scorer ? scorer.name : null
    scores.push({ type: scorer.type, subject, ...outcome })
  }
  return { scores, judges }
}

async function apply(scorer: Scorer, index: number, scoring: Scoring): Promise<Scored> {
  const { org, given, run, durationMs, signal } = scoring
  if (scorer.type === 'called') return scoreCalled((await openTrace(org, run.id)).top, scorer.name, scorer.called)
  if (scorer.type === 'cost') return scoreCost(run.usage, scorer.maxUsd)
  if (scorer.type === 'time') {
    return durationMs <= scorer.maxMs ? PASSED : failed(`It took ${durationMs} ms, and may take ${scorer.maxMs} ms`)
  }

  const expected = own(given.expected, scorer.field)
  const output = own((run.output ?? {}) as JsonObject, scorer.field)
  if (output === undefined) return failed(`The agent has no output ${scorer.field}`)
  const material = { input: given.input, output, ...(expected !== undefined && { expected }) }
  const wanted = expected ?? null
  switch (scorer.type) {
    case 'equal':
      return scoreEqual(output, wanted, scorer.ignoreCase)
    case 'contains':
      return scoreContains(output, wanted, scorer.ignoreCase)
    case 'number':
      return scoreNumber(output, wanted, scorer.tolerance)
    case 'subset':
      return scoreSubset(output, wanted)
    case 'pattern':
      return scorePattern(org, output, { ...scorer, pattern: scorer.pattern ?? wanted }, signal)
    case 'code':
      return scoreCode(org, scorer.source, material, signal)
    case 'judge': {
      const judged = await judge(org, scorer, material, (request) => scoring.runOnce(`judge ${index}`, request))
      const {
        verdict,
        reason,
        run: { id: runId, usage },
      } = judged
      return { verdict, reason, usage, judge: { model: scorer.model, runId } }
    }
  }
}

function scoreCost({ costUsd, partial }: Usage, maxUsd: number): ScoreResult {
  const cost = Number(costUsd.toPrecision(12))
  if (cost > maxUsd) return failed(`It cost $${cost}, and may cost $${maxUsd}`)
  return partial ? undecided('Its cost is not known: a model has no price, or reported no usage') : PASSED
}
