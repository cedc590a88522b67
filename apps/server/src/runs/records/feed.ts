import type { Commit, TextDelta } from '@skein/engine'
import { GAP, type Peers } from '@skein/store'
import { FeedRelay, type FeedUpdate } from './feed-relay.ts'
import { Follower, type Interest, type TextPiece } from './follower.ts'

/** By span: what each model call in flight has written. */
type Written = Map<number, string>

/** Tells those who follow a root run of its commits, and of model text as it comes, whichever process runs it. */
export class RunFeed {
  private readonly followers = new Map<string, Set<Follower>>()
  /** The runs that execute in this process. */
  private readonly executing = new Map<string, Written>()
  /** The runs that have a follower here with an interest in `all`, and what those have been told. */
  private readonly watched = new Map<string, Written>()
  private readonly relay: FeedRelay | undefined
  private closed = false

  constructor(peers: Peers) {
    if (peers.alone) return
    this.relay = new FeedRelay(peers, {
      receive: (update) => this.receive(update),
      watched: () => [...this.watched.keys()],
      soFar: (runId) => this.soFar(runId),
    })
    peers.subscribe(GAP, () => {
      for (const runId of this.followers.keys()) this.receive({ runId, status: true })
    })
  }

  /** Follow first and read the run after, so that no change falls between the two. */
  follow(runId: string, signal?: AbortSignal, interest: Interest = 'all'): Follower {
    const followers = this.followers.get(runId) ?? new Set()
    const close = () => follower.close()
    const follower = new Follower(interest, () => {
      signal?.removeEventListener('abort', close)
      followers.delete(follower)
      if (followers.size === 0) this.followers.delete(runId)
      if (![...followers].some(wantsAll) && this.watched.delete(runId)) this.relay?.unwatch(runId)
    })
    this.followers.set(runId, followers.add(follower))
    if (wantsAll(follower)) for (const [span, text] of this.watch(runId)) follower.notify({ span, at: 0, text })
    signal?.addEventListener('abort', close)
    if (this.closed || signal?.aborted) close()
    return follower
  }

  /** A change that is no commit of the run's owner. */
  changed(runId: string): void {
    this.publish({ runId, status: true })
  }

  /** The run begins to execute in this process. What models wrote for an earlier owner no longer counts. */
  acquire(runId: string): void {
    this.executing.set(runId, new Map())
    this.publish({ runId, ended: 'all' })
  }

  committed(runId: string, { offset, events, park, root }: Commit): void {
    const written = this.executing.get(runId)
    const ended = events.filter(({ type, span }) => (type === 'ended' || type === 'retried') && written?.delete(span))
    const status = park || root.endedAt !== null
    this.publish({ runId, ended: ended.map(({ span }) => span), status, length: offset + events.length })
  }

  text(runId: string, { span, at, text }: TextDelta): void {
    const piece = { span, at, text }
    const written = this.executing.get(runId)
    if (written && addPiece(written, piece)) this.publish({ runId, piece })
  }

  /** Known only to the run's owner, and to a process in which the run has a follower. */
  textOf(runId: string, span: number): string | undefined {
    return (this.executing.get(runId) ?? this.watched.get(runId))?.get(span)
  }

  /** The run no longer executes in this process. */
  release(runId: string): void {
    this.executing.delete(runId)
    this.publish({ runId, ended: 'all' })
  }

  close(): void {
    this.closed = true
    for (const followers of [...this.followers.values()]) for (const follower of [...followers]) follower.close()
    this.relay?.close()
  }

  private watch(runId: string): Written {
    const known = this.watched.get(runId)
    if (known) return known
    const written = new Map(this.executing.get(runId))
    this.watched.set(runId, written)
    this.relay?.watch(runId)
    return written
  }

  /** For a process that begins to watch. It may have read the run just before a commit that it was not told of. */
  private soFar(runId: string): FeedUpdate[] {
    const written = this.executing.get(runId)
    if (!written) return []
    return [{ runId }, ...Array.from(written, ([span, text]) => ({ runId, piece: { span, at: 0, text }, soFar: true }))]
  }

  private publish(update: FeedUpdate): void {
    this.receive(update)
    this.relay?.send(update)
  }

  private receive({ runId, ended, status, length, ...update }: FeedUpdate): void {
    const followers = this.followers.get(runId)
    if (!followers) return
    const written = this.watched.get(runId)
    if (ended === 'all') {
      written?.clear()
      return
    }
    for (const span of ended ?? []) written?.delete(span)
    const piece = update.piece && written && update.soFar ? unheardOf(written, update.piece) : update.piece
    if (piece && !(written && addPiece(written, piece))) return
    for (const follower of followers) {
      if (ended?.length) follower.skipIfBehind(ended)
      if (!status && !wantsAll(follower)) continue
      if (status || length === undefined) follower.notify(piece)
      else follower.notifyOfCommit(length)
    }
  }
}

const wantsAll = ({ interest }: Follower) => interest === 'all'

/** Refuses a piece that follows a lost one, since the text would read wrongly, and one that adds nothing. */
function addPiece(written: Written, { span, at, text }: TextPiece): boolean {
  const before = at > 0 ? (written.get(span) ?? '') : ''
  if (before.length !== at || text === '') return false
  written.set(span, before + text)
  return true
}

/** The part of a call's whole text that the followers here lack. */
function unheardOf(written: Written, { span, text }: TextPiece): TextPiece {
  const heard = written.get(span) ?? ''
  const at = text.startsWith(heard) ? heard.length : 0
  return { span, at, text: text.slice(at) }
}
