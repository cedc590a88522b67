import {
  type Bindings,
  fill,
  isObject,
  isSkipped,
  type JsonObject,
  own,
  type Plan,
  type PlannedStep,
  planOf,
} from '@skein/flow'
import { isRef, type MaybeRef } from '../values/ref.ts'
import { INPUT_FACTOR } from '../work/perform.ts'
import type { Unit } from '../work/unit.ts'
import type { Frame } from './frame.ts'
import { type RunBindings, readsLargeValues, withLargeValues } from './large-values.ts'
import { runStep } from './step.ts'
import { withErrorLabel } from './step-values.ts'

/** Runs an agent's steps and gives its outputs. There are no waves: a step starts when those that it names have settled. */
export async function runSteps(unit: Unit, frame: Frame, input: MaybeRef<JsonObject>): Promise<JsonObject> {
  const { request, limits } = unit.runtime
  const plan = planOf(frame.document)
  const bindings: RunBindings = {
    ...(isRef(input) ? { input: {}, largeInput: input } : { input }),
    steps: new Map(),
    run: { id: request.id, startedAt: new Date(request.startedAt).toISOString(), sessionId: request.sessionId },
    context: frame.context,
    maxText: INPUT_FACTOR * limits.resultBytes,
  }
  const only = frame.depth === 0 && request.only !== undefined ? plan.byName.get(request.only) : undefined
  const waitingFor = only
    ? neededFor(only, request.pins)
    : new Map(plan.steps.map((step) => [step, step.dependencies.length]))

  await new Promise<void>((resolve, reject) => {
    let left = waitingFor.size
    const launch = (planned: PlannedStep) =>
      runStep(unit, frame, planned, bindings).then((outcome) => {
        bindings.steps.set(planned.step.name, outcome)
        for (const dependent of planned.dependents) {
          const count = waitingFor.get(dependent)
          if (count) waitingFor.set(dependent, count - 1)
          if (count === 1) launch(dependent)
        }
        if (--left === 0) resolve()
      }, reject)
    if (left === 0) resolve()
    for (const planned of only ? [...waitingFor.keys()] : plan.roots) if (waitingFor.get(planned) === 0) launch(planned)
  })

  if (only) {
    const settled = bindings.steps.get(only.step.name)
    const result = await unit.read(settled?.large ?? settled?.result ?? null)
    return isObject(result) ? result : {}
  }
  const references = [...plan.outputs.values()].flatMap((output) => output.references.map(({ reference }) => reference))
  return readsLargeValues(references, bindings)
    ? withLargeValues(unit, references, bindings, (read) => outputsOf(plan, read))
    : outputsOf(plan, bindings)
}

/** A step and all that it needs, each with the number of steps that it waits for. A pinned step needs nothing. */
export function neededFor(target: PlannedStep, pins: JsonObject | undefined): Map<PlannedStep, number> {
  const needed = new Map([[target, 0]])
  for (const planned of needed.keys()) {
    if (own(pins, planned.step.name) !== undefined) continue
    needed.set(planned, planned.dependencies.length)
    for (const dependency of planned.dependencies) if (!needed.has(dependency)) needed.set(dependency, 0)
  }
  return needed
}

function outputsOf(plan: Plan, bindings: Bindings): JsonObject {
  const outputs: JsonObject = {}
  for (const [name, { template, references }] of plan.outputs) {
    const isNull = references.some(({ reference }) => isSkipped(reference, bindings))
    outputs[name] = isNull
      ? null
      : withErrorLabel(
          () => `the output ${name}`,
          () => fill(template, bindings),
        )
  }
  return outputs
}
