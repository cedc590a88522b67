import type { Step } from '@skein/flow'
import type { IconKind } from './kind-icon.tsx'

export type Callee = { agent: string; revision?: number }
export type SummaryRow = { label: string; detail?: string; unset?: boolean }
export type Chip = { label: string; icon: IconKind; opens?: string }

/** What a node says of its step, beyond fields and arms. */
export type Summary = {
  rows?: SummaryRow[]
  chips?: Chip[]
  /** The agent that the node can be opened to show. */
  callee?: Callee
  /** The fields of the result worth a place on the node. By default, all. */
  outputs?: string[]
}

export function loopOf({ forEach, repeat }: Step): SummaryRow | undefined {
  if (forEach) return { label: 'loop', detail: forEach.concurrency ? `${forEach.concurrency} at once` : undefined }
  return repeat && { label: 'repeat', detail: `up to ${repeat.max}` }
}
