import {
  type AgentDocument,
  isEqual,
  type Json,
  type JsonObject,
  own,
  type Plan,
  type PlannedStep,
  planOf,
  type Reference,
  type ReferencePath,
  type Step,
  sortSteps,
  stepNamedBy,
} from '@skein/flow'
import type { SpanNode } from '../journal/span.ts'
import { neededFor } from '../run/schedule.ts'
import { settle } from '../run/step.ts'
import { refIfLarge } from '../values/pack.ts'
import { isRef, type MaybeRef } from '../values/ref.ts'
import { isKept } from '../work/perform.ts'
import { stepIn } from './changes.ts'
import type { ReplayRules } from './rules.ts'

type Prediction = 'reused' | 'skipped' | 'may-work'

/** A large value is not read for this, so the same keys in another order count as a change. */
function isSurelySame(recorded: MaybeRef, value: Json): boolean {
  if (!isRef(recorded)) return isEqual(recorded, value)
  const other = refIfLarge(value)
  return isRef(other) && isEqual(recorded.packed, other.packed)
}

/** They apply to the root run alone. */
export type TestOptions = { pins?: JsonObject; only?: string }

/** What becomes of each step of one run when it is replayed with this document, and which values may then differ. */
export class StepPredictions {
  readonly plan: Plan
  readonly before: AgentDocument | undefined
  private readonly spans: Map<string, SpanNode>
  private readonly predictions = new Map<PlannedStep, Prediction>()
  /** Steps that ran, and that may now be skipped or the reverse. */
  private readonly mayFlip = new Set<PlannedStep>()

  constructor(
    run: SpanNode,
    document: AgentDocument,
    private readonly inputMayDiffer: boolean,
    private readonly rules: ReplayRules,
    private readonly options: TestOptions,
  ) {
    this.plan = planOf(document)
    this.before = rules.changes.documentOf(run)
    this.spans = new Map(run.children.map((span) => [span.key, span]))
    const only = this.named(options.only)
    const needed = only && neededFor(only, options.pins)
    for (const planned of sortSteps(this.plan).sorted) {
      this.predictions.set(planned, needed && !needed.has(planned) ? 'skipped' : this.predict(planned))
      if (this.mayBeSkippedOtherwise(planned)) this.mayFlip.add(planned)
    }
  }

  spanOf({ step }: PlannedStep): SpanNode | undefined {
    return this.spans.get(step.name)
  }

  stepBefore({ step }: PlannedStep): Step | undefined {
    return stepIn(this.before, step.name)
  }

  isSkipped(planned: PlannedStep): boolean {
    return this.predictions.get(planned) === 'skipped'
  }

  mayWork(planned: PlannedStep): boolean {
    return (this.predictions.get(planned) ?? 'may-work') === 'may-work'
  }

  isPinned({ step }: PlannedStep): boolean {
    return own(this.options.pins, step.name) !== undefined
  }

  valuesMayDiffer(references: Reference[]): boolean {
    return references.some(({ paths, fallback }) =>
      paths.some((path) => this.mayDiffer(path, paths.length > 1 || fallback !== undefined)),
    )
  }

  /** A step that is skipped skips those that read it, and changes their values only where they have an alternative. */
  private mayDiffer(path: ReferencePath, hasAlternative: boolean): boolean {
    const name = String(path.segments[0])
    if (path.root === 'input')
      return this.inputMayDiffer || !isEqual(own(this.before?.inputs, name), own(this.plan.document.inputs, name))
    if (path.root === 'context') return this.inputMayDiffer
    if (path.root === 'run') return name !== 'sessionId'
    const named = this.named(stepNamedBy(path))
    return named !== undefined && (this.mayWork(named) || (hasAlternative && this.mayFlip.has(named)))
  }

  private named(name: string | undefined): PlannedStep | undefined {
    return name === undefined ? undefined : this.plan.byName.get(name)
  }

  private predict(planned: PlannedStep): Prediction {
    const { rules, options } = this
    const { step } = planned
    const span = this.spanOf(planned)
    if (!(options.only && this.isPinned(planned)) && this.isSurelySkipped(planned)) return 'skipped'
    if (!span) return 'may-work'
    if (this.isPinned(planned))
      return isKept(span) && isSurelySame(span.output, own(options.pins, step.name) ?? null) ? 'reused' : 'may-work'

    const replayed = { step, before: this.before }
    if (span.status === 'skipped') {
      const staysSkipped =
        !rules.isForced(span) && rules.hasSameSettings(span, replayed) && !this.gateMayDiffer(planned)
      return staysSkipped ? 'skipped' : 'may-work'
    }
    const areSame = !this.valuesMayDiffer(planned.references)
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
      deciding.some((named) => this.mayWork(named) || this.mayFlip.has(named))
    )
  }

  private mayBeSkippedOtherwise(planned: PlannedStep): boolean {
    if (this.isSkipped(planned)) return this.spanOf(planned)?.status !== 'skipped'
    return this.gateMayDiffer(planned)
  }
}
