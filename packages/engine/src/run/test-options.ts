import { type JsonObject, own, type PlannedStep, withInnerSteps } from '@skein/flow'
import type { RunRequest } from '../run-request.ts'
import type { Frame } from './frame.ts'

/** They apply to the root agent alone. */
export type TestOptions = Pick<RunRequest, 'pins' | 'only'>

const NONE: TestOptions = {}

export const testOptionsOf = (request: TestOptions, { depth }: Frame) => (depth === 0 ? request : NONE)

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

const innerNames = ({ step, inside }: PlannedStep) =>
  (inside ? withInnerSteps(step).slice(1) : []).map(({ name }) => name)

/** Whether the run ends at a step within this group. */
export const endsWithin = (planned: PlannedStep, { only }: TestOptions) =>
  only !== undefined && innerNames(planned).includes(only)

/** Whether the options change what this group does. */
export const isPartial = (planned: PlannedStep, options: TestOptions) =>
  endsWithin(planned, options) ||
  (options.pins !== undefined && innerNames(planned).some((name) => own(options.pins, name) !== undefined))
