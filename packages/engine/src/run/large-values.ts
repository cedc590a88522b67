import {
  type Bindings,
  type JsonObject,
  type Reference,
  type ReferencePath,
  type SettledStep,
  stepNamedBy,
} from '@skein/flow'
import { onlyAlong, type ValueRef } from '../values/ref.ts'
import type { Unit } from '../work/unit.ts'

/** With `large`, the result stays in the store, and `result` only says that there is one. */
export type Settled = SettledStep & { arm?: string; large?: ValueRef }
export type RunBindings = Omit<Bindings, 'steps'> & { steps: Map<string, Settled>; largeInput?: ValueRef }

function largeValueAt(path: ReferencePath, { steps, largeInput }: RunBindings): ValueRef | undefined {
  if (path.root === 'input') return largeInput
  return path.root === 'step' ? steps.get(stepNamedBy(path) ?? '')?.large : undefined
}

export const readsLargeValues = (references: readonly Reference[], bindings: RunBindings) =>
  references.some(({ paths }) => paths.some((path) => largeValueAt(path, bindings)))

/** Reads as much of a large input or result as the references name, and keeps it in memory only while `use` works. */
export async function withLargeValues<T>(
  run: Unit,
  references: readonly Reference[],
  bindings: RunBindings,
  use: (bindings: Bindings) => T | Promise<T>,
): Promise<T> {
  const paths = references.flatMap((reference) => reference.paths)
  const holder = run.fork()
  function readNamed(large: ValueRef) {
    const within = paths.filter((path) => largeValueAt(path, bindings) === large)
    const segments = within.map(({ root, segments }) => (root === 'step' ? segments.slice(1) : segments))
    return holder.readAndHold(onlyAlong(large, segments))
  }
  try {
    const input = ((bindings.largeInput && (await readNamed(bindings.largeInput))) ?? bindings.input) as JsonObject
    const steps = new Map<string, SettledStep>()
    for (const name of new Set(paths.flatMap((path) => stepNamedBy(path) ?? []))) {
      const { large, ...settled } = bindings.steps.get(name) ?? {}
      steps.set(name, large ? { ...settled, result: await readNamed(large) } : settled)
    }
    return await use({ ...bindings, input, steps })
  } finally {
    holder.close()
  }
}
