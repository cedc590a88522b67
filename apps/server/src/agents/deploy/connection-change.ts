import { finishInSlices } from '@skein/engine'
import {
  checkConnectionChange,
  errorsThroughConnection,
  type KnownConnection,
  type LiveProblem,
  own,
  type Problem,
} from '@skein/flow'
import type { Org } from '../context.ts'
import { catalogOf } from '../registry/catalog.ts'
import { registryOf } from '../registry/registry.ts'

/** A `breaks-caller` for each error that a live agent would gain. `describe` gives the connection as it would be. */
export async function agentsBrokenByConnection(
  org: Org,
  name: string,
  describe: (operations: string[]) => Promise<KnownConnection>,
): Promise<Problem[]> {
  const before = await catalogOf(org, await registryOf(org))
  const known = own(before.connections, name)
  if (!known) return []
  const after = await describe([...Object.keys(known.operations), ...Object.keys(known.lacks)])
  return finishInSlices(checkConnectionChange(before, name, after, org.app.settings.limits))
}

/** By connection, the errors that live revisions have through it now. */
export async function liveErrorsThrough(org: Org, names: string[]): Promise<Map<string, LiveProblem[]>> {
  const catalog = await catalogOf(org, await registryOf(org))
  const errors = new Map<string, LiveProblem[]>()
  for (const name of names)
    errors.set(name, await finishInSlices(errorsThroughConnection(catalog, name, org.app.settings.limits)))
  return errors
}
