import type { JsonObject } from '@skein/flow'
import type { Commit, InboxMessage, PlacedSuspension } from './journal/commit.ts'
import type { Decision, WakeUp } from './journal/events.ts'
import type { Trace } from './journal/fold.ts'
import { Recorder } from './journal/recorder.ts'
import { RunMemory } from './memory/run-memory.ts'
import { Replay } from './replay/replay.ts'
import { runAgent } from './run/agent.ts'
import type { ExecutionOptions } from './run-request.ts'
import type { MaybeRef } from './values/ref.ts'
import { IdleChecks } from './work/idle-checks.ts'
import { OutsideCalls } from './work/outside-calls.ts'
import { runBody } from './work/perform.ts'
import type { Runtime } from './work/runtime.ts'
import { TimeSlice } from './work/time-slice.ts'
import { Unit } from './work/unit.ts'

/** `parked`: all of it is suspended, and it holds nothing. `stopped`: another execution must take it up. */
export type ExecutionEnd = 'ended' | 'parked' | 'stopped'

/** One root run in this process, from its start or from its journal, until it ends, parks or is stopped. */
export class Execution {
  readonly done: Promise<ExecutionEnd>
  private resolveDone: (end: ExecutionEnd) => void = () => {}
  private readonly runtime: Runtime
  private readonly root: Unit
  private readonly seen = new Set<string>()
  /** Messages that came during the commit that may park the run. If it does, they are still in the inbox. */
  private heldWhileParking: InboxMessage[] | undefined
  private isOver = false

  constructor(private readonly options: ExecutionOptions) {
    const { request, ports, limits, onText, onFault, retryWhileStoreIsDown } = options
    this.done = new Promise((resolve) => {
      this.resolveDone = resolve
    })
    const memory = new RunMemory(options.sharedMemory)
    const recorder = new Recorder(options, memory, {
      shouldPark: (begun) => this.shouldPark(begun),
      committed: (commit, inbox) => this.committed(commit, inbox),
      lost: () => this.stop(),
    })
    const replay = request.replay && new Replay(request.replay, { ...request, connections: request.replay.connections })
    this.runtime = {
      request,
      ports,
      limits,
      onText,
      onFault,
      retryWhileStoreIsDown,
      recorder,
      memory,
      timeSlice: new TimeSlice(options.yieldAfterMs),
      idleChecks: new IdleChecks(),
      outsideCalls: new OutsideCalls(() => this.stopIfDrained()),
      replay,
      waiters: new Map(),
    }

    const { agent, input, startedAt } = request
    const recorded = recorder.trace.root
    const span =
      recorded ??
      recorder.record({
        type: 'started',
        span: 0,
        at: startedAt,
        spanType: 'run',
        name: agent.document.slug,
        revision: agent.revision,
        input,
        ...(request.only !== undefined && { notes: { partial: true } }),
      })
    this.root = new Unit(this.runtime, undefined, span, [], request.replay?.trace.root)
    if (span.status !== 'running') this.finish('ended')
    else if (recorded) this.root.record({ type: 'resumed' })
    // Later, so that what is delivered straight after construction comes first.
    queueMicrotask(() => this.begin())
  }

  get trace(): Trace {
    return this.runtime.recorder.trace
  }

  /** A message that was delivered before is ignored. */
  deliver(messages: readonly InboxMessage[]): void {
    if (this.heldWhileParking) this.heldWhileParking.push(...messages)
    else for (const message of messages) this.receive(message)
  }

  /** Starts no more outside calls, and stops once those in flight have finished and are stored. */
  drain(): void {
    this.runtime.outsideCalls.draining = true
    setImmediate(() => this.stopIfDrained())
  }

  /** Stops at once, and records nothing more. */
  stop(): void {
    this.finish('stopped')
  }

  private begin(): void {
    if (this.root.closed) return
    const { agent, context } = this.options.request
    this.runtime.timeSlice.restart()
    this.root.listen({ suspended: () => void this.runtime.recorder.requestCommit() })
    const inherited = { depth: 0, context, allowedHosts: [], budgets: [], fresh: false }
    // A failure is in the journal by the time it gets here.
    runBody(this.root, (unit) =>
      runAgent(unit, agent.document, inherited, unit.span.input as MaybeRef<JsonObject>),
    ).catch(() => {})
  }

  private receive(message: InboxMessage): void {
    if (this.root.closed || this.seen.has(message.id)) return
    this.seen.add(message.id)
    this.runtime.recorder.consume(message.id)
    switch (message.type) {
      case 'cancel':
        this.root.end({ status: 'cancelled' })
        break
      case 'decision':
        this.wake(message.approvalId, { type: 'decided', decision: message.decision })
        break
      case 'wake':
        this.wake(message.key, { type: 'woken', wakeUp: message.wakeUp })
        break
      default:
        message satisfies never
    }
  }

  /** A message for a suspension that has ended by now changes nothing. */
  private wake(key: string, event: { type: 'decided'; decision: Decision } | { type: 'woken'; wakeUp: WakeUp }): void {
    const { recorder, waiters, timeSlice } = this.runtime
    const span = this.trace.suspended.get(key)
    if (!span) return
    timeSlice.restart()
    this.root.activate()
    recorder.record({ ...event, span: span.id, at: Date.now() })
    waiters.get(key)?.()
  }

  private shouldPark(begun: readonly PlacedSuspension[]): boolean {
    if (this.root.state !== 'suspended') return false
    // The event may have been sent already, which the answer to this commit tells.
    if (begun.some(({ event }) => event !== null)) {
      this.runtime.recorder.requestCommit()
      return false
    }
    this.heldWhileParking = []
    return true
  }

  private committed(commit: Commit, inbox: InboxMessage[]): void {
    const held = this.heldWhileParking ?? []
    this.heldWhileParking = undefined
    if (commit.root.status !== 'running') this.finish('ended')
    else if (commit.park && inbox.length === 0) this.finish('parked')
    else {
      this.deliver([...inbox, ...held])
      if (commit.park) this.runtime.recorder.requestCommit()
      if (this.runtime.outsideCalls.draining) setImmediate(() => this.stopIfDrained())
    }
  }

  private stopIfDrained(): void {
    const { outsideCalls, recorder } = this.runtime
    if (this.isOver || outsideCalls.inFlight > 0 || !recorder.isIdle) return
    // Closing takes back the `sending` of calls that never left, and that must reach the disk too.
    this.root.close()
    if (recorder.isIdle) this.stop()
  }

  private finish(end: ExecutionEnd): void {
    if (this.isOver) return
    this.isOver = true
    this.runtime.recorder.stop()
    this.root.close()
    this.runtime.memory.close()
    this.resolveDone(end)
  }
}
