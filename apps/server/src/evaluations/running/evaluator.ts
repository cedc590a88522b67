import { newId } from '@skein/store'
import { EvaluationRepository, endEvaluation, ownEvaluation, unownedEvaluations } from '@skein/store/evals'
import { orgById } from '../../platform/context.ts'
import { ApiError } from '../../platform/errors.ts'
import { Loop } from '../../platform/loop.ts'
import type { Org, RunServices } from '../../runs/context.ts'
import { drive } from './drive.ts'
import { CANCELLED } from './run-once.ts'

const TICK_MS = 1_000
const CLAIM_MS = 4_000

/** Its message is the id of an evaluation that has ended. */
export const ENDED = 'evaluation-ended'

type ClaimedEvaluation = { org: Org; stop: AbortController; done: Promise<void> }

/** Drives the evaluations that this process has claimed, and claims those whose owner has fallen silent. */
export class Evaluator {
  readonly #app: RunServices
  readonly #name = newId('process')
  readonly #held = new Map<string, ClaimedEvaluation>()
  readonly #stopping = new AbortController()
  readonly #ticking: Loop

  constructor(app: RunServices) {
    this.#app = app
    this.#ticking = new Loop(app, 'Looking for evaluations to take up', TICK_MS, () => this.#tick())
  }

  get stopping(): AbortSignal {
    return this.#stopping.signal
  }

  start(): void {
    this.#app.peers.subscribe<string>(ENDED, (id) => this.#held.get(id)?.stop.abort(CANCELLED))
    this.#ticking.start()
  }

  /** The runs in flight go on, and whoever claims their evaluation next finds them. */
  async stop(): Promise<void> {
    this.#stopping.abort()
    await this.#ticking.stop()
    const held = [...this.#held]
    for (const [, { stop }] of held) stop.abort()
    for (const [id, { org, done }] of held) await done.then(() => ownEvaluation(org.db, id, this.#name, 0))
  }

  async take(org: Org, id: string): Promise<void> {
    if (!(await this.#claim(org, id)) || this.#held.has(id) || this.stopping.aborted) return
    const stop = new AbortController()
    const done = this.#work(org, id, stop.signal)
      .catch((err) =>
        this.#app.log.error({ err, evaluation: id }, 'An evaluation has paused, and will be taken up again'),
      )
      .finally(() => this.#held.delete(id))
    this.#held.set(id, { org, stop, done })
  }

  #claim(org: Org, id: string): Promise<boolean> {
    return ownEvaluation(org.db, id, this.#name, Date.now() + CLAIM_MS)
  }

  async #work(org: Org, id: string, signal: AbortSignal): Promise<void> {
    try {
      await drive(org, id, signal)
    } catch (error) {
      const isRefusal = error instanceof ApiError
      if (signal.aborted || (isRefusal && error.code === 'shutting-down')) return
      if (!isRefusal || error.status === 429 || error.status === 503) throw error
      await endEvaluation(org.db, id, 'failed', { code: error.code, message: error.message })
    }
    await this.#app.peers.publish(ENDED, id)
  }

  async #tick(): Promise<void> {
    for (const [id, { org, stop }] of this.#held) {
      if (await this.#claim(org, id)) continue
      const hasNewOwner = (await new EvaluationRepository(org.db).find(id))?.status === 'running'
      stop.abort(hasNewOwner ? undefined : CANCELLED)
    }
    for (const { id, orgId } of await unownedEvaluations(this.#app.unbound)) {
      await this.take(await orgById(this.#app, orgId), id)
    }
  }
}
