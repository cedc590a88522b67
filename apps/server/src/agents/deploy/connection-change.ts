import { finishInSlices } from '@skein/engine'
import { checkConnectionChange, type KnownConnection, own, type Problem } from '@skein/flow'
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
