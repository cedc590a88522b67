import { finishInSlices } from '@skein/engine'
import { checkVariableChange, type Json, namesUnder, type Problem } from '@skein/flow'
import { referencesIn, variableFaultsIn } from '../../resources/connections/references.ts'
import type { Org } from '../context.ts'
import { dependentsOf } from '../dependents/dependency-index.ts'
import { catalogOf } from '../registry/catalog.ts'
import type { Registry } from '../registry/registry.ts'

const PLACES = { mcpServer: 'the headers of the MCP server', connection: 'the connection' }

/** A `breaks-caller` for each error that this value would give to a live agent. Call it in `Registries.change`. */
export async function agentsBrokenBy(org: Org, registry: Registry, name: string, value: Json): Promise<Problem[]> {
  if (!Object.hasOwn(registry.variables, name)) return []
  const checking = checkVariableChange(await catalogOf(org, registry), name, value, org.app.settings.limits)
  return [...(await finishInSlices(checking)), ...(await brokenThroughConnections(org, registry, name, value))]
}

/** The compiler does not see the settings of connections and MCP servers, since they may hold credentials. */
async function brokenThroughConnections(
  org: Org,
  { variables }: Registry,
  name: string,
  value: Json,
): Promise<Problem[]> {
  const problems: Problem[] = []
  for (const { texts, ...connection } of await org.app.connections.texts.get(org)) {
    const reading = texts.filter((text) => namesUnder('var', referencesIn([text])).includes(name))
    const [fault] = reading.flatMap((text) => variableFaultsIn(text, { ...variables, [name]: value }))
    if (!fault) continue
    for (const one of await dependentsOf(org, connection)) {
      if (one.kind !== 'agent' || one.revision === null) continue
      const message = `This would break ${one.name} r${one.revision}: in ${PLACES[connection.kind]} ${connection.name}, ${fault}`
      problems.push({ code: 'breaks-caller', severity: 'error', agent: one.name, step: one.step, message })
    }
  }
  return problems
}
