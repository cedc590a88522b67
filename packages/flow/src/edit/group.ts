import { type PlannedStep, planOf, reach } from '../compile/plan.ts'
import type { AgentDocument } from '../document/agent.ts'
import { freeName } from '../document/names.ts'
import { isGroup, mapSteps } from '../document/nested-steps.ts'
import { NAME_PATTERN } from '../document/primitives.ts'
import { isEqual, mapValues, own, withValueAt } from '../json.ts'
import { definitionOf, type Step, type StepOf } from '../kinds/index.ts'
import { EACH, formatReference, stepNamedBy } from '../references/parse.ts'
import { renameStepsIn, renameStepsInText, replacePaths } from '../references/rewrite.ts'
import { mendCrossings, refuseOtherLoop } from './cross-edges.ts'
import { mapOutputTexts } from './disconnect.ts'
import { NewOutputs, outputsOf } from './group-outputs.ts'
import { readMembers } from './loop-over.ts'
import { namesWithin } from './move-steps.ts'
import type { StepTypes } from './read-through-outputs.ts'
import { attemptEdit, type EditResult, refuse } from './result.ts'
import { RunConditions } from './run-conditions.ts'
import { findGroup, lastStepsOf, mapSettings, outermostOf } from './scopes.ts'
import { cornerOf, moveNodes, stepNamesInUse, updateStep } from './steps.ts'
import type { WiringContext } from './wire-source.ts'

/** `forEach` is a template such as `<<input.urls>>`, or empty while no list is chosen. */
export type GroupLoop = { forEach: string } | { repeat: true }

const ROUNDS = 5

function selectedSteps(document: AgentDocument, names: readonly string[]): [PlannedStep, ...PlannedStep[]] {
  const [first, ...others] = outermostOf(document, names)
  if (!first) refuse('Select the steps to group')
  const apart = others.find(({ group }) => group !== first.group)
  const place = ({ step, group }: PlannedStep) => `${step.name} is ${group ? `in ${group.step.name}` : 'in no group'}`
  if (apart) refuse(`${place(first)}, but ${place(apart)}. Select steps that stand side by side`)
  const selected = [first, ...others]
  const upstream = reach(selected, 'dependencies')
  const between = [...reach(selected, 'dependents')].find((one) => upstream.has(one) && !selected.includes(one))
  if (between) refuse(`${between.step.name} runs between the selected steps. Select it too`)
  return [first, ...others]
}

/** The loop of a single step that does already what the group is to do. */
function loopHandedOver([only, ...others]: PlannedStep[], loop: GroupLoop | undefined) {
  const forEach = others.length === 0 ? only?.step.forEach : undefined
  const written = (list: unknown) =>
    typeof list === 'string' ? list.replace(/^\s*(<<|\{\{)\s*|\s*(>>|\}\})\s*$/g, '') : list
  const isSame = loop && 'forEach' in loop && (loop.forEach === '' || written(loop.forEach) === written(forEach?.in))
  return isSame ? forEach : undefined
}

function loopSettings(loop: GroupLoop | undefined): Pick<Step, 'forEach' | 'repeat'> {
  if (!loop) return {}
  return 'forEach' in loop
    ? { forEach: { in: loop.forEach } }
    : { repeat: { until: { left: '', op: 'eq', right: '' }, max: ROUNDS } }
}

/** Puts steps into a new group, which may loop. What read them then reads its outputs. */
export function groupSteps(
  document: AgentDocument,
  names: readonly string[],
  { loop, context }: { loop?: GroupLoop; context: WiringContext },
): EditResult<{ name: string }> {
  return attemptEdit(() => {
    const selected = selectedSteps(document, names)
    const wanted = loop ? ('forEach' in loop ? 'each' : 'rounds') : 'group'
    const name = freeName(wanted, stepNamesInUse(document))
    const { stepTypes } = context.checked
    const crossed = namesWithin(selected)
    const corners = [...crossed].flatMap((step) => own(document.layout, step) ?? [])
    const placed = (grouped: AgentDocument) => ({
      document: corners.length > 0 ? moveNodes(grouped, { [name]: cornerOf(corners) }) : grouped,
      name,
    })
    if (loopHandedOver(selected, loop)) return placed(handLoopOver(document, selected[0], name, stepTypes))

    const list = loop && 'forEach' in loop ? loop.forEach : ''
    const before = readMembers(document, selected, list, context)
    const wrapped = wrap(
      before,
      selected.map(({ step }) => step.name),
      { name, kind: 'group', ...loopSettings(loop), steps: [] },
    )
    refuseOtherLoop(document, wrapped)
    const mended = mendCrossings(before, wrapped, crossed, stepTypes)
    return placed(withLastResults(withoutRepeatedGuards(mended, name), name, stepTypes))
  })
}

/** The group takes the place of the first of its steps, and a `when` that they all have. */
function wrap(document: AgentDocument, names: string[], group: StepOf<'group'>): AgentDocument {
  const steps = outermostOf(document, names).map(({ step }) => step)
  const when = steps.every((step) => isEqual(step.when, steps[0]?.when)) && steps[0]?.when
  const { name, kind, ...settings } = group
  const wrapped = { name, kind, ...(when && { when }), ...settings, steps }
  return mapSteps(document, (step) => (step.name === names[0] ? wrapped : names.includes(step.name) ? [] : step))
}

/** A `when` or an `if` that the group has taken on need not stand on its steps as well. */
function withoutRepeatedGuards(document: AgentDocument, name: string): AgentDocument {
  const { step: group, inside } = findGroup(document, name)
  const strip = (step: Step, key: 'when' | 'if') =>
    step[key] && isEqual(step[key], group[key]) ? withValueAt(step, [key], undefined) : step
  const steps = inside?.steps.map(({ step }) => strip(strip(step, 'when'), 'if'))
  return updateStep(document, name, () => ({ ...group, steps }) as Step)
}

/** A group that nothing reads yet gives what its last steps do. */
function withLastResults(document: AgentDocument, name: string, stepTypes: StepTypes): AgentDocument {
  const group = findGroup(document, name)
  if (Object.keys(outputsOf(group.step)).length > 0) return document
  const outputs = new NewOutputs()
  const conditions = new RunConditions(document)
  for (const { step } of lastStepsOf(group).filter((last) => !definitionOf(last.step).arms)) {
    const fields = Object.keys(stepTypes.get(step.name)?.fields ?? {})
    const paths = (fields.length > 0 ? fields.map((field) => [field]) : [[]]).map((rest) => ({
      root: 'step' as const,
      segments: [step.name, ...rest],
    }))
    const orNull = step.onError === 'continue' || conditions.runs(step.name) !== conditions.runs(name)
    for (const path of paths) outputs.pass([group], [path], { orNull })
  }
  return outputs.addTo(document)
}

/**
 * The group loops in the step's stead. It gives the same members, so its readers change only the name that they read,
 * and it takes the settings that concern the loop as a whole.
 */
function handLoopOver(
  document: AgentDocument,
  planned: PlannedStep,
  name: string,
  stepTypes: StepTypes,
): AgentDocument {
  const { forEach, when, if: condition, after, onError, ...step } = planned.step
  const fields = stepTypes.get(step.name)?.fields?.items?.items?.fields
  const isWhole = !fields || !Object.keys(fields).every((field) => NAME_PATTERN.test(field))
  const read = (...segments: string[]) =>
    formatReference({ paths: [{ root: 'step', segments: [step.name, ...segments] }] })
  const outputs = isWhole ? { [step.name]: read() } : mapValues(fields, (_, field) => read(field))
  const taken = Object.entries({ when, if: condition, after, onError, forEach }).filter(
    ([, value]) => value !== undefined,
  )
  const group = { name, kind: 'group', ...Object.fromEntries(taken), steps: [step], outputs } as Step
  const nested = isWhole
    ? mapSettings(document, (text) =>
        replacePaths(text, (path) => {
          const [, part, member = EACH, ...rest] = path.segments
          if (stepNamedBy(path) !== step.name || part !== 'items') return undefined
          return { root: path.root, segments: [step.name, part, member, step.name, ...rest] }
        }),
      )
    : document
  const names = new Map([[step.name, name]])
  const { byName } = planOf(document)
  const followed = mapSteps(nested, (other) => {
    if (other.name === step.name) return group
    return byName.get(other.name)?.names.has(step.name)
      ? { ...renameStepsIn(other, names), ...(isGroup(other) && { steps: other.steps }) }
      : other
  })
  return mapOutputTexts(followed, (text) => renameStepsInText(text, names))
}
