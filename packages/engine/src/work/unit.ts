import type { Json } from '@skein/flow'
import type { Ended, JournalEvent, Notes, Usage } from '../journal/events.ts'
import { type SpanNode, statusOf } from '../journal/span.ts'
import { MAX_WARNINGS, type Warn } from '../journal/warnings.ts'
import type { Runtime } from './runtime.ts'

/** Follows whether a unit works, or can only wait for a person. */
export type Watcher = {
  /** Gives `true` if this lets other work start. */
  rest(): boolean
  wake(): void
  /** Comes before `wake` when a decision ends the rest. */
  beforeWaking?(): Promise<void>
  close?(): void
}

type UnitEvent = JournalEvent extends infer E ? (E extends JournalEvent ? Omit<E, 'span' | 'at'> : never) : never

/** Work that was closed, or parked, is left waiting on this and is collected as garbage. Nothing has to unwind. */
export const abandoned = <T>() => new Promise<T>(() => {})

const LONGEST_TIMER_MS = 2 ** 31 - 1

/** A span while it works, or one try of it. Closing a unit stops all that is below it. */
export class Unit {
  readonly level: number
  closed = false
  resting: boolean
  /** A model call's own usage, recorded as it ends. */
  usage: Usage | undefined
  /** Waits for the outside, at or below this unit. */
  private busy = 0
  private children: Set<Unit> | undefined
  private watchers: Watcher[] | undefined
  private controller: AbortController | undefined
  private known: Map<string, SpanNode[]> | undefined

  constructor(
    readonly runtime: Runtime,
    readonly parent: Unit | undefined,
    readonly span: SpanNode,
    /** The same address in earlier tries of something above, newest first. */
    readonly earlier: readonly SpanNode[] = [],
    /** The same address in the run that is being replayed. */
    readonly replayed?: SpanNode,
  ) {
    this.level = parent ? parent.level + 1 : 0
    this.resting = parent !== undefined && statusOf(span) === 'waiting'
    if (parent) {
      parent.children ??= new Set()
      parent.children.add(this)
    }
  }

  /** A unit for one try at the same span. */
  fork(): Unit {
    return new Unit(this.runtime, this, this.span, this.earlier, this.replayed)
  }

  /** What was recorded under this key before the unit began, here and in earlier tries, newest first. */
  recorded(key: string): readonly SpanNode[] {
    this.known ??= indexChildren([this.span, ...this.earlier])
    return this.known.get(key) ?? []
  }

  record(event: UnitEvent): void {
    if (!this.closed) this.runtime.recorder.record({ ...event, span: this.span.id, at: Date.now() })
  }

  note(notes: Notes): void {
    this.record({ type: 'noted', notes })
  }

  warn(...[code, message]: Parameters<Warn>): void {
    const { id, warnings } = this.span
    // Work that is resumed, or tried again, comes past the same place twice.
    const isKnown = warnings.some((known) => known.span === id && known.code === code && known.message === message)
    if (!isKnown && warnings.length < MAX_WARNINGS) this.record({ type: 'warned', code, message })
  }

  /** Reads something from outside once. After a crash or a retry, the note gives the same again. */
  async remember<T extends Json>(name: 'history' | 'mcpTools', read: () => Promise<T>): Promise<T> {
    const kept = [this.span, ...this.earlier].find(({ notes }) => notes[name] !== undefined)?.notes[name]
    const value = (kept as T | undefined) ?? (await read())
    if (this.span.notes[name] === undefined) this.note({ [name]: value })
    return value
  }

  /** Every wait for anything but the engine's own promises and yields goes through here. */
  work<T>(start: (signal: AbortSignal) => Promise<T>): Promise<T> {
    if (!this.closed) this.stir()
    return this.busyWith(start)
  }

  /** Leaves the thread to others until `pause` ends. That is no progress, so a unit at rest stays at rest. */
  yieldThread(pause: Promise<void>): Promise<void> {
    return this.busyWith(() => pause)
  }

  private busyWith<T>(start: (signal: AbortSignal) => Promise<T>): Promise<T> {
    if (this.closed) return abandoned()
    this.addBusy(1)
    this.controller ??= new AbortController()
    const { signal } = this.controller
    return new Promise((resolve, reject) => {
      const settle = (deliver: (outcome: never) => void) => (outcome: unknown) => {
        if (this.closed) return
        this.runtime.pace.beginBurst()
        this.addBusy(-1)
        deliver(outcome as never)
      }
      const call = () => new Promise<T>((started) => started(start(signal)))
      const outcome = this.runtime.outlast?.(call, signal) ?? call()
      outcome.then(settle(resolve), settle(reject))
    })
  }

  async sleepUntil(time: number): Promise<void> {
    while (Date.now() < time) {
      await this.work(
        (signal) =>
          new Promise<void>((wake) => {
            const finish = () => {
              clearTimeout(timer)
              signal.removeEventListener('abort', finish)
              wake()
            }
            const timer = startTimer(finish, time - Date.now())
            signal.addEventListener('abort', finish)
          }),
      )
    }
  }

  watch(watcher: Watcher): void {
    this.watchers = [...(this.watchers ?? []), watcher]
    if (this.resting) watcher.rest()
    else watcher.wake()
    this.addBusy(0)
  }

  restIfIdle(): boolean {
    if (this.closed || this.resting || this.busy > 0 || this.span.pending === 0) return false
    this.resting = true
    return (this.watchers ?? []).map((watcher) => watcher.rest()).includes(true)
  }

  /** Something here moves, so nothing above is at rest. */
  stir(): void {
    for (let unit: Unit | undefined = this; unit; unit = unit.parent) unit.wake()
  }

  /** Like `stir`, but a loop member first waits for a seat. */
  async wakeInTurn(): Promise<void> {
    await this.parent?.wakeInTurn()
    for (const watcher of this.resting ? (this.watchers ?? []) : []) await watcher.beforeWaking?.()
    this.wake()
    this.addBusy(0)
  }

  private wake(): void {
    if (!this.resting || this.closed) return
    this.resting = false
    for (const watcher of this.watchers ?? []) watcher.wake()
    if (this.watchers) this.runtime.pace.suspectRest(this)
  }

  /** With 0, only looks for units that may have come to rest. */
  addBusy(change: number): void {
    for (let unit: Unit | undefined = this; unit; unit = unit.parent) {
      unit.busy += change
      if (unit.watchers && !unit.resting && unit.busy === 0 && unit.span.pending > 0)
        this.runtime.pace.suspectRest(unit)
    }
  }

  close(): void {
    if (this.closed) return
    this.parent?.children?.delete(this)
    if (this.busy > 0) this.parent?.addBusy(-this.busy)
    this.shut()
  }

  private shut(): void {
    for (const child of this.children ?? []) child.shut()
    for (const watcher of this.watchers ?? []) watcher.close?.()
    this.closed = true
    if (this.busy > 0) this.controller?.abort()
  }

  /** Closes the unit, if it is still open, and ends its span. */
  end(ending: Omit<Ended, 'type' | 'span' | 'at'>): void {
    this.close()
    this.runtime.recorder.record({ type: 'ended', span: this.span.id, at: Date.now(), ...ending, usage: this.usage })
  }
}

/** A wait longer than a timer can hold ends early, and the caller looks at the clock again. */
export const startTimer = (fire: () => void, ms: number) => setTimeout(fire, Math.min(ms, LONGEST_TIMER_MS))

export function indexChildren(parents: readonly SpanNode[]): Map<string, SpanNode[]> {
  const byKey = new Map<string, SpanNode[]>()
  for (const { children } of parents) {
    for (const child of children.toReversed()) byKey.set(child.key, [...(byKey.get(child.key) ?? []), child])
  }
  return byKey
}
