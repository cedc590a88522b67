import { FAILED_ARM } from '@skein/flow'
import { childrenOf, type SpanTree } from '../trace/tree.ts'
import type { SpanRow } from '../trace/types.ts'
import type { StepRun } from './store.ts'

function stepRunOf(row: SpanRow): StepRun {
  return {
    span: row.id,
    status: row.status,
    durationMs: row.endedAt === null ? null : row.endedAt - row.startedAt,
    usage: row.usage,
    progress: row.progress,
    arm: row.status === 'failed' && row.caught ? FAILED_ARM : row.arm,
    error: row.error,
    warnings: row.warnings,
    reused: row.reused,
    supplied: row.supplied,
    simulated: row.simulated,
  }
}

/** What each step of a run did, by name. */
export function stepRunsOf(tree: SpanTree, run: number): Record<string, StepRun> {
  return Object.fromEntries(childrenOf(tree, run).map((row) => [row.name, stepRunOf(row)]))
}
