import type { AgentDocument, Step } from '@skein/flow'
import { lineageOf, type SpanNode } from '../journal/span.ts'
import { executorOf } from '../kinds/index.ts'
import { isKept, type ReplayAction } from '../work/perform.ts'
import { type Changes, stepIn } from './changes.ts'

/** A step of the replay. `before` is the document that the earlier run had in the place of the step's own. */
export type ReplayedStep = { step: Step; before: AgentDocument | undefined }

export const loopOf = (step: Step | undefined) => (step?.forEach ? 'forEach' : step?.repeat ? 'repeat' : undefined)

/** A pin or an evaluation's case gave the result, so it says nothing of what the step would do. */
const wasStubbed = ({ notes }: SpanNode) => notes.supplied === true && !notes.resolved

/** Whether the step would handle a failure of this span, which is its own or a member's. */
export const catchesAt = ({ type }: SpanNode, step: Step) =>
  type === 'step' ? step.onError === 'continue' : step.forEach?.onError === 'collect'

/** A failure that was caught is a result only where it would be caught again. */
export const hasResult = (span: SpanNode, catches: boolean) => isKept(span) && (!span.caught || catches)

/**
 * What a replay does with each span of the earlier run. The replay asks with the values that it has computed. Its
 * forecast asks the same before it starts, and takes any value that it cannot know for one that has changed.
 */
export class ReplayRules {
  private readonly forced = new Set<SpanNode>()
  private readonly aboveForced = new Set<SpanNode>()

  constructor(readonly changes: Changes) {}

  /** The span runs again with all below it, whatever has changed. Those above it cannot be reused whole. */
  force(span: SpanNode): void {
    this.forced.add(span)
    for (const above of lineageOf(span).slice(0, -1)) this.aboveForced.add(above)
  }

  get forcedCount(): number {
    return this.forced.size
  }

  isForced(span: SpanNode): boolean {
    return this.forced.has(span)
  }

  /** Nothing at or below the span is reused, even if nothing has changed. */
  isIgnored(span: SpanNode): boolean {
    return span.status === 'skipped' || wasStubbed(span) || this.isForced(span)
  }

  /** For work of any type. `wanted` is what a comparison of its settings and input allows. */
  actionForWork(span: SpanNode, wanted: ReplayAction, catches: boolean): ReplayAction {
    if (wanted === 'fresh' || this.isIgnored(span)) return 'fresh'
    return hasResult(span, catches) && !this.aboveForced.has(span) ? wanted : 'descend'
  }

  /** For a step, a whole loop or one of its members. */
  actionForStep(span: SpanNode, replayed: ReplayedStep, values: { areSame: boolean }): ReplayAction {
    return this.actionForWork(span, this.compareStep(span, replayed, values), catchesAt(span, replayed.step))
  }

  /** The parts of a loop, a group or a sub-agent are compared one by one, so they may be reused though the step has changed. */
  compareStep(span: SpanNode, replayed: ReplayedStep, values: { areSame: boolean }): ReplayAction {
    const { step } = replayed
    if (values.areSame && !span.notes.partial && this.hasSameSettings(span, replayed))
      return this.changes.hasSameSubAgents(step) ? 'reuse' : 'descend'
    return (span.type === 'step' && loopOf(step)) || executorOf(step).holdsRun ? 'descend' : 'fresh'
  }

  /** How a step loops and is tried does not decide one result. It does decide a loop's, and whether it failed. */
  hasSameSettings(span: SpanNode, { step, before }: ReplayedStep): boolean {
    const isOrWasLoop = span.type === 'step' && (loopOf(step) ?? loopOf(stepIn(before, step.name))) !== undefined
    return this.changes.hasSameSettings(before, step, { withPolicy: isOrWasLoop || span.caught })
  }
}
