// A proposal as the studio shows it. Its state comes from the compiler and the run, never from the model's word.
import { commentsInYaml, errorsOf, isEqual, type Problem } from '@skein/flow'
import { findProposal, type Proposal, type TurnEnding } from '@skein/store/assistant'
import { differsBeyondLayout } from '../../agents/registry/drafts.ts'
import type { Scope } from '../../evaluations/context.ts'
import { draftedCasesOf, measurementOf } from '../cases/index.ts'
import { checkDraft } from '../drafts/check.ts'
import { MOST_ROUNDS } from './document.ts'
import { withEnding } from './endings.ts'
import { progressOf } from './progress.ts'
import { proposalWorkspace } from './workspace.ts'

export type ProposalState = 'working' | 'measuring' | 'ready' | 'unchanged' | 'gave-up' | 'failed' | 'stopped'

type Outcome = {
  state: ProposalState
  /** Why it gave up, failed or was cut short, or why a finished one was not measured. */
  error: TurnEnding['error']
  /** The assistant did not finish. A copy that has changed and compiles is `ready` all the same. */
  cutShort: boolean
}

const LIMITS = ['max-iterations', 'over-budget']
const STOPPED = { code: 'cancelled', message: 'It was stopped. Write to let it go on.' }
const NOT_MEASURED = { code: 'not-measured', message: 'The proposal was not measured, since that was stopped.' }

/** A comment is a change too. */
const isChanged = ({ before, copy }: Proposal) =>
  differsBeyondLayout(before.draft, copy.draft) || !isEqual(commentsOf(before), commentsOf(copy))

const commentsOf = ({ yaml }: Proposal['copy']) => (yaml ? commentsInYaml(yaml.text) : [])

function outcomeOf(proposal: Proposal, { status, answer, error }: TurnEnding, problems: Problem[]): Outcome {
  const errors = errorsOf(problems).length
  const cutShort = answer === null
  if (isChanged(proposal) && errors === 0) {
    const stopped = cutShort ? STOPPED : NOT_MEASURED
    return { state: 'ready', error: status === 'cancelled' ? stopped : error, cutShort }
  }
  if (status === 'cancelled' && cutShort) return { state: 'stopped', error: null, cutShort }
  if (cutShort) return { state: error && LIMITS.includes(error.code) ? 'gave-up' : 'failed', error, cutShort }
  if (!isChanged(proposal)) return { state: 'unchanged', error: null, cutShort }
  const message = `The copy has ${errors === 1 ? 'an error' : `${errors} errors`} that the assistant did not mend. It gets ${MOST_ROUNDS} tries.`
  return { state: 'gave-up', error: { code: 'does-not-compile', message }, cutShort }
}

export async function proposalOf(scope: Scope, agent: string) {
  const found = await findProposal(scope.db, { agent, userId: scope.actor.id })
  if (!found) return null
  const turns = await Promise.all(found.turns.map((turn) => withEnding(scope, turn)))
  const last = turns.at(-1)
  // The run may have changed the copy, and ended, since that was read.
  const proposal = last?.ending && !found.turns.at(-1)?.ending ? await findProposal(scope.db, { id: found.id }) : found
  if (!proposal || !last) return null

  const { id, before, copy } = proposal
  const progress = last.ending ? undefined : await progressOf(scope, last.runId)
  const isWorking = progress && !progress.isMeasuring
  const problems = isWorking ? [] : (await checkDraft(proposalWorkspace(scope, proposal), agent, copy.draft)).problems
  const outcome: Outcome = last.ending
    ? outcomeOf(proposal, last.ending, problems)
    : { state: isWorking ? 'working' : 'measuring', error: null, cutShort: false }
  return {
    id,
    ...outcome,
    turns: proposal.turns.map(({ text, evidence, notice, runId, usage }, index) => {
      const { answer = null } = turns[index]?.ending ?? progress ?? {}
      return { text, evidence, notice, runId, answer, usage }
    }),
    activity: progress?.activity ?? null,
    before,
    after: copy,
    /** Those of the copy. Empty while it is `working`. */
    problems,
    /** A proposal whose draft is `unchanged` may have some too. */
    draftedCases: await draftedCasesOf(scope, id),
    measurement: isWorking ? null : await measurementOf(scope, id),
  }
}
