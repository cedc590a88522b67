import type { AgentServices } from '../../agents/context.ts'
import type { OrgWith } from '../../platform/context.ts'
import type { RunFeed } from './feed.ts'
import type { JournalCache } from './journal-cache.ts'

/** What reading a run takes. Dispatch stands on this, and the rest of the layer on dispatch. */
export type RecordServices = AgentServices & { feed: RunFeed; journals: JournalCache }

export type Org = OrgWith<RecordServices>
