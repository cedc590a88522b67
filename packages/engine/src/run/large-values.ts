import { type Bindings, type JsonObject, type ReferencePath, type SettledStep, stepNamedBy } from '@skein/flow'
import { onlyAlong, type ValueRef } from '../values/ref.ts'
import type { Unit } from '../work/unit.ts'

/** With `large`, the result stays in the store, and `result` only says that there is one. So with `largeBody` of an error. */
export type Settled = SettledStep & { arm?: string; large?: ValueRef; largeBody?: ValueRef }
export type RunBindings = Omit<Bindings, 'steps'> & { steps: Map<string, Settled>; largeInput?: ValueRef }

function largeValueAt(path: ReferencePath, { steps, largeInput }: RunBindings): ValueRef | undefined {
  if (path.root === 'input') return largeInput
  const settled = steps.get(stepNamedBy(path) ?? '')
  if (path.root !== 'error') return settled?.large
  return (path.segments[1] ?? 'body') === 'body' ? settled?.largeBody : undefined
}

/** The part of a path that lies within its large value. */
const segmentsWithin = ({ root, segments }: ReferencePath) =>
  segments.slice(root === 'error' ? 2 : root === 'step' ? 1 : 0)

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
    return holder.readAndHold(onlyAlong(large, within.map(segmentsWithin)))
  }
  const isRead = (large: ValueRef | undefined): large is ValueRef =>
    large !== undefined && paths.some((path) => largeValueAt(path, bindings) === large)
  try {
    const { largeInput, ...others } = bindings
    const input = (isRead(largeInput) ? await readNamed(largeInput) : bindings.input) as JsonObject
    const steps = new Map<string, Settled>()
    for (const name of names) {
      const { large, largeBody, ...settled } = bindings.steps.get(name) ?? {}
      if (isRead(large)) settled.result = await readNamed(large)
      if (settled.error && isRead(largeBody)) settled.error = { ...settled.error, body: await readNamed(largeBody) }
      steps.set(name, settled)
    }
    return await use({ ...others, input, steps })
  } finally {
    holder.close()
  }
}
