import {
  type Bindings,
  fill,
  isObject,
  isSkipped,
  type JsonObject,
  type PlannedStep,
  planOf,
  type StepScope,
  standingIn,
  stepNamedBy,
} from '@skein/flow'
import { runValuesOf } from '../run-request.ts'
import { isRef, type MaybeRef } from '../values/ref.ts'
import { INPUT_FACTOR } from '../work/perform.ts'
import type { Unit } from '../work/unit.ts'
import type { Frame } from './frame.ts'
import { type RunBindings, readsLargeValues, withLargeValues } from './large-values.ts'
import { runStep } from './step.ts'
import type { StepContext } from './step-context.ts'
import { withErrorLabel } from './step-values.ts'
import { neededFor, testOptionsOf } from './test-options.ts'

/** Runs an agent's steps and gives its outputs. */
export function runSteps(unit: Unit, frame: Frame, input: MaybeRef<JsonObject>): Promise<JsonObject> {
  const { request, limits } = unit.runtime
  return runScope(unit, frame, planOf(frame.document), undefined, {
    ...(isRef(input) ? { input: {}, largeInput: input } : { input }),
    steps: new Map(),
    run: runValuesOf(request),
    var: request.variables,
    context: frame.context,
    maxText: INPUT_FACTOR * limits.resultBytes,
    limits,
  })
}

/** Runs a group's steps once, and gives its outputs. They see what the group sees, and each other. */
export function runGroup({ unit, frame, values: { planned, bindings } }: StepContext): Promise<JsonObject> {
  const outside = [...planned.namesOutside].map((name) => [name, bindings.steps.get(name) ?? {}] as const)
  return runScope(unit, frame, planned.inside as StepScope, planned, { ...bindings, steps: new Map(outside) })
}

/** There are no waves: a step starts when those that it names have settled. */
async function runScope(
  unit: Unit,
  frame: Frame,
  scope: StepScope,
  group: PlannedStep | undefined,
  bindings: RunBindings,
): Promise<JsonObject> {
  const test = testOptionsOf(unit.runtime.request, frame)
  const target = test.only === undefined ? undefined : planOf(frame.document).byName.get(test.only)
  const only = target && standingIn(group, target)
  const waitingFor = only
    ? neededFor(only, test.pins)
    : new Map(scope.steps.map((step) => [step, step.dependencies.length]))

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
    for (const planned of only ? [...waitingFor.keys()] : scope.roots)
      if (waitingFor.get(planned) === 0) launch(planned)
  })

  if (only) {
    const settled = bindings.steps.get(only.step.name)
    const result = await unit.read(settled?.large ?? settled?.result ?? null)
    return isObject(result) ? result : {}
  }
  const references = [...scope.outputs.values()].flatMap((output) => output.references)
  const paths = references.flatMap(({ reference }) => reference.paths)
  if (!readsLargeValues(paths, bindings)) return outputsOf(scope, bindings)
  const names = new Set(paths.flatMap((path) => stepNamedBy(path) ?? []))
  return withLargeValues(unit, { paths, names }, bindings, (read) => outputsOf(scope, read))
}

function outputsOf(scope: StepScope, bindings: Bindings): JsonObject {
  const outputs: JsonObject = {}
  for (const [name, { template, references }] of scope.outputs) {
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
