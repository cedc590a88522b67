import { isEqual, type KeptYaml } from '@skein/flow'
import type { Conflict, ConflictChoices } from '@skein/flow/merge'
import {
  hasSameText,
  isSameSnapshot,
  isUntouched,
  mergeDrafts,
  type Snapshot,
  snapshotOf,
  toKept,
} from '@skein/flow/merge'

export type Versioned = { draft?: unknown; yaml?: KeptYaml | null; version: number }

/** Edits that the server has not acknowledged. `sent` may have arrived all the same. */
export type Unsaved = {
  base: Versioned
  draft?: unknown
  yaml?: KeptYaml | null
  sent?: unknown
  sentYaml?: KeptYaml | null
}

/** The unsaved edits of an earlier visit. They are given up only once they have been taken in. */
export type Leftover = Unsaved & { release(): void }

/** A draft as the server has or had it. */
type Saved = { snapshot: Snapshot; version: number }

/** A draft from the server. Unless it is independent, it may hold this editor's edits already. */
type Incoming = Saved & { isIndependent: boolean }

/** Why a save failed. Only while offline is there a point in trying the same again. */
type SaveFailure = 'offline' | 'refused' | 'deleted'

export type SaveStatus =
  { state: 'saved' | 'saving' } | { state: SaveFailure; reason: string } | { state: 'conflict'; conflicts: Conflict[] }

export type SyncPorts = {
  load(): Promise<Versioned>
  save(edit: Versioned & { isFirstTry: boolean }): Promise<{ version: number } | 'stale'>
  failureOf(error: unknown): SaveFailure
  /** Keeps unsaved edits where a reload finds them, or with `undefined` forgets them. */
  keep(unsaved: Unsaved | undefined): void
  /** Shows a draft that holds changes from elsewhere. */
  receive(snapshot: Snapshot): void
  report(status: SaveStatus): void
}

const QUIET_MS = 500
const LONGEST_WAIT_MS = 5000
const RETRY_MS = 2000

/** Keeps one editor's draft and the server's in step, one request at a time. */
export class DraftSync {
  private mine: Snapshot
  private sent: Snapshot | undefined
  private contested: Incoming | undefined
  /** One choice can bring up another conflict, so they add up until the merge is done. */
  private choices: ConflictChoices = {}
  private leftovers: Leftover[] = []
  private queue: Promise<unknown> = Promise.resolve()
  private timer: ReturnType<typeof setTimeout> | undefined
  private dueBy: number | undefined
  private failing = false
  private closed = false

  constructor(
    private base: Saved,
    private readonly ports: SyncPorts,
  ) {
    this.mine = base.snapshot
  }

  get version(): number {
    return this.base.version
  }

  get isSaved(): boolean {
    return isUntouched(this.mine, this.base.snapshot) && this.sent === undefined
  }

  recover(leftovers: Leftover[]): Promise<void> {
    return this.enqueue(() => {
      this.leftovers = [...leftovers]
      this.mergeLeftovers()
      return this.saveAll()
    })
  }

  edited(snapshot: Snapshot): void {
    if (isUntouched(snapshot, this.mine)) return
    this.mine = snapshot
    if (!this.failing && !this.contested) this.ports.report({ state: 'saving' })
    this.dueBy ??= Date.now() + LONGEST_WAIT_MS
    this.schedule(Math.min(QUIET_MS, this.dueBy - Date.now()))
  }

  /** Resolves once the server holds every edit made so far. */
  flush(): Promise<void> {
    clearTimeout(this.timer)
    this.dueBy = undefined
    this.keep()
    return this.enqueue(() => this.saveAll())
  }

  pull(): Promise<void> {
    return this.enqueue(async () => {
      // An unanswered save is settled by sending it again, which tells whose change the server holds.
      if (this.sent === undefined && !this.contested) this.mergeIn(await this.ports.load(), { isIndependent: true })
      await this.saveAll()
    })
  }

  resolve(choices: ConflictChoices): void {
    if (this.contested) this.reconcile(this.contested, { ...this.choices, ...choices })
    this.schedule(0)
  }

  keep(): void {
    this.ports.keep(this.isSaved ? undefined : this.unsaved())
  }

  private unsaved(): Unsaved {
    const { base, mine, sent } = this
    return {
      base: { ...contentOf(base.snapshot), version: base.version },
      ...contentOf(mine),
      sent: sent?.draft,
      sentYaml: sent && toKept(sent),
    }
  }

  /** Makes a last try. What that cannot save stays kept for the next visit. */
  close(): Promise<void> {
    this.closed = true
    return this.flush()
  }

  private schedule(ms: number): void {
    clearTimeout(this.timer)
    // A failure has been reported as a status already.
    if (!this.closed) this.timer = setTimeout(() => this.flush().catch(() => {}), ms)
  }

  private enqueue(work: () => Promise<void>): Promise<void> {
    const done = this.queue.then(work)
    this.queue = done.catch(() => {})
    return done
  }

  private async saveAll(): Promise<void> {
    while (!this.isSaved && !this.contested) {
      await this.saveOnce()
      this.mergeLeftovers()
    }
    if (this.contested) throw new Error('This draft was also changed elsewhere. Choose which changes to keep first.')
    this.failing = false
    this.ports.report({ state: 'saved' })
  }

  private async saveOnce(): Promise<void> {
    const isFirstTry = this.sent === undefined
    this.sent ??= this.mine
    const snapshot = this.sent
    this.keep()
    try {
      const answer = await this.ports.save({ ...contentOf(snapshot), version: this.base.version, isFirstTry })
      if (answer === 'stale') return this.mergeIn(await this.ports.load(), { isIndependent: isFirstTry })
      this.base = { snapshot, version: answer.version }
      this.sent = undefined
      this.keep()
    } catch (error) {
      const state = this.ports.failureOf(error)
      const reason = error instanceof Error ? error.message : String(error)
      this.failing = true
      this.ports.report({ state, reason })
      if (state === 'offline') this.schedule(RETRY_MS)
      else this.sent = undefined
      throw new Error(`The draft could not be saved. ${reason}`, { cause: error })
    }
  }

  private mergeIn(saved: Versioned, { isIndependent = false } = {}): void {
    const { draft, yaml, version } = saved
    // One's own save, whose answer was lost, is no change from elsewhere.
    if (!isIndependent && this.sent && holdsChange(saved, this.base.snapshot, this.sent))
      this.base = { ...this.base, snapshot: this.sent }
    this.sent = undefined
    this.reconcile({ snapshot: snapshotOf(draft, this.base.snapshot, yaml), version, isIndependent })
  }

  private reconcile(theirs: Incoming, choices: ConflictChoices = {}): void {
    this.choices = choices
    const { mine } = this
    const { merged, conflicts } = mergeDrafts(
      { base: this.base.snapshot, mine, theirs: theirs.snapshot },
      { choices, areIndependent: theirs.isIndependent },
    )
    this.contested = conflicts.length > 0 ? theirs : undefined
    if (this.contested) this.ports.report({ state: 'conflict', conflicts })
    else {
      this.mine = merged
      this.base = isSameSnapshot(merged, theirs.snapshot) ? { ...theirs, snapshot: merged } : theirs
      if (merged !== mine) this.ports.receive(merged)
      this.ports.report({ state: this.isSaved ? 'saved' : 'saving' })
    }
    this.keep()
  }

  private mergeLeftovers(): void {
    while (this.isSaved && !this.contested && !this.closed) {
      const leftover = this.leftovers.shift()
      if (!leftover) return
      const { snapshot, version } = this.base
      this.base = {
        snapshot: snapshotOf(leftover.base.draft, snapshot, leftover.base.yaml),
        version: leftover.base.version,
      }
      this.sent =
        leftover.sent === undefined ? undefined : snapshotOf(leftover.sent, this.base.snapshot, leftover.sentYaml)
      this.mine = snapshotOf(leftover.draft, this.sent ?? this.base.snapshot, leftover.yaml)
      this.ports.receive(this.mine)
      this.mergeIn({ ...contentOf(snapshot), version })
      // The last save of that visit may still be on its way.
      if (!this.isSaved && !this.contested) this.sent = this.mine
      leftover.release()
    }
  }
}

const contentOf = (snapshot: Snapshot) => ({ draft: snapshot.draft, yaml: toKept(snapshot) })

/** Whether the saved draft has all that was changed on the way from `base` to `changed`. */
function holdsChange({ draft, yaml }: Versioned, base: Snapshot, changed: Snapshot): boolean {
  const theirs = snapshotOf(draft, base, yaml)
  const { merged, conflicts } = mergeDrafts({ base, mine: changed, theirs })
  return conflicts.length === 0 && isEqual(merged.draft, draft) && hasSameText(merged, theirs)
}
