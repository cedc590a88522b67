// What every gesture does once it has put steps on the other side of a group's edge.
import type { Diagram } from '../compile/decision-diagrams.ts'
import { loopOwner, loopValueReadBy } from '../compile/loop-owner.ts'
import type { ParsedSlot } from '../compile/parsed-step.ts'
import { canName, cyclesAmong, type PlannedStep, planOf, sortSteps } from '../compile/plan.ts'
import type { AgentDocument } from '../document/agent.ts'
import { mapSteps } from '../document/nested-steps.ts'
import { isEqual, withValueAt } from '../json.ts'
import type { ReferencePath } from '../references/parse.ts'
import { keepConditions } from './keep-conditions.ts'
import { readThroughOutputs, type StepTypes } from './read-through-outputs.ts'
import { refuse } from './result.ts'
import type { RunConditions } from './run-conditions.ts'
import { isWithin, namedFrom, pathsIn, settingsOf } from './scopes.ts'

/**
 * Mends what names the `crossed` steps and what they name, so that `after` means what `before` did, or refuses.
 * `crossed` includes the steps within those that moved.
 */
export function mendCrossings(
  before: AgentDocument,
  after: AgentDocument,
  crossed: ReadonlySet<string>,
  stepTypes: StepTypes,
): AgentDocument {
  refuseHiddenArms(after, crossed)
  const { document: wired, readers } = readThroughOutputs(mendAfter(after, crossed), crossed, stepTypes)
  refuseNewCycle(before, wired)
  const { document, runningMore, old, now } = keepConditions(before, wired)
  if (readers.size > 0 && !now.isExact)
    refuse('This agent has too many conditions to tell whether the same steps would run. Change it in the YAML view')
  const reader = runningMore.find((name) => readers.has(name))
  if (reader) {
    const skipped = whenSkipped(reader, readers.get(reader) ?? [], old, now)
    refuse(`${reader} is skipped ${skipped}, but ${ONLY_NULL}. Keep them together, or ${FALLBACK}`)
  }
  refuseOtherOutputs(old, now)
  refuseNewCycle(before, document)
  return document
}

const ONLY_NULL = 'the output of a group is then only null'
const FALLBACK = 'give the reference a fallback with ??'

/** Why the reader was skipped with one of the paths, in a case in which it would now run. */
function whenSkipped(reader: string, paths: ReferencePath[], old: RunConditions, now: RunConditions): string {
  const wouldRunOnlyIf = (diagram: Diagram) => now.implies(now.runs(reader), diagram)
  const missed = paths.find((path) => !wouldRunOnlyIf(old.present([{ paths: [path], range: path.range }])))
  const { root, segments: [source, field] = [] } = missed ?? paths[0] ?? {}
  const name = String(source)
  if (root === 'error') return `unless ${name} fails`
  if (!missed || !wouldRunOnlyIf(old.runs(name))) return `whenever ${name} is`
  const isCaught = old.plan.byName.get(name)?.step.onError === 'continue'
  return `whenever ${name} ${isCaught ? 'fails' : `gives no ${String(field)}`}`
}

/** What makes an output `null` as a whole when it is skipped, but not when it is itself `null`, as the output is written once `edited`. */
const partsOf = ({ references }: ParsedSlot, edited: ParsedSlot) =>
  references
    .map(({ reference }) => reference)
    .filter(({ isArgument }) => isArgument || edited.template.type !== 'reference')

function refuseOtherOutputs(old: RunConditions, now: RunConditions): void {
  for (const { step, inside } of [{ step: undefined, inside: old.plan }, ...old.plan.all]) {
    const outputs = (step ? now.plan.byName.get(step.name)?.inside : now.plan)?.outputs
    for (const [name, output] of inside?.outputs ?? []) {
      const edited = outputs?.get(name)
      if (!edited) continue
      const read = edited.references.map(({ reference }) => reference)
      const isGiven = now.space.diagrams.all([now.runs(step?.name), now.present(read)])
      if (old.implies(isGiven, old.present(partsOf(output, edited)))) continue
      const whose = step ? `${name} of ${step.name}` : name
      refuse(
        `The output ${whose} is null whenever a step that it reads is skipped, and would no longer be. First ${FALLBACK}`,
      )
    }
  }
}

function refuseHiddenArms(document: AgentDocument, crossed: ReadonlySet<string>): void {
  const { all, byName } = planOf(document)
  for (const { step, gate, group } of all) {
    for (const arm of gate?.arms ?? []) {
      const source = byName.get(arm.step)
      if (!source || canName(group, source) || !(crossed.has(step.name) || crossed.has(arm.step))) continue
      refuse(
        `${step.name} runs on the arm ${arm.arm} of ${arm.step}, and an arm cannot be followed out of a group. Keep the two together`,
      )
    }
  }
}

/** A step waits for the group that hides the step that it waited for, and within a group for that group's last steps. */
function mendAfter(document: AgentDocument, crossed: ReadonlySet<string>): AgentDocument {
  const { byName } = planOf(document)
  const standsFor = (name: string, waiting: PlannedStep): string[] => {
    const named = byName.get(name)
    if (!named || !(crossed.has(name) || crossed.has(waiting.step.name))) return [name]
    if (isWithin(named, waiting))
      refuse(`${waiting.step.name} waits for ${name} before it starts, so it cannot hold it`)
    if (!isWithin(waiting, named)) return [namedFrom(waiting.group, named)?.step.name ?? name]
    const stayed = named.inside?.steps.filter(({ step }) => !crossed.has(step.name)) ?? []
    return stayed
      .filter((one) => !one.dependents.some((next) => stayed.includes(next)))
      .flatMap(({ step }) => standsFor(step.name, waiting))
  }
  return mapSteps(document, (step) => {
    const waiting = byName.get(step.name)
    const after = waiting && step.after && [...new Set(step.after.flatMap((name) => standsFor(name, waiting)))]
    return !after || isEqual(after, step.after)
      ? step
      : withValueAt(step, ['after'], after.length > 0 ? after : undefined)
  })
}

function cyclesIn(document: AgentDocument): string[][] {
  const plan = planOf(document)
  const scopes = [plan, ...plan.all.flatMap(({ inside }) => inside ?? [])]
  return scopes
    .flatMap((scope) => cyclesAmong(sortSteps(scope).stuck))
    .map((cycle) => cycle.map(({ step }) => step.name))
}

function refuseNewCycle(before: AgentDocument, after: AgentDocument): void {
  const [cycle, ...others] = cyclesIn(after)
  if (!cycle || others.length < cyclesIn(before).length) return
  refuse(
    `That would make a cycle: ${[...cycle, cycle[0]].reverse().join(' → ')}. A group starts after all that its steps read, so keep the steps between them together`,
  )
}

/** `item`, `index` and `loop` mean the nearest loop's, so another loop must not come to stand in for the one that was meant. */
export function refuseOtherLoop(before: AgentDocument, after: AgentDocument): void {
  const { byName } = planOf(after)
  for (const setting of settingsOf(before)) {
    const { reader, slot } = setting
    const moved = reader && byName.get(reader.step.name)
    for (const path of moved ? pathsIn(setting) : []) {
      const value = loopValueReadBy(path)
      const [was, is] = [reader, moved].map((one) => one && value && loopOwner(one, slot.role, value)?.step.name)
      if (was && is && was !== is)
        refuse(
          `${reader?.step.name} reads the ${path.root} of ${was}, and would then read that of ${is}. Remove the reference, or have a step outside ${is} pass it on`,
        )
    }
  }
}
