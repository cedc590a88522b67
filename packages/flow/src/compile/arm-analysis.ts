import { type Arm, FAILED_ARM, failedArmOf, type Gate } from '../document/step-settings.ts'
import type { Arms } from '../kinds/definition.ts'
import { armsNeverTakenBy, definitionOf, type Step } from '../kinds/index.ts'
import { type Reference, type ReferencePath, stepNamedBy } from '../references/parse.ts'
import { canSkip } from '../references/resolve.ts'
import { ALWAYS, type Diagram, Diagrams, NEVER } from './decision-diagrams.ts'
import type { PlannedStep } from './plan.ts'

// Some graphs have no small diagram. Past this, later steps are taken to run always, which can only hide a warning.
const BUDGET = 100_000
const SUCCEEDED = ''

type Choices = { variable: number; outcomes: string[]; neverTaken: string[]; runs: Diagram; arms: Arms<Step> | null }

export const newSpace = () => ({ diagrams: new Diagrams(), variables: new Map<string, number>() })

/** Knows for which choices of arms each step runs. */
export class ArmAnalysis {
  private readonly steps = new Map<string, Choices>()
  private readonly diagrams: Diagrams

  /**
   * Each step must come after those that it names. Two analyses that share a `space` have comparable conditions.
   * `onlyWith` makes a step run only if another has succeeded, as the steps of a sub-agent do with their call.
   */
  constructor(sorted: PlannedStep[], space = newSpace(), onlyWith: ReadonlyMap<string, string> = new Map()) {
    this.diagrams = space.diagrams
    for (const { step, gate, skippable } of sorted) {
      const { arms } = definitionOf(step)
      const outcomes = [...(arms?.of(step) ?? [SUCCEEDED]), ...failedArmOf(step)]
      const variable = space.variables.get(step.name) ?? space.variables.size
      space.variables.set(step.name, variable)
      const needs = () => [this.opens(gate), this.present(skippable), this.runs(onlyWith.get(step.name) ?? '')]
      const runs = this.isExact ? this.diagrams.all(needs()) : ALWAYS
      this.steps.set(step.name, { variable, outcomes, neverTaken: armsNeverTakenBy(step), runs, arms })
    }
  }

  get isExact(): boolean {
    return this.diagrams.size <= BUDGET
  }

  runs(step: string): Diagram {
    return this.steps.get(step)?.runs ?? ALWAYS
  }

  /** Whether no choice of arms lets the step run, although all that it names can. */
  neverRuns({ step, dependencies }: PlannedStep): boolean {
    return this.runs(step.name) === NEVER && dependencies.every((other) => this.runs(other.step.name) !== NEVER)
  }

  maySkip(references: Reference[]): boolean {
    return this.isExact && this.present(references) !== ALWAYS
  }

  /** Whether `step` has run in every case in which the reference has a value and its reader, if that is a step, runs. */
  runsWhenever(step: string, reference: Reference, reader: string | undefined): boolean {
    const isRead = this.diagrams.all([this.present([reference]), reader === undefined ? ALWAYS : this.runs(reader)])
    return this.diagrams.all([isRead, this.runs(step)]) === isRead && this.isExact
  }

  /** The refusals, such as a rejection, that this step names and could run after without having asked to. */
  ignoredRefusals({ names, gate }: PlannedStep): { step: string; arm: string }[] {
    const isMisspelt = gate?.arms.some(({ step, arm }) => !this.steps.get(step)?.outcomes.includes(arm))
    if (isMisspelt) return []
    return [...names].flatMap((step) => {
      const arm = this.steps.get(step)?.arms?.refusal
      if (!arm || gate?.arms.some((listed) => listed.step === step && listed.arm === arm)) return []
      const refused = this.takes(step, (outcome) => outcome === arm)
      return gate && this.diagrams.all([this.opens(gate), refused]) === NEVER ? [] : [{ step, arm }]
    })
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
    return this.diagrams.all([choices.runs, this.diagrams.choice(choices.variable, choices.outcomes.map(wanted))])
  }
}
