import { type Bindings, type JsonObject, type ReferencePath, type SettledStep, stepNamedBy } from '@skein/flow'
import { onlyAlong, type ValueRef } from '../values/ref.ts'
import type { Unit } from '../work/unit.ts'

/** With `large`, the result stays in the store, and `result` only says that there is one. */
export type Settled = SettledStep & { arm?: string; large?: ValueRef }
export type RunBindings = Omit<Bindings, 'steps'> & { steps: Map<string, Settled>; largeInput?: ValueRef }

function largeValueAt(path: ReferencePath, { steps, largeInput }: RunBindings): ValueRef | undefined {
  if (path.root === 'input') return largeInput
  return path.root === 'step' ? steps.get(stepNamedBy(path) ?? '')?.large : undefined
}

export const readsLargeValues = (paths: readonly ReferencePath[], bindings: RunBindings) =>
  paths.some((path) => largeValueAt(path, bindings))

/**
 * Reads as much of a large input or result as the paths name, and keeps it in memory only while `use` works. Of the
 * steps, `use` sees those in `names`.
 */
export async function withLargeValues<T>(
  run: Unit,
  { paths, names }: { paths: readonly ReferencePath[]; names: Iterable<string> },
  bindings: RunBindings,
  use: (bindings: RunBindings) => T | Promise<T>,
): Promise<T> {
  const holder = run.fork()
  function readNamed(large: ValueRef) {
    const within = paths.filter((path) => largeValueAt(path, bindings) === large)
    const segments = within.map(({ root, segments }) => (root === 'step' ? segments.slice(1) : segments))
    return holder.readAndHold(onlyAlong(large, segments))
  }
  const isRead = (large: ValueRef | undefined): large is ValueRef =>
    large !== undefined && paths.some((path) => largeValueAt(path, bindings) === large)
  try {
    const { largeInput, ...others } = bindings
    const input = (isRead(largeInput) ? await readNamed(largeInput) : bindings.input) as JsonObject
    const steps = new Map<string, Settled>()
    for (const name of names) {
      const { large, ...settled } = bindings.steps.get(name) ?? {}
      steps.set(name, isRead(large) ? { ...settled, result: await readNamed(large) } : settled)
    }
    return await use({ ...others, input, steps })
  } finally {
    holder.close()
  }
}
