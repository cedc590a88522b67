// What a wire offers to the node on which it ends.
import type { Checked } from '../compile/compiler.ts'
import type { LoopValue } from '../compile/loop-owner.ts'
import { type PlannedStep, planOf } from '../compile/plan.ts'
import { type AgentDocument, ENTRY } from '../document/agent.ts'
import { own } from '../json.ts'
import type { Signatures, WireValue } from '../kinds/ports.ts'
import { formatReferencePath } from '../references/parse.ts'
import { ANY, INTEGER, orNull, type Type } from '../types/type.ts'
import { type Address, NewOutputs, typeThrough } from './group-outputs.ts'
import { resultOf } from './ports.ts'
import { groupsHiding, isWithin } from './scopes.ts'

/** Where a wire starts: at a field, at an arm, or with neither at the whole node. With `loop`, within a group that loops. */
export type WireSource = { node: string; field?: string; arm?: string; loop?: LoopValue }

/** What the compiler knows of the document that is being wired. */
export type WiringContext = { checked: Checked; agents: Signatures }

/** What a group's loop gives its steps, with the types. */
export function loopValuesOf(checked: Checked, group: string): Partial<Record<LoopValue, Type>> {
  const planned = planOf(checked.document).byName.get(group)
  if (!planned?.inside) return {}
  const { item = ANY, round = ANY } = checked.placeOf(group, { path: ['outputs'], role: 'output' }).loop
  if (planned.step.forEach) return { item, index: INTEGER }
  return planned.step.repeat ? { previous: orNull(round), index: INTEGER } : {}
}

function wholeOf({ node, loop }: WireSource, { checked }: WiringContext): Address & { name: string; type: Type } {
  if (loop) {
    const address: Address = loop === 'previous' ? { root: 'loop', segments: [loop] } : { root: loop, segments: [] }
    return { ...address, name: loop, type: loopValuesOf(checked, node)[loop] ?? ANY }
  }
  const address: Address = node === ENTRY ? { root: 'input', segments: [] } : { root: 'step', segments: [node] }
  return { ...address, name: node, type: resultOf(checked, node) }
}

/** The groups that a wire leaves on its way to a node, the innermost first. A group's own node takes its outputs. */
export function groupsLeft(document: AgentDocument, from: WireSource, node: string | undefined): PlannedStep[] {
  const { byName } = planOf(document)
  const [source, target] = [byName.get(from.node), byName.get(node ?? '')]
  if (!source || from.loop || node === undefined) return []
  return groupsHiding(source, target && isWithin(source, target) ? target : target?.group)
}

export type Offer = {
  /** The source's own field, or for a whole node each of its fields. */
  values: WireValue[]
  /** The whole result, for a wire from a whole node that has one. */
  whole?: WireValue
  /** The outputs through which they are read, of which a wire keeps only those that it uses. */
  outputs: NewOutputs
}

/** Without a `node`, what the source offers beside itself. */
export function offerOf(document: AgentDocument, source: WireSource, context: WiringContext, node?: string): Offer {
  const { root, segments, name, type } = wholeOf(source, context)
  const groups = groupsLeft(document, source, node)
  const outputs = new NewOutputs()
  const valueAt = (field?: string): WireValue => ({
    name: field ?? name,
    path: formatReferencePath(
      outputs.pass(groups, [{ root, segments: field === undefined ? segments : [...segments, field] }]),
    ),
    type: typeThrough(groups, field === undefined ? type : (own(type.fields, field) ?? ANY)),
  })
  if (source.field !== undefined) return { values: [valueAt(source.field)], outputs }
  const values = type.fields ? Object.keys(type.fields).map((field) => valueAt(field)) : [valueAt()]
  return { values, whole: source.node === ENTRY ? undefined : valueAt(), outputs }
}
