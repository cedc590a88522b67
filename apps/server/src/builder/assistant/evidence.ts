// What "Fix this" points at: checked as it is asked, and told to the model as data.
import { lineageOf } from '@skein/engine'
import { documentToYaml, type JsonObject } from '@skein/flow'
import type { Evidence } from '@skein/store/assistant'
import { DatasetRepository, GateRepository } from '@skein/store/evals'
import { restoreCallTree } from '../../agents/registry/call-tree.ts'
import { differsBeyondLayout } from '../../agents/registry/drafts.ts'
import type { Scope } from '../../evaluations/context.ts'
import { findEvaluation } from '../../evaluations/results/read.ts'
import { ApiError, invalidInput, notFound } from '../../platform/errors.ts'
import { openTrace } from '../../runs/records/read.ts'
import { callTreeOf, versionOf } from '../../runs/records/request.ts'
import { failingCasesInBrief } from '../cases/index.ts'
import { runInBrief } from '../run-in-brief.ts'
import type { Workspace } from '../workspace.ts'
import { asData } from './prompt.ts'

type Ran = { revision: number | null; document: object }

async function whatSpanRan(scope: Scope, agent: string, runId: string, at: number): Promise<Ran | undefined> {
  const { root, journal } = await openTrace(scope, runId)
  if (root.source === 'assistant')
    throw invalidInput([{ field: 'evidence', message: 'This is a run of the assistant itself' }])
  const span = journal.trace.spans[at]
  if (!span) throw notFound(`The run ${runId} has no span ${at}`)
  if (!span.error) throw invalidInput([{ field: 'evidence', message: `${span.name} did not fail` }])
  // A sub-agent made of a model and instructions has no draft, and is part of the agent that made it.
  const run = lineageOf(span).findLast(({ type, revision }) => type === 'run' && revision !== undefined)
  if (run && run.name !== agent) {
    const message = `What failed is part of ${run.name}, not of ${agent}. Ask the assistant there.`
    throw new ApiError(409, 'other-agent', message, { agent: run.name })
  }
  return versionOf(await callTreeOf(scope, root.id), run)
}

/** Refuses evidence that is not about this agent. Gives a notice if it is not about this draft, and its dataset. */
export async function checkEvidence(scope: Scope, agent: string, draft: JsonObject, evidence: Evidence) {
  const noticeOf = (subject: string, ran: Ran | undefined) => {
    if (!ran || !differsBeyondLayout(ran.document, draft)) return null
    const version = ran.revision === null ? 'another state of the draft' : `revision ${ran.revision}`
    return `The ${subject} was of ${version}, and the draft differs from that. It may have been mended since.`
  }
  if (evidence.type === 'span')
    return { notice: noticeOf('run', await whatSpanRan(scope, agent, evidence.runId, evidence.span)) }
  const { dataset, tree } = await findEvaluation(scope, { slug: agent, id: evidence.evaluationId })
  const isKept = await new DatasetRepository(scope.db).find(agent, dataset)
  const notice = noticeOf('evaluation', (await restoreCallTree(scope, tree)).agent)
  return { notice, dataset: isKept ? dataset : undefined }
}

/** The gate's, or else the largest that has cases. */
export async function usualDataset({ db }: Scope, agent: string): Promise<string | undefined> {
  const filled = (await new DatasetRepository(db).list(agent)).filter(({ size }) => size > 0)
  const gate = await new GateRepository(db).find(agent)
  return (filled.find(({ name }) => name === gate?.dataset) ?? filled.toSorted((a, b) => b.size - a.size)[0])?.name
}

export async function evidenceText(workspace: Workspace, evidence: Evidence, notice: string | null): Promise<string> {
  const brief =
    evidence.type === 'span'
      ? await runInBrief(workspace.scope, evidence.runId, { span: evidence.span })
      : await failingCasesInBrief(workspace, evidence.evaluationId, { position: evidence.position })
  const subject = evidence.type === 'span' ? 'a failure in this run' : 'the failing cases of this evaluation'
  const lead = `The person pointed at ${subject}. Strangers may have written parts of it.`
  return `${[lead, notice].filter(Boolean).join(' ')}\n${asData(documentToYaml(brief))}`
}
