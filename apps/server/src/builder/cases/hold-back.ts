// Splits a proposal's dataset into the cases that the assistant is shown and those that only measure its work.
import { lineageOf } from '@skein/engine'
import { isObject } from '@skein/flow'
import type { Evidence } from '@skein/store/assistant'
import { DatasetRepository, EvaluationRepository, ProposalCasesRepository } from '@skein/store/evals'
import { valuesOf } from '@skein/store/values'
import type { Scope } from '../../evaluations/context.ts'
import { datasetNameSchema } from '../../evaluations/datasets/service.ts'
import { findEvaluation } from '../../evaluations/results/read.ts'
import { checkNewName, notFound } from '../../platform/errors.ts'
import { openTrace } from '../../runs/records/read.ts'
import { caseOfEvaluationRun, digestOfInput, inputOf, valuesIn } from './held-back.ts'
import { SAMPLE_SIZE } from './sample.ts'

export const FEWEST_TO_SPLIT = 3

/** `picked` and `failing` are digests of inputs. `runInputs` are the values that the evidence's run was given. */
type Pointed = { dataset?: string; picked: Set<string>; failing: Set<string>; runInputs: Set<string>[] }

/** A third of the failing inputs and of the others, by the order of their digests. So a dataset always splits alike. */
export function chooseHeldBack(inputs: Iterable<string>, { picked, failing }: Pick<Pointed, 'picked' | 'failing'>) {
  const all = [...new Set(inputs)].sort()
  if (all.length < FEWEST_TO_SPLIT) return []
  const third = ({ length }: string[]) => Math.round(length / 3)
  const first = (some: string[], count: number) => some.filter((one) => !picked.has(one)).slice(0, count)
  const [bad, good] = [all.filter((one) => failing.has(one)), all.filter((one) => !failing.has(one))]
  const ofBad = first(bad, third(bad))
  return [...ofBad, ...first(good, third(all) - ofBad.length)]
}

async function pointedTo(scope: Scope, slug: string, evidence: Evidence | null | undefined): Promise<Pointed> {
  const pointed: Pointed = { picked: new Set(), failing: new Set(), runInputs: [] }
  if (evidence?.type === 'span') {
    const { root, journal, top } = await openTrace(scope, evidence.runId)
    const ofCase = await caseOfEvaluationRun(scope, root.id)
    if (ofCase) pointed.picked.add(digestOfInput(ofCase.input))
    const span = journal.trace.spans[evidence.span]
    const runs = [journal.trace.spans[0], top, ...(span ? lineageOf(span) : [])].filter((one) => one?.type === 'run')
    const inputs = await valuesOf(scope.db).readAll(runs.map((one) => one?.input))
    // It may be held back for the dataset of an earlier request.
    for (const input of inputs.filter(isObject)) pointed.picked.add(digestOfInput(input))
    pointed.runInputs = inputs.filter(isObject).map((input) => new Set(valuesIn(input)))
  }
  if (evidence?.type === 'cases') {
    const { id, dataset } = await findEvaluation(scope, { slug, id: evidence.evaluationId })
    const evaluations = new EvaluationRepository(scope.db)
    pointed.dataset = dataset
    for await (const one of evaluations.eachCase(id, ['failed', 'error']))
      pointed.failing.add(digestOfInput(inputOf(one)))
    if (evidence.position !== undefined) {
      const [one] = await evaluations.cases(id, { positions: [evidence.position] })
      if (!one) throw notFound(`The evaluation ${id} has no case at position ${evidence.position}`)
      pointed.picked.add(digestOfInput(inputOf(one)))
    }
  }
  return pointed
}

/** It adds to `picked` the cases that the evidence's run could be a run of. A run's input also holds the defaults. */
async function inputsIn(scope: Scope, slug: string, name: string, { picked, runInputs }: Pointed) {
  const datasets = new DatasetRepository(scope.db)
  const dataset = await datasets.find(slug, name)
  const inputs = new Set<string>()
  for await (const page of dataset ? datasets.pages(dataset.id) : []) {
    for (const input of page.map(inputOf)) {
      const digest = digestOfInput(input)
      inputs.add(digest)
      if (runInputs.some((given) => valuesIn(input).every((value) => given.has(value)))) picked.add(digest)
    }
  }
  return inputs
}

/**
 * Call it for each request, once the proposal's row exists and before the assistant reads anything. Without `dataset`
 * it takes that of the evidence or of an earlier request. It gives the dataset that will be measured.
 */
export async function holdBack(
  scope: Scope,
  proposal: { id: string; agent: string },
  asked: { dataset?: string | null; evidence?: Evidence | null },
): Promise<{ dataset: string | null }> {
  const stored = new ProposalCasesRepository(scope.db, proposal.id)
  const earlier = await stored.read()
  const pointed = await pointedTo(scope, proposal.agent, asked.evidence)
  const dataset = asked.dataset ?? pointed.dataset ?? earlier.dataset
  if (dataset !== null) checkNewName(datasetNameSchema, dataset)
  const inputs = dataset === null ? new Set<string>() : await inputsIn(scope, proposal.agent, dataset, pointed)

  // What the assistant may have read cannot be held back any more. What the person points to now is shown from now on.
  const isSettled = earlier.hasRead || dataset === earlier.dataset
  const chosen: string[] = isSettled ? JSON.parse(earlier.heldBack) : chooseHeldBack(inputs, pointed)
  const heldBack = new Set(chosen.filter((one) => !pointed.picked.has(one)))

  const failing = [...pointed.failing].sort()
  const someFailing = (isHeld: boolean) =>
    failing.filter((one) => heldBack.has(one) === isHeld).slice(0, SAMPLE_SIZE / 2)
  const favoured = [...[...pointed.picked].slice(0, SAMPLE_SIZE / 4), ...someFailing(true), ...someFailing(false)]
  await stored.update({
    ...{ dataset, heldBack: JSON.stringify([...heldBack]) },
    ...(asked.evidence && { hasRead: true }),
    ...(favoured.length > 0 && { favoured: JSON.stringify(favoured) }),
  })
  return { dataset }
}
