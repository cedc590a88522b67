import type { KnownConnection, LiveProblem, Problem } from '@skein/flow'
import { procedureWith } from '../access/api/procedure.ts'
import { routeWith } from '../access/api/route.ts'
import type { AccessServices, ScopeWith } from '../access/context.ts'
import type { OrgWith } from '../platform/context.ts'
import type { Dependent, Named } from '../platform/dependency.ts'
import type { OrgHandle } from '../platform/org-handles.ts'
import type { Budgets } from './budget/budgets.ts'
import type { Connections } from './connections/registry.ts'
import type { Connectors } from './connectors.ts'
import type { Indexer } from './knowledge/indexer.ts'
import type { McpServers } from './mcp/servers.ts'
import type { ToolLists } from './mcp/tool-lists.ts'
import type { MemoryScopeIds } from './memory/scope-ids.ts'
import type { Models } from './models/registry.ts'
import type { Secrets } from './secrets/values.ts'

/** What this layer asks of the agents above it. */
export type ResourceUsage = {
  /** What names each resource, as it stands now. */
  index(org: OrgHandle): Promise<{ dependentsOf(named: Named): Dependent[] }>
  /** No deploy happens, and no variable changes, while `work` runs. */
  betweenDeploys<T>(org: OrgHandle, work: () => Promise<T>): Promise<T>
  /** The errors that live agents would gain, were the connection as `describe` gives it. Ask between deploys. */
  brokenByConnection(
    org: OrgHandle,
    name: string,
    describe: (operations: string[]) => Promise<KnownConnection>,
  ): Promise<Problem[]>
  /** By connection, the problems that live revisions have through it now. */
  liveProblemsThrough(org: OrgHandle, names: string[]): Promise<Map<string, LiveProblem[]>>
}

export type ResourceServices = AccessServices & {
  connectors: Connectors
  secrets: Secrets
  models: Models
  budgets: Budgets
  mcpServers: McpServers
  toolLists: ToolLists
  connections: Connections
  indexer: Indexer
  memoryScopes: MemoryScopeIds
  usage: ResourceUsage
}

export type Org = OrgWith<ResourceServices>
export type Scope = ScopeWith<ResourceServices>

export const route = routeWith<ResourceServices>()
export const procedure = procedureWith<ResourceServices>()
