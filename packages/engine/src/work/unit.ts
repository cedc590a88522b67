import type { Json } from '@skein/flow'
import type { Ended, JournalEvent, Notes, Usage } from '../journal/events.ts'
import { lineageOf, type SpanNode, statusOf } from '../journal/span.ts'
import { MAX_WARNINGS, type Warn } from '../journal/warnings.ts'
import { bytesToRead, digestsIn, isRef, type MaybeRef, type ValueRef } from '../values/ref.ts'
import { checkMemory } from './failure.ts'
import type { Runtime } from './runtime.ts'

/** A unit is `suspended` while it has a suspension at or below it and no call in flight. `closed` is final. */
export type UnitState = 'active' | 'suspended' | 'closed'

/** Told of each change of a unit's state, and of its present state when it is added. */
export type UnitListener = {
  active?(): void
  /** Gives `true` if this lets other work start. */
  suspended?(): boolean | undefined
  closed?(): void
  /** Holds up `activateWithPermits`. */
  beforeActive?(): Promise<void>
}

type UnitEvent = JournalEvent extends infer E ? (E extends JournalEvent ? Omit<E, 'span' | 'at'> : never) : never

/** Work that was closed, or parked, is left waiting on this and is collected as garbage. Nothing has to unwind. */
export const abandoned = <T>() => new Promise<T>(() => {})

/** A span while it works, or one try of it. Only `activate`, `suspendIfIdle` and `close` change its state. */
export class Unit {
  readonly level: number
  /** A model call's own usage, recorded as it ends. */
  usage: Usage | undefined
  /** Set by a timeout on this unit: the time at which it runs out, if the work goes on without a break. */
  deadline: (() => number) | undefined
  /** The value that its span's input may be a reference to. */
  input: Json = null
  #state: UnitState
  /** At or below this unit. */
  private callsInFlight = 0
  private children: Set<Unit> | undefined
  private listeners: UnitListener[] | undefined
  private controller: AbortController | undefined
  /** What it keeps in memory: large values by their digests, and bytes that are no value yet. */
  private held: string[] | undefined
  private heldBytes = 0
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
    // A resume passes through work that still waits, and must record nothing about it.
    this.#state = parent && statusOf(span) === 'waiting' ? 'suspended' : 'active'
    if (parent) {
      parent.children ??= new Set()
      parent.children.add(this)
    }
  }

  get state(): UnitState {
    return this.#state
  }

  get closed(): boolean {
    return this.#state === 'closed'
  }

  listen(listener: UnitListener): void {
    this.listeners = [...(this.listeners ?? []), listener]
    if (this.#state === 'suspended') listener.suspended?.()
    else listener.active?.()
    this.checkIdle()
  }

  /** suspended → active, for this unit and all above it. */
  activate(): void {
    for (let unit: Unit | undefined = this; unit; unit = unit.parent) unit.activateAlone()
  }

  /** Like `activate`, but from the top down, and each loop member first waits for its permit. */
  async activateWithPermits(): Promise<void> {
    await this.parent?.activateWithPermits()
    if (this.#state === 'suspended') for (const listener of this.listeners ?? []) await listener.beforeActive?.()
    this.activateAlone()
    this.checkIdle()
  }

  private activateAlone(): void {
    if (this.#state !== 'suspended') return
    this.#state = 'active'
    for (const listener of this.listeners ?? []) listener.active?.()
    if (this.listeners) this.runtime.idleChecks.schedule(this)
  }

  /** active → suspended. Gives `true` if that lets other work start. */
  suspendIfIdle(): boolean {
    if (!this.isIdle) return false
    this.#state = 'suspended'
    return (this.listeners ?? []).map((listener) => listener.suspended?.()).includes(true)
  }

  /** Has this unit, and those above it, suspended on the next turn of the event loop if they are still idle then. */
  checkIdle(): void {
    for (let unit: Unit | undefined = this; unit; unit = unit.parent) {
      if (unit.listeners && unit.isIdle) this.runtime.idleChecks.schedule(unit)
    }
  }

  private get isIdle(): boolean {
    return this.#state === 'active' && this.callsInFlight === 0 && this.span.suspensions > 0
  }

  /** Any state → closed, for this unit and all below it. Their calls are aborted. */
  close(): void {
    if (this.closed) return
    this.parent?.children?.delete(this)
    if (this.callsInFlight > 0) this.parent?.countCalls(-this.callsInFlight)
    this.closeTree()
  }

  private closeTree(): void {
    for (const child of this.children ?? []) child.closeTree()
    // A listener may still record something.
    for (const listener of this.listeners ?? []) listener.closed?.()
    this.#state = 'closed'
    for (const digest of this.held ?? []) this.runtime.memory.release(digest)
    if (this.heldBytes > 0) this.runtime.memory.add(-this.heldBytes)
    if (this.callsInFlight > 0) this.controller?.abort()
  }

  /** Closes the unit, if it is still open, and ends its span. */
  end(ending: Omit<Ended, 'type' | 'span' | 'at'>): void {
    this.close()
    this.runtime.recorder.record({ type: 'ended', span: this.span.id, at: Date.now(), ...ending, usage: this.usage })
  }

  /** Every wait for anything but a suspension, a yield or the engine's own promises goes through here. */
  work<T>(start: (signal: AbortSignal) => Promise<T>): Promise<T> {
    if (!this.closed) this.activate()
    return this.inFlight(start)
  }

  /** Leaves the thread to others until `pause` ends. That is no progress, so a suspended unit stays suspended. */
  yieldThread(pause: Promise<void>): Promise<void> {
    return this.inFlight(() => pause)
  }

  /** The value behind a reference. Like a yield, to wait for the disk is no progress. */
  read<T>(value: MaybeRef<T>): T | Promise<T> {
    const { ports, recorder, memory } = this.runtime
    const atHand = ports.values.peek(value)
    if (atHand !== undefined) return atHand
    return this.inFlight(async () => {
      await recorder.flush()
      return memory.readInTurn(bytesToRead(value), () => ports.values.read(value))
    })
  }

  /** Counts a large value towards the run's memory until this unit closes, and fails if there is no room for it. */
  hold(value: MaybeRef<unknown>): void {
    if (!isRef(value) || this.closed) return
    this.held ??= []
    for (const digest of digestsIn(value.packed)) {
      this.held.push(digest)
      this.runtime.memory.hold(digest)
    }
    checkMemory(this.runtime, this.span)
  }

  /** The same for what is not recorded as one value, such as a reply as it arrives. */
  holdBytes(bytes: number): void {
    if (this.closed) return
    this.heldBytes += bytes
    this.runtime.memory.add(bytes)
    checkMemory(this.runtime, this.span)
  }

  /** First waits until the other runs of the process leave room for the value. */
  async readAndHold<T>(value: ValueRef<T>): Promise<T> {
    if (this.closed) return abandoned()
    const waitForRoom = () => this.runtime.memory.waitForRoom(digestsIn(value.packed))
    for (let freed = waitForRoom(); freed; freed = waitForRoom()) await this.yieldThread(freed)
    this.hold(value)
    return this.read(value)
  }

  private inFlight<T>(start: (signal: AbortSignal) => Promise<T>): Promise<T> {
    if (this.closed) return abandoned()
    this.countCalls(1)
    this.controller ??= new AbortController()
    const { signal } = this.controller
    return new Promise((resolve, reject) => {
      const settle = (deliver: (result: never) => void) => (result: unknown) => {
        if (this.closed) return
        this.runtime.timeSlice.restart()
        this.countCalls(-1)
        deliver(result as never)
      }
      const call = () => new Promise<T>((started) => started(start(signal)))
      const result = this.runtime.retryWhileStoreIsDown?.(call, signal) ?? call()
      result.then(settle(resolve), settle(reject))
    })
  }

  private countCalls(change: number): void {
    for (let unit: Unit | undefined = this; unit; unit = unit.parent) unit.callsInFlight += change
    if (change < 0) this.checkIdle()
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
    // What concerns the whole organization would crowd out a long run's other warnings.
    if (code === 'budget-low' && lineageOf(this.span)[0]?.warnings.some((known) => known.code === code)) return
    if (!isKnown && warnings.length < MAX_WARNINGS) this.record({ type: 'warned', code, message })
  }

  /** Reads something from outside once. After a crash or a retry, the note gives the same again. */
  async remember<T extends Json>(name: 'history' | 'mcpTools', read: () => Promise<T>): Promise<T> {
    const kept = [this.span, ...this.earlier].find(({ notes }) => notes[name] !== undefined)?.notes[name]
    const value = await (kept === undefined ? read() : this.read(kept as MaybeRef<T>))
    if (this.span.notes[name] === undefined) this.note({ [name]: kept ?? value })
    return value
  }
}

function indexChildren(parents: readonly SpanNode[]): Map<string, SpanNode[]> {
  const byKey = new Map<string, SpanNode[]>()
  for (const { children } of parents) {
    for (const child of children.toReversed()) byKey.set(child.key, [...(byKey.get(child.key) ?? []), child])
  }
  return byKey
}
