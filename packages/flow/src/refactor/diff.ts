import { type AgentDocument, ENTRY, EXIT } from '../document/agent.ts'
import { allSteps, innerSteps, isGroup, mapSteps } from '../document/nested-steps.ts'
import { isEqual, isObject, type Json, type JsonObject, own, type Path, withValueAt } from '../json.ts'
import type { Step } from '../kinds/index.ts'

/** `undefined` stands for a setting that is not there. */
export type FieldChange = { path: Path; before: Json | undefined; after: Json | undefined }

/** `node` is a step's name, `ENTRY`, `EXIT`, or `null` for the agent's own settings. */
export type NodeDiff = {
  node: string | null
  /** A step that was `moved` is otherwise the same. */
  type: 'added' | 'removed' | 'changed' | 'moved'
  fields: FieldChange[]
  /** The group that holds the step, or held it until it was removed. */
  group?: string
  /** For a step that went into or out of a group. `null` is the top level. */
  move?: { from: string | null; to: string | null }
}

const keysOfAll = (...records: object[]) => [...new Set(records.flatMap((record) => Object.keys(record)))]

function fieldChanges(before: Json | undefined, after: Json | undefined, path: Path): FieldChange[] {
  if (isEqual(before, after)) return []
  if (isObject(before) && isObject(after)) {
    return keysOfAll(after, before).flatMap((key) => fieldChanges(own(before, key), own(after, key), [...path, key]))
  }
  if (Array.isArray(before) && Array.isArray(after) && before.length === after.length) {
    return after.flatMap((item, i) => fieldChanges(before[i], item, [...path, i]))
  }
  return [{ path, before, after }]
}

/** A step's condition is one change, since its parts say little alone. */
function stepChanges({ if: was, ...before }: JsonObject, { if: is, ...after }: JsonObject): FieldChange[] {
  return [...(isEqual(was, is) ? [] : [{ path: ['if'], before: was, after: is }]), ...fieldChanges(before, after, [])]
}

type Node = { settings: JsonObject; group?: string | null }

function stepNodes(steps: Step[], group: string | null): [string, Node][] {
  return steps.flatMap((step) => {
    const { name, ...settings } = isGroup(step) ? withValueAt(step, ['steps'], undefined) : step
    return [[name, { settings: settings as JsonObject, group }], ...stepNodes(innerSteps(step), name)]
  })
}

function nodesOf({ format, inputs = {}, outputs = {}, steps = [], layout, ...settings }: AgentDocument) {
  return new Map([
    [null, { settings }],
    [ENTRY, { settings: inputs }],
    ...stepNodes(steps, null),
    [EXIT, { settings: outputs }],
  ] as [string | null, Node][])
}

/**
 * What differs, node by node at every depth and field by field. Neither `layout` nor the order of steps counts.
 * `formerNames` is for the steps that `before` has under their new names already.
 */
export function diff(
  before: AgentDocument | undefined,
  after: AgentDocument,
  formerNames?: ReadonlyMap<string | null, string>,
): NodeDiff[] {
  const [old, now] = [nodesOf(before ?? { format: 1, slug: after.slug }), nodesOf(after)]
  return [...new Set([...now.keys(), ...old.keys()])].flatMap((node): NodeDiff[] => {
    const [was, is] = [old.get(node), now.get(node)]
    const [from, to, group] = [was?.group, is?.group, (is ?? was)?.group]
    const [first, second] = [was?.settings ?? {}, is?.settings ?? {}]
    const fields = group === undefined ? fieldChanges(first, second, []) : stepChanges(first, second)
    if (formerNames?.has(node)) fields.unshift({ path: ['name'], before: formerNames.get(node), after: node })
    const move = from !== undefined && to !== undefined && from !== to && { from, to }
    if (fields.length === 0 && !move) return []
    const type = !was ? 'added' : !is ? 'removed' : fields.length > 0 ? 'changed' : 'moved'
    return [{ node, type, fields, ...(group && { group }), ...(move && { move }) }]
  })
}

/** For drawing a difference: `after`, with each step that is gone back in its group, or at the top if that is no group now. */
export function withRemovedSteps(before: AgentDocument, after: AgentDocument): AgentDocument {
  const kept = new Map(allSteps(after).map((step) => [step.name, step]))
  const removedFrom = (holder: { steps?: Step[] }) =>
    mapSteps(holder, (step) => (kept.has(step.name) ? [] : step)).steps ?? []
  const removed = new Map<string, Step[]>()
  const atTop = [...removedFrom(before)]
  for (const group of allSteps(before).filter(isGroup)) {
    const now = kept.get(group.name)
    if (now && isGroup(now)) removed.set(group.name, removedFrom(group))
    else if (now) atTop.push(...removedFrom(group))
  }
  const { steps = [] } = mapSteps(after, (step) =>
    isGroup(step) ? { ...step, steps: [...step.steps, ...(removed.get(step.name) ?? [])] } : step,
  )
  return { ...after, steps: [...steps, ...atTop] }
}
