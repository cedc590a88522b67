import { type PlannedStep, reach } from '../compile/plan.ts'
import type { AgentDocument } from '../document/agent.ts'
import { freeName } from '../document/names.ts'
import { mapSteps } from '../document/nested-steps.ts'
import { isEqual, own, withValueAt } from '../json.ts'
import { definitionOf, type Step, type StepOf } from '../kinds/index.ts'
import { mendCrossings, refuseOtherLoop } from './cross-edges.ts'
import { NewOutputs, outputsOf, sureFieldsOf } from './group-outputs.ts'
import { handLoopOver, loopsOver } from './hand-loop-over.ts'
import { keepConditions } from './keep-conditions.ts'
import { readMembers } from './loop-over.ts'
import type { StepTypes } from './read-through-outputs.ts'
import { type ChangedReading, changedReadings } from './readings.ts'
import { attemptEdit, type EditResult, refuse } from './result.ts'
import { RunConditions } from './run-conditions.ts'
import { findGroup, lastStepsOf, namesWithin, outermostOf } from './scopes.ts'
import { cornerOf, moveNodes, stepNamesInUse, updateStep } from './steps.ts'
import type { WiringContext } from './wire-source.ts'

/** `forEach` is a template such as `<<input.urls>>`, or empty while no list is chosen. */
export type GroupLoop = { forEach: string } | { repeat: true }

const ROUNDS = 5

function stepsSideBySide(document: AgentDocument, names: readonly string[]): [PlannedStep, ...PlannedStep[]] {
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
): EditResult<{ name: string; readsDifferently: ChangedReading[] }> {
  return attemptEdit(() => {
    const selected = stepsSideBySide(document, names)
    const wanted = loop ? ('forEach' in loop ? 'each' : 'rounds') : 'group'
    const name = freeName(wanted, stepNamesInUse(document))
    const { stepTypes } = context.checked
    const crossed = namesWithin(selected)
    const corners = [...crossed].flatMap((step) => own(document.layout, step) ?? [])
    const placed = (grouped: AgentDocument) => ({
      document: corners.length > 0 ? moveNodes(grouped, { [name]: cornerOf(corners) }) : grouped,
      name,
    })
    const list = loop && 'forEach' in loop ? loop.forEach : undefined
    if (list !== undefined && selected.length === 1 && loopsOver(selected[0].step, list))
      return { ...placed(handLoopOver(document, selected[0].step, name, stepTypes)), readsDifferently: [] }

    const before = readMembers(document, selected, list ?? '', context)
    const wrapped = wrap(
      before,
      selected.map(({ step }) => step.name),
      { name, kind: 'group', ...loopSettings(loop), steps: [] },
    )
    refuseOtherLoop(document, wrapped)
    // First the group's own conditions, on which it depends whether an output may be without a value.
    const guarded = keepConditions(before, wrapped).document
    const mended = mendCrossings(before, guarded, crossed, stepTypes)
    const grouped = withLastResults(withoutRepeatedGuards(mended, name), name, stepTypes)
    return { ...placed(grouped), readsDifferently: changedReadings(document, grouped) }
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

/** A group that nothing reads yet gives what its last steps do. So does one that repeats, for its condition to read. */
function withLastResults(document: AgentDocument, name: string, stepTypes: StepTypes): AgentDocument {
  const group = findGroup(document, name)
  if (!group.step.repeat && Object.keys(outputsOf(group.step)).length > 0) return document
  const outputs = new NewOutputs()
  const conditions = new RunConditions(document)
  for (const { step } of lastStepsOf(group).filter((last) => !definitionOf(last.step).arms)) {
    const fields = sureFieldsOf(stepTypes.get(step.name))?.map((field) => [field]) ?? [[]]
    const orNull = step.onError === 'continue' || conditions.runs(step.name) !== conditions.runs(name)
    for (const field of fields) outputs.pass([group], [{ root: 'step', segments: [step.name, ...field] }], { orNull })
  }
  return outputs.addTo(document)
}
