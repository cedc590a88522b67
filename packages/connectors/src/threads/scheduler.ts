import { FairQueue, type Owner } from './fair-queue.ts'

/** A job with no effects, so that it can be stopped and begun again. */
export type Task = {
  owner: Owner
  /** How long it has been at work since it last began. */
  workedMs(): number
  begin(): void
  stop(): void
}

/**
 * Decides which tasks have a thread. Owners share `threads` fairly. One more thread gives each task that must wait a
 * trial, in which a short one finishes, however long the others take. Without `trialMs` no task is ever stopped.
 */
export class Scheduler {
  /** The oldest first. */
  #sharing: Task[] = []
  #onTrial: Task | undefined
  /** These want one of the shared threads, the one on trial too. */
  readonly #waiting = new FairQueue<Task>('last')
  readonly #waitsSince = new Map<Task, number>()
  /** A newcomer goes first, or it would wait for the trial of every long task before it. */
  readonly #untried = new FairQueue<Task>('first')
  #timer: NodeJS.Timeout | undefined

  constructor(
    private readonly threads: number,
    private readonly trialMs?: number,
  ) {}

  add(task: Task): void {
    this.#enqueue(task)
    if (this.trialMs !== undefined) this.#untried.add(task)
    this.#assign()
  }

  /** It has ended, or is no longer wanted. */
  delete(task: Task): void {
    this.#dequeue(task)
    this.#sharing = this.#sharing.filter((other) => other !== task)
    // Not at once: the abort that ended this task may be on its way to those that wait.
    queueMicrotask(() => this.#assign())
  }

  #enqueue(task: Task): void {
    this.#waiting.add(task)
    this.#waitsSince.set(task, Date.now())
  }

  #dequeue(task: Task): void {
    this.#waiting.delete(task)
    this.#untried.delete(task)
    this.#waitsSince.delete(task)
    if (task === this.#onTrial) this.#onTrial = undefined
  }

  #assign(): void {
    for (let next = this.#waiting.next(this.#sharing); next; next = this.#waiting.next(this.#sharing)) {
      if (this.#sharing.length >= this.threads && !this.#takeThreadFor(next)) break
      const hasBegun = next === this.#onTrial
      this.#dequeue(next)
      this.#sharing.push(next)
      if (!hasBegun) next.begin()
    }
    const { trialMs } = this
    if (trialMs === undefined) return
    this.#beginTrial(trialMs)
    if (this.#waitsSince.size > 0) this.#timer ??= setInterval(() => this.#assign(), trialMs / 5).unref()
    else {
      clearInterval(this.#timer)
      this.#timer = undefined
    }
  }

  #beginTrial(trialMs: number): void {
    const next = this.#untried.next()
    if (!next || (this.#onTrial && this.#onTrial.workedMs() < trialMs)) return
    this.#onTrial?.stop()
    this.#untried.delete(next)
    this.#onTrial = next
    next.begin()
  }

  /**
   * Stops the youngest task of an owner that has at least two threads more than the owner of `task`. An owner's oldest
   * is never stopped, so every owner gets on. A task that a trial may yet serve is not worth the lost work.
   */
  #takeThreadFor(task: Task): boolean {
    const { trialMs } = this
    if (trialMs === undefined) return false
    const waitedMs = task === this.#onTrial ? task.workedMs() : Date.now() - (this.#waitsSince.get(task) ?? 0)
    if (waitedMs < trialMs) return false
    const threadsOf = (owner: Owner, level: number) =>
      this.#sharing.filter((other) => owner.slice(0, level + 1).every((name, at) => other.owner[at] === name)).length
    const loser = this.#sharing.findLast(({ owner }) => {
      const level = owner.findIndex((name, at) => name !== task.owner[at])
      return level >= 0 && level < task.owner.length && threadsOf(owner, level) >= threadsOf(task.owner, level) + 2
    })
    if (!loser) return false
    loser.stop()
    this.#sharing = this.#sharing.filter((other) => other !== loser)
    this.#enqueue(loser)
    return true
  }
}
