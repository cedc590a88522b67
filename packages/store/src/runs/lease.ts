import type { JsonObject } from '@skein/flow'

export type RunSource = 'api' | 'test' | 'evaluation' | 'trigger' | 'openai' | 'assistant'

/** The assistant's run waits for test runs of its own. If it held a slot, they might never get one. */
export const holdsSlot = ({ source }: { source: string }) => source !== 'assistant'

/** What holds for a root run and for every run below it. */
export type RunIdentity = {
  id: string
  orgId: string
  source: RunSource
  triggerId?: string | null
  triggerName?: string | null
  /** The key or the person that started it. */
  actorType?: string | null
  actorId?: string | null
  actorName?: string | null
  test: boolean
  sessionId: string | null
  replayOf: string | null
}

export type Starter = { type: 'key' | 'user' | 'trigger'; id: string; name: string }

/** A person who sets a trigger off by hand is the one who started the run. */
export function starterOf(run: Omit<RunIdentity, 'source'>): Starter | null {
  if (run.actorId) return { type: run.actorType as Starter['type'], id: run.actorId, name: run.actorName ?? '' }
  return run.triggerId ? { type: 'trigger', id: run.triggerId, name: run.triggerName ?? '' } : null
}

/** The right to write a root run's journal, until another owner raises the epoch. */
export type Lease = RunIdentity & { epoch: number }

/** `tree`, `options` and `context` are text that only the server reads. */
export type StoredRequest<Input = JsonObject> = { tree: string; options: string; context: string | null; input: Input }

export type NewRun = StoredRequest & {
  agent: string
  revision: number | null
  startedAt: number
  /** It has no owner yet. */
  queued?: boolean
  /** It is queued behind the other runs of its session that can move. */
  inOrder?: boolean
  /** The process that is executing it already. */
  ownerId?: string
  idempotency?: { key: string; bodyHash: string }
}

export class LeaseLost extends Error {
  constructor(runId: string) {
    super(`This process no longer owns the run ${runId}`)
  }
}

/** A new run that its process had begun was not stored, since its organization has no room for it. */
export class NoFreeSlot extends Error {}
