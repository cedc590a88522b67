import type { Ports } from '@skein/engine'
import { historyPort } from '@skein/store/history'
import type { RunIdentity } from '@skein/store/runs'
import { valuesOf } from '@skein/store/values'
import type { OrgWith } from '../../platform/context.ts'
import { bindOrg } from '../../platform/context.ts'
import type { OrgHandle } from '../../platform/org-handles.ts'
import { connectionPort } from '../../resources/connections/port.ts'
import type { ResourceServices } from '../../resources/context.ts'
import { filePort, httpAccess } from '../../resources/files/ports.ts'
import { knowledgePort } from '../../resources/knowledge/search.ts'
import { mcpPort } from '../../resources/mcp/port.ts'
import { memoryPorts } from '../../resources/memory/ports.ts'
import type { ServedRequest } from '../records/request.ts'
import { withRequestBudget } from './request-budget.ts'

type OwnPorts = Pick<Ports, 'files' | 'http' | 'connections' | 'sandbox'>
type SharedPorts = Omit<Ports, keyof OwnPorts>

/** Threads are shared fairly among organizations, then among their agents, and then among an agent's runs. */
function ownPorts(org: OrgWith<ResourceServices>, agent: string, runId: string): OwnPorts {
  const { sandbox } = org.app.connectors
  const owner = [org.id, agent, runId]
  const reader = org.app.connectors.reader.for(owner)
  const access = httpAccess(org, reader)
  return {
    sandbox: { run: (job, call) => sandbox.run(job, call, owner) },
    http: access.http,
    connections: connectionPort(org, access),
    files: filePort(org, reader),
  }
}

function assemble(org: OrgWith<ResourceServices>, test: boolean): SharedPorts {
  return {
    ...memoryPorts(org, test),
    models: org.app.models.portOf(org),
    mcp: mcpPort(org),
    knowledge: knowledgePort(org),
    history: historyPort(org.db, test),
    values: valuesOf(org.db),
    secrets: (used) => org.app.secrets.valuesOf(org, used),
  }
}

/** The building tools, for a run of the studio's assistant. It reaches no other server or connection. */
export type AssistantPorts = { of(org: OrgHandle, runId: string): Pick<Ports, 'mcp' | 'connections'> }

/** The outside world as runs see it. */
export class RunPorts {
  private readonly byOrg = new Map<string, { real: SharedPorts; test: SharedPorts }>()

  constructor(
    private readonly app: ResourceServices,
    private readonly assistant: AssistantPorts,
  ) {}

  of(handle: OrgHandle, identity: RunIdentity, request: ServedRequest): Ports {
    const ports = this.unbudgeted(handle, identity, request)
    return request.proposal === undefined ? ports : withRequestBudget(handle, request.proposal, ports)
  }

  /**
   * Test runs have their own history, state and memory, and each run of an evaluation has a scratch copy of that state
   * and memory. A model's test starts with none, and shares what it writes only with its session.
   */
  private unbudgeted(handle: OrgHandle, identity: RunIdentity, { agent, guard }: ServedRequest): Ports {
    const { id, test, source, sessionId, replayOf } = identity
    const org = bindOrg({ ...handle, app: this.app })
    const assembled = this.byOrg.get(org.id) ?? { real: assemble(org, false), test: assemble(org, true) }
    this.byOrg.set(org.id, assembled)
    const ports = { ...assembled[test ? 'test' : 'real'], ...ownPorts(org, agent.document.slug, id) }
    if (source === 'assistant') return { ...ports, ...this.assistant.of(handle, id) }
    // A replay is a person's test, whoever started the first run.
    if (source === 'test' && guard && !replayOf) return { ...ports, ...memoryPorts(org, test, sessionId ?? id, true) }
    if (source !== 'evaluation') return ports
    // A verdict is about the models that the agent names, and comes from the judge that the dataset names.
    return { ...ports, ...memoryPorts(org, test, id), models: { ...ports.models, fallbacks: undefined } }
  }
}
