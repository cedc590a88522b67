import { lacks } from '../../api/rights.ts'
import type { RouterOutputs } from '../../api/trpc.ts'

export type Collection = RouterOutputs['knowledge']['get']
export type CollectionDocument = Collection['documents'][number]

export const PROGRESS_POLL_MS = 700

export const isPending = ({ status }: CollectionDocument) => status === 'queued' || status === 'reading'

export const whyReadOnly = () => lacks('knowledge:write')
