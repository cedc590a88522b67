import type { Usage } from './events.ts'
import { enclosing, type ModelUse, modelOf, type SpanNode } from './span.ts'
import { agentRunOf, isAgentRun } from './summary.ts'

export const NO_COUNTS = Object.freeze({
  /** Model calls that a provider answered, or began to. */
  calls: 0,
  failedCalls: 0,
  /** Calls whose cost is not known in full. */
  unpriced: 0,
  inputTokens: 0,
  outputTokens: 0,
  costUsd: 0,
  /** Root runs that have ended, and runs that another agent called, each with those of them that failed. */
  runs: 0,
  failedRuns: 0,
  nestedRuns: 0,
  failedNested: 0,
})

export type Counts = Record<keyof typeof NO_COUNTS, number>

/** A count of runs has no step and no model. `span` is the first that it counts, and `at` the end of that. */
export type UsageCount = Counts & { span: number; at: number; agent: string; step: string; model: string }

const NO_USE: ModelUse = { step: '', model: '' }

export const countsOfCall = ({ inputTokens, outputTokens, costUsd, partial }: Usage): Counts => ({
  ...NO_COUNTS,
  ...{ calls: 1, unpriced: Number(partial), inputTokens, outputTokens, costUsd },
})

export function addCounts(sum: Counts, more: Counts): void {
  for (const name in NO_COUNTS) sum[name as keyof Counts] += more[name as keyof Counts]
}

/** The step and the model of a span that has just ended, if it called one. `usage` is its own. */
export function modelUseOf(span: SpanNode, usage: Usage | undefined): ModelUse | undefined {
  if (!usage && (span.type !== 'model' || span.status !== 'failed' || span.reused)) return undefined
  return { step: enclosing(span, 'step')?.name ?? '', model: modelOf(span) }
}

/** Adds up the model calls and the runs that end within one commit. */
export class UsageCounter {
  private readonly byKey = new Map<string, UsageCount>()

  spanEnded(span: SpanNode, usage: Usage | undefined): void {
    const failed = Number(span.status === 'failed')
    const use = modelUseOf(span, usage)
    if (use) this.add(span, use, { ...(usage ? countsOfCall(usage) : NO_COUNTS), failedCalls: failed })
    else if (!span.parent) this.add(span, NO_USE, { ...NO_COUNTS, runs: 1, failedRuns: failed })
    else if (isAgentRun(span) && !span.reused)
      this.add(span, NO_USE, { ...NO_COUNTS, nestedRuns: 1, failedNested: failed })
  }

  get counts(): UsageCount[] {
    return [...this.byKey.values()]
  }

  private add(span: SpanNode, { step, model }: ModelUse, counts: Counts): void {
    const agent = agentRunOf(span)?.name ?? ''
    // The root has a count of its own, since it can also be ended from outside.
    const key = span.parent ? `${agent}/${step}/${model}` : ''
    const sum = this.byKey.get(key)
    if (sum) addCounts(sum, counts)
    else this.byKey.set(key, { ...counts, span: span.id, at: span.endedAt ?? span.startedAt, agent, step, model })
  }
}
