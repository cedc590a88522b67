import { GAP, type Peers } from '@skein/store'
import type { TextPiece } from './follower.ts'

/** What happened to a root run. With neither a `piece` nor `ended: 'all'`, its journal or its row has changed. */
export type FeedUpdate = {
  runId: string
  piece?: TextPiece
  /** The piece is all that its call has written, which the receiver may have heard in part. */
  soFar?: boolean
  /** The spans whose text is stale, or `all` of them. */
  ended?: number[] | 'all'
  /** It may have ended, parked or been woken. */
  status?: boolean
  /** Of a commit: the number of events that the journal now has. */
  length?: number
}

type Feed = { receive(update: FeedUpdate): void; watched(): string[]; soFar(runId: string): FeedUpdate[] }
/** The runs that a process has begun or ceased to watch. */
type Watching = { peer: string; runs: [runId: string, watches: boolean][] }

const UPDATES = 'runs'
const WATCHING = 'runs watched'
const WHO_WATCHES = 'who watches runs'
const TEXT_DELAY_MS = 40
const REPEAT_DELAY_MS = 250
/** A live process says again what it watches after each `GAP`, which comes at least every 30 s. */
const FORGET_AFTER_MS = 100_000

/**
 * Carries the feed between processes. All hear of a change of status. Other commits and model text go only to those that
 * have said that they watch the run. Every process notes who does, since any may come to own it.
 */
export class FeedRelay {
  /** By run and process: when it last said so. */
  private readonly watchers = new Map<string, Map<string, number>>()
  private readonly toAll: FeedUpdate[] = []
  private readonly toOne = new Map<string, FeedUpdate[]>()
  private readonly watching = new Map<string, boolean>()
  private textTimer: NodeJS.Timeout | undefined
  private repeatTimer: NodeJS.Timeout | undefined
  private isFlushDue = false
  private closed = false

  constructor(
    private readonly peers: Peers,
    private readonly feed: Feed,
  ) {
    peers.subscribe<{ peer: string; updates: FeedUpdate[] }>(UPDATES, ({ peer, updates }) => {
      if (peer !== peers.id) for (const update of updates) feed.receive(update)
    })
    peers.subscribe<Watching>(WATCHING, (watching) => watching.peer !== peers.id && this.note(watching))
    for (const topic of [GAP, WHO_WATCHES]) peers.subscribe(topic, () => this.repeatSoon())
    void peers.publish(WHO_WATCHES, null)
  }

  watch(runId: string): void {
    this.watching.set(runId, true)
    this.flushNow()
  }

  unwatch(runId: string): void {
    this.watching.set(runId, false)
    this.flushSoon()
  }

  /** Model text goes a few words at a time. */
  send(update: FeedUpdate): void {
    const watchers = this.watchers.get(update.runId)
    if (update.status) this.toAll.push(update)
    else if (watchers) for (const peer of watchers.keys()) this.queueFor(peer, update)
    else return
    if (update.piece || update.ended === 'all') this.flushSoon()
    else this.flushNow()
  }

  close(): void {
    this.flush()
    this.closed = true
    clearTimeout(this.repeatTimer)
  }

  private note({ peer, runs }: Watching): void {
    for (const [runId, watches] of runs) {
      if (!watches) {
        this.forget(runId, peer)
        continue
      }
      this.watchers.set(runId, (this.watchers.get(runId) ?? new Map()).set(peer, Date.now()))
      for (const update of this.feed.soFar(runId)) this.queueFor(peer, update)
    }
    this.flushNow()
  }

  private forget(runId: string, peer: string): void {
    const watchers = this.watchers.get(runId)
    if (watchers?.delete(peer) && watchers.size === 0) this.watchers.delete(runId)
  }

  /** Not at once, since a message that cannot be sent is itself a `GAP`. */
  private repeatSoon(): void {
    if (this.closed) return
    this.repeatTimer ??= setTimeout(() => {
      this.repeatTimer = undefined
      for (const [runId, watchers] of this.watchers) {
        for (const [peer, saidAt] of watchers) if (Date.now() - saidAt > FORGET_AFTER_MS) this.forget(runId, peer)
      }
      for (const runId of this.feed.watched()) this.watch(runId)
    }, REPEAT_DELAY_MS).unref()
  }

  private queueFor(peer: string, update: FeedUpdate): void {
    const updates = this.toOne.get(peer) ?? []
    updates.push(update)
    this.toOne.set(peer, updates)
  }

  private flushSoon(): void {
    this.textTimer ??= setTimeout(() => this.flush(), TEXT_DELAY_MS).unref()
  }

  /** The runs of one transaction share a message. */
  private flushNow(): void {
    if (!this.isFlushDue) process.nextTick(() => this.flush())
    this.isFlushDue = true
  }

  /** Text goes before the end of its run. */
  private flush(): void {
    clearTimeout(this.textTimer)
    this.textTimer = undefined
    this.isFlushDue = false
    const { peers, toOne, toAll, watching } = this
    const peer = peers.id
    for (const [to, updates] of toOne) void peers.send(to, UPDATES, { peer, updates })
    if (toAll.length > 0) void peers.publish(UPDATES, { peer, updates: toAll.splice(0) })
    if (watching.size > 0) void peers.publish(WATCHING, { peer, runs: [...watching] } satisfies Watching)
    toOne.clear()
    watching.clear()
  }
}
