import { groupsAround, type PlannedStep } from '../compile/plan.ts'
import type { AgentDocument } from '../document/agent.ts'
import { mapSteps } from '../document/nested-steps.ts'
import type { Step } from '../kinds/index.ts'
import { stepNamedBy } from '../references/parse.ts'
import { mendCrossings, refuseOtherLoop } from './cross-edges.ts'
import { addAfter } from './gates.ts'
import { readDirectly } from './read-directly.ts'
import { type ChangedReading, changedReadings } from './readings.ts'
import { attemptEdit, type EditResult, refuse } from './result.ts'
import { stepsRunningDifferently } from './run-conditions.ts'
import { findGroup, groupsHiding, isWithin, namesWithin, outermostOf, pathsIn, settingsOf } from './scopes.ts'
import { appendSteps } from './steps.ts'
import type { WiringContext } from './wire-source.ts'

/** The step as it must be once it has left `groups`: it still waits for what they did, unless a step that it waits for does. */
export function leaving({ step, dependencies }: PlannedStep, groups: PlannedStep[]): Step {
  const waitedFor = dependencies.length > 0 ? [] : groups.flatMap((group) => group.step.after ?? [])
  return waitedFor.reduce(addAfter, step)
}

/**
 * Moves steps into a group, or without one to the top. References that then cross a group's edge read through its
 * outputs. `runsDifferently` are the steps that now run in other cases, as those do that enter a group with a condition.
 * `readsDifferently` are those that now get another value, as a list of what a step gives once it is in a loop.
 */
export function moveIntoGroup(
  document: AgentDocument,
  names: readonly string[],
  group: string | undefined,
  { checked }: WiringContext,
): EditResult<{ runsDifferently: string[]; readsDifferently: ChangedReading[] }> {
  return attemptEdit(() => {
    const target = group === undefined ? undefined : findGroup(document, group)
    const moving = outermostOf(document, names).filter((planned) => planned.group !== target)
    if (moving.length === 0) return { document, runsDifferently: [], readsDifferently: [] }
    const around = moving.find((planned) => target && (planned === target || isWithin(target, planned)))
    if (around) refuse(`${around.step.name} cannot be put within itself`)

    const gone = new Set(moving.map(({ step }) => step.name))
    const steps = moving.map((planned) => leaving(planned, groupsHiding(planned, target)))
    const placed = appendSteps(
      mapSteps(document, (step) => (gone.has(step.name) ? [] : step)),
      steps,
      group,
    )
    refuseOtherLoop(document, placed)
    const crossed = namesWithin(moving)
    const direct = readDirectly(document, placed)
    refuseReadsOfOwnGroup(direct, crossed)
    const moved = mendCrossings(document, direct, crossed, checked.stepTypes)
    return {
      document: moved,
      runsDifferently: stepsRunningDifferently(document, moved),
      readsDifferently: changedReadings(document, moved),
    }
  })
}

function refuseReadsOfOwnGroup(document: AgentDocument, crossed: ReadonlySet<string>): void {
  for (const setting of settingsOf(document)) {
    const { reader } = setting
    if (!reader || !crossed.has(reader.step.name)) continue
    const read = pathsIn(setting).map(stepNamedBy)
    const own = groupsAround(reader).find(({ step }) => !crossed.has(step.name) && read.includes(step.name))
    if (own)
      refuse(
        `${reader.step.name} reads what ${own.step.name} gives only once it has ended. Remove that reference first`,
      )
  }
}
