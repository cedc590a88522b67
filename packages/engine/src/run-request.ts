import {
  type AgentDocument,
  callsIn,
  type Json,
  type JsonObject,
  type KnownConnections,
  type Limits,
} from '@skein/flow'
import type { CallGuard, EffectStubs, JournalPort } from './journal/commit.ts'
import type { TextDelta } from './journal/events.ts'
import type { Trace } from './journal/fold.ts'
import type { FoldedRows } from './journal/fold-rows.ts'
import type { SharedMemory } from './memory/shared-memory.ts'
import type { HistoryTurn, Ports } from './ports.ts'
import type { EarlierCalls } from './replay/earlier-calls.ts'
import type { MaybeRef } from './values/ref.ts'

/** A compiled-clean document. Hand in the same object each time: its plan is cached by identity. */
export type AgentVersion = { revision: number | null; document: AgentDocument }

/** The revisions that were fixed for the whole call tree when the root run began. */
export type AgentLookup = (slug: string, pin: number | undefined) => AgentVersion | undefined

/** What was asked for. It is stored before the run is acknowledged, and is the same on every resume. */
export type RunRequest = {
  id: string
  agent: AgentVersion
  agents: AgentLookup
  /** Already conformed to the agent's inputs. As a reference, a large one takes memory only while a step uses it. */
  input: MaybeRef<JsonObject>
  context: JsonObject
  /** The variables that the call tree names, as they were when the run started. */
  variables?: JsonObject
  sensitive: readonly string[]
  sessionId: string | null
  /** The conversation so far, from a caller that keeps it itself. Steps that have `history` read it in place of a session's. */
  history?: HistoryTurn[]
  startedAt: number
  /** An earlier run, whose results are reused wherever nothing changed. */
  replay?: ReplaySource
  /** Results that stand in for steps of the root agent, by name. */
  pins?: Record<string, Json>
  /** Run only this step of the root agent and what it depends on. The run's output is the step's result. */
  only?: string
  /** With this, an effect or an approval that it does not answer fails with `effect-not-supplied`. */
  stubs?: EffectStubs
  /** Beside `stubs`, which then stand in for reads too. */
  guard?: CallGuard
  /** By the name that a document gives: the model that is asked in its place, at any depth. Embeddings are not replaced. */
  models?: Readonly<Record<string, string>>
}

/** The root agent, and each that it may call at any distance. */
export function documentsInTree({ agent: root, agents }: Pick<RunRequest, 'agent' | 'agents'>): AgentDocument[] {
  const documents = new Set([root.document])
  for (const document of documents) {
    for (const { agent, revision } of callsIn(document)) {
      const callee = agents(agent, revision)
      if (callee) documents.add(callee.document)
    }
  }
  return [...documents]
}

/** What the root `run` reads. */
export function runValuesOf({
  id,
  startedAt,
  sessionId,
}: Pick<RunRequest, 'id' | 'startedAt' | 'sessionId'>): JsonObject {
  return { id, startedAt: new Date(startedAt).toISOString(), sessionId }
}

export type ReplaySource = {
  trace: Trace
  agent: AgentVersion
  agents: AgentLookup
  variables?: JsonObject
  /** The path of a step that must run again even if nothing changed. */
  from?: readonly string[]
  /** The unanswered calls of that run and of those that it replayed, with what a person decided about each. */
  earlier: EarlierCalls
  /** Which of the replay's calls to connections only read, as its forecast was told. */
  connections?: KnownConnections
}

export type ExecutionOptions = {
  request: RunRequest
  /** Its journal so far, which the execution takes over. A new run has none. */
  recorded?: FoldedRows
  ports: Ports
  journal: JournalPort
  limits: Limits
  sharedMemory?: SharedMemory
  /** Told of a model's text as it comes. */
  onText?(delta: TextDelta): void
  /**
   * Makes each call to a port, and makes it again while Skein's own database fails. So a port must not let such a
   * failure out once its request has left.
   */
  retryWhileStoreIsDown?<T>(call: () => Promise<T>, signal: AbortSignal): Promise<T>
  /** How long the run may hold the thread before it lets other work in. 10 by default. */
  yieldAfterMs?: number
  /** Told of a fault in Skein itself. The step fails with `internal-error`. */
  onFault?(error: unknown): void
}
