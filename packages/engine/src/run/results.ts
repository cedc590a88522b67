import { type Bindings, type Reference, type ReferencePath, type SettledStep, stepNamedBy } from '@skein/flow'
import { onlyAlong, type ValueRef } from '../values/ref.ts'
import type { Unit } from '../work/unit.ts'

/** With `large`, the result stays in the store, and `result` only says that there is one. */
export type Settled = SettledStep & { arm?: string; large?: ValueRef }
export type RunBindings = Omit<Bindings, 'steps'> & { steps: Map<string, Settled> }

const largeResultAt = (path: ReferencePath, { steps }: RunBindings) =>
  path.root === 'step' ? steps.get(stepNamedBy(path) ?? '')?.large : undefined

export const readsLargeResults = (references: readonly Reference[], bindings: RunBindings) =>
  references.some(({ paths }) => paths.some((path) => largeResultAt(path, bindings)))

/** Reads as much of the large results as the references name, and keeps it in memory only while `use` works. */
export async function withLargeResults<T>(
  run: Unit,
  references: readonly Reference[],
  bindings: RunBindings,
  use: (bindings: Bindings) => T | Promise<T>,
): Promise<T> {
  const paths = references.flatMap((reference) => reference.paths)
  const steps = new Map<string, SettledStep>()
  const holder = run.fork()
  try {
    for (const name of new Set(paths.map(stepNamedBy))) {
      const settled = name === undefined ? undefined : bindings.steps.get(name)
      if (name === undefined || !settled) continue
      const { large, ...rest } = settled
      const within = paths.filter((path) => path.root === 'step' && stepNamedBy(path) === name)
      const wanted =
        large &&
        onlyAlong(
          large,
          within.map(({ segments }) => segments.slice(1)),
        )
      holder.hold(wanted)
      steps.set(name, wanted ? { ...rest, result: await holder.read(wanted) } : rest)
    }
    return await use({ ...bindings, steps })
  } finally {
    holder.close()
  }
}
