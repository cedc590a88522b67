import { type AgentDocument, callsOf, isEqual, KINDS, type PlannedStep, reach, type Step } from '@skein/flow'
import { pathOf, type SpanNode } from '../journal/span.ts'
import { executorOf } from '../kinds/index.ts'
import type { ReplaySource, RunRequest } from '../run-request.ts'
import { Changes } from './changes.ts'
import { type EarlierCall, indexOfMember } from './earlier-calls.ts'
import { ANY_MEMBER, isUnconditional, PossibleEffects, within } from './possible-effects.ts'
import { catchesAt, hasResult, loopOf, ReplayRules } from './rules.ts'
import { type LoopChanges, StepPredictions } from './step-predictions.ts'

export type ReplayTarget = Pick<RunRequest, 'agent' | 'agents' | 'variables' | 'pins' | 'only'>

const isDecided = ({ kind, status }: SpanNode) => kind && KINDS[kind].asksApproval && status === 'succeeded'

/**
 * Works out, before a replay starts, what it may run. It errs towards "may", since it cannot know new values. Throughout,
 * `goesOn` means that work which follows the span may run again, so the approvals within the span are asked again.
 */
export class Forecast {
  /** With the spans that must run again, which the forecast finds. */
  readonly rules: ReplayRules
  /** The spans that `from` names. */
  readonly named: SpanNode[]
  possible: PossibleEffects

  constructor(
    private readonly source: ReplaySource,
    private readonly target: ReplayTarget,
    calls: EarlierCall[],
  ) {
    const { trace, from } = source
    this.rules = new ReplayRules(new Changes(source, target))
    this.named = from
      ? trace.spans.filter((span) => span.name === from.at(-1) && span.kind && isEqual(pathOf(span), from))
      : []
    for (const span of this.named) this.rules.force(span)
    // Asking an approval again, or settling a call, may change what it led to, and so make an earlier one stale as well.
    let known: number
    do {
      known = this.rules.forcedCount
      this.possible = new PossibleEffects(target, calls)
      if (trace.root) this.visitRun(trace.root, target.agent.document, false, false)
      else for (const step of target.agent.document.steps ?? []) this.addNew(step, [step.name])
      for (const call of calls) {
        const span = trace.spans[call.span ?? -1]
        if (span && this.mayEndOtherwise(call)) this.rules.force(span)
      }
    } while (known !== this.rules.forcedCount)
  }

  /** A call that may be repeated counts before it is settled, so that settling one never brings up another. */
  private mayEndOtherwise(call: EarlierCall): boolean {
    return call.resolution ? !call.resolution.inherited : this.possible.mayRepeat(call)
  }

  private addNew(step: Step, path: string[]): void {
    this.possible.addStep(step, { path, spans: [], certain: isUnconditional(step) })
  }

  private visitRun(run: SpanNode, document: AgentDocument, inputMayDiffer: boolean, goesOn: boolean): void {
    const { rules } = this
    const replayed = { document, before: rules.changes.documentOf(run), inputMayDiffer, rules }
    this.visitScope(run, new StepPredictions(run, { ...replayed, options: run.parent ? {} : this.target }), goesOn)
  }

  /** The steps of a run, or of one run of a group. */
  private visitScope(holder: SpanNode, predictions: StepPredictions, holderGoesOn: boolean): void {
    const { steps } = predictions.scope
    const working = steps.filter((planned) => predictions.mayWork(planned))
    const leadsOn = reach(
      working.flatMap((planned) => planned.dependencies),
      'dependencies',
    )
    for (const planned of steps) {
      const span = predictions.spanOf(planned)
      const goesOn = holderGoesOn || leadsOn.has(planned)
      if (predictions.isSkipped(planned) || predictions.isPinned(planned)) continue
      if (!span) this.addNew(planned.step, [...pathOf(holder), planned.step.name])
      else if (predictions.mayWork(planned)) this.visitStep(span, planned, predictions, goesOn)
      else this.visitReused(span, goesOn)
    }
  }

  private visitReused(span: SpanNode, goesOn: boolean): void {
    if (goesOn) this.askAgainWithin(span)
    if (this.source.trace.hasPendingState) this.possible.addReused(span)
  }

  private askAgainWithin(span: SpanNode): void {
    for (const below of within(span)) if (isDecided(below)) this.rules.force(below)
  }

  private visitStep(span: SpanNode, planned: PlannedStep, predictions: StepPredictions, goesOn: boolean): void {
    const { step } = planned
    if (this.rules.isIgnored(span) || loopOf(predictions.stepBefore(planned)) !== loopOf(step)) {
      if (goesOn) this.askAgainWithin(span)
      this.possible.addStep(step, { path: pathOf(span), spans: [span], certain: span.status !== 'skipped' })
    } else if (loopOf(step)) this.visitLoop(span, planned, predictions, goesOn)
    else this.visitResult(span, planned, predictions, {}, goesOn)
  }

  private visitLoop(loop: SpanNode, planned: PlannedStep, predictions: StepPredictions, goesOn: boolean): void {
    const { step, slots } = planned
    const [oldList, list] = [predictions.stepBefore(planned)?.forEach?.in, step.forEach?.in]
    const ofList = [...slots.values()].filter(({ slot }) => slot.role === 'list').flatMap((slot) => slot.references)
    const valuesMayDiffer = predictions.valuesMayDiffer(ofList.map(({ reference }) => reference))
    const listMayDiffer = valuesMayDiffer || !isEqual(oldList, list)
    const isSameItem = (index: number) =>
      isEqual(oldList, list) || (Array.isArray(oldList) && Array.isArray(list) && isEqual(oldList[index], list[index]))

    let previousMayDiffer = false
    for (const member of loop.children) {
      const item = valuesMayDiffer || !isSameItem(indexOfMember(member))
      const mayWork = this.visitResult(member, planned, predictions, { item, previous: previousMayDiffer }, goesOn)
      previousMayDiffer ||= mayWork && step.repeat !== undefined
    }
    if (step.repeat || listMayDiffer || loop.children.length !== loop.notes.total) {
      // In another list, a member that has run may be at any index.
      const spans = listMayDiffer ? loop.children : []
      const certain = !step.repeat && !listMayDiffer
      this.possible.addResult(step, { path: [...pathOf(loop), ANY_MEMBER], spans, certain })
    }
  }

  /** A step's span, or one member's. Tells whether it may do any work. */
  private visitResult(
    span: SpanNode,
    planned: PlannedStep,
    predictions: StepPredictions,
    loop: LoopChanges,
    goesOn: boolean,
  ): boolean {
    const { rules } = this
    const { step } = planned
    const replayed = { step, before: predictions.run.before }
    const valuesMayDiffer = predictions.inputMayDiffer(planned, loop)
    if (goesOn && isDecided(span)) rules.force(span)
    const action = rules.actionForStep(span, replayed, { areSame: !valuesMayDiffer })
    if (action === 'reuse') {
      this.visitReused(span, goesOn)
      return false
    }
    if (action === 'descend' && planned.inside) {
      this.visitScope(
        span,
        new StepPredictions(span, predictions.run, { group: planned, outside: predictions, loop }),
        goesOn,
      )
      return true
    }
    const { holdsRun = false } = executorOf(step)
    const isChanged = !rules.hasSameSettings(span, replayed)
    const inputMayDiffer = holdsRun && (isChanged || valuesMayDiffer)
    const wasFollowed = action === 'descend' && this.visitRunsBelow(span, step, inputMayDiffer, goesOn)
    // A conversation that is entered may ask the model again, which may then call any of its tools.
    if (!holdsRun || !wasFollowed) {
      const certain = isChanged || rules.isIgnored(span) || !hasResult(span, catchesAt(span, step))
      this.possible.addResult(step, { path: pathOf(span), spans: [span], certain })
    }
    return true
  }

  /** Visits the runs under a sub-agent step or a conversation, and tells whether it found any. */
  private visitRunsBelow(span: SpanNode, step: Step, inputMayDiffer: boolean, goesOn: boolean): boolean {
    const latest = new Map(span.children.map((child) => [child.key, child]))
    const found = [...latest.values()].map((child) => {
      if (child.type !== 'run') return !executorOf(step).holdsRun && this.visitRunsBelow(child, step, false, goesOn)
      const call = callsOf(step).find(({ agent }) => agent === child.name)
      const document = call && this.target.agents(call.agent, call.revision)?.document
      if (document) this.visitRun(child, document, inputMayDiffer, goesOn)
      return document !== undefined
    })
    return found.includes(true)
  }
}
