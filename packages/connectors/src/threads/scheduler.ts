import { FairQueue, type Owner } from './fair-queue.ts'

/** A job with no effects, so that it can be stopped and begun again. */
export type Task = {
  owner: Owner
  /** How long it has been at work since it last began. */
  workedMs(): number
  begin(): void
  stop(): void
}

/** A task that has lost its thread this often keeps the next one, so that every task ends. */
const MOST_STOPS = 2

/**
 * Decides which tasks have a thread. Owners share `threads` fairly. One more thread gives a task that must wait a
 * trial, in which a short one finishes, however long the others take. Tasks with the same whole owner count as parts
 * of one piece of work, so none gets a trial while another has a thread. Without `trialMs` no task is ever stopped.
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
  readonly #stops = new WeakMap<Task, number>()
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

  #stop(task: Task): void {
    this.#stops.set(task, (this.#stops.get(task) ?? 0) + 1)
    task.stop()
  }

  #running(): Task[] {
    return this.#onTrial ? [...this.#sharing, this.#onTrial] : this.#sharing
  }

  #nextForTrial(): Task | undefined {
    return this.#untried.nextOfIdleOwner(this.#running())
  }

  /** The task whose turn it is, if a shared thread is free or can be freed for it. */
  #nextToShare(): Task | undefined {
    if (this.#sharing.length < this.threads) return this.#waiting.next(this.#sharing)
    // The task on trial needs no other thread until its own is wanted.
    const next = this.#waiting.next(this.#sharing, this.#nextForTrial() ? undefined : this.#onTrial)
    return next && this.#takeThreadFor(next) ? next : undefined
  }

  #assign(): void {
    for (let next = this.#nextToShare(); next; next = this.#nextToShare()) {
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
    const next = this.#nextForTrial()
    if (!next || (this.#onTrial && this.#onTrial.workedMs() < trialMs)) return
    if (this.#onTrial) this.#stop(this.#onTrial)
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
    const others = this.#running().filter((other) => other !== task)
    const loser = this.#sharing.findLast((one) => {
      const level = one.owner.findIndex((name, at) => name !== task.owner[at])
      if (level < 0 || level >= task.owner.length || (this.#stops.get(one) ?? 0) >= MOST_STOPS) return false
      const held = ownedAlike(this.#sharing, one, level)
      return held[0] !== one && held.length >= ownedAlike(others, task, level).length + 2
    })
    if (!loser) return false
    this.#stop(loser)
    this.#sharing = this.#sharing.filter((other) => other !== loser)
    this.#enqueue(loser)
    return true
  }
}

/** Those of `tasks` that have the owner of `task`, down to `level`. */
function ownedAlike(tasks: readonly Task[], task: Task, level: number): Task[] {
  const names = task.owner.slice(0, level + 1)
  return tasks.filter(({ owner }) => names.every((name, at) => owner[at] === name))
}
