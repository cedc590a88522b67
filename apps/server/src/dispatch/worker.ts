import { setTimeout as sleep } from 'node:timers/promises'
import { type Commit, Execution, lineageOf, type RunRequest, type SpanNode, type Trace } from '@skein/engine'
import { type Committer, type Lease, LeaseLost, stillOwns } from '@skein/store/runs'
import { type App, type Org, perApp } from '../base/app.ts'
import { insist } from '../base/insist.ts'
import { runFeed } from '../runs/feed.ts'
import { isSimulatedCall } from '../runs/trace/folded-journal.ts'
import { journalCache } from '../runs/trace/journal-cache.ts'
import type { Outcome } from './dispatcher.ts'
import { portsOf } from './ports.ts'

export type Work = { org: Org; lease: Lease; request: RunRequest; rows: readonly string[] }
export type Working = { execution: Execution; done: Promise<Outcome | 'parked' | 'stopped'> }

type EndListener = (org: Org, runId: string, trace: Trace) => void
const endListeners = perApp(() => new Set<EndListener>())

/** Tells of each root run that ends in this process, once its end is on disk. A crash may lose the call. */
export function onRunEnded(app: App, listener: EndListener): void {
  endListeners(app).add(listener)
}

function tellOfEnd(org: Org, runId: string, trace: Trace): void {
  for (const listener of endListeners(org.app)) {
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
async function confirm(app: App, lease: Lease, askedAt: number): Promise<void> {
  while (performance.now() - askedAt > FRESH_MS) {
    const now = performance.now()
    const owns = await stillOwns(app.unbound, lease).catch(() => sleep(FRESH_MS / 4, undefined, { ref: false }))
    if (owns === false) throw new LeaseLost(lease.id)
    if (owns) askedAt = now
  }
}

/** Executes a run that this process owns, stores its commits and tells its followers of them. */
export function work({ org, lease, request, rows }: Work, committer: Committer): Working {
  const { app } = org
  const feed = runFeed(app)
  const simulated = new Set<number>()
  const markSimulated = (call: SpanNode | undefined) => {
    for (const span of call ? lineageOf(call) : []) if (span.type === 'run') simulated.add(span.id)
  }
  let outcome: Outcome | undefined
  // What models wrote for an earlier owner.
  if (rows.length > 0) feed.release(lease.id)

  async function commit(commit: Commit) {
    for (const event of commit.events) {
      if (isSimulatedCall(event)) markSimulated(execution.trace.spans[event.span])
    }
    const sentAt = performance.now()
    const inbox = await committer.commit(lease, commit, simulated)
    if (!app.peers.alone && commit.root.endedAt === null) await confirm(app, lease, sentAt)
    journalCache(app).append(lease.id, commit)
    feed.changed(lease.id, commit.events)
    if (commit.root.endedAt !== null) {
      outcome = { summary: commit.root, simulated: simulated.has(0) }
      tellOfEnd(org, lease.id, execution.trace)
    }
    return { inbox }
  }

  const execution: Execution = new Execution({
    request,
    rows,
    ports: portsOf(org, lease),
    journal: { commit },
    limits: app.settings.limits,
    listener: { events() {}, text: (delta) => feed.text(lease.id, delta) },
    outlast: (call, signal) => insist(app, call, signal),
    onFault: (err) => app.log.error({ err, runId: lease.id }, 'A step failed through a fault in Skein'),
  })
  if (rows.length > 0) execution.trace.spans.filter(isSimulatedCall).forEach(markSimulated)

  const done = execution.done
    .then((how) => outcome ?? (how === 'parked' ? how : 'stopped'))
    .finally(() => feed.release(lease.id))
  return { execution, done }
}
