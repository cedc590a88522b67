import { type LoopValue, loopOwner } from '../compile/loop-owner.ts'
import { groupsAround, planOf } from '../compile/plan.ts'
import { type AgentDocument, ENTRY, EXIT } from '../document/agent.ts'
import { isRequired } from '../document/fields.ts'
import { freeName, toName } from '../document/names.ts'
import { isGroup } from '../document/nested-steps.ts'
import { isLooping } from '../document/step-settings.ts'
import { definitionOf } from '../kinds/index.ts'
import type { InputPort, Inputs, WireValue } from '../kinds/ports.ts'
import { fits, misfitOfMapping } from '../types/fit.ts'
import { ANY, type Type } from '../types/type.ts'
import { cycleReason } from './cycles.ts'
import { awaitsAlternative, fillPort, isFree, valueIn } from './fill-port.ts'
import { gateBehind, warningOfUngated } from './gate-behind.ts'
import { addAfter, addArm } from './gates.ts'
import { inputsOf, UNTIL_PORT, undrawnPorts } from './ports.ts'
import { readThroughOutputs } from './read-through-outputs.ts'
import type { EditResult } from './result.ts'
import { namesWithin, type Setting } from './scopes.ts'
import { findStep, updateStep } from './steps.ts'
import { groupsLeft, type Offer, offerOf, type WireSource, type WiringContext } from './wire-source.ts'

/** Where a wire ends: at a field, or anywhere on the node. */
export type WireTarget = { node: string; port?: string }

/** `warning` says what the wire, once drawn, does not see to. A refusal has `choices` if naming one of them would do. */
export type WiringResult = EditResult<{ warning?: string }> & { choices?: InputPort[] }

export function nodeLabel(node: string): string {
  if (node === ENTRY) return 'Entry'
  return node === EXIT ? 'Exit' : node
}

const isMatch = (port: InputPort, { name }: WireValue) => name === (port.matches ?? port.name)

/** What a wire puts into one port. A whole node gives its likeliest field, or else its whole result. */
function valueForPort(port: InputPort, source: WireSource, { values, whole }: Offer): WireValue | undefined {
  if (values.length === 1 && fits(values[0]?.type ?? ANY, port.field)) return values[0]
  const named = values.find((value) => isMatch(port, value) && fits(value.type, port.field))
  if (named || source.field !== undefined) return named
  const alike = port.field.type === 'any' && whole ? undefined : values.find(({ type }) => isAlike(type, port))
  return alike ?? (whole && fits(whole.type, port.field) ? whole : undefined)
}

/** It fits without being turned into text. */
const isAlike = (type: Type, { field }: InputPort) =>
  fits(type, field) && (field.type !== 'string' || type.type === 'string' || type.type === 'any')

/** Why no wire from the source can end anywhere on the node. */
export function refusalOfNode(document: AgentDocument, source: WireSource, node: string): string | undefined {
  if (node === ENTRY) return 'Entry takes nothing from a step: its fields come from the caller'
  if (node === EXIT && source.arm !== undefined) return 'An arm decides whether a step runs, and Exit always does'
  const [left] = groupsLeft(document, source, node)
  const holder = left?.step.name ?? (isWithinNode(document, source.node, node) ? node : undefined)
  if (holder && source.arm !== undefined)
    return `An arm cannot be followed out of ${holder}. Put the step within the group, or give it a condition on an output`
  return source.loop
    ? refusalOfLoopValue(document, source.node, source.loop, node)
    : cycleReason(document, source.node, node)
}

function isWithinNode(document: AgentDocument, name: string, node: string): boolean {
  const planned = planOf(document).byName.get(name)
  return !!planned && groupsAround(planned).some(({ step }) => step.name === node)
}

function refusalOfLoopValue(document: AgentDocument, group: string, value: LoopValue, node: string) {
  const target = planOf(document).byName.get(node)
  if (!target || (node !== group && !isWithinNode(document, node, group)))
    return `Only the steps within ${group} can read its ${value}`
  const owner = loopOwner(target, node === group ? 'output' : 'list', value)?.step.name
  if (owner === group) return undefined
  return owner ? `Within ${owner}, ${value} is that of its own loop` : `${group} has no loop that gives ${value}`
}

/** A group's list is read before its steps run, and within a step that loops, `item` and `index` are its own. */
function refusalOfPlace(document: AgentDocument, port: InputPort, source: WireSource, node: string) {
  const target = planOf(document).byName.get(node)
  const isList = port.path[0] === 'forEach'
  if (isList && (isWithinNode(document, source.node, node) || source.node === node))
    return `${node} needs its list before its steps run`
  const owner = source.loop && target && loopOwner(target, isList ? 'list' : undefined, source.loop)
  return owner && owner.step.name !== source.node ? `Within ${node}, ${source.loop} is that of its own loop` : undefined
}

/** Why the wire cannot end at this port. With the port's `node` it also knows what a group's edge does to the value. */
export function refusalOfPort(
  port: InputPort,
  source: WireSource,
  context: WiringContext,
  node?: string,
): string | undefined {
  if (source.arm !== undefined) return 'An arm carries no value'
  const { document } = context.checked
  const misplaced = node && refusalOfPlace(document, port, source, node)
  if (misplaced) return misplaced
  const offer = offerOf(document, source, context, node)
  if (valueForPort(port, source, offer)) return undefined
  if (source.field === undefined) return `No field of ${source.loop ?? nodeLabel(source.node)} fits ${port.name}`
  const reason = misfitOfMapping(offer.values[0]?.type ?? ANY, port.field)
  return `${source.field} does not fit ${port.name}, which takes ${port.field.type}: ${reason}`
}

/** A wire as it is dropped anywhere on a node. */
type Drop = { source: WireSource; node: string; context: WiringContext }

/** The inputs that such a wire may fill. What comes from outside a group is not meant for its outputs. */
function inputsFor(document: AgentDocument, { source, node, context }: Drop, offered: WireValue[]): Inputs {
  const { ports: drawn, open, optional = [] } = inputsOf(document, node, context.agents)
  const named = offered
    .filter((value) => !drawn.some((port) => isMatch(port, value)))
    .flatMap((value) => optional.find((port) => isMatch(port, value) && isAlike(value.type, port)) ?? [])
  const ports = [...drawn, ...named]
  const step = findStep(document, node)
  const isFromOutside = step && isGroup(step) && source.node !== node && !isWithinNode(document, source.node, node)
  const takes = (port: InputPort) =>
    port !== UNTIL_PORT &&
    !refusalOfPlace(document, port, source, node) &&
    !(isFromOutside && port.path[0] === 'outputs')
  const isOpen = open && takes({ name: '', path: open, field: { type: 'any' } })
  return { ports: ports.filter(takes), open: isOpen ? open : undefined }
}

/** The port that a value dropped anywhere on a node most likely means. It never overwrites what is there. */
function likelyPort(document: AgentDocument, node: string, { ports, open }: Inputs, carried: WireValue) {
  const heldBy = (port: InputPort) => valueIn(document, node, port.path)
  const fitting = ports.filter((port) => fits(carried.type, port.field))
  const blank = fitting.filter((port) => isFree(document, heldBy(port)))
  const list = carried.type.type === 'array' ? blank.find(({ path }) => path[0] === 'forEach') : undefined
  if (list) return list
  const named = fitting.find((port) => isMatch(port, carried))
  if (named && (blank.includes(named) || awaitsAlternative(document, heldBy(named)))) return named
  if (open) {
    const isThere = named && heldBy(named) === `<<${carried.path}>>`
    const taken = ports.map(({ name }) => name)
    const name = freeName(toName(carried.name), taken)
    const fresh: InputPort = { name, path: [...open, name], field: { type: 'any' } }
    return isThere ? named : (blank[0] ?? fresh)
  }
  const alike = blank.filter((port) => isAlike(carried.type, port))
  return alike.find(({ field }) => isRequired(field)) ?? alike[0] ?? blank[0] ?? fitting.find((port) => port.prose)
}

function dropValue(document: AgentDocument, drop: Drop, carried: WireValue) {
  const { node } = drop
  const step = findStep(document, node)
  const port = likelyPort(document, node, inputsFor(document, drop, [carried]), carried)
  const isShadowed = drop.source.loop && step && isLooping(step)
  const taken = step && !isShadowed && definitionOf(step).drop?.take(step, carried)
  if (taken) return updateStep(document, node, () => taken)
  return port && fillPort(document, node, port, carried)
}

/** Node to node: the fields that match by name, else the likeliest one, else only the order. */
function dropNode(document: AgentDocument, drop: Drop, offer: Offer) {
  const { source, node } = drop
  const { ports, open } = inputsFor(document, drop, offer.values)
  const matches = ports.flatMap((port) => {
    const value = valueIn(document, node, port.path)
    const carried = offer.values.find((one) => isMatch(port, one) && fits(one.type, port.field))
    return carried && (isFree(document, value) || awaitsAlternative(document, value)) ? [{ port, carried }] : []
  })
  if (matches.length > 0) return matches.reduce((next, one) => fillPort(next, node, one.port, one.carried), document)
  const hasArms = (step = findStep(document, source.node)) => step && definitionOf(step).arms
  const values = hasArms() ? [] : offer.values
  if (open && ports.length === 0 && values.length > 0) {
    return values.reduce((next, carried) => dropValue(next, drop, carried) ?? next, document)
  }
  const target = findStep(document, node)
  const awaitsList = target?.forEach && isFree(document, target.forEach.in)
  const preferred = values.filter(
    (carried) =>
      (awaitsList && carried.type.type === 'array') || (target && definitionOf(target).drop?.prefers?.(carried)),
  )
  for (const carried of [...preferred, ...values]) {
    const dropped = dropValue(document, drop, carried)
    if (dropped) return dropped
  }
  if (source.node === ENTRY || node === EXIT || source.loop || isWithinNode(document, source.node, node))
    return undefined
  const waitedFor = groupsLeft(document, source, node).at(-1)?.step.name ?? source.node
  return updateStep(document, node, (step) => addAfter(step, waitedFor))
}

/** A group's `until` cannot read its steps, only its outputs. */
function untilThroughOutputs(document: AgentDocument, group: string, { checked }: WiringContext): AgentDocument {
  const held = planOf(document).byName.get(group)?.inside?.steps ?? []
  const isUntil = ({ reader, slot }: Setting) => reader?.step.name === group && slot.role === 'until'
  return readThroughOutputs(document, namesWithin(held), checked.stepTypes, isUntil).document
}

const portNamed = (inputs: Inputs, wanted: string) =>
  [...inputs.ports, ...undrawnPorts(inputs)].find(({ name }) => name === wanted)

/** The undrawn inputs that the wire fits. Those that would take it only as text come last. */
function choicesFor(document: AgentDocument, inputs: Inputs, { source, node }: Drop, offer: Offer): InputPort[] {
  const fitting = undrawnPorts(inputs).flatMap((port) => {
    const carried = valueForPort(port, source, offer)
    return carried && !refusalOfPlace(document, port, source, node)
      ? { port, isText: !isAlike(carried.type, port) }
      : []
  })
  return fitting.sort((a, b) => Number(a.isText) - Number(b.isText)).map(({ port }) => port)
}

/** Draws a wire: maps a field, sets `when` from an arm, or failing both sets `after`. */
export function connect(
  document: AgentDocument,
  source: WireSource,
  target: WireTarget,
  context: WiringContext,
): WiringResult {
  const { node } = target
  const refusal = refusalOfNode(document, source, node)
  if (refusal) return { refusal }
  const { arm } = source
  if (arm !== undefined) return { document: updateStep(document, node, (step) => addArm(step, source.node, arm)) }

  const inputs = inputsOf(document, node, context.agents)
  const port = target.port === undefined ? undefined : portNamed(inputs, target.port)
  const misplaced = port && refusalOfPlace(document, port, source, node)
  if (misplaced) return { refusal: misplaced }
  const offer = offerOf(document, source, context, node)
  const offering = offer.outputs.addTo(document)
  const drop = { source, node, context }
  let wired: AgentDocument | undefined
  if (port) {
    const carried = valueForPort(port, source, offer)
    wired = carried && fillPort(offering, node, port, carried)
  } else if (source.field === undefined) wired = dropNode(offering, drop, offer)
  else wired = offer.values[0] && dropValue(offering, drop, offer.values[0])

  if (wired === offering) return { document }
  if (wired) {
    const used = offer.outputs.dropUnusedIn(wired)
    const next = gateBehind(port === UNTIL_PORT ? untilThroughOutputs(used, node, context) : used, source.node, node)
    return { document: next, warning: warningOfUngated(document, next, node) }
  }
  const from = source.field ?? source.loop ?? nodeLabel(source.node)
  const choices = port ? [] : choicesFor(document, inputs, drop, offer)
  if (choices.length > 0) return { refusal: `Choose the input of ${node} that takes ${from}`, choices }
  return {
    refusal:
      (port && refusalOfPort(port, source, context, node)) ?? `${nodeLabel(node)} has no free field that fits ${from}`,
  }
}
