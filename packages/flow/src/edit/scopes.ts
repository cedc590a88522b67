// Where steps stand among groups, and what each of their references can see from there.
import type { ParsedSlot } from '../compile/parsed-step.ts'
import { canName, groupsAround, type PlannedStep, planOf } from '../compile/plan.ts'
import type { AgentDocument } from '../document/agent.ts'
import { allSteps, mapSteps } from '../document/nested-steps.ts'
import { type Json, type Path, valueAt, withValueAt } from '../json.ts'
import type { Slot } from '../kinds/definition.ts'
import type { ReferencePath } from '../references/parse.ts'
import { mapTexts } from '../references/rewrite.ts'
import { refuse } from './result.ts'

/** The name of the group that directly holds a step. */
export const groupOf = (document: AgentDocument, name: string) => planOf(document).byName.get(name)?.group?.step.name

export const isWithin = (planned: PlannedStep, group: PlannedStep) => groupsAround(planned).includes(group)

/** The groups that hide a step from what stands in `group`, or at the top without one, the innermost first. */
export const groupsHiding = (planned: PlannedStep, group: PlannedStep | undefined) =>
  groupsAround(planned).filter((around) => around !== group && !(group && isWithin(group, around)))

/** The step itself if what stands in `group` may name it, else the group that stands for it there. */
export const namedFrom = (group: PlannedStep | undefined, planned: PlannedStep) =>
  [planned, ...groupsAround(planned)].find((one) => canName(group, one))

/** The named steps in the document's order, without those that go with a named group. Entry and Exit are no steps. */
export function outermostOf(document: AgentDocument, names: readonly string[]): PlannedStep[] {
  const named = new Set(names)
  const isNamed = ({ step }: PlannedStep) => named.has(step.name)
  return planOf(document).all.filter((planned) => isNamed(planned) && !groupsAround(planned).some(isNamed))
}

/** The names of the steps, and of all that they hold. */
export const namesWithin = (steps: PlannedStep[]) =>
  new Set(allSteps({ steps: steps.map(({ step }) => step) }).map(({ name }) => name))

export function findGroup(document: AgentDocument, name: string): PlannedStep {
  const group = planOf(document).byName.get(name)
  return group?.inside ? group : refuse(`${name} is not a group`)
}

/** The steps of a group for which no other of them waits. */
export const lastStepsOf = ({ inside }: PlannedStep) =>
  inside?.steps.filter(({ dependents }) => dependents.length === 0) ?? []

/** A setting that takes references. Without a `reader` it is an output of the agent. */
export type Setting = { reader: PlannedStep | undefined; slot: Slot }

/** The group among whose steps the setting stands. A group's outputs stand within it. */
export const scopeOf = ({ reader, slot }: Setting) => (slot.role === 'output' ? reader : reader?.group)

export function settingsOf(document: AgentDocument): (Setting & ParsedSlot)[] {
  const { all, outputs } = planOf(document)
  return [
    ...all.flatMap((reader) => [...reader.slots.values()].map((parsed) => ({ ...parsed, reader }))),
    ...[...outputs.values()].map((parsed) => ({ ...parsed, reader: undefined })),
  ]
}

export const pathsIn = ({ references }: Pick<ParsedSlot, 'references'>): ReferencePath[] =>
  references.flatMap(({ reference }) => reference.paths)

/** Rewrites each text of the document, knowing where it stands. What did not change keeps its identity. */
export function mapSettings(
  document: AgentDocument,
  rewrite: (text: string, setting: Setting, path: Path) => Json,
): AgentDocument {
  const { byName, outputs } = planOf(document)
  const rewriteAll = <Holder>(holder: Holder, reader: Setting['reader'], slots: Iterable<ParsedSlot>) =>
    [...slots].reduce((current, { slot, references }) => {
      if (references.length === 0) return current
      const before = valueAt(holder, slot.path) ?? null
      const after = mapTexts(before, (text, path) => rewrite(text, { reader, slot }, path), slot.path)
      return after === before ? current : withValueAt(current, slot.path, after)
    }, holder)
  const rewritten = mapSteps(document, (step) => {
    const reader = byName.get(step.name)
    return rewriteAll(step, reader, reader?.slots.values() ?? [])
  })
  return rewriteAll(rewritten, undefined, outputs.values())
}
