import { setTimeout as sleep } from 'node:timers/promises'
import {
  type Commit,
  Execution,
  type FoldedRows,
  type InboxMessage,
  lineageOf,
  type SpanNode,
  type Trace,
} from '@skein/engine'
import { type Committer, type Lease, LeaseLost, stillOwns } from '@skein/store/runs'
import { wakeDue } from '@skein/store/suspensions'
import { retryWhileStoreIsDown } from '../../platform/store-retry.ts'
import { isSimulatedCall } from '../records/folded-journal.ts'
import type { ServedRequest } from '../records/request.ts'
import type { DispatchServices, Org } from './context.ts'
import type { RunEnd } from './dispatcher.ts'

export type ClaimedRun = { org: Org; lease: Lease; request: ServedRequest; recorded?: FoldedRows }
export type RunInProgress = { execution: Execution; done: Promise<RunEnd | 'parked' | 'stopped'> }

export function notifyEndListeners(org: Org, runId: string, trace: Trace): void {
  for (const listener of org.app.endListeners) {
    try {
      listener(org, runId, trace)
    } catch (err) {
      org.app.log.error({ err, runId }, 'A listener for ended runs failed')
    }
  }
}

/** Well under the time after which a silent worker's runs are given to another. */
const FRESH_MS = 2000

/**
 * A stored commit lets the next calls start. But its answer may have lain unread while this process was frozen, and the
 * run may have moved since. So an old answer is asked for again.
 */
async function confirm(app: DispatchServices, lease: Lease, askedAt: number): Promise<void> {
  while (performance.now() - askedAt > FRESH_MS) {
    const now = performance.now()
    const owns = await stillOwns(app.unbound, lease).catch(() => sleep(FRESH_MS / 4, undefined, { ref: false }))
    if (owns === false) throw new LeaseLost(lease.id)
    if (owns) askedAt = now
  }
}

/** The events that were sent before the run began to wait for them. What this misses is left to the sweeper. */
async function earlyEvents(org: Org, runId: string): Promise<InboxMessage[]> {
  try {
    return (await wakeDue(org.db, { runId })).posted.map(({ message }) => message)
  } catch (err) {
    org.app.log.debug({ err, runId }, 'Looking for early events failed')
    return []
  }
}

/** Executes a run that this process owns, stores its commits and tells its followers of them. */
export function work(
  { org, lease, request, recorded }: ClaimedRun,
  committer: Committer,
  onCommitted: (commit: Commit) => Promise<void> | undefined,
): RunInProgress {
  const { app } = org
  const { feed } = app
  const simulated = new Set<number>()
  const markSimulated = (call: SpanNode | undefined) => {
    for (const span of call ? lineageOf(call) : []) if (span.type === 'run') simulated.add(span.id)
  }
  let outcome: RunEnd | undefined

  async function commit(commit: Commit) {
    for (const event of commit.events) {
      if (isSimulatedCall(event)) markSimulated(execution.trace.spans[event.span])
    }
    const sentAt = performance.now()
    const inbox = await committer.commit(lease, commit, simulated)
    const early = commit.suspended.some(({ event }) => event !== null) ? await earlyEvents(org, lease.id) : []
    if (commit.root.endedAt === null) await onCommitted(commit)
    if (!app.peers.alone && commit.root.endedAt === null) await confirm(app, lease, sentAt)
    app.journals.append(lease.id, commit)
    feed.committed(lease.id, commit)
    if (commit.root.endedAt !== null) {
      outcome = { summary: commit.root, simulated: simulated.has(0) }
      notifyEndListeners(org, lease.id, execution.trace)
    }
    return { inbox: [...inbox, ...early] }
  }

  const execution: Execution = new Execution({
    request,
    recorded,
    ports: app.ports.of(org, lease, request),
    journal: { commit },
    limits: app.settings.limits,
    sharedMemory: app.sharedMemory,
    onText: (delta) => feed.text(lease.id, delta),
    retryWhileStoreIsDown: (call, signal) => retryWhileStoreIsDown(app, call, signal),
    onFault: (err) => app.log.error({ err, runId: lease.id }, 'A step failed through a fault in Skein'),
  })
  recorded?.trace.spans.filter(isSimulatedCall).forEach(markSimulated)

  feed.acquire(lease.id)
  const done = execution.done
    .then((how) => outcome ?? (how === 'parked' ? how : 'stopped'))
    .finally(() => feed.release(lease.id))
  return { execution, done }
}
