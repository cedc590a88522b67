import { type AgentDocument, callsOf, isEqual, KINDS, type PlannedStep, reach, type Step } from '@skein/flow'
import { pathOf, type SpanNode } from '../journal/span.ts'
import { executorOf } from '../kinds/index.ts'
import type { ReplaySource, RunRequest } from '../run-request.ts'
import { Changes } from './changes.ts'
import { type EarlierCall, indexOfMember } from './earlier-calls.ts'
import { ANY_MEMBER, isUnconditional, PossibleEffects, within } from './possible-effects.ts'
import { catchesAt, hasResult, loopOf, ReplayRules } from './rules.ts'
import { type LoopChanges, StepPredictions } from './step-predictions.ts'
import { isPlainGroup, stepSpansIn } from './step-spans.ts'

export type ReplayTarget = Pick<RunRequest, 'agent' | 'agents' | 'variables' | 'pins' | 'only'> &
  Pick<ReplaySource, 'connections'>

const isDecided = ({ kind, status }: SpanNode) => kind && KINDS[kind].asksApproval && status === 'succeeded'

/**
 * Where work stands in the replay, which may not be where its span stood. `goesOn` means that work which follows it may
 * run again, so the approvals within it are asked again. It is `certain` unless a condition above it may not hold.
 */
type Visit = { path: string[]; goesOn: boolean; certain: boolean }

const ROOT: Visit = { path: [], goesOn: false, certain: true }
const below = (at: Visit, name: string): Visit => ({ ...at, path: [...at.path, name] })

/** Works out, before a replay starts, what it may run. It errs towards "may", since it cannot know new values. */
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
    for (const span of this.named) for (const one of [span, ...stepSpansIn(span).values()]) this.rules.force(one)
    // A replay asks the models that its documents name, so what a stand-in answered is no result of that step.
    for (const { notes, parent } of trace.spans) if (notes.standsInFor && parent) this.rules.force(parent)
    // Asking an approval again, or settling a call, may change what it led to, and so make an earlier one stale as well.
    let known: number
    do {
      known = this.rules.forcedCount
      this.possible = new PossibleEffects(target, calls)
      if (trace.root) this.visitRun(trace.root, target.agent.document, false, ROOT)
      else for (const step of target.agent.document.steps ?? []) this.addNew(step, below(ROOT, step.name))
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

  private addNew(step: Step, { path, certain }: Visit): void {
    this.possible.addStep(step, { path, spans: [], certain: certain && isUnconditional(step) })
  }

  private visitRun(run: SpanNode, document: AgentDocument, inputMayDiffer: boolean, at: Visit): void {
    const { rules } = this
    const replayed = { document, before: rules.changes.documentOf(run), inputMayDiffer, rules }
    this.visitScope(new StepPredictions(run, { ...replayed, options: run.parent ? {} : this.target }), at)
  }

  /** The steps of a run, or of one run of a group. */
  private visitScope(predictions: StepPredictions, holder: Visit): void {
    const { steps } = predictions.scope
    const working = steps.filter((planned) => predictions.mayWork(planned))
    const leadsOn = reach(
      working.flatMap((planned) => planned.dependencies),
      'dependencies',
    )
    for (const planned of steps) {
      const span = predictions.spanOf(planned)
      const at = { ...below(holder, planned.step.name), goesOn: holder.goesOn || leadsOn.has(planned) }
      if (predictions.isSkipped(planned) || predictions.isPinned(planned)) continue
      if (span && !predictions.mayWork(planned)) this.visitReused(span, at.goesOn)
      else if (planned.inside && !loopOf(planned.step)) this.visitPlainGroup(span, planned, predictions, at)
      else if (span) this.visitStep(span, planned, predictions, at)
      else this.addNew(planned.step, at)
    }
  }

  /** Its steps may have run outside it, so they are looked for even if the group is new. */
  private visitPlainGroup(span: SpanNode | undefined, group: PlannedStep, outside: StepPredictions, at: Visit): void {
    const { step } = group
    if (span && !isPlainGroup(span)) this.possible.addStep(step, { path: at.path, spans: [span], certain: false })
    const certain = at.certain && (span ? span.status !== 'skipped' : isUnconditional(step))
    this.visitScope(new StepPredictions(undefined, outside.run, { group, outside, loop: {} }), { ...at, certain })
  }

  private visitReused(span: SpanNode, goesOn: boolean): void {
    if (goesOn) this.askAgainWithin(span)
    if (this.source.trace.hasPendingState) this.possible.addReused(span)
  }

  private askAgainWithin(span: SpanNode): void {
    for (const one of within(span)) if (isDecided(one)) this.rules.force(one)
  }

  private visitStep(span: SpanNode, planned: PlannedStep, predictions: StepPredictions, at: Visit): void {
    const { step } = planned
    const isNewGroup = planned.inside && span.kind !== step.kind
    if (this.rules.isIgnored(span) || isNewGroup || loopOf(predictions.stepBefore(planned)) !== loopOf(step)) {
      if (at.goesOn) this.askAgainWithin(span)
      this.possible.addStep(step, { path: at.path, spans: [span], certain: span.status !== 'skipped' })
    } else if (loopOf(step)) this.visitLoop(span, planned, predictions, at)
    else this.visitResult(span, planned, predictions, {}, at)
  }

  private visitLoop(loop: SpanNode, planned: PlannedStep, predictions: StepPredictions, at: Visit): void {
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
      const mayWork = this.visitResult(
        member,
        planned,
        predictions,
        { item, previous: previousMayDiffer },
        below(at, member.name),
      )
      previousMayDiffer ||= mayWork && step.repeat !== undefined
    }
    if (step.repeat || listMayDiffer || loop.children.length !== loop.notes.total) {
      // In another list, a member that has run may be at any index.
      const spans = listMayDiffer ? loop.children : []
      const certain = !step.repeat && !listMayDiffer
      this.possible.addResult(step, { path: [...at.path, ANY_MEMBER], spans, certain })
    }
  }

  /** A step's span, or one member's. Tells whether it may do any work. */
  private visitResult(
    span: SpanNode,
    planned: PlannedStep,
    predictions: StepPredictions,
    loop: LoopChanges,
    at: Visit,
  ): boolean {
    const { goesOn } = at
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
      this.visitScope(new StepPredictions(span, predictions.run, { group: planned, outside: predictions, loop }), at)
      return true
    }
    const { holdsRun = false } = executorOf(step)
    const isChanged = !rules.hasSameSettings(span, replayed)
    const inputMayDiffer = holdsRun && (isChanged || valuesMayDiffer)
    const wasFollowed = action === 'descend' && this.visitRunsBelow(span, step, inputMayDiffer, at)
    // A conversation that is entered may ask the model again, which may then call any of its tools.
    if (!holdsRun || !wasFollowed) {
      const certain = isChanged || rules.isIgnored(span) || !hasResult(span, catchesAt(span, step))
      this.possible.addResult(step, { path: at.path, spans: [span], certain })
    }
    return true
  }

  /** Visits the runs under a sub-agent step or a conversation, and tells whether it found any. */
  private visitRunsBelow(span: SpanNode, step: Step, inputMayDiffer: boolean, at: Visit): boolean {
    const latest = new Map(span.children.map((child) => [child.key, child]))
    const found = [...latest.values()].map((child) => {
      if (child.type !== 'run') return !executorOf(step).holdsRun && this.visitRunsBelow(child, step, false, at)
      const call = callsOf(step).find(({ agent }) => agent === child.name)
      const document = call && this.target.agents(call.agent, call.revision)?.document
      if (document) this.visitRun(child, document, inputMayDiffer, at)
      return document !== undefined
    })
    return found.includes(true)
  }
}
