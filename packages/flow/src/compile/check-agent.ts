import type { AgentDocument } from '../document/agent.ts'
import type { Path } from '../json.ts'
import type { Slot } from '../kinds/definition.ts'
import { armsNeverTakenBy, armsOf, callsOf, type Step } from '../kinds/index.ts'
import { advice } from '../nearest.ts'
import { objectOf, type Type, typeOfFields } from '../types/type.ts'
import { ArmAnalysis } from './arm-analysis.ts'
import { checkEmptyValues } from './empty-values.ts'
import { cyclesAmong, type PlannedStep, planOf, sortSteps } from './plan.ts'
import { locate, type Problem } from './problem.ts'
import type { ReadDocument } from './read.ts'
import type { ReferenceScope } from './reference-types.ts'
import { type ReportProblem, SlotTypes } from './slot-types.ts'
import { type Callees, checkDefaults, type Signature, StepCheck, type StepScope } from './step-check.ts'

export type Checked = Signature & {
  /** The part of the document that could be read. It is the whole, and the same object, if that was sound. */
  document: AgentDocument
  problems: Problem[]
  /** The type of each step's result. */
  stepTypes: ReadonlyMap<string, Type>
  /** What a reference in this slot of a step, or of the outputs, can see. */
  placeOf(step: string | undefined, slot: Slot): ReferenceScope
}

export function reporter(problems: Problem[], document: AgentDocument, step?: string): ReportProblem {
  return (code, path, message, more) => {
    const holder = step === undefined ? document : document.steps?.find(({ name }) => name === step)
    problems.push({
      code,
      severity: 'error',
      agent: document.slug,
      ...(step !== undefined && { step }),
      ...locate(path, holder),
      message,
      ...more,
    })
  }
}

/** Every check within one document. What it needs of the organization is checked by the `Compiler`. */
export function checkAgent(
  { document, broken, problems: found }: ReadDocument,
  callees: Callees,
  isStored = false,
): Checked {
  const problems = [...found]
  const reportOn = (step?: string) => reporter(problems, document, step)
  const plan = planOf(document)
  const steps = new Map<string, Step | undefined>(plan.steps.map(({ step }) => [step.name, step]))
  for (const name of broken) steps.set(name, undefined)
  const stepTypes = new Map<string, Type>()
  const inputs = document.inputs ?? {}
  const stepScope: StepScope = { document, inputs: typeOfFields(inputs), steps, stepTypes, isStored }
  checkDefaults(inputs, ['inputs'], reportOn())

  const { sorted, stuck } = sortSteps(plan)
  for (const cycle of cyclesAmong(stuck)) {
    const names = cycle.map(({ step }) => step.name)
    reportOn(names[0])('cycle', [], `These steps wait for each other: ${[...names, names[0]].join(' → ')}`)
  }

  const arms = new ArmAnalysis(sorted)
  const checks = new Map<string, StepCheck>()
  for (const planned of [...sorted, ...stuck]) {
    const { name } = planned.step
    const report = reportOn(name)
    const check = new StepCheck(planned, stepScope, callees, report)
    checks.set(name, check)
    const known = problems.length
    stepTypes.set(name, check.run())
    // A sub-agent's input is left out when its wire goes, so an empty one was meant.
    const isCall = callsOf(planned.step).some(({ via }) => via === 'step')
    if (!isStored && !isCall) checkEmptyValues(planned.slots.values(), problems.slice(known), report)
    checkNamedSteps(planned, steps, report)
    for (const { step, arm } of arms.ignoredRefusals(planned)) {
      const mend = `Set when: ${step}.approved, or list ${step}.${arm} in it`
      report('ungated-approval', ['when'], `This step would also run if ${step} is ${arm}. ${mend}`)
    }
    if (arms.neverRuns(planned)) {
      const message =
        'This step never runs: the arms that it needs, itself or through what it reads, are never all taken'
      report('never-runs', ['when'], message, { severity: 'warning' })
    }
  }

  if (!isStored) checkEmptyValues(plan.outputs.values(), [], reportOn())
  const outputTypes = new SlotTypes(reportOn())
  const outputs = [...plan.outputs].map(([name, parsed]) => {
    outputTypes.read(parsed, { ...stepScope, slot: parsed.slot })
    const type = outputTypes.typeOf(parsed.template)
    if (!arms.maySkip(parsed.references.map(({ reference }) => reference))) return [name, type] as const
    const message = `The output ${name} is null when a step that it reads is skipped. Add a fallback with ??`
    reportOn()('maybe-skipped', parsed.slot.path, message, { severity: 'warning' })
    return [name, { ...type, nullable: true }] as const
  })

  return {
    document,
    problems,
    inputs,
    outputs: objectOf(Object.fromEntries(outputs)),
    stepTypes,
    placeOf: (step, slot) => checks.get(step ?? '')?.placeOf(slot) ?? { ...stepScope, slot },
  }
}

function checkNamedSteps({ step, gate }: PlannedStep, steps: StepScope['steps'], report: ReportProblem): void {
  const exists = (name: string, path: Path, mend: string) => {
    if (!steps.has(name))
      report('unknown-step', path, `There is no step ${name}.${advice(name, [...steps.keys()], mend)}`)
    return steps.get(name)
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
