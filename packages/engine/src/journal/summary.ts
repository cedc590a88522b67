import { type JsonObject, own } from '@skein/flow'
import type { MaybeRef } from '../values/ref.ts'
import type { AskedApproval, RunSummary } from './commit.ts'
import type { ApprovalQuestion, Usage } from './events.ts'
import { addUsage, enclosing, lineageOf, modelOf, NO_USAGE, pathOf, type SpanNode } from './span.ts'

/** A sub-agent made of a model and instructions is a run span, but no agent's run. */
export const isAgentRun = (span: SpanNode) => span.type === 'run' && span.revision !== undefined

export function agentRunOf(span: SpanNode | undefined): SpanNode | undefined {
  let run = enclosing(span, 'run')
  while (run && !isAgentRun(run)) run = enclosing(run.parent, 'run')
  return run
}

export function summarize(rootId: string, span: SpanNode): RunSummary {
  const [caller, step] = [agentRunOf(span.parent), enclosing(span.parent, 'step')]
  return {
    id: span.parent ? `${rootId}.${span.id}` : rootId,
    span: span.id,
    agent: span.name,
    revision: span.revision ?? null,
    caller: caller && step ? { agent: caller.name, step: step.name } : null,
    callers: span.parent
      ? lineageOf(span.parent)
          .filter(isAgentRun)
          .map((run) => [run.name, run.revision ?? null])
      : [],
    status: span.status === 'skipped' ? 'cancelled' : span.status,
    output: span.parent ? null : (span.output as MaybeRef<JsonObject> | null),
    words: { input: '', output: '' },
    error: span.error,
    warnings: span.warnings,
    usage: span.usage,
    ownUsage: span.status === 'running' ? {} : ownUsageOf(span),
    modelUses: span.modelUses ?? [],
    reused: span.reused,
    startedAt: span.startedAt,
    endedAt: span.endedAt,
  }
}

function ownUsageOf(run: SpanNode): Record<string, Usage> {
  const byModel: Record<string, Usage> = {}
  const visit = (span: SpanNode) => {
    if (span.usage === NO_USAGE) return
    if (span.type === 'model') byModel[modelOf(span)] = addUsage(own(byModel, modelOf(span)) ?? NO_USAGE, span.usage)
    for (const child of span.children) if (!isAgentRun(child)) visit(child)
  }
  visit(run)
  return byModel
}

export function askedApproval(span: SpanNode, question: ApprovalQuestion, askedAt: number): AskedApproval {
  return { ...question, span: span.id, agent: agentRunOf(span)?.name ?? '', path: pathOf(span), askedAt }
}
