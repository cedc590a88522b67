import type { Commit, InboxMessage } from './journal/commit.ts'
import type { Trace } from './journal/fold.ts'
import { Recorder } from './journal/recorder.ts'
import { Replay } from './replay/replay.ts'
import { runAgent } from './run/agent.ts'
import type { ExecutionOptions } from './run-request.ts'
import { Pace } from './work/pace.ts'
import { carryOut } from './work/perform.ts'
import type { Runtime } from './work/runtime.ts'
import { Unit } from './work/unit.ts'

/** `parked`: it waits for a person, and holds nothing. `stopped`: another execution must take it up. */
export type Outcome = 'ended' | 'parked' | 'stopped'

/** One root run in this process, from its start or from its journal, until it ends, parks or is stopped. */
export class Execution {
  readonly done: Promise<Outcome>
  private resolveDone: (outcome: Outcome) => void = () => {}
  private readonly runtime: Runtime
  private readonly root: Unit
  private readonly seen = new Set<string>()
  /** Messages that came during the commit that may park the run. If it does, they are still in the inbox. */
  private heldWhileParking: InboxMessage[] | undefined
  private isOver = false

  constructor(private readonly options: ExecutionOptions) {
    const { request, ports, limits, listener, onFault, outlast } = options
    this.done = new Promise((resolve) => {
      this.resolveDone = resolve
    })
    const recorder = new Recorder(options, {
      shouldPark: () => this.shouldPark(),
      committed: (commit, inbox) => this.committed(commit, inbox),
      lost: () => this.stop(),
    })
    const pace = new Pace(() => this.stopIfDrained(), options.yieldAfterMs)
    const replay = request.replay && new Replay(request.replay, request)
    this.runtime = {
      request,
      ports,
      limits,
      listener,
      onFault,
      outlast,
      recorder,
      pace,
      replay,
      awaitingDecision: new Map(),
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
    this.runtime.pace.draining = true
    setImmediate(() => this.stopIfDrained())
  }

  /** Stops at once, and records nothing more. */
  stop(): void {
    this.finish('stopped')
  }

  private begin(): void {
    if (this.root.closed) return
    const { agent, input, context } = this.options.request
    this.runtime.pace.beginBurst()
    this.root.watch({
      wake() {},
      rest: () => {
        this.runtime.recorder.poke()
        return false
      },
    })
    const inherited = { depth: 0, context, allowedHosts: [], budgets: [], fresh: false }
    // A failure is in the journal by the time it gets here.
    carryOut(this.root, (unit) => runAgent(unit, agent.document, inherited, input)).catch(() => {})
  }

  private receive(message: InboxMessage): void {
    if (this.root.closed || this.seen.has(message.id)) return
    const { recorder, awaitingDecision, pace } = this.runtime
    this.seen.add(message.id)
    recorder.consume(message.id)
    if (message.type === 'cancel') {
      this.root.end({ status: 'cancelled' })
      return
    }
    const span = this.trace.pending.get(message.approvalId)
    if (!span) return
    pace.beginBurst()
    this.root.stir()
    recorder.record({ type: 'decided', span: span.id, at: Date.now(), decision: message.decision })
    awaitingDecision.get(message.approvalId)?.(message.decision)
    awaitingDecision.delete(message.approvalId)
  }

  private shouldPark(): boolean {
    const park = this.root.resting && !this.root.closed
    if (park) this.heldWhileParking = []
    return park
  }

  private committed(commit: Commit, inbox: InboxMessage[]): void {
    if (commit.events.length > 0) this.options.listener?.events(commit.events, commit.offset)
    const held = this.heldWhileParking ?? []
    this.heldWhileParking = undefined
    if (commit.root.status !== 'running') this.finish('ended')
    else if (commit.park && inbox.length === 0) this.finish('parked')
    else {
      this.deliver([...inbox, ...held])
      if (commit.park) this.runtime.recorder.poke()
      if (this.runtime.pace.draining) setImmediate(() => this.stopIfDrained())
    }
  }

  private stopIfDrained(): void {
    const { pace, recorder } = this.runtime
    if (this.isOver || !pace.isQuiet || !recorder.isIdle) return
    // Closing takes back the `sending` of calls that never left, and that must reach the disk too.
    this.root.close()
    if (recorder.isIdle) this.stop()
  }

  private finish(outcome: Outcome): void {
    if (this.isOver) return
    this.isOver = true
    this.runtime.recorder.stop()
    this.root.close()
    this.resolveDone(outcome)
  }
}
