import { type Arm, FAILED_ARM, type Gate } from '../document/step-settings.ts'
import { definitionOf } from '../kinds/index.ts'
import { type Reference, type ReferencePath, stepNamedBy } from '../references/parse.ts'
import { canSkip } from '../references/resolve.ts'
import { ALWAYS, type Decision, Decisions, NEVER } from './decisions.ts'
import type { PlannedStep } from './plan.ts'

// Some graphs have no small diagram. Past this, later steps are taken to run always, which can only hide a warning.
const BUDGET = 100_000
const SUCCEEDED = ''

type Choices = { variable: number; outcomes: string[]; runs: Decision; refusal?: { arm: string; skips: string } }

export const newSpace = () => ({ decisions: new Decisions(), variables: new Map<string, number>() })

/** Knows for which choices of arms each step runs. */
export class ArmAnalysis {
  private readonly steps = new Map<string, Choices>()
  private readonly decisions: Decisions

  /**
   * Each step must come after those that it names. Two analyses that share a `space` have comparable conditions.
   * `onlyWith` makes a step run only if another has succeeded, as the steps of a sub-agent do with their call.
   */
  constructor(sorted: PlannedStep[], space = newSpace(), onlyWith: ReadonlyMap<string, string> = new Map()) {
    this.decisions = space.decisions
    for (const { step, gate, skippable } of sorted) {
      const { arms } = definitionOf(step)
      const outcomes = [...(arms?.of(step) ?? [SUCCEEDED]), ...(step.onError === 'continue' ? [FAILED_ARM] : [])]
      const variable = space.variables.get(step.name) ?? space.variables.size
      space.variables.set(step.name, variable)
      const needs = () => [this.opens(gate), this.present(skippable), this.runs(onlyWith.get(step.name) ?? '')]
      const runs = this.isExact ? this.decisions.all(needs()) : ALWAYS
      this.steps.set(step.name, { variable, outcomes, runs, refusal: arms?.refusal })
    }
  }

  get isExact(): boolean {
    return this.decisions.size <= BUDGET
  }

  runs(step: string): Decision {
    return this.steps.get(step)?.runs ?? ALWAYS
  }

  /** Whether no choice of arms lets the step run, although all that it names can. */
  neverRuns({ step, dependencies }: PlannedStep): boolean {
    return this.runs(step.name) === NEVER && dependencies.every((other) => this.runs(other.step.name) !== NEVER)
  }

  maySkip(references: Reference[]): boolean {
    return this.isExact && this.present(references) !== ALWAYS
  }

  /** The refusals, such as a rejection, that this step names and could run after without having asked to. */
  ignoredRefusals({ names, gate }: PlannedStep): { step: string; arm: string }[] {
    const isMisspelt = gate?.arms.some(({ step, arm }) => !this.steps.get(step)?.outcomes.includes(arm))
    if (isMisspelt) return []
    return [...names].flatMap((step) => {
      const arm = this.steps.get(step)?.refusal?.arm
      if (arm === undefined || gate?.arms.some((listed) => listed.step === step && listed.arm === arm)) return []
      const refused = this.takes(step, (outcome) => outcome === arm)
      return gate && this.decisions.all([this.opens(gate), refused]) === NEVER ? [] : [{ step, arm }]
    })
  }

  private opens(gate: Gate | undefined): Decision {
    const taken = ({ step, arm }: Arm) => this.takes(step, (outcome) => outcome === arm)
    return this.decisions.all((gate?.groups ?? []).map((group) => this.decisions.any(group.map(taken))))
  }

  /** Where none of the references is skipped. */
  present(all: Reference[]): Decision {
    const references = all.filter(canSkip)
    return this.decisions.all(references.map(({ paths }) => this.decisions.any(paths.map((path) => this.has(path)))))
  }

  private has(path: ReferencePath): Decision {
    const name = stepNamedBy(path) ?? ''
    if (path.root === 'error') return this.takes(name, (outcome) => outcome === FAILED_ARM)
    const refusal = this.steps.get(name)?.refusal
    const refused = refusal && refusal.skips === path.segments[1] ? refusal.arm : undefined
    const failed = this.steps.get(name)?.outcomes.at(-1) === FAILED_ARM ? FAILED_ARM : undefined
    return this.takes(name, (outcome) => outcome !== failed && outcome !== refused)
  }

  /** A step or an arm that does not exist has its own error, and adds no other. */
  private takes(name: string, wanted: (outcome: string) => boolean): Decision {
    const choices = this.steps.get(name)
    if (!choices?.outcomes.some(wanted)) return ALWAYS
    return this.decisions.all([choices.runs, this.decisions.choice(choices.variable, choices.outcomes.map(wanted))])
  }
}
