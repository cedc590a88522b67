import { setTimeout as sleep } from 'node:timers/promises'
import type { Commit } from '@skein/engine'
import { type Claim, recordSuspicion, type Suspicion } from '@skein/store/runs'
import { retryWhileStoreIsDown } from '../../platform/store-retry.ts'
import { type Exposure, isMemoryLow, type Progress, SUSPECT_AT, suspicionOf } from './blame.ts'
import type { DispatchServices } from './context.ts'

const GATHER_MS = 200
const FIRST_TURN_MS = 500
/** Turns grow with each crash, to catch a run that kills slowly. The more runs they hold up, the less. */
const longestTurnMs = (suspects: number) => Math.max(2000, 60_000 / suspects)
const GROUPS = 4
const PAUSE_MS_A_POINT = 25
const CHECK_MEMORY_MS = 50

type Suspect = {
  claim: Claim
  progress: Progress
  state: 'waiting' | 'alone' | 'shared' | 'resumed'
  /** What its row says. */
  recorded: Suspicion
}

/**
 * Resumes the runs that have seen several deaths, in turns, so that the next death points at few of them. Before a turn
 * its runs are blamed on disk for a death that has not happened, and afterwards that is taken back. The most suspect go
 * first, in groups that each death makes smaller, until one is alone. The others wait for a few turns, not for each other.
 */
export class Suspects {
  private readonly suspects = new Map<string, Suspect>()
  private readonly closing = new AbortController()
  private answering: Promise<unknown> = Promise.resolve()
  private turns: Promise<void> | undefined
  private recording: Promise<void> = Promise.resolve()
  private inTurn: Suspect[] = []
  private endTurn = () => {}

  constructor(
    private readonly app: DispatchServices,
    /** Resolves once each of the runs is executing, or was let go. */
    private readonly resume: (claims: Claim[]) => Promise<void>,
  ) {}

  /** No suspect is resumed before this settles. */
  holdUntil(answering: Promise<unknown>): void {
    this.answering = answering.catch(() => {})
  }

  add(claim: Claim): void {
    this.suspects.set(claim.lease.id, {
      claim,
      progress: { commits: 0, endedSpans: 0 },
      state: 'waiting',
      recorded: claim,
    })
    this.turns ??= this.giveTurns()
  }

  isWaiting(runId: string): boolean {
    return this.suspects.get(runId)?.state === 'waiting'
  }

  /** Await it before the run acts on the commit. */
  async committed(runId: string, { events }: Commit): Promise<void> {
    const suspect = this.suspects.get(runId)
    if (!suspect) return
    suspect.progress.commits++
    suspect.progress.endedSpans += events.filter(({ type }) => type === 'ended').length
    await this.record([suspect])
  }

  /** The run has left this process alive, so it is blamed for nothing here. */
  async remove(runId: string): Promise<void> {
    const suspect = this.suspects.get(runId)
    if (!suspect) return
    this.suspects.delete(runId)
    if (!this.inTurn.some((one) => this.isHere(one))) this.endTurn()
    await this.record([suspect, ...this.last()])
  }

  /** Gives no further turn. */
  async close(): Promise<void> {
    this.closing.abort()
    this.endTurn()
    await this.record([...this.suspects.values()])
  }

  private isHere(suspect: Suspect): boolean {
    return this.suspects.get(suspect.claim.lease.id) === suspect
  }

  private last(): Suspect[] {
    return this.suspects.size === 1 ? [...this.suspects.values()] : []
  }

  private waiting(): Suspect[] {
    return [...this.suspects.values()]
      .filter(({ state }) => state === 'waiting')
      .sort((a, b) => b.claim.blame - a.claim.blame)
  }

  private async giveTurns(): Promise<void> {
    const { signal } = this.closing
    // The pause gathers those that are claimed together, and leaves time to cancel a run that is likely to kill.
    await sleep(GATHER_MS, null, { ref: false })
    await this.answering
    await sleep(PAUSE_MS_A_POINT * (this.waiting()[0]?.claim.blame ?? 0), null, { ref: false })
    // One that was the last until now is no longer.
    await this.record([...this.suspects.values()])
    for (let waiting = this.waiting(); waiting.length > 0 && !signal.aborted; waiting = this.waiting()) {
      for (const group of groupsOf(waiting)) await this.giveTurn(group.filter((one) => this.isHere(one)))
    }
    this.turns = undefined
  }

  private async giveTurn(group: Suspect[]): Promise<void> {
    if (group.length === 0 || this.closing.signal.aborted) return
    this.inTurn = group
    const over = new Promise<void>((resolve) => {
      this.endTurn = resolve
    })
    for (const suspect of group) suspect.state = group.length === 1 ? 'alone' : 'shared'
    await this.record(group)
    await this.resume(group.map(({ claim }) => claim))
    const crashes = Math.max(...group.map(({ claim }) => claim.crashes))
    const turnMs = Math.min(FIRST_TURN_MS * 1.5 ** (crashes - SUSPECT_AT), longestTurnMs(this.suspects.size))
    // Memory may fill up between two commits.
    const checks = setInterval(() => void this.record(group), CHECK_MEMORY_MS).unref()
    await Promise.race([over, sleep(turnMs, null, { ref: false })])
    clearInterval(checks)
    for (const suspect of group) suspect.state = 'resumed'
    await this.record(group)
  }

  private exposureOf(suspect: Suspect): Exposure {
    const { state } = suspect
    if (state === 'waiting' || !this.isHere(suspect) || this.closing.signal.aborted) return 'none'
    if (state !== 'resumed') return state
    return this.suspects.size === 1 ? 'last' : 'none'
  }

  /** Brings these runs' rows up to date, one write at a time. It waits out a failure of the database, and never rejects. */
  private record(suspects: Suspect[]): Promise<void> {
    const write = async () => {
      const lowMemory = isMemoryLow()
      const changes = suspects.flatMap((suspect) => {
        const { claim, progress, recorded } = suspect
        const due = suspicionOf(claim, this.exposureOf(suspect), progress, lowMemory)
        return due.blame === recorded.blame && due.crashes === recorded.crashes ? [] : [{ suspect, due }]
      })
      if (changes.length === 0) return
      await recordSuspicion(
        this.app.unbound,
        changes.map(({ suspect, due }) => ({ lease: suspect.claim.lease, ...due })),
      )
      for (const { suspect, due } of changes) suspect.recorded = due
    }
    this.recording = this.recording
      .then(() => retryWhileStoreIsDown(this.app, write, this.closing.signal))
      .catch((err) => this.app.log.error({ err }, 'The blame for crashes could not be recorded'))
    return this.recording
  }
}

/** The most blamed are split up. So are the rest, in case the blame was wrong. */
function groupsOf(mostBlamedFirst: Suspect[]): Suspect[][] {
  const top = mostBlamedFirst.filter(({ claim }) => claim.blame === mostBlamedFirst[0]?.claim.blame)
  return [...split(top, GROUPS), ...split(mostBlamedFirst.slice(top.length), GROUPS / 2)]
}

function split<T>(items: T[], parts: number): T[][] {
  const size = Math.ceil(items.length / parts)
  return Array.from({ length: parts }, (_, part) => items.slice(part * size, (part + 1) * size))
}
