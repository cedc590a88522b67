import type { AgentDocument, Catalog } from '@skein/flow'
import type { AgentServices, Scope } from '../context.ts'
import type { Bundle, LeftOut, PartName } from './bundle.ts'
import type { Findings } from './findings.ts'

/** By slug. What belongs to an agent travels in the names that its document has. */
export type BundledAgents = ReadonlyMap<string, AgentDocument>

export type Arrival = {
  bundle: Bundle
  deploy: boolean
  /** Those whose drafts the import writes. */
  agents: BundledAgents
  /** With those drafts standing in for their agents. */
  catalog: Catalog
  findings: Findings
}

/** What a part of a bundle would write. Making it changes nothing. */
export type PartPlan = {
  /** The services that would answer otherwise once it is written, so that the deploy is checked against that. */
  services?(app: AgentServices): Partial<AgentServices>
  /** Stores what is large where no one sees it yet. */
  prepare?(): Promise<void>
  /** `scope.db` is the import's transaction. It throws if what it was planned against has changed. */
  write(scope: Scope): Promise<void>
  /** Whether or not the transaction was committed. */
  finish?(isWritten: boolean): Promise<void>
}

/** A part of the server whose rows belong to agents and travel with them, such as triggers. */
export type BundlePart = {
  /** The agents that have any of its rows. */
  owners(scope: Scope): Promise<string[]>
  export(scope: Scope, agents: BundledAgents, leftOut: LeftOut[]): ExportedParts
  /** Called under the lock on deploys. It tells `findings` what it would change, needs and refuses. */
  plan(scope: Scope, arrival: Arrival): Promise<PartPlan>
}

/** Each is read only if it is wanted. */
export type ExportedParts = { [Name in PartName]?: () => Promise<NonNullable<Bundle[Name]>> }
