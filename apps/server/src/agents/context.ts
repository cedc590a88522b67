import { procedureWith } from '../access/api/procedure.ts'
import { routeWith } from '../access/api/route.ts'
import type { ScopeWith } from '../access/context.ts'
import type { OrgWith } from '../platform/context.ts'
import type { ResourceServices } from '../resources/context.ts'
import type { DependentSource } from './dependents/dependent-source.ts'
import type { DeployGuard } from './deploy/guards.ts'
import type { Documents } from './registry/documents.ts'
import type { DraftCache } from './registry/draft-cache.ts'
import type { Registries } from './registry/registry.ts'
import type { BundlePart } from './transfer/part.ts'
import type { VariableSets } from './variables/variable-sets.ts'

export type AgentServices = ResourceServices & {
  documents: Documents
  variableSets: VariableSets
  drafts: DraftCache
  registries: Registries
  deployGuards: readonly DeployGuard[]
  dependentSources: readonly DependentSource[]
  bundleParts: readonly BundlePart[]
}

export type Org = OrgWith<AgentServices>
export type Scope = ScopeWith<AgentServices>

export const route = routeWith<AgentServices>()
export const procedure = procedureWith<AgentServices>()
