// What the assistant may see of cases. A case is held back by its input, in whichever dataset or evaluation it stands.
import { canonicalText, type JsonObject, parseJson } from '@skein/flow'
import { hashOfText } from '@skein/store/agents'
import { EvaluationRepository, type EvaluationRow, idempotencyKeyOf, ProposalCasesRepository } from '@skein/store/evals'
import type { Scope } from '../../evaluations/context.ts'
import type { Case } from '../../evaluations/datasets/case.ts'
import { caseOfKey } from '../../evaluations/running/run-once.ts'
import { ApiError } from '../../platform/errors.ts'
import { recordOf } from '../../runs/records/read.ts'
import type { Workspace } from '../workspace.ts'

const DIGEST_LENGTH = 12

/** The `casesHash` of an evaluation that the assistant asked for. It holds nothing that is held back. */
export const SHOWN_CASES = 'shown'

export const valuesIn = (input: JsonObject) => Object.values(input).map(canonicalText)

/** Of the values alone, so that it is the same before and after a rename. */
export const digestOfInput = (input: JsonObject) => hashOfText(valuesIn(input).sort().join()).slice(0, DIGEST_LENGTH)

export const inputOf = ({ body }: { body: string }) => parseJson<Case>(body).input

/** Digests of inputs. */
export type Split = { heldBack: ReadonlySet<string>; favoured: ReadonlySet<string> }

export const splitIn = (row: { heldBack: string; favoured: string }): Split => ({
  heldBack: new Set(JSON.parse(row.heldBack)),
  favoured: new Set(JSON.parse(row.favoured)),
})

/** For whatever is about to show cases. From then on no further case can count as one that the assistant has not seen. */
export async function splitForReading({ scope, proposal }: Workspace): Promise<Split> {
  if (!proposal) return { heldBack: new Set(), favoured: new Set() }
  const stored = new ProposalCasesRepository(scope.db, proposal.id)
  const row = await stored.read()
  if (!row.hasRead) await stored.update({ hasRead: true })
  return splitIn(row)
}

export const isAllShown = ({ proposal }: Workspace, row: EvaluationRow) =>
  row.casesHash === SHOWN_CASES && row.proposalId === proposal?.id

/** The case that a root run was started for, if an evaluation that is still stored started it. */
export async function caseOfEvaluationRun({ db }: Scope, rootId: string) {
  const at = caseOfKey((await idempotencyKeyOf(db, rootId)) ?? '')
  const evaluations = new EvaluationRepository(db)
  const evaluation = at && (await evaluations.find(at.evaluationId))
  const [found] = evaluation ? await evaluations.cases(evaluation.id, { positions: [at.position] }) : []
  return evaluation && found ? { evaluation, input: inputOf(found) } : null
}

/** For whatever shows a run to the assistant. */
export async function refuseIfRunHeldBack(workspace: Workspace, runId: string): Promise<void> {
  const { scope, proposal } = workspace
  if (!proposal) return
  const root = await recordOf(scope, (await recordOf(scope, runId)).rootId)
  if (root.source !== 'evaluation') return
  const { heldBack } = await splitForReading(workspace)
  if (heldBack.size === 0) return
  const found = await caseOfEvaluationRun(scope, root.id)
  if (found && (isAllShown(workspace, found.evaluation) || !heldBack.has(digestOfInput(found.input)))) return
  const why = found ? 'is held back, to measure your change' : 'may be held back, and its evaluation has gone'
  throw new ApiError(403, 'held-back', `The case of this run ${why}. Read the runs that evaluate names instead.`)
}
