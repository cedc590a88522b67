import type { JournalEvent, TextDelta } from '@skein/engine'
import { GAP, type Peers } from '@skein/store'
import { LRUCache } from 'lru-cache'
import { type FeedUpdate, relayUpdates } from './feed-relay.ts'

/** `text` goes at `at` in what a model call has written, in place of anything after that. */
export type TextPiece = { span: number; at: number; text: string }

/** Learns that a run changed, and reads the change itself. So a slow reader queues nothing but a model's text. */
export class Follower {
  readonly texts = new Map<number, TextPiece>()
  private changed = false
  private stale = true
  private open = true
  private wake: (() => void) | undefined

  constructor(private readonly onClose: () => void) {}

  /** Waits for a change since the last call. */
  async next(timeoutMs?: number): Promise<'changed' | 'quiet' | 'closed'> {
    if (this.open && !this.changed) {
      const timer = timeoutMs === undefined ? undefined : setTimeout(() => this.wake?.(), timeoutMs)
      await new Promise<void>((resolve) => {
        this.wake = resolve
      })
      clearTimeout(timer)
    }
    const changed = this.changed
    this.changed = false
    return changed ? 'changed' : this.open ? 'quiet' : 'closed'
  }

  /** Whether the journal or the status may have changed since the last call, and not only a model's text. */
  takeStale(): boolean {
    const { stale } = this
    this.stale = false
    return stale
  }

  takeText(span: number): TextPiece | undefined {
    const piece = this.texts.get(span)
    this.texts.delete(span)
    return piece
  }

  notify(piece?: TextPiece): void {
    if (piece) {
      const held = piece.at > 0 ? this.texts.get(piece.span) : undefined
      this.texts.set(piece.span, held ? { ...held, text: held.text + piece.text } : piece)
    } else this.stale = true
    this.changed = true
    this.wake?.()
  }

  close(): void {
    if (!this.open) return
    this.open = false
    this.onClose()
    this.wake?.()
  }
}

/** Tells those who follow a root run of its commits, and of model text as it comes, whichever process runs it. */
export class RunFeed {
  private readonly followers = new Map<string, Set<Follower>>()
  /** By run and span: what each model call in flight has written. Bounded, since word of a call's end may be lost. */
  private readonly written = new LRUCache<string, Map<number, string>>({ max: 10_000 })
  private readonly publish: (update: FeedUpdate) => void
  /** By run: the model calls in this process that have written something. */
  private readonly writing = new Map<string, Set<number>>()
  private closed = false

  constructor(peers: Peers) {
    this.publish = relayUpdates(peers, (update) => this.receive(update))
    peers.subscribe(GAP, () => {
      for (const runId of this.followers.keys()) this.receive({ runId })
    })
  }

  /** Follow first and read the run after, so that no change falls between the two. */
  follow(runId: string, signal?: AbortSignal): Follower {
    const followers = this.followers.get(runId) ?? new Set()
    const close = () => follower.close()
    const follower = new Follower(() => {
      signal?.removeEventListener('abort', close)
      followers.delete(follower)
      if (followers.size === 0) this.followers.delete(runId)
    })
    this.followers.set(runId, followers.add(follower))
    for (const [span, text] of this.written.get(runId) ?? []) follower.notify({ span, at: 0, text })
    signal?.addEventListener('abort', close)
    if (this.closed || signal?.aborted) close()
    return follower
  }

  changed(runId: string, events: readonly JournalEvent[] = []): void {
    const writing = this.writing.get(runId)
    const ended =
      writing && events.filter(({ type, span }) => (type === 'ended' || type === 'retried') && writing.delete(span))
    this.publish({ runId, ended: ended?.map(({ span }) => span) })
  }

  text(runId: string, { span, at, text }: TextDelta): void {
    this.writing.set(runId, (this.writing.get(runId) ?? new Set<number>()).add(span))
    this.publish({ runId, piece: { span, at, text } })
  }

  textOf(runId: string, span: number): string | undefined {
    return this.written.get(runId)?.get(span)
  }

  /** The run no longer executes in this process. */
  release(runId: string): void {
    if (this.writing.delete(runId) || this.written.has(runId)) this.publish({ runId, ended: 'all' })
  }

  close(): void {
    this.closed = true
    for (const followers of [...this.followers.values()]) for (const follower of [...followers]) follower.close()
  }

  private receive({ runId, piece, ended }: FeedUpdate): void {
    if (ended === 'all') {
      this.written.delete(runId)
      return
    }
    for (const span of ended ?? []) this.written.get(runId)?.delete(span)
    if (piece) {
      const written = this.written.get(runId) ?? new Map<number, string>()
      const before = piece.at > 0 ? (written.get(piece.span) ?? '') : ''
      // After a lost piece the rest would read wrongly. The whole text comes with the call's end.
      if (before.length !== piece.at) return
      this.written.set(runId, written.set(piece.span, before + piece.text))
    }
    for (const follower of this.followers.get(runId) ?? []) follower.notify(piece)
  }
}
