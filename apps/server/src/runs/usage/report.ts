import { addCounts, type Counts, NO_COUNTS } from '@skein/engine'
import {
  hasUncountedRuns,
  type KnownStarter,
  listStarters,
  sumUsage,
  sumUsageOverTime,
  type UsageColumns,
  type UsageFilter,
  type UsageSum,
} from '@skein/store/usage'
import type { Org } from '../context.ts'

export const USAGE_GROUPINGS = ['agent', 'step', 'model', 'key'] as const
export type UsageGrouping = (typeof USAGE_GROUPINGS)[number]

const COLUMNS: Record<UsageGrouping, UsageColumns> = {
  agent: ['agent'],
  step: ['agent', 'step'],
  model: ['model'],
  key: ['starter'],
}

/** As many as a chart can tell apart. The others share one colour. */
const GROUPS_IN_CHART = 5

export type UsageFigures = Omit<Counts, 'nestedRuns' | 'failedNested'>

/** A row that names nothing holds the calls outside any run or, by key, the runs whose starter is not known. */
export type UsageRow = UsageFigures & { agent?: string; step?: string; model?: string; startedBy?: KnownStarter }

/** An agent's runs include those that another agent called. Anywhere else those are a part of their root run. */
function figuresOf({ nestedRuns, failedNested, ...counts }: Counts, withNested: boolean): UsageFigures {
  const { calls, failedCalls, unpriced, inputTokens, outputTokens, costUsd } = counts
  const runs = counts.runs + (withNested ? nestedRuns : 0)
  const failedRuns = counts.failedRuns + (withNested ? failedNested : 0)
  return { calls, failedCalls, unpriced, inputTokens, outputTokens, costUsd, runs, failedRuns }
}

const nameOf = ({ agent, step, model, starter }: UsageSum) => [agent, step, model, starter].join(' ')

const dearestFirst = (a: UsageSum, b: UsageSum) =>
  b.costUsd - a.costUsd ||
  b.calls - a.calls ||
  b.runs + b.nestedRuns - a.runs - a.nestedRuns ||
  nameOf(a).localeCompare(nameOf(b))

async function readGroups(org: Org, by: UsageGrouping, filter: UsageFilter) {
  // Asked first, so that figures which were read while the last runs were counted are not called whole.
  const counting = await hasUncountedRuns(org.db)
  const sums = await sumUsage(org.db, filter, COLUMNS[by])
  const starters = new Map((by === 'key' ? await listStarters(org.db) : []).map((one) => [one.id, one]))
  const total = { ...NO_COUNTS }
  for (const sum of sums) addCounts(total, sum)
  // A run has no one step or model.
  const groups = sums.filter((sum) => by === 'agent' || by === 'key' || sum.calls + sum.failedCalls > 0)
  const rows = groups.sort(dearestFirst).map((sum): UsageRow => {
    const { agent, step, model, starter = '' } = sum
    const startedBy = starters.get(starter)
    const names = { ...(agent && { agent }), ...(step && { step }), ...(model && { model }) }
    return { ...names, ...(startedBy && { startedBy }), ...figuresOf(sum, by === 'agent') }
  })
  return { groups, report: { rows, total: figuresOf(total, by === 'agent'), counting } }
}

/** `counting` says that the runs of an earlier release are not all in it yet. */
export async function usageReport(org: Org, by: UsageGrouping, filter: UsageFilter) {
  return (await readGroups(org, by, filter)).report
}

/** The report, and its first rows in each of the buckets that begin at `starts`. A `row` of -1 stands for all others. */
export async function usageOverTime(org: Org, by: UsageGrouping, filter: UsageFilter, starts: readonly number[]) {
  const { groups, report } = await readGroups(org, by, filter)
  const charted = groups
    .slice(0, GROUPS_IN_CHART)
    .map((sum) => Object.fromEntries(COLUMNS[by].map((column) => [column, sum[column]])))
  const parts = (await sumUsageOverTime(org.db, filter, starts, charted)).map(({ bucket, group, ...counts }) => ({
    bucket,
    row: group,
    ...figuresOf(counts, by === 'agent'),
  }))
  return { ...report, parts }
}
