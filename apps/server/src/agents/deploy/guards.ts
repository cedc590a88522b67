import type { Scope } from '../context.ts'
import type { Registry } from '../registry/registry.ts'

export type Planned = { slug: string; revision: number; document: unknown; isNew: boolean }

/** Called in the transaction that releases the plan. It throws if what the guard went by has changed since. */
export type OnRelease = (scope: Scope) => Promise<void>

/** Throws to refuse a deploy. `override` is an admin's reason to deploy all the same, which the guard may record. */
export type DeployGuard = (
  scope: Scope,
  registry: Registry,
  planned: readonly Planned[],
  override?: string,
) => Promise<OnRelease>

/** Throws unless every guard lets the plan through. */
export const passGuards: DeployGuard = async (scope, registry, planned, override) => {
  const callbacks: OnRelease[] = []
  for (const guard of scope.app.deployGuards) callbacks.push(await guard(scope, registry, planned, override))
  return async (writing) => {
    for (const onRelease of callbacks) await onRelease(writing)
  }
}
