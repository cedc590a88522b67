import { type Gate, gateOf } from '../document/step-settings.ts'
import { type Json, type Path, valueAt } from '../json.ts'
import type { Slot } from '../kinds/definition.ts'
import { type Step, slotsOf } from '../kinds/index.ts'
import { type Reference, type ReferencePath, stepNamedBy } from '../references/parse.ts'
import { canSkip } from '../references/resolve.ts'
import { type Findings, parseTemplate, type Template } from '../references/template.ts'

export type ParsedSlot = Findings & { slot: Slot; value: Json; template: Template }

export type ParsedStep = {
  step: Step
  /** By `slotKey`. */
  slots: Map<string, ParsedSlot>
  references: Reference[]
  /** The references that skip the step when all their alternatives were skipped. */
  skippable: Reference[]
  /** What it reads: in its `if`, in the list or the `until` of its loop, and for its work. */
  paths: Record<'condition' | 'loop' | 'work', ReferencePath[]>
  gate: Gate | undefined
  /** The steps that it names in references, `when` and `after`. */
  names: Set<string>
}

export const slotKey = (path: Path) => (path.length === 1 ? String(path[0]) : path.join('/'))

export function parseSlot(slot: Slot, value: Json): ParsedSlot {
  const findings: Findings = { references: [], faults: [] }
  return { slot, value, template: parseTemplate(value, slot.path, findings), ...findings }
}

const READ_FOR = { condition: 'condition', list: 'loop', until: 'loop', output: 'work' } as const

// An edit replaces one step and keeps the others, so the editor parses only that one again.
const cache = new WeakMap<Step, ParsedStep>()

export function parseStep(step: Step): ParsedStep {
  const cached = cache.get(step)
  if (cached) return cached
  const slots = new Map(
    slotsOf(step).map((slot) => [slotKey(slot.path), parseSlot(slot, valueAt(step, slot.path) ?? null)]),
  )
  const gate = step.when === undefined ? undefined : gateOf(step.when)
  const [references, skippable]: [Reference[], Reference[]] = [[], []]
  const paths: ParsedStep['paths'] = { condition: [], loop: [], work: [] }
  const names = new Set<string>()
  for (const { slot, references: found } of slots.values()) {
    for (const { reference } of found) {
      references.push(reference)
      if (slot.role !== 'output' && canSkip(reference)) skippable.push(reference)
      for (const path of reference.paths) {
        paths[slot.role ? READ_FOR[slot.role] : 'work'].push(path)
        const name = stepNamedBy(path)
        if (name !== undefined) names.add(name)
      }
    }
  }
  for (const arm of gate?.arms ?? []) names.add(arm.step)
  for (const name of step.after ?? []) names.add(name)
  const parsed = { step, slots, references, skippable, paths, gate, names }
  cache.set(step, parsed)
  return parsed
}

export function parseOutputs(outputs: Record<string, Json> | undefined): Map<string, ParsedSlot> {
  return new Map(
    Object.entries(outputs ?? {}).map(([name, value]) => [name, parseSlot({ path: ['outputs', name] }, value)]),
  )
}
