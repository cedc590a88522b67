import { ArmAnalysis, namesBeforeRunning, newSpace } from '../compile/arm-analysis.ts'
import { type Diagram, NEVER } from '../compile/decision-diagrams.ts'
import { loopValueReadBy } from '../compile/loop-owner.ts'
import { parseStep } from '../compile/parsed-step.ts'
import { type Plan, type PlannedStep, planOf } from '../compile/plan.ts'
import type { AgentDocument } from '../document/agent.ts'
import type { Condition } from '../document/conditions.ts'
import type { Json } from '../json.ts'
import type { Step } from '../kinds/index.ts'
import { formatReference, parseText, type Reference, type ReferenceParts, stepNamedBy } from '../references/parse.ts'
import { mapTexts, referencesInText, replaceReferences } from '../references/rewrite.ts'
import { pathsBehindOutputs } from './group-outputs.ts'
import { findStep, stepNames } from './steps.ts'

/** The references without whose values the condition is false, so that its step is skipped with them even through an output. */
function neededBy(condition: Condition): Reference[] {
  if ('all' in condition) return condition.all.flatMap(neededBy)
  if (!('op' in condition)) return []
  const { left, op, right } = condition
  const isConstant = typeof right === 'string' ? referencesInText(right).length === 0 : (right ?? null) !== null
  const lone = typeof left === 'string' ? parseText(left).lone : undefined
  return lone && !lone.filters && (op === 'notEmpty' || (op === 'eq' && isConstant)) ? [lone] : []
}

/**
 * When each step of a document runs, in a form that can be compared with that of the document before an edit, if they
 * share a `space`. A step is looked at when it is first asked about, so the document need not compile.
 */
export class RunConditions {
  readonly plan: Plan
  private readonly arms: ArmAnalysis
  private readonly seen = new Set<string>()

  /** `onReached` may `assume` other settings for a step, before any that depends on it is looked at. */
  constructor(
    document: AgentDocument,
    readonly space = newSpace(),
    private readonly onReached?: (planned: PlannedStep) => void,
  ) {
    this.plan = planOf(document)
    this.arms = new ArmAnalysis([], space)
  }

  get isExact(): boolean {
    return this.arms.isExact
  }

  /** Without a step, when the agent runs, which is always. */
  runs(name = ''): Diagram {
    const planned = this.plan.byName.get(name)
    if (planned && !this.seen.has(name)) {
      this.seen.add(name)
      this.assume(planned, planned.step)
      this.onReached?.(planned)
    }
    return this.arms.runs(name)
  }

  /** Where none of the references is skipped. */
  present(references: Reference[]): Diagram {
    for (const { paths } of references) for (const path of paths) this.runs(stepNamedBy(path))
    return this.arms.present(references)
  }

  /** Whether `then` holds wherever `given` does. */
  implies(given: Diagram, then: Diagram): boolean {
    return this.space.diagrams.all([given, then]) === given
  }

  /** Takes the step to have these settings. Gives the approvals whose rejection it would then ignore. */
  assume(planned: PlannedStep, step: Step): string[] {
    const parsed = parseStep(step)
    const condition = step.if && this.comparable(step.if)
    const skippable = [...parsed.skippable, ...(condition ? neededBy(condition) : [])]
    const assumed = { ...planned, ...parsed, skippable, step: condition ? { ...step, if: condition } : step }
    this.runs(planned.group?.step.name)
    for (const name of [...namesBeforeRunning(assumed), ...namesBeforeRunning(parseStep(assumed.step))]) this.runs(name)
    this.arms.add(assumed)
    return this.arms.ignoredRefusals(assumed).map((refusal) => refusal.step)
  }

  /** The same condition reads alike wherever its step and the steps that it reads stand. */
  private comparable(condition: Condition): Condition {
    const direct = ({ paths, fallback, filters }: Reference): ReferenceParts => ({
      paths: paths
        .flatMap((path) => pathsBehindOutputs(this.plan, path))
        .map((path) =>
          loopValueReadBy(path) ? { root: 'input', segments: [`$${path.root}`, ...path.segments] } : path,
        ),
      fallback: fallback?.value === null ? undefined : fallback,
      filters: filters?.map(({ name, args }) => ({
        name,
        args: args.map((one) => ('paths' in one ? direct(one) : one)),
      })),
    })
    const rewrite = (text: string) => replaceReferences(text, (reference) => formatReference(direct(reference)))
    return mapTexts(condition as Json, rewrite) as Condition
  }
}

export const canRun = (document: AgentDocument, step: string) => new RunConditions(document).runs(step) !== NEVER

/** The steps that an edit made run under other choices of arms. A step is skipped with what it reads, so this spreads. */
export function stepsRunningDifferently(before: AgentDocument, after: AgentDocument): string[] {
  const old = new RunConditions(before)
  const now = new RunConditions(after, old.space)
  const changed = stepNames(after).filter((name) => findStep(before, name) && old.runs(name) !== now.runs(name))
  return now.isExact ? changed : []
}
