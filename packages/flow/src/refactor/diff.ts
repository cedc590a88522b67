import { type AgentDocument, ENTRY, EXIT } from '../document/agent.ts'
import { isEqual, isObject, type Json, own, type Path } from '../json.ts'

/** `undefined` stands for a setting that is not there. */
export type FieldChange = { path: Path; before: Json | undefined; after: Json | undefined }

/** `node` is a step's name, `ENTRY`, `EXIT`, or `null` for the agent's own settings. */
export type NodeDiff = { node: string | null; type: 'added' | 'removed' | 'changed'; fields: FieldChange[] }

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

function nodesOf({ format, inputs = {}, outputs = {}, steps = [], layout, ...settings }: AgentDocument) {
  const nodes = [[null, settings], [ENTRY, inputs], ...steps.map(({ name, ...step }) => [name, step]), [EXIT, outputs]]
  return new Map(nodes as [string | null, Json][])
}

/** What differs, node by node and field by field. Neither `layout` nor the order of steps counts. */
export function diff(before: AgentDocument | undefined, after: AgentDocument): NodeDiff[] {
  const [old, now] = [nodesOf(before ?? { format: 1, slug: after.slug }), nodesOf(after)]
  return [...new Set([...now.keys(), ...old.keys()])].flatMap((node) => {
    const fields = fieldChanges(old.get(node) ?? {}, now.get(node) ?? {}, [])
    return fields.length === 0
      ? []
      : [{ node, type: !old.has(node) ? 'added' : now.has(node) ? 'changed' : 'removed', fields }]
  })
}
