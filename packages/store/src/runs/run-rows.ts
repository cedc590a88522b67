import { type Commit, NO_USAGE, type RunSummary } from '@skein/engine'
import { type Json, stringifyJson } from '@skein/flow'
import { fromExcluded } from '../base/insert-rows.ts'
import type { Row } from '../base/writer.ts'
import type { Lease, NewRun } from './lease.ts'
import { excerptOf, storedModelUses, wordsOf } from './words.ts'

type Details = { input: Json; journalLength: number; simulated: boolean }

/** What a later write of a run's row changes. The rest is fixed by the first. */
export const UPDATE_RUN = `ON CONFLICT ("id") DO UPDATE SET ${fromExcluded([
  'status',
  'journalLength',
  'inputTokens',
  'outputTokens',
  'costUsd',
  'partial',
  'reused',
  'simulated',
  'endedAt',
  'ownUsage',
  'modelUses',
  'error',
  'warnings',
  'resultWords',
  'output',
])}`

function rowOf(lease: Lease, run: RunSummary, { input, journalLength, simulated }: Details): Row {
  return {
    id: run.id,
    orgId: lease.orgId,
    rootId: lease.id,
    span: run.span,
    nested: run.span !== 0,
    agent: run.agent,
    revision: run.revision,
    callerAgent: run.caller?.agent ?? null,
    callerStep: run.caller?.step ?? null,
    callers: JSON.stringify(run.callers),
    source: lease.source,
    triggerId: lease.triggerId ?? null,
    triggerName: lease.triggerName ?? null,
    actorType: lease.actorType ?? null,
    actorId: lease.actorId ?? null,
    actorName: lease.actorName ?? null,
    test: lease.test,
    sessionId: lease.sessionId,
    replayOf: lease.replayOf,
    status: run.status,
    epoch: lease.epoch,
    journalLength,
    inputTokens: run.usage.inputTokens,
    outputTokens: run.usage.outputTokens,
    costUsd: run.usage.costUsd,
    partial: run.usage.partial,
    reused: run.reused,
    simulated,
    startedAt: run.startedAt,
    endedAt: run.endedAt,
    ownUsage: JSON.stringify(run.ownUsage),
    modelUses: storedModelUses(run.modelUses),
    error: run.error && JSON.stringify(run.error),
    warnings: run.warnings.length > 0 ? JSON.stringify(run.warnings) : null,
    excerpt: excerptOf(input),
    inputWords: wordsOf(input),
    resultWords: wordsOf(run.error ? [run.error.code, run.error.message] : run.words.output),
    output: run.output && stringifyJson(run.output),
  }
}

/** A new run's first commit may share its transaction, and then the row is written once, as it stands after both. */
export function rootRow(lease: Lease, created?: NewRun, commit?: Commit, simulated = false): Row {
  const summary = commit?.root ?? (created && firstSummary(lease, created))
  if (!summary) throw new Error(`Nothing to store for the run ${lease.id}`)
  const journalLength = commit ? commit.offset + commit.events.length : 0
  const row = rowOf(lease, summary, { input: created?.input ?? null, journalLength, simulated })
  return created?.queued ? { ...row, status: 'queued' } : row
}

function firstSummary({ id }: Lease, { agent, revision, startedAt }: NewRun): RunSummary {
  const nothingYet = {
    output: null,
    words: { input: '', output: '' },
    error: null,
    warnings: [],
    usage: NO_USAGE,
    ownUsage: {},
    modelUses: [],
    reused: false,
    endedAt: null,
  }
  return { id, span: 0, agent, revision, caller: null, callers: [], status: 'running', startedAt, ...nothingYet }
}

export function nestedRows(lease: Lease, commit: Commit, simulated: ReadonlySet<number>): Row[] {
  return commit.nested.map((run) =>
    rowOf(lease, run, { input: run.words.input, journalLength: 0, simulated: simulated.has(run.span) }),
  )
}
