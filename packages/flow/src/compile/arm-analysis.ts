import type { Comparison } from '../document/conditions.ts'
import { type Arm, FAILED_ARM, failedArmOf, type Gate, isLooping } from '../document/step-settings.ts'
import { isEqual, type Json } from '../json.ts'
import type { Arms } from '../kinds/definition.ts'
import { armsNeverTakenBy, definitionOf, type Step } from '../kinds/index.ts'
import { type Reference, type ReferencePath, stepNamedBy } from '../references/parse.ts'
import { canSkip } from '../references/resolve.ts'
import { type ConditionContext, diagramOfCondition, type FewValues } from './condition-diagrams.ts'
import { ALWAYS, type Diagram, Diagrams, NEVER } from './decision-diagrams.ts'
import { type ParsedStep, parseSlot } from './parsed-step.ts'
import { groupsAround, type PlannedStep } from './plan.ts'

// Some graphs have no small diagram. Past this, later steps are taken to run always, which can only hide a warning.
const BUDGET = 100_000
/** For the guards of one step alone. */
const GUARD_BUDGET = 2_000
const SUCCEEDED = ''

type Choices = {
  planned: PlannedStep
  variable: number
  outcomes: string[]
  neverTaken: string[]
  /** Where its own `if` is tested, where that holds, and where both are so. */
  reached: Diagram
  condition: Diagram
  runs: Diagram
  arms: Arms<Step> | null
}

/** The values that a path can have, if its type allows only a few. */
type ValuesAt = (path: ReferencePath) => Json[] | undefined

/**
 * With `ifByStep`, each step's `if` is a choice of its own, whatever it says. That is for comparing documents in which
 * the same conditions read their values under other names.
 */
export const newSpace = ({ ifByStep = false, diagrams = new Diagrams() } = {}) => ({
  diagrams,
  variables: new Map<string, number>(),
  ifByStep,
})

/** Knows for which choices of arms, and which outcomes of conditions, each step runs. */
export class ArmAnalysis {
  private readonly steps = new Map<string, Choices>()
  private readonly diagrams: Diagrams

  /**
   * Two analyses that share a `space` have comparable conditions. `onlyWith` makes a step run only if another has
   * succeeded, as the steps of a sub-agent do with their call.
   */
  constructor(
    sorted: PlannedStep[] = [],
    private readonly space = newSpace(),
    private readonly onlyWith: ReadonlyMap<string, string> = new Map(),
  ) {
    this.diagrams = space.diagrams
    for (const planned of sorted) this.add(planned)
  }

  /** Each step must come after those that it names, and after its group. */
  add(planned: PlannedStep, valuesAt: ValuesAt = () => undefined): void {
    const { step, gate, skippable, group } = planned
    const { arms } = definitionOf(step)
    const outcomes = [...(arms?.of(step) ?? [SUCCEEDED]), ...failedArmOf(step)]
    const condition = this.conditionOf(planned, valuesAt)
    const variable = this.variableOf(step.name)
    const above = [group?.step.name, this.onlyWith.get(step.name)].map((name) => this.runs(name ?? ''))
    const reached = this.isExact ? this.diagrams.all([this.opens(gate), this.present(skippable), ...above]) : ALWAYS
    const runs = this.isExact ? this.diagrams.all([reached, condition]) : ALWAYS
    const neverTaken = armsNeverTakenBy(step)
    this.steps.set(step.name, { planned, variable, outcomes, neverTaken, reached, condition, runs, arms })
  }

  get isExact(): boolean {
    return this.diagrams.size <= BUDGET && !this.diagrams.hasGivenUp
  }

  runs(step: string): Diagram {
    return this.steps.get(step)?.runs ?? ALWAYS
  }

  /** Whether no choice lets the step run, although its group and all that it names can. */
  neverRuns(planned: PlannedStep): boolean {
    const { step, group } = planned
    if (this.runs(step.name) !== NEVER || this.diagrams.hasGivenUp) return false
    const needed = [...(group ? [group.step.name] : []), ...namesBeforeRunning(planned)]
    return needed.every((name) => this.runs(name) !== NEVER)
  }

  /** Whether a reference may be skipped when the outputs are read: the agent's, or those of this group. */
  maySkip(references: Reference[], group?: string): boolean {
    const isRead = this.runs(group ?? '')
    return this.isExact && this.diagrams.all([isRead, this.present(references)]) !== isRead && this.isExact
  }

  /** Whether a part of the step's `if` may hold while another reads what was skipped, which skips the step all the same. */
  isSkippedThoughMet(planned: PlannedStep, valuesAt: ValuesAt): boolean {
    const { step, gate, group, skippable, paths } = planned
    const { diagrams } = this
    const ofOthers = skippable.filter((reference) => !paths.condition.includes(reference.paths[0] as ReferencePath))
    if (ofOthers.length === skippable.length || !this.isExact) return false
    const counts = ({ left, right = null }: Comparison) =>
      this.present(parseSlot({ path: [] }, [left, right]).references.map(({ reference }) => reference))
    const isMet = this.conditionOf(planned, valuesAt, counts)
    const wouldRun = diagrams.all([this.opens(gate), this.present(ofOthers), this.runs(group?.step.name ?? ''), isMet])
    return diagrams.all([wouldRun, this.runs(step.name)]) !== wouldRun && this.isExact
  }

  /** Whether `step` has run in every case in which the reference has a value and its reader, if that is a step, runs. */
  runsWhenever(step: string, reference: Reference, reader: string | undefined): boolean {
    const isRead = this.diagrams.all([this.present([reference]), reader === undefined ? ALWAYS : this.runs(reader)])
    return this.diagrams.all([isRead, this.runs(step)]) === isRead && this.isExact
  }

  /** The refusals, such as a rejection, that this step names and could run after without having asked to. */
  ignoredRefusals(planned: PlannedStep): Arm[] {
    const ownNames = [...planned.names].filter(
      (name) => this.steps.get(name)?.arms?.refusal && planned.namesOutside.has(name),
    )
    if (ownNames.length === 0) return []
    const guarding = [planned, ...groupsAround(planned)]
    const listed = guarding.flatMap(({ gate }) => gate?.arms ?? [])
    if (listed.some(({ step, arm }) => !this.steps.get(step)?.outcomes.includes(arm))) return []
    return ownNames.flatMap((step) => {
      const named = this.steps.get(step)
      const refusal = named?.arms?.refusal && { step, arm: named.arms.refusal }
      if (!refusal || listed.some((one) => isEqual(one, refusal))) return []
      const isHeeded = this.heeds(guarding, refusal)
      if (!this.diagrams.hasGivenUp) return isHeeded ? [] : [refusal]
      // The step's own guards may be simple, however tangled the rest of the agent is.
      const space = newSpace({ diagrams: new Diagrams(GUARD_BUDGET) })
      const alone = new ArmAnalysis([named.planned, ...guarding.toReversed()], space)
      return alone.heeds(guarding, refusal) && !space.diagrams.hasGivenUp ? [] : [refusal]
    })
  }

  /** Whether the `when` and `if` of these steps cannot all hold after the refusal, or their `if` asks for it. */
  private heeds(guarding: PlannedStep[], { step, arm }: Arm): boolean {
    const { diagrams } = this
    if (!guarding.some((one) => one.gate || one.step.if)) return false
    const refused = this.takes(step, (outcome) => outcome === arm)
    const conditions = diagrams.all(guarding.map((one) => this.steps.get(one.step.name)?.condition ?? ALWAYS))
    const whenRefused = diagrams.all([conditions, refused])
    if (conditions !== ALWAYS && whenRefused === diagrams.all([conditions, this.runs(step)])) return true
    return diagrams.all([whenRefused, ...guarding.map(({ gate }) => this.opens(gate))]) === NEVER
  }

  private variableOf(key: string): number {
    const { variables } = this.space
    if (!variables.has(key)) variables.set(key, variables.size)
    return variables.get(key) ?? 0
  }

  private conditionOf(planned: PlannedStep, valuesAt: ValuesAt, counts?: ConditionContext['counts']): Diagram {
    const { step } = planned
    const { diagrams } = this
    if (!step.if) return ALWAYS
    if (this.space.ifByStep) return diagrams.choice(this.variableOf(`${step.name} if`), [true, false])
    return diagramOfCondition(step.if, {
      diagrams,
      counts,
      loop: groupsAround(planned).find((group) => isLooping(group.step))?.step.name ?? '',
      variableOf: (key) => this.variableOf(key),
      present: (path) => this.present([{ paths: [path], range: path.range }]),
      fewValuesOf: (path, key) => {
        const cases = valuesAt(path)
        return this.armToldBy(path) ?? (cases && { variable: this.variableOf(key), cases })
      },
    })
  }

  private armToldBy({ root, segments: [name, field, ...rest] }: ReferencePath): FewValues | undefined {
    const choices = root === 'step' && rest.length === 0 ? this.steps.get(String(name)) : undefined
    const told = choices?.arms?.told
    if (!told || told.field !== field) return undefined
    const cases = choices.outcomes.map((arm) => (arm === FAILED_ARM ? undefined : told.valueOf(arm)))
    return { variable: choices.variable, cases }
  }

  private opens(gate: Gate | undefined): Diagram {
    const taken = ({ step, arm }: Arm) => this.takes(step, (outcome) => outcome === arm)
    return this.diagrams.all((gate?.groups ?? []).map((group) => this.diagrams.any(group.map(taken))))
  }

  /** Where none of the references is skipped. */
  present(all: Reference[]): Diagram {
    const references = all.filter(canSkip)
    return this.diagrams.all(references.map(({ paths }) => this.diagrams.any(paths.map((path) => this.has(path)))))
  }

  private has(path: ReferencePath): Diagram {
    const name = stepNamedBy(path) ?? ''
    if (path.root === 'error') return this.takes(name, (outcome) => outcome === FAILED_ARM)
    const skips = this.steps.get(name)?.arms?.skips
    const skipping = skips && skips.field === path.segments[1] ? skips.arm : undefined
    const failed = this.steps.get(name)?.outcomes.at(-1) === FAILED_ARM ? FAILED_ARM : undefined
    return this.takes(name, (outcome) => outcome !== failed && outcome !== skipping)
  }

  /** A step or an arm that does not exist has its own error, and adds no other. */
  private takes(name: string, wanted: (outcome: string) => boolean): Diagram {
    const choices = this.steps.get(name)
    if (!choices?.outcomes.some(wanted)) return choices?.neverTaken.some(wanted) ? NEVER : ALWAYS
    const { diagrams } = this
    const { reached, runs, variable, outcomes, planned } = choices
    const taken = (cases: boolean[], where: Diagram) => diagrams.all([where, diagrams.choice(variable, cases)])
    // An `if` that cannot be decided fails its step, so a failure does not tell that it held.
    const isFailure = (outcome: string) => outcome === FAILED_ARM && planned.step.onError === 'continue'
    const failed = taken(
      outcomes.map((outcome) => wanted(outcome) && isFailure(outcome)),
      reached,
    )
    return diagrams.any([
      failed,
      taken(
        outcomes.map((outcome) => wanted(outcome) && !isFailure(outcome)),
        runs,
      ),
    ])
  }
}

/** A group's outputs read its steps once those have run, as an agent's do. */
export function namesBeforeRunning({ step, slots, gate }: ParsedStep): Set<string> {
  const references = [...slots.values()].flatMap(({ slot, references }) => (slot.role === 'output' ? [] : references))
  const read = references.flatMap(({ reference }) => reference.paths.flatMap((path) => stepNamedBy(path) ?? []))
  return new Set([...read, ...(gate?.arms.map((arm) => arm.step) ?? []), ...(step.after ?? [])])
}
