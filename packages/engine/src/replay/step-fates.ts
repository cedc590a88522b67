import {
  type AgentDocument,
  isEqual,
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
import { settle } from '../run/step.ts'
import { stands } from '../work/perform.ts'
import type { Changes } from './changes.ts'

/** `same` and `skipped` do no work. `may` hangs on a value that cannot be known beforehand. */
export type Fate = 'same' | 'skipped' | 'may' | 'runs'

export type FateSetting = {
  changes: Changes
  forced: ReadonlySet<SpanNode>
  leadsToForced: ReadonlySet<SpanNode>
  /** For the root run. */
  pins?: JsonObject
  only?: string
}

/** A pin or an evaluation's case gave the result, so it says nothing of what the step would do. */
export const wasStoodIn = ({ notes }: SpanNode) => notes.supplied === true && !notes.resolved

/** What becomes of each step of one run when it is replayed with this document. */
export class StepFates {
  readonly plan: Plan
  readonly before: AgentDocument | undefined
  private readonly spans: Map<string, SpanNode>
  private readonly fates = new Map<PlannedStep, Fate>()
  /** Steps that ran, and that may now be skipped or the reverse. */
  private readonly mayFlip = new Set<PlannedStep>()

  constructor(
    run: SpanNode,
    document: AgentDocument,
    private readonly inputMayDiffer: boolean,
    private readonly setting: FateSetting,
  ) {
    this.plan = planOf(document)
    this.before = setting.changes.documentOf(run)
    this.spans = new Map(run.children.map((span) => [span.key, span]))
    const wanted = this.wantedSteps()
    for (const planned of sortSteps(this.plan).sorted) {
      this.fates.set(planned, wanted.has(planned) ? this.decide(planned) : 'skipped')
      if (this.mayBeSkippedOtherwise(planned)) this.mayFlip.add(planned)
    }
  }

  spanOf({ step }: PlannedStep): SpanNode | undefined {
    return this.spans.get(step.name)
  }

  stepBefore({ step }: PlannedStep): Step | undefined {
    return this.before && planOf(this.before).byName.get(step.name)?.step
  }

  fateOf(planned: PlannedStep): Fate {
    return this.fates.get(planned) ?? 'runs'
  }

  mayWork(planned: PlannedStep): boolean {
    return this.fateOf(planned) === 'may' || this.fateOf(planned) === 'runs'
  }

  isPinned({ step }: PlannedStep): boolean {
    return own(this.setting.pins, step.name) !== undefined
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

  private wantedSteps(): Set<PlannedStep> {
    const only = this.named(this.setting.only)
    const wanted = new Set(only ? [only] : this.plan.steps)
    for (const planned of wanted) if (!this.isPinned(planned)) for (const one of planned.dependencies) wanted.add(one)
    return wanted
  }

  private decide(planned: PlannedStep): Fate {
    const { changes, forced, leadsToForced, pins, only } = this.setting
    const { step } = planned
    const span = this.spanOf(planned)
    if (!(only && this.isPinned(planned)) && this.isSurelySkipped(planned)) return 'skipped'
    if (!span) return 'runs'
    if (this.isPinned(planned)) return stands(span) && isEqual(span.output, own(pins, step.name)) ? 'same' : 'runs'

    const old = this.stepBefore(planned)
    const withPolicy = span.caught || Boolean(step.forEach ?? step.repeat ?? old?.forEach ?? old?.repeat)
    const isChanged =
      !stands(span) ||
      (span.caught && step.onError !== 'continue') ||
      wasStoodIn(span) ||
      forced.has(span) ||
      !changes.hasSameSettings(this.before, step, withPolicy)
    if (span.status === 'skipped') return isChanged || this.gateMayDiffer(planned) ? 'may' : 'skipped'
    if (isChanged) return 'runs'
    const isEntered = leadsToForced.has(span) || !changes.hasSameSubAgents(step)
    return isEntered || this.valuesMayDiffer(planned.references) ? 'may' : 'same'
  }

  private isSurelySkipped({ gate, skippable }: PlannedStep): boolean {
    const isMissed = ({ step, arm }: { step: string; arm: string }) => {
      const named = this.named(step)
      if (!named || this.mayWork(named)) return false
      const span = this.spanOf(named)
      return this.fateOf(named) === 'skipped' || (span !== undefined && settle(named, span).arm !== arm)
    }
    if (gate?.groups.some((group) => group.every(isMissed))) return true
    const readsSkipped = (path: ReferencePath) => {
      const named = this.named(stepNamedBy(path))
      return named !== undefined && this.fateOf(named) === 'skipped'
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
    if (this.fateOf(planned) === 'skipped') return this.spanOf(planned)?.status !== 'skipped'
    return this.gateMayDiffer(planned)
  }
}
