import type { Json, Path } from '../json.ts'
import type { Slot } from '../kinds/definition.ts'
import { armsNeverTakenBy, armsOf, callsOf, type Step } from '../kinds/index.ts'
import { advice } from '../nearest.ts'
import type { ReferencePath } from '../references/parse.ts'
import { objectOf, type Type, typeOfFields } from '../types/type.ts'
import { ArmAnalysis } from './arm-analysis.ts'
import { checkEmptyValues } from './empty-values.ts'
import { cyclesAmong, type PlannedStep, planOf, type StepScope, sortSteps } from './plan.ts'
import { type Problem, type ReportProblem, reporter } from './problem.ts'
import type { ReadDocument } from './read.ts'
import { faultOfNaming, isType, namesInSight, type ReferenceScope, typeOfPath } from './reference-types.ts'
import { SlotTypes } from './slot-types.ts'
import { type AgentTypes, type Position, StepCheck, type Surroundings } from './step-check.ts'

const IGNORE: ReportProblem = () => {}

/** Checks the steps and outputs of one agent, and through each group's check those within it. */
export class ScopeCheck {
  readonly agent: AgentTypes & { stepTypes: Map<string, Type> }
  private readonly arms = new ArmAnalysis()
  private readonly checks = new Map<string, StepCheck>()

  constructor(
    { document, broken }: ReadDocument,
    surroundings: Surroundings,
    isStored: boolean,
    private readonly problems: Problem[],
  ) {
    const steps = new Map<string, Step | undefined>(planOf(document).all.map(({ step }) => [step.name, step]))
    for (const name of broken) steps.set(name, undefined)
    const inputs = typeOfFields(document.inputs ?? {})
    const checkScope: AgentTypes['checkScope'] = (scope, position) => this.scope(scope, position)
    this.agent = { ...surroundings, document, inputs, steps, stepTypes: new Map(), isStored, checkScope }
  }

  /** Gives the type of the scope's outputs. */
  scope(scope: StepScope, position: Position): Type {
    const { sorted, stuck } = sortSteps(scope)
    for (const cycle of cyclesAmong(stuck)) {
      const names = cycle.map(({ step }) => step.name)
      const message = `These steps wait for each other: ${[...names, names[0]].join(' → ')}`
      this.reportOn(names[0], position)('cycle', [], message)
    }
    for (const planned of sorted) this.step(planned, position, { isSorted: true })
    for (const planned of stuck) this.step(planned, position, { isSorted: false })
    return this.outputs(scope, position)
  }

  placeOf(step: string | undefined, slot: Slot): ReferenceScope {
    return this.checks.get(step ?? '')?.placeOf(slot) ?? { ...this.agent, slot, group: undefined, loop: {} }
  }

  private reportOn(step: string | undefined, { isTrial }: Position): ReportProblem {
    return isTrial ? IGNORE : reporter(this.problems, this.agent.document, step)
  }

  private step(planned: PlannedStep, position: Position, { isSorted }: { isSorted: boolean }): void {
    const { agent, arms, problems } = this
    const { name } = planned.step
    const report = this.reportOn(name, position)
    const check = new StepCheck(planned, agent, position, report)
    const place = check.placeOf({ path: ['if'], role: 'condition' })
    const valuesAt = (path: ReferencePath) => fewValuesAt(path, place)
    if (isSorted && !position.isTrial) arms.add(planned, valuesAt)
    const known = problems.length
    this.checks.set(name, check)
    agent.stepTypes.set(name, check.run())
    if (position.isTrial) return

    // A sub-agent's input is left out when its wire goes, so an empty one was meant.
    const isCall = callsOf(planned.step).some(({ via }) => via === 'step')
    const own = problems.slice(known).filter(({ step }) => step === name)
    if (!agent.isStored && !isCall) checkEmptyValues(planned.slots.values(), own, report)
    checkNamedSteps(planned, place, report)
    for (const { step, arm } of arms.ignoredRefusals(planned)) {
      const mend = `Set when: ${step}.approved, or list ${step}.${arm} in it`
      report('ungated-approval', ['when'], `This step would also run if ${step} is ${arm}. ${mend}`)
    }
    if (planned.step.if && isSorted && arms.isSkippedThoughMet(planned, valuesAt)) {
      const message =
        'This step is skipped with a step that its condition reads, even when another part of the condition holds. Add a fallback with ??'
      report('maybe-skipped', ['if'], message, { severity: 'warning' })
    }
    if (arms.neverRuns(planned)) {
      const needs = planned.step.if ? 'its condition and the arms that it needs' : 'the arms that it needs'
      const message = `This step never runs: ${needs}, itself or through what it reads, are never all ${planned.step.if ? 'met' : 'taken'}`
      report('never-runs', [planned.step.if ? 'if' : 'when'], message, { severity: 'warning' })
    }
  }

  private outputs({ outputs }: StepScope, position: Position): Type {
    const { group } = position
    const report = this.reportOn(group?.step.name, position)
    if (!this.agent.isStored && !group) checkEmptyValues(outputs.values(), [], report)
    const types = new SlotTypes(report)
    const fields = [...outputs].map(([name, parsed]) => {
      types.read(parsed, { ...this.agent, ...position, slot: parsed.slot })
      const type = types.typeOf(parsed.template)
      const references = parsed.references.map(({ reference }) => reference)
      if (position.isTrial || !this.arms.maySkip(references, group?.step.name)) return [name, type] as const
      const mend = references.some(({ paths }) => paths.length > 1)
        ? 'End with an alternative that always has a value'
        : 'Add a fallback with ??'
      const message = `The output ${name} is null when a step that it reads is skipped. ${mend}`
      report('maybe-skipped', parsed.slot.path, message, { severity: 'warning' })
      return [name, { ...type, nullable: true }] as const
    })
    return objectOf(Object.fromEntries(fields))
  }
}

function fewValuesAt(path: ReferencePath, place: ReferenceScope): Json[] | undefined {
  const type = typeOfPath(path, place)
  const values = isType(type) ? (type.enum ?? (type.type === 'boolean' ? [true, false] : undefined)) : undefined
  return values && isType(type) && type.nullable ? [...values, null] : values
}

function checkNamedSteps({ step, gate }: PlannedStep, place: ReferenceScope, report: ReportProblem): void {
  const exists = (name: string, path: Path, mend: string) => {
    const fault = place.steps.has(name)
      ? faultOfNaming(name, place)
      : {
          code: 'unknown-step' as const,
          message: `There is no step ${name}.${advice(name, namesInSight(place), mend)}`,
        }
    if (fault) report(fault.code, path, fault.message)
    return fault ? undefined : place.steps.get(name)
  }
  for (const name of step.after ?? []) exists(name, ['after'], 'Wait for another step, or for none.')
  const mend = 'Choose another arm, or remove the condition.'
  for (const { step: name, arm } of gate?.arms ?? []) {
    const source = exists(name, ['when'], mend)
    if (!source || [...armsOf(source), ...armsNeverTakenBy(source)].includes(arm)) continue
    const hint = arm === 'failed' ? ` Give ${name} onError: continue.` : advice(arm, armsOf(source), mend)
    report('unknown-arm', ['when'], `${name} has no arm ${arm}.${hint}`)
  }
}
