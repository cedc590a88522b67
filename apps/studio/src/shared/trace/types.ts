import type { Outputs } from '../../api/trpc.ts'

export type SpanDetail = Outputs['trace']['span']
export type SpanRow = SpanDetail['row']
export type RunView = Outputs['runs']['get']

/** The root run's span. */
export const ROOT = 0
