import { GateRepository } from '@skein/store/evals'
import { allows, describeMissingRight, MissingRight } from '../../access/rights/permissions.ts'
import type { Org, Scope } from '../../agents/context.ts'
import { registryOf } from '../../agents/registry/registry.ts'
import { hashOfTree } from '../results/hashes.ts'
import type { DatasetKey } from './service.ts'

/** The gates that read an agent's datasets. Its own reads one, and that of a sub-agent which checks its callers reads all. */
export async function gatesReading(org: Org, slug: string): Promise<{ gate: string; dataset: string | null }[]> {
  const gates = await new GateRepository(org.db).list()
  const own = gates.filter(({ agent }) => agent === slug).map(({ dataset }) => ({ gate: slug, dataset }))
  const ofCallers = gates.filter(({ agent, callers }) => callers && agent !== slug)
  if (ofCallers.length === 0) return own
  const registry = await registryOf(org)
  const { follows } = await hashOfTree(
    org,
    slug,
    async (agent, pin) => {
      const revision = pin ?? registry.agents.get(agent)?.deployed
      return revision ? registry.document(agent, revision) : undefined
    },
    registry.variables,
  )
  return [
    ...own,
    ...ofCallers.filter(({ agent }) => follows.has(agent)).map(({ agent }) => ({ gate: agent, dataset: null })),
  ]
}

/** The first gate that reads this dataset. */
export async function gateReading(org: Org, { slug, name }: DatasetKey) {
  return (await gatesReading(org, slug)).find(({ dataset }) => dataset === null || dataset === name)
}

/** Whoever changes what a gate reads decides what may be deployed, which is not an editor's to decide. */
export async function refuseIfGated(scope: Scope, { slug, name }: DatasetKey): Promise<void> {
  const { actor } = scope
  if (allows(actor.permissions, 'agents:write')) return
  const reader = await gateReading(scope, { slug, name })
  if (!reader) return
  const why =
    actor.type === 'key'
      ? 'This API key lacks the right agents:write'
      : describeMissingRight(actor.role, 'agents:write')
  const what = reader.dataset === null ? `every dataset of ${slug}` : name
  throw new MissingRight('agents:write', `The gate of ${reader.gate} reads ${what}. ${why}`)
}
