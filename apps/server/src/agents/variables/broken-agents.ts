import { finishInSlices } from '@skein/engine'
import { checkVariableChange, type Json, namesUnder, type Problem } from '@skein/flow'
import { referencesByServer } from '../../resources/mcp/header-references.ts'
import { variableFaultsIn } from '../../resources/mcp/header-variables.ts'
import type { Org } from '../context.ts'
import { dependentsOf } from '../dependents/dependency-index.ts'
import { catalogOf } from '../registry/catalog.ts'
import type { Registry } from '../registry/registry.ts'

/** A `breaks-caller` for each error that this value would give to a live agent. Call it in `Registries.change`. */
export async function agentsBrokenBy(org: Org, registry: Registry, name: string, value: Json): Promise<Problem[]> {
  if (!Object.hasOwn(registry.variables, name)) return []
  const checking = checkVariableChange(await catalogOf(org, registry), name, value, org.app.settings.limits)
  return [...(await finishInSlices(checking)), ...(await brokenThroughServers(org, registry, name, value))]
}

/** The compiler does not see the headers of MCP servers, since they may hold credentials. */
async function brokenThroughServers(org: Org, { variables }: Registry, name: string, value: Json): Promise<Problem[]> {
  const problems: Problem[] = []
  for (const [server, references] of await referencesByServer(org.app.cipher, org)) {
    const reading = references.filter((reference) => namesUnder('var', [reference]).includes(name))
    const [fault] = variableFaultsIn(reading, { ...variables, [name]: value })
    if (!fault) continue
    for (const one of await dependentsOf(org, { kind: 'mcpServer', name: server })) {
      if (one.kind !== 'agent' || one.revision === null) continue
      const message = `This would break ${one.name} r${one.revision}: in the headers of the MCP server ${server}, ${fault}`
      problems.push({ code: 'breaks-caller', severity: 'error', agent: one.name, step: one.step, message })
    }
  }
  return problems
}
