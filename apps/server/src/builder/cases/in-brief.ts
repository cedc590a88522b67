// An evaluation as a model reads it: its counts, and its failures a few at a time.
import { type Json, type JsonObject, mapValues, parseJson } from '@skein/flow'
import { scanIfMany } from '@skein/store'
import { type EvaluationCaseRow, EvaluationRepository, type Gap, type Verdict } from '@skein/store/evals'
import { allows, requireAgents } from '../../access/rights/permissions.ts'
import type { Scope } from '../../evaluations/context.ts'
import { addCase, type CountedEvaluation, gapsView, NO_GAPS, withGaps } from '../../evaluations/results/gaps.ts'
import { evaluationView, resultView } from '../../evaluations/results/read.ts'
import type { Trial } from '../../evaluations/results/trial.ts'
import { notFound } from '../../platform/errors.ts'
import { plainText } from '../../platform/wire.ts'
import { shortText, shortValue } from '../runs/short-values.ts'
import type { Workspace } from '../workspace.ts'
import { digestOfInput, inputOf, isAllShown, splitForReading } from './held-back.ts'
import { idOfCase } from './own-cases.ts'

const FAILURES_SHOWN = 5
const LONGEST_PART = 400
const LONGEST_REASON = 300
const REASONS_SHOWN = 4
const FAILING: Verdict[] = ['failed', 'error']

type Counts = Pick<CountedEvaluation, 'total' | 'passed' | 'failed' | 'errors' | 'gaps'>
type Page = { position?: number; offset?: number }

/** The parts of a case, each cut to a few hundred characters. */
export function partsInBrief(parts: Record<string, unknown>): JsonObject {
  const short = mapValues(parts, (part) => shortValue(part as Json, LONGEST_PART))
  const cut = Object.keys(short).filter((name) => short[name]?.cut)
  return { ...mapValues(short, ({ value }) => value), ...(cut.length > 0 && { shortened: cut.join(', ') }) }
}

function reasonsOf({ error, scores }: Trial): string[] {
  const ofScores = scores
    .filter(({ verdict }) => verdict !== 'passed')
    .map(({ type, subject, reason }) => `${subject ? `${subject} (${type})` : type}: ${reason ?? 'It did not pass'}`)
  const all = [...(error ? [`${error.code}: ${error.message}`] : []), ...ofScores]
  const more = all.length > REASONS_SHOWN ? [`And ${all.length - REASONS_SHOWN} more.`] : []
  return [...all.slice(0, REASONS_SHOWN).map((one) => shortText(one, LONGEST_REASON)), ...more]
}

function caseInBrief(row: EvaluationCaseRow) {
  const { input, expected, verdict, gap, trials } = resultView(row)
  const trial = trials.find((one) => one.verdict !== 'passed') ?? trials[0]
  return {
    id: idOfCase(row),
    verdict: gap === 'unevaluated' ? 'not evaluated' : verdict,
    ...partsInBrief({ input, expected, ...(trial?.output && { actual: trial.output }) }),
    ...(trial && verdict !== 'passed' && { reasons: reasonsOf(trial) }),
    ...(trial?.runId && { runId: trial.runId }),
  }
}

async function readAll({ db }: Scope, row: CountedEvaluation, offset: number) {
  const page = { skip: offset, take: FAILURES_SHOWN }
  const read = (reader: typeof db) => new EvaluationRepository(reader).cases(row.id, { verdicts: FAILING }, page)
  return { counts: row as Counts, failures: await scanIfMany(db, 'search', async () => row.total, read) }
}

/** The stored counts include the held-back cases, so the others are counted anew. */
async function readShown({ db }: Scope, id: string, offset: number, isShown: (one: EvaluationCaseRow) => boolean) {
  const counts = { total: 0, passed: 0, failed: 0, errors: 0 }
  const failures: EvaluationCaseRow[] = []
  let gaps = NO_GAPS
  for await (const one of new EvaluationRepository(db).eachCase(id, ['pending', 'passed', ...FAILING])) {
    if (!isShown(one)) continue
    counts.total++
    if (one.verdict === 'pending') continue
    gaps = addCase(gaps, one.gap as Gap | null, parseJson(one.trials))
    counts[one.verdict === 'passed' ? 'passed' : one.verdict === 'failed' ? 'failed' : 'errors']++
    const isWanted = one.verdict !== 'passed' && counts.failed + counts.errors > offset
    if (isWanted && failures.length < FAILURES_SHOWN) failures.push(one)
  }
  return { counts: { ...counts, gaps: JSON.stringify(gaps) }, failures }
}

function notesOn(row: CountedEvaluation, { total, passed, failed, errors, gaps }: Counts, isWhole: boolean): string[] {
  const { unchecked, unevaluated, uncheckedOutputs, unknownOutputs } = gapsView(gaps)
  const { status, error, budgetUsd, models, revision, proposed } = evaluationView(row)
  const standIns = Object.entries(models).map(([name, other]) => `${other} in place of ${name}`)
  const budget = proposed ? 'its budget' : `its budget of $${budgetUsd}`
  const left = total - passed - failed - errors
  // The stored message may hold a count of all the cases.
  const cause = error?.code === 'over-budget' ? `${budget} was spent` : isWhole ? error?.message : error?.code
  return [
    standIns.length > 0 &&
      `It ran with the model ${standIns.join(', and ')}. Its results may not be those of the agent as it is written.`,
    revision !== null && `It ran revision ${revision}, from which the draft may differ.`,
    status === 'running' &&
      `${left} of ${total} cases are still to run. Call read_evaluation with waitSeconds for the rest.`,
    status === 'cancelled' && `It was cancelled, and ${left} of ${total} cases did not run.`,
    status === 'failed' && `${left} of ${total} cases did not run: ${cause}.`,
    unchecked > 0 &&
      `${unchecked} passed only because their runs ended: nothing checks them. Give them expected outputs.`,
    unevaluated > 0 &&
      `${unevaluated} could not be evaluated, which says nothing of the agent. An effect or an approval needs its result in the case's effects or approvals.`,
    unknownOutputs.length > 0 && `Cases or scorers ask for outputs that the agent lacks: ${unknownOutputs.join(', ')}.`,
    uncheckedOutputs.length > 0 && `No case checked these outputs: ${uncheckedOutputs.join(', ')}.`,
  ].filter((note) => typeof note === 'string')
}

export async function evaluationInBrief(workspace: Workspace, row: CountedEvaluation, { position, offset = 0 }: Page) {
  const { scope } = workspace
  const { heldBack } = await splitForReading(workspace)
  const isWhole = heldBack.size === 0 || isAllShown(workspace, row)
  const isShown = (one: EvaluationCaseRow) => isWhole || !heldBack.has(digestOfInput(inputOf(one)))
  const { counts, failures } = await (isWhole ? readAll(scope, row, offset) : readShown(scope, row.id, offset, isShown))
  const positions = position === undefined ? [] : [position]
  const [picked] = positions.length > 0 ? await new EvaluationRepository(scope.db).cases(row.id, { positions }) : []

  const { total, passed, failed, errors } = counts
  const { unchecked, unevaluated } = gapsView(counts.gaps)
  const mayRead = allows(scope.actor.permissions, 'runs:read')
  const next = offset + failures.length
  const more = failed + errors - next
  const listed = mayRead ? failures.filter((one) => one.position !== position) : []
  const notes = [
    ...notesOn(row, counts, isWhole),
    ...(isWhole ? [] : ['Some cases may be held back to measure your change. They are in none of these counts.']),
    ...(mayRead && more > 0 ? [`${more} more do not pass. Call read_evaluation with offset ${next} for them.`] : []),
    ...(!mayRead && failed + errors > 0 ? ['To see the failures takes the right runs:read.'] : []),
  ]
  return {
    ...{
      evaluationId: row.id,
      dataset: row.dataset,
      status: row.status === 'succeeded' ? 'complete' : row.status === 'failed' ? 'incomplete' : row.status,
    },
    ...{ total, passed, failed, errors },
    ...(unchecked > 0 && { unchecked }),
    ...(unevaluated > 0 && { unevaluated }),
    ...(isWhole && row.costUsd + row.judgeUsd > 0 && { costUsd: Number((row.costUsd + row.judgeUsd).toPrecision(3)) }),
    ...(picked && mayRead && isShown(picked) && { picked: caseInBrief(picked) }),
    ...(listed.length > 0 && { failures: listed.map(caseInBrief) }),
    ...(notes.length > 0 && { notes }),
  }
}

/** Counts and failures, without the held-back cases. The case at `position` comes first, as `picked`. */
export async function failingCasesInBrief(
  workspace: Workspace,
  evaluationId: string,
  page: Page = {},
): Promise<Record<string, unknown>> {
  const { scope } = workspace
  const row = plainText.safeParse(evaluationId).success && (await new EvaluationRepository(scope.db).find(evaluationId))
  if (!row) throw notFound(`There is no evaluation ${evaluationId}`)
  requireAgents(scope.actor, [row.agent])
  return evaluationInBrief(workspace, await withGaps(scope, row), page)
}
