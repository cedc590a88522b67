import { ArmAnalysis } from '../compile/arm-analysis.ts'
import { parseStep } from '../compile/parsed-step.ts'
import { planOf, sortSteps } from '../compile/plan.ts'
import type { AgentDocument } from '../document/agent.ts'
import { type Json, type JsonObject, mapValues } from '../json.ts'
import { armsOf, definitionOf, type Step, type StepOf } from '../kinds/index.ts'
import { formatReference } from '../references/parse.ts'
import { mapStepTexts, mapTexts, renameStepsIn, renameStepsInText, replacePaths } from '../references/rewrite.ts'
import type { Nested } from './conditions.ts'
import { claimName, refuse } from './result.ts'

export type Expansion = Required<Nested> & {
  /** A transform that holds the sub-agent's inputs. Another, with the call's name, holds its outputs. */
  entry: string
  inner: string[]
}

/** Puts a sub-agent's steps in the place of its call, in the plainest way that is right. `inputs` are what they read. */
export function expand(
  document: AgentDocument,
  call: StepOf<'subagent'>,
  callee: AgentDocument,
  inputs: JsonObject,
): Expansion {
  const taken = new Set(document.steps?.map(({ name }) => name))
  const plan = planOf(callee)
  const names = new Map(plan.steps.map(({ step }) => [step.name, claimName(step.name, taken)]))
  const entry = claimName(`${call.name}_input`, taken)
  const readEntry = (text: string) =>
    replacePaths(text, ({ root, segments }) =>
      root === 'input' ? { root: 'step', segments: [entry, ...segments] } : undefined,
    )
  const gated = call.when === undefined ? {} : { when: call.when }

  const inner = plan.steps.map(({ step, dependencies }): Step => {
    const moved = mapStepTexts(renameStepsIn(step, names), readEntry)
    const waits = dependencies.length === 0 && !parseStep(moved).names.has(entry)
    return { ...moved, ...(!moved.when && gated), ...(waits && { after: [entry] }) }
  })

  const value = mapValues(outputsOf(callee), (output) =>
    mapTexts(output, (text) => readEntry(renameStepsInText(text, names))),
  )
  const exit: Step = { name: call.name, kind: 'transform', value, ...gated }
  const read = parseStep(exit).names
  const unread = plan.steps
    .filter(({ dependents }) => dependents.length === 0)
    .map(({ step }) => names.get(step.name) ?? '')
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
  const steps = document.steps?.flatMap((step) =>
    step.name === call.name ? [first, ...inner, { ...exit, ...settings }] : [step],
  )
  const onlyWith = new Map([...names.values(), call.name].map((name) => [name, entry]))
  return { document: { ...document, steps }, onlyWith, entry, inner: [...names.values()] }
}

/** An output that is skipped is `null`, where a step would be skipped with it. */
function outputsOf(callee: AgentDocument): Record<string, Json> {
  const plan = planOf(callee)
  const arms = new ArmAnalysis(sortSteps(plan).sorted)
  return mapValues(callee.outputs ?? {}, (output, name) => {
    const { template, references = [] } = plan.outputs.get(name) ?? {}
    if (!arms.maySkip(references.map(({ reference }) => reference))) return output
    if (template?.type !== 'reference')
      refuse(`The output ${name} of ${callee.slug} is null when a step in it is skipped, which a step cannot express`)
    return formatReference({ ...template.reference, fallback: { value: null } })
  })
}
