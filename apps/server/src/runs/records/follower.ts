/** `text` goes at `at` in what a model call has written, in place of anything after that. */
export type TextPiece = { span: number; at: number; text: string }

/** `status` hears only that a run may have ended, parked or been woken. `all` adds every commit, and model text. */
export type Interest = 'status' | 'all'

const MOST_UNREAD_CHARACTERS = 1_000_000

/** Learns that a run changed, and reads the change itself. So a slow reader queues nothing but a model's text. */
export class Follower {
  readonly texts = new Map<number, TextPiece>()
  private changed = false
  private stale = true
  /** The journal's length after the last commit since `takeStale`. */
  private committedTo = 0
  private open = true
  private wake: (() => void) | undefined

  constructor(
    readonly interest: Interest,
    private readonly onClose: () => void,
  ) {}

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

  /**
   * Whether the journal or the status may have changed since the last call, and not only a model's text. A commit does
   * not count for a caller that has its events among the `known` ones.
   */
  takeStale(known = 0): boolean {
    const stale = this.stale || this.committedTo > known
    this.stale = false
    this.committedTo = 0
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

  /** For a commit that leaves the run's status as it was. */
  notifyOfCommit(journalLength: number): void {
    this.committedTo = journalLength
    this.changed = true
    this.wake?.()
  }

  /** One that is far behind skips the text of calls that have ended, which their ends hold too. */
  skipIfBehind(ended: readonly number[]): void {
    let unread = 0
    for (const { text } of this.texts.values()) unread += text.length
    if (unread > MOST_UNREAD_CHARACTERS) for (const span of ended) this.texts.delete(span)
  }

  close(): void {
    if (!this.open) return
    this.open = false
    this.onClose()
    this.wake?.()
  }
}
