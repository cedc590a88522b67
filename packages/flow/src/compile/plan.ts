import type { AgentDocument } from '../document/agent.ts'
import { isGroup } from '../document/nested-steps.ts'
import type { Step } from '../kinds/index.ts'
import { type ReferencePath, stepNamedBy } from '../references/parse.ts'
import { type ParsedSlot, type ParsedStep, parseOutputs, parseStep } from './parsed-step.ts'

export type PlannedStep = ParsedStep & {
  /** Its place in the `steps` of its scope. */
  index: number
  /** The group that holds it. */
  group: PlannedStep | undefined
  /** What a group holds. */
  inside: StepScope | undefined
  /** Steps of its own scope. A group waits for all that its steps name, so those wait for nothing outside it. */
  dependencies: PlannedStep[]
  dependents: PlannedStep[]
  /** The steps outside it that it names, itself or through its steps. */
  namesOutside: Set<string>
  /** What its work reads of all outside it, itself or through its steps. */
  reads: ReferencePath[]
  /** The steps outside a group whose arms its own steps need. */
  gatedWithinBy: string[]
}

/** Steps that are scheduled together, and the outputs that they give: those of an agent or of a group. */
export type StepScope = {
  steps: PlannedStep[]
  /** The steps that wait for nothing. */
  roots: PlannedStep[]
  outputs: Map<string, ParsedSlot>
}

/** A document as a graph. It does not depend on other agents, so one plan serves a revision for ever. */
export type Plan = StepScope & {
  document: AgentDocument
  /** At every depth, each group before its steps. */
  all: PlannedStep[]
  byName: Map<string, PlannedStep>
}

const cache = new WeakMap<AgentDocument, Plan>()

/** Names that lead nowhere are left out here; the compiler reports them. */
export function planOf(document: AgentDocument): Plan {
  const cached = cache.get(document)
  if (cached) return cached
  const all: PlannedStep[] = []
  const scope = planScope(document.steps ?? [], parseOutputs(document.outputs), undefined, all)
  const plan = { ...scope, document, all, byName: byNameOf(all) }
  cache.set(document, plan)
  return plan
}

const byNameOf = (steps: PlannedStep[]) => new Map(steps.toReversed().map((planned) => [planned.step.name, planned]))

function planScope(
  written: Step[],
  outputs: StepScope['outputs'],
  group: PlannedStep | undefined,
  all: PlannedStep[],
): StepScope {
  const steps = written.map((step, index) => planStep(step, index, group, all))
  const byName = byNameOf(steps)
  // Steps that are ready together start in the order of their names, so the order in the document decides nothing.
  const inOrder = steps.toSorted((a, b) => (a.step.name < b.step.name ? -1 : 1))
  for (const planned of inOrder) {
    for (const name of planned.namesOutside) {
      const dependency = byName.get(name)
      if (!dependency) continue
      planned.dependencies.push(dependency)
      dependency.dependents.push(planned)
    }
  }
  return { steps, roots: inOrder.filter(({ dependencies }) => dependencies.length === 0), outputs }
}

function planStep(step: Step, index: number, group: PlannedStep | undefined, all: PlannedStep[]): PlannedStep {
  const { slots, references, skippable, paths, gate, names } = parseStep(step)
  // Written out, since a spread here is slow.
  const planned: PlannedStep = {
    step,
    slots,
    references,
    skippable,
    paths,
    gate,
    names,
    index,
    group,
    inside: undefined,
    dependencies: [],
    dependents: [],
    namesOutside: names,
    reads: paths.work,
    gatedWithinBy: [],
  }
  const first = all.push(planned)
  if (!isGroup(step)) return planned

  const outputs = [...slots.values()].filter(({ slot }) => slot.role === 'output')
  const inside = planScope(step.steps, new Map(outputs.map((one) => [String(one.slot.path[1]), one])), planned, all)
  const own = new Set([step.name, ...all.slice(first).map((inner) => inner.step.name)])
  const named = [...names, ...inside.steps.flatMap(({ namesOutside }) => [...namesOutside])]
  const read = inside.steps.flatMap((inner) => [...inner.reads, ...inner.paths.condition, ...inner.paths.loop])
  planned.inside = inside
  // A group that names itself waits for itself, which is reported as a cycle.
  planned.namesOutside = new Set(named.filter((name) => !own.has(name) || (name === step.name && names.has(name))))
  planned.reads = [...paths.work, ...read].filter((path) => !own.has(stepNamedBy(path) ?? ''))
  const gating = all.slice(first).flatMap(({ gate }) => gate?.arms.map((arm) => arm.step) ?? [])
  planned.gatedWithinBy = [...new Set(gating)].filter((name) => !own.has(name))
  return planned
}

/** The groups around a step, the nearest first. */
export function groupsAround({ group }: Pick<PlannedStep, 'group'>): PlannedStep[] {
  return group ? [group, ...groupsAround(group)] : []
}

/** The step itself if it stands directly in `group`, or at the top without one, else the group there that holds it. */
export function standingIn(group: PlannedStep | undefined, planned: PlannedStep): PlannedStep | undefined {
  return [planned, ...groupsAround(planned)].find((one) => one.group === group)
}

/** Whether what stands in `group`, or at the top without one, may name the step: it is beside it, or beside a group around it. */
export function canName(group: PlannedStep | undefined, named: PlannedStep): boolean {
  const around = group ? [group, ...groupsAround(group)] : []
  return !around.includes(named) && (named.group === undefined || around.includes(named.group))
}

/** The steps of every scope, each after those that it names and after its group. A cycle leaves some out. */
export function sortAllSteps(scope: StepScope): PlannedStep[] {
  return sortSteps(scope).sorted.flatMap((planned) => [
    planned,
    ...(planned.inside ? sortAllSteps(planned.inside) : []),
  ])
}

/** The given steps, and all that depend on them or that they depend on. */
export function reach(from: Iterable<PlannedStep>, towards: 'dependencies' | 'dependents'): Set<PlannedStep> {
  const found = new Set(from)
  for (const planned of found) for (const next of planned[towards]) found.add(next)
  return found
}

/** Each step after those that it names. `stuck` are in a cycle or behind one. */
export function sortSteps({ steps }: StepScope): { sorted: PlannedStep[]; stuck: PlannedStep[] } {
  const waitingFor = steps.map(({ dependencies }) => dependencies.length)
  const sorted = steps.filter(({ dependencies }) => dependencies.length === 0)
  for (const { dependents } of sorted) {
    for (const dependent of dependents) {
      const left = (waitingFor[dependent.index] ?? 0) - 1
      waitingFor[dependent.index] = left
      if (left === 0) sorted.push(dependent)
    }
  }
  return { sorted, stuck: steps.filter(({ index }) => waitingFor[index] !== 0) }
}

/** Cycles among stuck steps, each a chain in which a step waits for the next. */
export function cyclesAmong(stuck: PlannedStep[]): PlannedStep[][] {
  const isStuck = new Set(stuck)
  const seen = new Set<PlannedStep>()
  return stuck.flatMap((start) => {
    const chain: PlannedStep[] = []
    let at: PlannedStep | undefined = start
    for (; at && !seen.has(at); at = at.dependencies.find((next) => isStuck.has(next))) {
      seen.add(at)
      chain.push(at)
    }
    return at && chain.includes(at) ? [chain.slice(chain.indexOf(at))] : []
  })
}
