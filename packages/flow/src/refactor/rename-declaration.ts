import type { AgentDocument } from '../document/agent.ts'
import { findStep, updateStep } from '../edit/steps.ts'
import { isObject, type Json, own, type Path, valueAt, withValueAt } from '../json.ts'
import { renameKey } from './rename.ts'
import { checkNewName, refuse } from './result.ts'

/** An input, an output, or a field that a step declares: in its result, among a group's outputs or a tool's arguments. */
export type FieldRename = {
  side: 'input' | 'output' | 'step'
  /** For the side `step`. */
  step?: string
  /** The record that holds the name: below `inputs`, such as `['customer', 'fields']`, or within the step. */
  within?: Path
  from: string
  to: string
}

const NOUNS = { input: 'an input', output: 'an output', step: 'a field' }

/** `['rows', 'items', 'fields']` declares the fields of the values at `rows`. */
export function namesAlong([name, ...rest]: Path): string[] {
  if (name === undefined) return []
  return [String(name), ...namesAlong(rest.slice(rest.indexOf('fields') + 1))]
}

/** Renames a key of the objects at `parent`, through any lists. `onText` hears of a text where one was expected. */
export function renameInValue(value: Json, parent: readonly string[], rename: FieldRename, onText = () => {}): Json {
  if (Array.isArray(value)) return value.map((member) => renameInValue(member, parent, rename, onText))
  if (typeof value === 'string') onText()
  if (!isObject(value)) return value
  const [name, ...rest] = parent
  if (name === undefined) return renameKey(value, rename.from, rename.to)
  const member = own(value, name)
  return member === undefined ? value : { ...value, [name]: renameInValue(member, rest, rename, onText) }
}

/** The record at `path`, and the defaults and choices of the fields that it is nested in. */
function renameAt<T>(root: T, path: Path, rename: FieldRename): T {
  const record = valueAt(root, path)
  if (!isObject(record) || own(record, rename.from) === undefined) refuse(`${rename.from} is no longer there`)
  // A transform's keys are free text.
  if (path[0] !== 'value') checkNewName(rename.to, [], '')
  const noun = NOUNS[path[0] === 'outputs' ? 'output' : rename.side]
  if (own(record, rename.to) !== undefined) refuse(`There is already ${noun} named ${rename.to}`)
  let renamed = withValueAt(root, path, renameKey(record, rename.from, rename.to))
  const first = path[0] === 'tools' ? 3 : 1
  for (let end = first + 1; end < path.length; end++) {
    const field = valueAt(root, path.slice(0, end))
    if (!isObject(field) || typeof field.type !== 'string') continue
    const parent = namesAlong(['', ...path.slice(end)]).slice(1)
    for (const key of ['default', 'enum']) {
      const value = field[key]
      if (value === undefined) continue
      renamed = withValueAt(renamed, [...path.slice(0, end), key], renameInValue(value, parent, rename))
    }
  }
  return renamed
}

/** Only where the field is declared. No reference follows. */
export function renameDeclaration(document: AgentDocument, rename: FieldRename): AgentDocument {
  const { side, step = '', within = [] } = rename
  if (side !== 'step') return renameAt(document, [`${side}s`, ...within], rename)
  if (!findStep(document, step)) refuse(`There is no step ${step}`)
  return updateStep(document, step, (declaring) => renameAt(declaring, within, rename))
}
