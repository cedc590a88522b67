import type { Checked } from '../compile/compiler.ts'
import { planOf } from '../compile/plan.ts'
import { type AgentDocument, ENTRY, EXIT } from '../document/agent.ts'
import { isRequired } from '../document/fields.ts'
import { freeName, toName } from '../document/names.ts'
import { own } from '../json.ts'
import { definitionOf } from '../kinds/index.ts'
import type { InputPort, Inputs, Signatures, WireValue } from '../kinds/ports.ts'
import { formatReferencePath } from '../references/parse.ts'
import { fits, misfitOfMapping } from '../types/fit.ts'
import { ANY, type Type } from '../types/type.ts'
import { cycleReason } from './cycles.ts'
import { awaitsAlternative, fillPort, isFree, valueIn } from './fill-port.ts'
import { addAfter, addArm, requireArm } from './gates.ts'
import { inputsOf, resultOf } from './ports.ts'
import { canRun } from './run-conditions.ts'
import { findStep, updateStep } from './steps.ts'

/** Where a wire starts: at a field, at an arm, or with neither at the whole node. */
export type WireSource = { node: string; field?: string; arm?: string }
/** Where it ends: at a field, or anywhere on the node. */
export type WireTarget = { node: string; port?: string }

/** What the compiler knows of the document that is being wired. */
export type WiringContext = { checked: Pick<Checked, 'inputs' | 'stepTypes'>; agents: Signatures }

export type WiringResult = { document: AgentDocument; refusal?: undefined } | { refusal: string; document?: undefined }

export function nodeLabel(node: string): string {
  if (node === ENTRY) return 'Entry'
  return node === EXIT ? 'Exit' : node
}

export function valueFrom({ node, field }: WireSource, { checked }: WiringContext): WireValue {
  const result = resultOf(checked, node)
  const root = node === ENTRY ? 'input' : 'step'
  const segments = [...(node === ENTRY ? [] : [node]), ...(field === undefined ? [] : [field])]
  const type = field === undefined ? result : (own(result.fields, field) ?? ANY)
  return { name: field ?? node, path: formatReferencePath({ root, segments }), type }
}

/** The source's own field, or for a whole node each of its fields. */
function offeredBy(source: WireSource, context: WiringContext): WireValue[] {
  const fields = resultOf(context.checked, source.node).fields
  if (source.field !== undefined || !fields) return [valueFrom(source, context)]
  return Object.keys(fields).map((field) => valueFrom({ ...source, field }, context))
}

/** What a wire puts into one port. A whole node gives its likeliest field, or else its whole result. */
function valueForPort(port: InputPort, source: WireSource, context: WiringContext): WireValue | undefined {
  const offered = offeredBy(source, context)
  if (offered.length === 1 && fits(offered[0]?.type ?? ANY, port.field)) return offered[0]
  const named = offered.find(({ name, type }) => name === port.name && fits(type, port.field))
  if (named || source.field !== undefined) return named
  const whole = source.node === ENTRY ? undefined : valueFrom(source, context)
  const alike = port.field.type === 'any' && whole ? undefined : offered.find(({ type }) => isAlike(type, port))
  return alike ?? (whole && fits(whole.type, port.field) ? whole : undefined)
}

/** It fits without being turned into text. */
const isAlike = (type: Type, { field }: InputPort) =>
  fits(type, field) && (field.type !== 'string' || type.type === 'string' || type.type === 'any')

/** Why no wire from the source can end anywhere on the node. */
export function refusalOfNode(document: AgentDocument, source: WireSource, node: string): string | undefined {
  if (node === ENTRY) return 'Entry takes nothing from a step: its fields come from the caller'
  if (node === EXIT && source.arm !== undefined) return 'An arm decides whether a step runs, and Exit always does'
  return cycleReason(document, source.node, node)
}

export function refusalOfPort(port: InputPort, source: WireSource, context: WiringContext): string | undefined {
  if (source.arm !== undefined) return 'An arm carries no value'
  if (valueForPort(port, source, context)) return undefined
  if (source.field === undefined) return `No field of ${nodeLabel(source.node)} fits ${port.name}`
  const reason = misfitOfMapping(valueFrom(source, context).type, port.field)
  return `${source.field} does not fit ${port.name}, which takes ${port.field.type}: ${reason}`
}

/** The port that a value dropped anywhere on a node most likely means. It never overwrites what is there. */
function likelyPort(document: AgentDocument, node: string, { ports, open }: Inputs, carried: WireValue) {
  const heldBy = (port: InputPort) => valueIn(document, node, port.path)
  const fitting = ports.filter((port) => fits(carried.type, port.field))
  const blank = fitting.filter((port) => isFree(document, heldBy(port)))
  const named = fitting.find(({ name }) => name === carried.name)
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

function dropValue(document: AgentDocument, node: string, carried: WireValue, { agents }: WiringContext) {
  const step = findStep(document, node)
  const taken = step && definitionOf(step).drop?.take(step, carried)
  if (taken) return updateStep(document, node, () => taken)
  const port = likelyPort(document, node, inputsOf(document, node, agents), carried)
  return port && fillPort(document, node, port, carried)
}

/** Node to node: the fields that match by name, else the likeliest one, else only the order. */
function dropNode(document: AgentDocument, source: WireSource, node: string, context: WiringContext) {
  const offered = offeredBy(source, context)
  const { ports, open } = inputsOf(document, node, context.agents)
  const matches = ports.flatMap((port) => {
    const value = valueIn(document, node, port.path)
    const carried = offered.find(({ name, type }) => name === port.name && fits(type, port.field))
    return carried && (isFree(document, value) || awaitsAlternative(document, value)) ? [{ port, carried }] : []
  })
  if (matches.length > 0) return matches.reduce((next, one) => fillPort(next, node, one.port, one.carried), document)
  const hasArms = (step = findStep(document, source.node)) => step && definitionOf(step).arms
  const values = hasArms() ? [] : offered
  if (open && ports.length === 0 && values.length > 0) {
    return values.reduce((next, carried) => dropValue(next, node, carried, context) ?? next, document)
  }
  const target = findStep(document, node)
  const preferred = values.filter((carried) => target && definitionOf(target).drop?.prefers?.(carried))
  for (const carried of [...preferred, ...values]) {
    const dropped = dropValue(document, node, carried, context)
    if (dropped) return dropped
  }
  if (source.node === ENTRY || node === EXIT) return undefined
  return updateStep(document, node, (step) => addAfter(step, source.node))
}

/** What follows an approval must not run after a rejection, so it is gated from the start, whatever else gates it. */
function gateBehind(document: AgentDocument, from: string, to: string): AgentDocument {
  const source = findStep(document, from)
  const arms = source && definitionOf(source).arms
  const arm = arms?.refusal && source && arms.of(source).find((one) => one !== arms.refusal)
  const isChosen = planOf(document)
    .byName.get(to)
    ?.gate?.arms.some(({ step }) => step === from)
  if (!arm || isChosen) return document
  const gated = updateStep(document, to, (step) => requireArm(step, from, arm))
  // A step that follows the rejection by way of another is left to the compiler, which asks for the arm.
  return canRun(gated, to) ? gated : document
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

  const port = inputsOf(document, node, context.agents).ports.find(({ name }) => name === target.port)
  let wired: AgentDocument | undefined
  if (port) {
    const carried = valueForPort(port, source, context)
    wired = carried && fillPort(document, node, port, carried)
  } else if (source.field === undefined) wired = dropNode(document, source, node, context)
  else wired = dropValue(document, node, valueFrom(source, context), context)

  if (wired) return { document: gateBehind(wired, source.node, node) }
  const from = source.field ?? nodeLabel(source.node)
  return {
    refusal: (port && refusalOfPort(port, source, context)) ?? `${nodeLabel(node)} has no free field that fits ${from}`,
  }
}
