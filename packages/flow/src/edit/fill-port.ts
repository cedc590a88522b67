import { groupsAround, planOf, reach } from '../compile/plan.ts'
import { type AgentDocument, EXIT } from '../document/agent.ts'
import { type Json, type Path, valueAt, withValueAt } from '../json.ts'
import { type InputPort, isBlank, type WireValue } from '../kinds/ports.ts'
import { formatReferencePath, parseText, pathsReadBy, stepNamedBy } from '../references/parse.ts'
import { findStep, updateStep } from './steps.ts'

/** Blank, or reading nothing but steps that are gone, so that a wire may take its place. */
export function isFree(document: AgentDocument, value: Json | undefined): boolean {
  const lone = typeof value === 'string' ? parseText(value).lone : undefined
  const isGone = (name: string | undefined) => name !== undefined && !findStep(document, name)
  return isBlank(value) || (lone !== undefined && pathsReadBy(lone).map(stepNamedBy).every(isGone))
}

export function valueIn(document: AgentDocument, node: string, path: Path): Json | undefined {
  return valueAt(node === EXIT ? document : findStep(document, node), path)
}

function setIn(document: AgentDocument, node: string, path: Path, value: Json): AgentDocument {
  if (node === EXIT) return withValueAt(document, path, value)
  return updateStep(document, node, (step) => withValueAt(step, path, value))
}

function maySkip(document: AgentDocument, name: string | undefined): boolean {
  const planned = planOf(document).byName.get(name ?? '')
  if (!planned) return false
  const upstream = reach([planned, ...groupsAround(planned)], 'dependencies')
  return planned.step.onError === 'continue' || [...upstream].some(({ gate, step }) => gate || step.if)
}

/** Whether a value reads only steps that may be skipped, so that another wire is an alternative and no replacement. */
export function awaitsAlternative(document: AgentDocument, value: Json | undefined): boolean {
  const lone = typeof value === 'string' ? parseText(value).lone : undefined
  // Filters would apply to the new alternative too.
  return !!lone && !lone.filters && lone.paths.every((path) => maySkip(document, stepNamedBy(path)))
}

function filled(document: AgentDocument, value: Json | undefined, port: InputPort, { path }: WireValue): string {
  const reference = `<<${path}>>`
  if (typeof value !== 'string' || isFree(document, value)) return reference
  const { lone, parts } = parseText(value)
  const read = parts.flatMap((part) => (typeof part === 'string' ? [] : pathsReadBy(part).map(formatReferencePath)))
  if (read.includes(path)) return value
  if (port.isKey) return value + reference
  if (port.prose) return /[\s/=]$/.test(value) ? value + reference : `${value} ${reference}`
  const last = lone?.paths.at(-1)?.range[1]
  if (last === undefined || !awaitsAlternative(document, value)) return reference
  return `${value.slice(0, last)} ?? ${path}${value.slice(last)}`
}

export function fillPort(document: AgentDocument, node: string, port: InputPort, carried: WireValue): AgentDocument {
  const before = valueIn(document, node, port.path)
  const after = filled(document, before, port, carried)
  return after === before ? document : setIn(document, node, port.path, after)
}
