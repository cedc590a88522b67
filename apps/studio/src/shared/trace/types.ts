import type { RouterOutputs } from '../../api/trpc.ts'

export type SpanDetail = RouterOutputs['trace']['span']
export type SpanRow = SpanDetail['row']
export type RunView = RouterOutputs['runs']['get']

/** The root run's span. */
export const ROOT = 0
