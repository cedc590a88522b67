import {
  countsOfOutsideEnd,
  endedTurnsOf,
  type Failure,
  finishInSlices,
  foldRows,
  isAgentRun,
  summarize,
} from '@skein/engine'
import {
  type Committer,
  type EndedHistory,
  type EndedRun,
  endUnownedRun,
  findOpenTurn,
  findRun,
  type Lease,
  readJournal,
} from '@skein/store/runs'
import { valuesOf } from '@skein/store/values'
import { orgById } from '../../platform/context.ts'
import type { DispatchServices, Org } from './context.ts'
import { notifyEndListeners } from './worker.ts'

/** A larger journal might be what killed the run's owners. */
const LARGEST_SUMMARIZED_BYTES = 4_000_000

/** Ends runs that no process is executing, which never depends on reading their journals. */
export class OutsideEnds {
  private summarizing: Promise<void> = Promise.resolve()

  constructor(
    private readonly app: DispatchServices,
    private readonly ownerId: string,
    private readonly committer: Committer,
  ) {}

  /** As failed with `error`, or else as cancelled. A run that has ended, or has another live owner, is left alone. */
  async end(runId: string, error?: Failure): Promise<void> {
    const { unbound, feed, log } = this.app
    // Not for a run that is set aside, where even this might be what kills. `summarize` has another try.
    const history = error ? undefined : await this.historyIfCancelled(runId).catch(() => undefined)
    const ended = await endUnownedRun(unbound, runId, this.ownerId, error, history)
    if (!ended) return
    if (error) log.error({ runId }, error.message)
    if (ended.journalBytes <= LARGEST_SUMMARIZED_BYTES) {
      this.summarizing = this.summarizing
        .then(() => this.summarize(ended))
        .catch((err) => log.warn({ err, runId }, 'A run has ended, but its journal could not be summarized'))
      await this.summarizing
    }
    feed.release(runId)
    feed.changed(runId)
  }

  /** Resolves once the runs that have ended are summarized. */
  settled(): Promise<void> {
    return this.summarizing
  }

  /** Stored with the end, since a model that missed the turn might repeat its calls. */
  private async historyIfCancelled(runId: string): Promise<EndedHistory | undefined> {
    const open = await findOpenTurn(this.app.unbound, runId)
    if (!open || open.journalBytes > LARGEST_SUMMARIZED_BYTES) return undefined
    const org = await orgById(this.app, open.lease.orgId)
    if (!(await addsTurns(org, open.lease))) return undefined
    const { trace } = await finishInSlices(foldRows(await readJournal(org.db, runId)))
    const journalLength = trace.length
    if (trace.root) trace.apply({ type: 'ended', span: 0, at: Date.now(), status: 'cancelled' })
    return { journalLength, turns: await endedTurnsOf(trace, valuesOf(org.db)) }
  }

  /** Adds what only the journal knows: the usage by model and of nested runs, and the turns of the run's session. */
  private async summarize({ lease, journalLength }: EndedRun): Promise<void> {
    const org = await orgById(this.app, lease.orgId)
    const { trace, simulated } = await this.app.journals.of(org, { id: lease.id, journalLength })
    const { root } = trace
    if (!root) return
    const cutShort = trace.spans.filter((span) => span !== root && isAgentRun(span) && span.status === 'cancelled')
    const commit = {
      ...{ offset: journalLength, events: [], refs: [], row: null, park: false },
      ...{ suspended: [], asked: [], woken: [], withdrawn: [], consumed: [] },
      root: summarize(lease.id, root),
      nested: cutShort.map((span) => summarize(lease.id, span)),
      counts: countsOfOutsideEnd(trace),
      turns: (await addsTurns(org, lease)) ? await endedTurnsOf(trace, valuesOf(org.db)) : [],
    }
    await this.committer.commit(lease, commit, new Set([...simulated].map(({ id }) => id)))
    notifyEndListeners(org, lease.id, trace)
  }
}

/** A replay of a run that succeeded repeats a turn that the session has had. */
async function addsTurns(org: Org, { sessionId, replayOf }: Lease): Promise<boolean> {
  return sessionId !== null && (replayOf === null || (await findRun(org.db, replayOf))?.status !== 'succeeded')
}
