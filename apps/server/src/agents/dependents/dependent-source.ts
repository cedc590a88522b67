import type { AgentDocument } from '@skein/flow'
import type { Deletion } from '../../access/audit/deletions.ts'
import type { Dependency, NameUse } from '../../platform/dependency.ts'
import type { Org, Scope } from '../context.ts'

/** A part of the server whose rows name agents or resources, such as triggers or datasets. */
export type DependentSource = {
  /** What its rows name, for the index of dependencies. */
  dependencies?: (org: Org) => Promise<Dependency[]>
  /** What its rows name inside one agent, which a rename has to carry along. */
  namesUsed?: (org: Org, slug: string) => Promise<NameUse[]>
  /** A sentence for each of its triggers that would stop, were `next` deployed. */
  triggerMisfits?: (org: Org, deployed: AgentDocument, next: AgentDocument) => Promise<string[]>
  /** Removes what an agent kept, and tells what that was. `scope.db` is the transaction that deletes it. */
  deleteAgent?: (scope: Scope, slug: string) => Promise<Deletion>
  /** Once that transaction is committed. */
  agentDeleted?: (org: Org) => Promise<void>
  /** Last, with no lock held: removes in slices what `deleteAgent` has only hidden, since there may be much of it. */
  deleteRemains?: (org: Org) => Promise<void>
}
