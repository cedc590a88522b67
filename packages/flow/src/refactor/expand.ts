import { ArmAnalysis } from '../compile/arm-analysis.ts'
import { parseStep } from '../compile/parsed-step.ts'
import { planOf, sortAllSteps } from '../compile/plan.ts'
import type { AgentDocument } from '../document/agent.ts'
import { mapSteps } from '../document/nested-steps.ts'
import { stepNames } from '../edit/steps.ts'
import { type Json, type JsonObject, mapValues } from '../json.ts'
import { armsOf, definitionOf, type Step, type StepOf } from '../kinds/index.ts'
import { formatReference } from '../references/parse.ts'
import { mapStepTexts, mapTexts, renameStepsIn, renameStepsInText, replacePaths } from '../references/rewrite.ts'
import { isNullEitherWay, type Nested } from './conditions.ts'
import { claimName, refuse } from './result.ts'

export type Expansion = Required<Nested> & {
  /** A transform that holds the sub-agent's inputs. Another, with the call's name, holds its outputs. */
  entry: string
  inner: string[]
}

/** A sub-agent's steps under names that are free in its caller. They read its inputs from a step `entry`, and start after it. */
export function copyOfCallee(document: AgentDocument, call: StepOf<'subagent'>, callee: AgentDocument) {
  const taken = new Set(stepNames(document))
  const names = new Map(stepNames(callee).map((name) => [name, claimName(name, taken)]))
  const entry = claimName(`${call.name}_input`, taken)
  const readEntry = (text: string) =>
    replacePaths(text, ({ root, segments }) =>
      root === 'input' ? { root: 'step', segments: [entry, ...segments] } : undefined,
    )
  const renamed = { steps: callee.steps?.map((step) => renameStepsIn(step, names)) ?? [] }
  const copy = planOf({ ...callee, ...mapSteps(renamed, (step) => mapStepTexts(step, readEntry)) })
  const steps = copy.steps.map(
    ({ step, dependencies, namesOutside }): Step =>
      dependencies.length === 0 && !namesOutside.has(entry) ? { ...step, after: [entry] } : step,
  )
  const readHere = (outputs: JsonObject) =>
    mapValues(outputs, (output) => mapTexts(output, (text) => readEntry(renameStepsInText(text, names))))
  const unread = copy.steps.filter(({ dependents }) => dependents.length === 0).map(({ step }) => step.name)
  return { entry, steps, unread, readHere }
}

/** Puts a sub-agent's steps in the place of its call, in the plainest way that is right. `inputs` are what they read. */
export function expand(
  document: AgentDocument,
  call: StepOf<'subagent'>,
  callee: AgentDocument,
  inputs: JsonObject,
): Expansion {
  const { entry, steps, unread, readHere } = copyOfCallee(document, call, callee)
  const gated = { ...(call.when && { when: call.when }), ...(call.if && { if: call.if }) }
  const inner = steps.map(
    (step): Step => ({ ...step, ...gated, ...(step.when && { when: step.when }), ...(step.if && { if: step.if }) }),
  )

  const value = readHere(outputsOf(callee))
  const exit: Step = { name: call.name, kind: 'transform', value, ...gated }
  const read = parseStep(exit).names
  const after = (inner.length === 0 ? [entry] : unread).filter((name) => !read.has(name))
  const approval = inner.find(
    (step) => definitionOf(step).arms?.refusal && (read.has(step.name) || after.includes(step.name)),
  )
  const settings = {
    ...(after.length > 0 && { after }),
    ...(approval && { when: { any: armsOf(approval).map((arm) => `${approval.name}.${arm}`) } }),
  }

  const first: Step = {
    name: entry,
    kind: 'transform',
    value: inputs,
    ...gated,
    ...(call.after && { after: call.after }),
  }
  const expanded = mapSteps(document, (step) =>
    step.name === call.name ? [first, ...inner, { ...exit, ...settings }] : step,
  )
  const names = inner.map(({ name }) => name)
  return {
    document: expanded,
    onlyWith: new Map([...names, call.name].map((name) => [name, entry])),
    entry,
    inner: names,
  }
}

/** An output that is skipped is `null`, where a step would be skipped with it. */
function outputsOf(callee: AgentDocument): Record<string, Json> {
  const plan = planOf(callee)
  const arms = new ArmAnalysis(sortAllSteps(plan))
  return mapValues(callee.outputs ?? {}, (output, name) => {
    const slot = plan.outputs.get(name)
    const references = slot?.references.map(({ reference }) => reference) ?? []
    if (!arms.maySkip(references)) return output
    if (slot?.template.type !== 'reference' || !isNullEitherWay(slot))
      refuse(`The output ${name} of ${callee.slug} is null when a step in it is skipped, which a step cannot express`)
    return formatReference({ ...slot.template.reference, fallback: { value: null } })
  })
}
