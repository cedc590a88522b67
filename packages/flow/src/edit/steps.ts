import { planOf } from '../compile/plan.ts'
import type { AgentDocument } from '../document/agent.ts'
import { freeName, toName } from '../document/names.ts'
import { allSteps, isGroup, mapSteps } from '../document/nested-steps.ts'
import { own } from '../json.ts'
import type { Step } from '../kinds/index.ts'
import { stepNamedBy } from '../references/parse.ts'

export type Point = { x: number; y: number }

/** The top left corner of some points. */
export const cornerOf = (points: Point[]): Point => ({
  x: Math.min(...points.map(({ x }) => x)),
  y: Math.min(...points.map(({ y }) => y)),
})

const indexes = new WeakMap<readonly Step[], Map<string, Step>>()
const NO_STEPS: Step[] = []

/** Constant time after the first call for a list of steps, because every node asks on every edit. */
export function findStep({ steps = NO_STEPS }: AgentDocument, name: string): Step | undefined {
  const index = indexes.get(steps) ?? new Map(allSteps({ steps }).map((step) => [step.name, step]))
  indexes.set(steps, index)
  return index.get(name)
}

export function stepNames(document: AgentDocument): string[] {
  return allSteps(document).map((step) => step.name)
}

/** With the names of steps that are gone and still named. A new step that took one would inherit its readers. */
export function stepNamesInUse(document: AgentDocument): string[] {
  const { all, outputs } = planOf(document)
  const read = [...outputs.values()].flatMap(({ references }) => references.flatMap(({ reference }) => reference.paths))
  return [
    ...all.flatMap(({ step, names }) => [step.name, ...names]),
    ...read.flatMap((path) => stepNamedBy(path) ?? []),
  ]
}

export function updateStep(document: AgentDocument, name: string, change: (step: Step) => Step): AgentDocument {
  const step = findStep(document, name)
  const changed = step && change(step)
  if (!changed || changed === step) return document
  return mapSteps(document, (other) => (other === step ? changed : other))
}

export function moveNodes(document: AgentDocument, positions: Record<string, Point>): AgentDocument {
  const moved = Object.entries(positions)
    .map(([node, { x, y }]) => [node, { x: Math.round(x), y: Math.round(y) }] as const)
    .filter(([node, { x, y }]) => own(document.layout, node)?.x !== x || own(document.layout, node)?.y !== y)
  return moved.length === 0 ? document : { ...document, layout: { ...document.layout, ...Object.fromEntries(moved) } }
}

/** Puts steps last in a group, or at the top where there is no such group. */
export function appendSteps(document: AgentDocument, steps: Step[], group?: string): AgentDocument {
  const holder = findStep(document, group ?? '')
  if (!holder || !isGroup(holder)) return { ...document, steps: [...(document.steps ?? []), ...steps] }
  return updateStep(document, holder.name, () => ({ ...holder, steps: [...holder.steps, ...steps] }))
}

export function withoutLayout(document: AgentDocument, nodes: ReadonlySet<string>): AgentDocument {
  const kept = Object.entries(document.layout ?? {}).filter(([node]) => !nodes.has(node))
  return document.layout ? { ...document, layout: Object.fromEntries(kept) } : document
}

/** Adds the step under its own name, or under a free one like it. */
export function addStep(
  document: AgentDocument,
  step: Step,
  at?: Point,
  group?: string,
): { document: AgentDocument; name: string } {
  const name = freeName(toName(step.name), stepNamesInUse(document))
  const added = appendSteps(document, [{ ...step, name }], group)
  return { document: at ? moveNodes(added, { [name]: at }) : added, name }
}
