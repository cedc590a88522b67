import { type AgentDocument, callsOf, isEqual, type PlannedStep, reach, type Step } from '@skein/flow'
import { lineageOf, pathOf, type SpanNode } from '../journal/span.ts'
import { executorOf } from '../kinds/index.ts'
import type { ReplaySource, RunRequest } from '../run-request.ts'
import { stands } from '../work/perform.ts'
import { Changes } from './changes.ts'
import { type EarlierCall, indexOfMember, listOf } from './earlier-calls.ts'
import { ANY_MEMBER, PossibleEffects, within } from './possible-effects.ts'
import { StepFates, wasStoodIn } from './step-fates.ts'

export type ReplayTarget = Pick<RunRequest, 'agent' | 'agents' | 'pins' | 'only'>

/** How a step's span, or a member's, differs from what the replay will ask for. */
type Difference = { isChanged: boolean; valuesMayDiffer: boolean; goesOn: boolean }

const isDecided = ({ kind, status }: SpanNode) => kind === 'approval' && status === 'succeeded'

/** Works out, before a replay starts, what it may run. It errs towards "may", since it cannot know new values. */
export class Forecast {
  readonly changes: Changes
  /** Spans of the source that run again with all below them, whatever has changed. */
  readonly forced = new Set<SpanNode>()
  /** Those above a forced span, which cannot be taken over whole. */
  readonly leadsToForced = new Set<SpanNode>()
  /** The spans that `from` names. */
  readonly named: SpanNode[]
  possible: PossibleEffects

  constructor(
    source: ReplaySource,
    private readonly target: ReplayTarget,
    calls: EarlierCall[],
  ) {
    const { trace, from } = source
    this.changes = new Changes(source, target.agents)
    this.named = from
      ? trace.spans.filter((span) => span.name === from.at(-1) && span.kind && isEqual(pathOf(span), from))
      : []
    for (const span of this.named) this.force(span)
    // Asking an approval again, or settling a call, may change what it led to, and so make an earlier one stale as well.
    let known: number
    do {
      known = this.forced.size
      this.possible = new PossibleEffects(target, calls)
      if (trace.root) this.visitRun(trace.root, target.agent.document, false, false)
      else for (const step of target.agent.document.steps ?? []) this.addNew(step, [step.name])
      for (const call of calls) {
        const span = trace.spans[call.span ?? -1]
        if (span && this.mayEndOtherwise(call)) this.force(span)
      }
    } while (known !== this.forced.size)
  }

  /** A call that may be repeated counts before it is settled, so that settling one never brings up another. */
  private mayEndOtherwise(call: EarlierCall): boolean {
    return call.resolution ? !call.resolution.inherited : this.possible.mayRepeat(call)
  }

  private force(span: SpanNode): void {
    this.forced.add(span)
    for (const above of lineageOf(span).slice(0, -1)) this.leadsToForced.add(above)
  }

  private addNew(step: Step, path: string[]): void {
    this.possible.addStep(step, { path, spans: [], certain: step.when === undefined })
  }

  private visitRun(run: SpanNode, document: AgentDocument, inputMayDiffer: boolean, callerGoesOn: boolean): void {
    const { changes, forced, leadsToForced } = this
    const { pins, only } = run.parent ? ({} as Partial<ReplayTarget>) : this.target
    const fates = new StepFates(run, document, inputMayDiffer, { changes, forced, leadsToForced, pins, only })
    const working = fates.plan.steps.filter((planned) => fates.mayWork(planned))
    const leadsOn = reach(
      working.flatMap((planned) => planned.dependencies),
      'dependencies',
    )
    for (const planned of fates.plan.steps) {
      const span = fates.spanOf(planned)
      const goesOn = callerGoesOn || leadsOn.has(planned)
      if (fates.fateOf(planned) === 'skipped' || fates.isPinned(planned)) continue
      if (!span) this.addNew(planned.step, [...pathOf(run), planned.step.name])
      else if (fates.mayWork(planned)) this.visitStep(span, planned, fates, goesOn)
      else if (goesOn) this.askAgainWithin(span)
    }
  }

  private askAgainWithin(span: SpanNode): void {
    for (const below of within(span)) if (isDecided(below)) this.force(below)
  }

  private visitStep(span: SpanNode, planned: PlannedStep, fates: StepFates, goesOn: boolean): void {
    const { step } = planned
    const old = fates.stepBefore(planned)
    const loopOf = (one: Step | undefined) => (one?.forEach ? 'forEach' : one?.repeat ? 'repeat' : undefined)
    if (span.status === 'skipped' || this.forced.has(span) || wasStoodIn(span) || loopOf(old) !== loopOf(step)) {
      if (goesOn) this.askAgainWithin(span)
      this.possible.addStep(step, { path: pathOf(span), spans: [span], certain: span.status !== 'skipped' })
    } else if (loopOf(step)) this.visitLoop(span, planned, fates, goesOn)
    else {
      const isChanged = !this.changes.hasSameSettings(fates.before, step, span.caught)
      const valuesMayDiffer = fates.valuesMayDiffer(planned.references)
      this.visitResult(span, step, step.onError === 'continue', { isChanged, valuesMayDiffer, goesOn })
    }
  }

  private visitLoop(loop: SpanNode, planned: PlannedStep, fates: StepFates, goesOn: boolean): void {
    const { step, references, slots } = planned
    const [oldList, list] = [fates.stepBefore(planned)?.forEach?.in, step.forEach?.in]
    const ofList = [...slots.values()].filter(({ slot }) => slot.loop === 'outside').flatMap((slot) => slot.references)
    const listMayDiffer = !isEqual(oldList, list) || fates.valuesMayDiffer(ofList.map(({ reference }) => reference))
    const isSameItem = (index: number) =>
      isEqual(oldList, list) || (Array.isArray(oldList) && Array.isArray(list) && isEqual(oldList[index], list[index]))
    const readsPrevious = references.some(({ paths }) =>
      paths.some(({ root, segments }) => root === 'loop' && segments[0] === 'previous'),
    )
    const catches = step.forEach?.onError === 'collect'

    let valuesMayDiffer = fates.valuesMayDiffer(references)
    for (const member of loop.children) {
      const isChanged = !this.changes.hasSameSettings(fates.before, step, member.caught)
      const difference = { isChanged, valuesMayDiffer: valuesMayDiffer || !isSameItem(indexOfMember(member)), goesOn }
      const mayWork = this.visitResult(member, step, catches, difference)
      valuesMayDiffer ||= mayWork && readsPrevious
    }
    if (step.repeat || listMayDiffer || loop.children.length !== listOf(loop)?.length) {
      // In another list, a member that has run may stand anywhere.
      const spans = listMayDiffer ? loop.children : []
      const certain = !step.repeat && !listMayDiffer
      this.possible.addResult(step, { path: [...pathOf(loop), ANY_MEMBER], spans, certain })
    }
  }

  /** A step's span, or one member's. Tells whether it may do any work. */
  private visitResult(span: SpanNode, step: Step, catches: boolean, difference: Difference): boolean {
    const { isChanged, valuesMayDiffer, goesOn } = difference
    if (goesOn && isDecided(span)) this.force(span)
    const { holdsRun } = executorOf(step)
    const isOpen = !stands(span) || (span.caught && !catches)
    const isEntered = isOpen || this.leadsToForced.has(span) || !this.changes.hasSameSubAgents(step)
    const isAnew = this.forced.has(span) || wasStoodIn(span) || (!holdsRun && isChanged)
    if (!isAnew && !isEntered && !isChanged && !valuesMayDiffer) {
      if (goesOn) this.askAgainWithin(span)
      return false
    }
    const inputMayDiffer = isChanged || valuesMayDiffer
    const isLookedInto = !isAnew && (holdsRun || !valuesMayDiffer)
    const wasFollowed = isLookedInto && this.visitRunsBelow(span, step, holdsRun === true && inputMayDiffer, goesOn)
    // A conversation that is entered may take another turn, in which the model may call any of its tools.
    if (!holdsRun || !wasFollowed)
      this.possible.addResult(step, { path: pathOf(span), spans: [span], certain: isAnew || isOpen || isChanged })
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
