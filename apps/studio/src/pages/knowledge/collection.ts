import { lacks } from '../../api/rights.ts'
import type { Outputs } from '../../api/trpc.ts'

export type Collection = Outputs['knowledge']['get']
export type CollectionDocument = Collection['documents'][number]

export const PROGRESS_POLL_MS = 700

export const isPending = ({ status }: CollectionDocument) => status === 'queued' || status === 'reading'

export const whyReadOnly = () => lacks('knowledge:write')
