import type { Usage } from '@skein/engine/journal'
import { formatCost, formatDuration, plural } from '../../ui/index.ts'

export const tokensOf = (usage: Usage) => usage.inputTokens + usage.outputTokens

/** False where no model was called, so that no cost is shown at all. */
export const hasUsage = (usage: Usage) => usage.partial || usage.costUsd > 0 || tokensOf(usage) > 0

export const formatRevision = (revision: number | null) => (revision === null ? 'draft' : `r${revision}`)

export function durationOf({ startedAt, endedAt }: { startedAt: string | number; endedAt: string | number | null }) {
  return endedAt === null ? null : new Date(endedAt).getTime() - new Date(startedAt).getTime()
}

/** `1.84 s · 2,310 tokens · $0.0044`, without the parts that do not apply. */
export function describeWork(durationMs: number | null, usage: Usage): string {
  const time = durationMs === null ? [] : [formatDuration(durationMs)]
  return [...time, ...(hasUsage(usage) ? [plural(tokensOf(usage), 'token'), formatCost(usage)] : [])].join(' · ')
}
