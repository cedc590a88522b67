import type { Ports } from '@skein/engine'
import { historyPort } from '@skein/store/history'
import type { RunIdentity } from '@skein/store/runs'
import { type Org, perOrg } from '../base/app.ts'
import { connectorPorts } from '../files/ports.ts'
import { knowledgePort } from '../knowledge/search.ts'
import { mcpPort } from '../mcp/port.ts'
import { memoryPorts } from '../memory/ports.ts'
import { modelPort } from '../models/port.ts'
import { secretsOf } from '../secrets/service.ts'

function assemble(org: Org, test: boolean): Ports {
  return {
    ...connectorPorts(org),
    ...memoryPorts(org, test),
    models: modelPort(org),
    mcp: mcpPort(org),
    knowledge: knowledgePort(org),
    history: historyPort(org.db, test),
    secrets: (used) => secretsOf(org, used),
  }
}

const assembled = perOrg((org) => ({ real: assemble(org, false), test: assemble(org, true) }))

/**
 * The outside world as a root run sees it. Test runs have their own history, state and memory, and each run of an
 * evaluation has a scratch copy of that state and memory.
 */
export function portsOf(org: Org, { id, test, source }: RunIdentity): Ports {
  const shared = assembled(org)[test ? 'test' : 'real']
  return source === 'evaluation' ? { ...shared, ...memoryPorts(org, test, id) } : shared
}
