import type { RouterOutputs } from '../../api/trpc.ts'
import { formatCost, formatCount } from '../../ui/index.ts'

export type Report = RouterOutputs['usage']['overTime']
export type Figures = Report['total']
export type UsageRow = Report['rows'][number]

export const GROUPINGS = ['agent', 'step', 'model', 'key'] as const
export type Grouping = (typeof GROUPINGS)[number]

export const MEASURES = ['cost', 'count', 'failures'] as const
export type MeasureName = (typeof MEASURES)[number]
export type Measure = { label: string; amountOf(figures: Figures): number; describe(figures: Figures): string }

const counted = (label: string, name: keyof Figures): Measure => ({
  label,
  amountOf: (figures) => figures[name],
  describe: (figures) => formatCount(figures[name]),
})

const COST: Measure = {
  label: 'Cost',
  amountOf: ({ costUsd }) => costUsd,
  describe: ({ costUsd, unpriced }) => formatCost({ costUsd, partial: unpriced > 0 }),
}

/** A run has one agent and one starter, but many steps and models, so those count their calls. */
export const countsRuns = (by: Grouping) => by === 'agent' || by === 'key'

export const measuresOf = (by: Grouping): Record<MeasureName, Measure> =>
  countsRuns(by)
    ? { cost: COST, count: counted('Runs', 'runs'), failures: counted('Failed runs', 'failedRuns') }
    : { cost: COST, count: counted('Model calls', 'calls'), failures: counted('Failed calls', 'failedCalls') }

/** Of the report's first rows, which the chart tells apart. */
const COLORS = ['bg-kind-agent', 'bg-kind-io', 'bg-kind-branch', 'bg-kind-llm', 'bg-kind-memory']
export const colorOfRow = (row: number) => COLORS[row] ?? 'bg-line-strong'
