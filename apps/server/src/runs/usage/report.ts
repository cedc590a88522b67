import { addCounts, type Counts, NO_COUNTS } from '@skein/engine'
import {
  hasUncountedRuns,
  type KnownStarter,
  listStarters,
  sumUsage,
  type UsageColumns,
  type UsageFilter,
  type UsageSum,
} from '@skein/store/usage'
import { groupBy } from '../../platform/group-by.ts'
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

type Sum = Counts & { members: UsageSum[] }

function sumsBy(all: readonly UsageSum[], keyOf: (sum: UsageSum) => string): Map<string, Sum> {
  const sums = new Map<string, Sum>()
  for (const [key, members] of groupBy(all, keyOf)) sums.set(key, { ...totalOf(members), members })
  return sums
}

function totalOf(all: readonly Counts[]): Counts {
  const total = { ...NO_COUNTS }
  for (const counts of all) addCounts(total, counts)
  return total
}

const nameOf = ({ agent, step, model, starter }: UsageSum) => [agent, step, model, starter].join(' ')

const dearestFirst = ([aName, a]: [string, Sum], [bName, b]: [string, Sum]) =>
  b.costUsd - a.costUsd ||
  b.calls - a.calls ||
  b.runs + b.nestedRuns - a.runs - a.nestedRuns ||
  aName.localeCompare(bName)

/**
 * `parts` has the first rows in each of the buckets that begin at `starts`, and all other rows as the row -1. `counting`
 * says that the runs of an earlier release are not all in the figures yet.
 */
export async function usageReport(org: Org, by: UsageGrouping, filter: UsageFilter, starts?: readonly number[]) {
  // Asked first, so that figures which were read while the last runs were counted are not called whole.
  const counting = await hasUncountedRuns(org.db)
  const read = await sumUsage(org.db, filter, COLUMNS[by], starts)
  const starters = new Map((by === 'key' ? await listStarters(org.db) : []).map((one) => [one.id, one]))
  const figures = (counts: Counts) => figuresOf(counts, by === 'agent')

  // A run has no one step or model.
  const sums = read.filter((sum) => by === 'agent' || by === 'key' || sum.calls + sum.failedCalls > 0)
  const groups = [...sumsBy(sums, nameOf)].sort(dearestFirst).map(([, group]) => group)
  const rows = groups.map((group): UsageRow => {
    const { agent, step, model, starter = '' } = group.members[0] ?? {}
    const startedBy = starters.get(starter)
    const names = { ...(agent && { agent }), ...(step && { step }), ...(model && { model }) }
    return { ...names, ...(startedBy && { startedBy }), ...figures(group) }
  })
  const others = groups.slice(GROUPS_IN_CHART).flatMap(({ members }) => members)
  const parts = [
    ...groups
      .slice(0, GROUPS_IN_CHART)
      .flatMap(({ members }, row) => members.map((sum) => ({ bucket: sum.bucket, row, ...figures(sum) }))),
    ...[...sumsBy(others, ({ bucket }) => `${bucket}`)].map(([bucket, sum]) => ({
      bucket: Number(bucket),
      row: -1,
      ...figures(sum),
    })),
  ]
  return { rows, total: figures(totalOf(sums)), parts, counting }
}
