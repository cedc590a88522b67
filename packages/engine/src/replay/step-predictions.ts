import {
  type AgentDocument,
  isEqual,
  type Json,
  own,
  type Plan,
  type PlannedStep,
  planOf,
  type Reference,
  type ReferencePath,
  type Step,
  type StepScope,
  sortSteps,
  standingIn,
  stepNamedBy,
} from '@skein/flow'
import type { SpanNode } from '../journal/span.ts'
import { settle } from '../run/step.ts'
import { isPartial, neededFor, type TestOptions } from '../run/test-options.ts'
import { refIfLarge } from '../values/pack.ts'
import { isRef, type MaybeRef } from '../values/ref.ts'
import { isKept } from '../work/perform.ts'
import { stepIn } from './changes.ts'
import type { ReplayRules } from './rules.ts'
import { stepSpansIn } from './step-spans.ts'

type Prediction = 'reused' | 'skipped' | 'may-work'

/** A large value is not read for this, so the same keys in another order count as a change. */
function isSurelySame(recorded: MaybeRef, value: Json): boolean {
  if (!isRef(recorded)) return isEqual(recorded, value)
  const other = refIfLarge(value)
  return isRef(other) && isEqual(recorded.packed, other.packed)
}

/** What is the same for all scopes of one run. */
export type ReplayedRun = {
  document: AgentDocument
  before: AgentDocument | undefined
  inputMayDiffer: boolean
  rules: ReplayRules
  options: TestOptions
}

/** A group, with the predictions for the steps around it, and what its own loop may now give it otherwise. */
export type Within = { group: PlannedStep; outside: StepPredictions; loop: LoopChanges }

export type LoopChanges = { item?: boolean; previous?: boolean }

const isChangedBy = ({ item, previous }: LoopChanges, { root, segments }: ReferencePath) =>
  (root === 'item' ? item : root === 'loop' && segments[0] === 'previous' && previous) === true

/**
 * What becomes of each step of one run, or of one run of a group, when it is replayed with this document, and which
 * values may then differ. `holder` is the run or the member that its steps stood under, and none for a group that runs once.
 */
export class StepPredictions {
  readonly scope: StepScope
  private readonly plan: Plan
  private readonly spans: Map<string, SpanNode>
  private readonly predictions = new Map<PlannedStep, Prediction>()
  /** Steps that ran, and that may now be skipped or the reverse. */
  private readonly mayFlip = new Set<PlannedStep>()

  constructor(
    holder: SpanNode | undefined,
    readonly run: ReplayedRun,
    private readonly within?: Within,
  ) {
    this.plan = planOf(run.document)
    this.scope = within?.group.inside ?? this.plan
    this.spans = holder ? stepSpansIn(holder) : (within?.outside.spans ?? new Map())
    const target = this.named(run.options.only)
    const only = target && standingIn(within?.group, target)
    const needed = only && neededFor(only, run.options.pins)
    for (const planned of sortSteps(this.scope).sorted) {
      this.predictions.set(planned, needed && !needed.has(planned) ? 'skipped' : this.predict(planned))
      if (this.mayBeSkippedOtherwise(planned)) this.mayFlip.add(planned)
    }
  }

  spanOf(planned: PlannedStep): SpanNode | undefined {
    return this.holding(planned).spans.get(planned.step.name)
  }

  stepBefore({ step }: PlannedStep): Step | undefined {
    return stepIn(this.run.before, step.name)
  }

  isSkipped(planned: PlannedStep): boolean {
    return this.holding(planned).predictions.get(planned) === 'skipped'
  }

  mayWork(planned: PlannedStep): boolean {
    return (this.holding(planned).predictions.get(planned) ?? 'may-work') === 'may-work'
  }

  isPinned({ step }: PlannedStep): boolean {
    return own(this.run.options.pins, step.name) !== undefined
  }

  /** Whether what the step's work is given may differ. `loop` is what its own loop changes for one member. */
  inputMayDiffer(planned: PlannedStep, loop: LoopChanges = {}): boolean {
    const { reads, gatedWithinBy, inside, references } = planned
    // A step within a group may be skipped with what it reads, which changes the group's result.
    const hasAlternative = (path: ReferencePath) =>
      inside !== undefined ||
      references.some(({ paths, fallback }) => paths.includes(path) && (paths.length > 1 || fallback))
    const failedInCondition = this.spanOf(planned)?.caught === true && this.conditionMayDiffer(planned)
    return (
      failedInCondition ||
      isPartial(planned, this.run.options) ||
      reads.some((path) => isChangedBy(loop, path) || this.mayDiffer(path, hasAlternative(path))) ||
      gatedWithinBy.some((name) => this.mayEndOtherwise(this.named(name)))
    )
  }

  valuesMayDiffer(references: Reference[]): boolean {
    return references.some(({ paths, fallback }) =>
      paths.some((path) => this.mayDiffer(path, paths.length > 1 || fallback !== undefined)),
    )
  }

  /** The predictions of the scope in which a step stands. */
  private holding(planned: PlannedStep): StepPredictions {
    return this.within && planned.group !== this.within.group ? this.within.outside.holding(planned) : this
  }

  private mayEndOtherwise(named: PlannedStep | undefined): boolean {
    return named !== undefined && (this.mayWork(named) || this.holding(named).mayFlip.has(named))
  }

  /** A step that is skipped skips those that read it, and changes their values only where they have an alternative. */
  private mayDiffer(path: ReferencePath, hasAlternative: boolean): boolean {
    const { document, before, inputMayDiffer, rules } = this.run
    const name = String(path.segments[0])
    switch (path.root) {
      case 'input':
        return inputMayDiffer || !isEqual(own(before?.inputs, name), own(document.inputs, name))
      case 'context':
        return inputMayDiffer
      case 'var':
        return !rules.changes.isSameVariable(name)
      case 'run':
        return name !== 'sessionId'
      case 'item':
      case 'loop':
        return (
          this.within !== undefined &&
          (isChangedBy(this.within.loop, path) || this.within.outside.mayDiffer(path, false))
        )
      default: {
        const named = this.named(stepNamedBy(path))
        return hasAlternative ? this.mayEndOtherwise(named) : named !== undefined && this.mayWork(named)
      }
    }
  }

  private named(name: string | undefined): PlannedStep | undefined {
    return name === undefined ? undefined : this.plan.byName.get(name)
  }

  private predict(planned: PlannedStep): Prediction {
    const { rules, options, before } = this.run
    const { step } = planned
    const span = this.spanOf(planned)
    if (!(options.only && this.isPinned(planned)) && this.isSurelySkipped(planned)) return 'skipped'
    if (!span) return 'may-work'
    if (this.isPinned(planned))
      return isKept(span) && isSurelySame(span.output, own(options.pins, step.name) ?? null) ? 'reused' : 'may-work'

    const replayed = { step, before }
    if (span.status === 'skipped') {
      const staysSkipped =
        !rules.isForced(span) && rules.hasSameSettings(span, replayed) && !this.gateMayDiffer(planned)
      return staysSkipped ? 'skipped' : 'may-work'
    }
    // A condition that cannot be decided fails its step, and this one would go on from there.
    if (step.onError === 'continue' && this.conditionMayDiffer(planned)) return 'may-work'
    const areSame = !this.inputMayDiffer(planned) && !planned.paths.loop.some((path) => this.mayDiffer(path, true))
    return rules.actionForStep(span, replayed, { areSame }) === 'reuse' ? 'reused' : 'may-work'
  }

  private isSurelySkipped({ gate, skippable }: PlannedStep): boolean {
    const isMissed = ({ step, arm }: { step: string; arm: string }) => {
      const named = this.named(step)
      if (!named || this.mayWork(named)) return false
      const span = this.spanOf(named)
      return this.isSkipped(named) || (span !== undefined && settle(named, span).arm !== arm)
    }
    if (gate?.groups.some((group) => group.every(isMissed))) return true
    const readsSkipped = (path: ReferencePath) => {
      const named = this.named(stepNamedBy(path))
      return named !== undefined && this.isSkipped(named)
    }
    return skippable.some(({ paths }) => paths.every(readsSkipped))
  }

  private gateMayDiffer(planned: PlannedStep): boolean {
    const deciding = [
      ...(planned.gate?.arms.map(({ step }) => step) ?? []),
      ...planned.skippable.flatMap(({ paths }) => paths.map(stepNamedBy)),
    ].flatMap((name) => this.named(name) ?? [])
    return (
      !isEqual(planned.step.when, this.stepBefore(planned)?.when) ||
      this.conditionMayDiffer(planned) ||
      deciding.some((named) => this.mayEndOtherwise(named))
    )
  }

  private conditionMayDiffer(planned: PlannedStep): boolean {
    const { step, paths } = planned
    return !isEqual(step.if, this.stepBefore(planned)?.if) || paths.condition.some((path) => this.mayDiffer(path, true))
  }

  private mayBeSkippedOtherwise(planned: PlannedStep): boolean {
    if (this.isSkipped(planned)) return this.spanOf(planned)?.status !== 'skipped'
    return this.gateMayDiffer(planned)
  }
}
