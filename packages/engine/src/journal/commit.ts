import type { Json, JsonObject } from '@skein/flow'
import type { MaybeRef, ValueRef } from '../values/ref.ts'
import type {
  ApprovalQuestion,
  Decision,
  Failure,
  JournalEvent,
  RunStatus,
  Suspension,
  Usage,
  WakeUp,
} from './events.ts'
import type { ModelUse, StubPlace } from './span.ts'
import type { ReusedStateWrite } from './state-writes.ts'
import type { UsageCount } from './usage-counts.ts'
import type { Warning } from './warnings.ts'

/** Something that reaches a run from outside. Only the run's owner turns it into events. */
export type InboxMessage = { id: string } & (
  | { type: 'cancel' }
  | { type: 'decision'; approvalId: string; decision: Decision }
  | { type: 'wake'; key: string; wakeUp: WakeUp }
)

/** The summary row of a run. A nested one has the id `{root id}.{span}`. */
export type RunSummary = {
  id: string
  span: number
  agent: string
  revision: number | null
  /** For a nested run: the agent, and the step in it, that called it. */
  caller: { agent: string; step: string } | null
  /** The runs above it, the root first. */
  callers: [agent: string, revision: number | null][]
  status: RunStatus
  /** Only on the root run. */
  output: MaybeRef<JsonObject> | null
  /** The first words of its input as it begins, and of its output as it ends, for lists and search. */
  words: { input: string; output: string }
  error: Failure | null
  warnings: readonly Warning[]
  /** With all below it. */
  usage: Usage
  /** The run's own model calls, by model, without those of its sub-agents. Filled once it has ended. */
  ownUsage: Record<string, Usage>
  modelUses: readonly ModelUse[]
  reused: boolean
  startedAt: number
  endedAt: number | null
}

export type PlacedSuspension = Suspension & { span: number; path: string[] }

export type AskedApproval = ApprovalQuestion & { span: number; agent: string; path: string[]; askedAt: number }

/** All that one transaction stores for one root run. */
export type Commit = {
  /** The number of events before these, which is also the key of the journal's row. */
  offset: number
  /** For those who follow the run. What is stored is `row`. */
  events: JournalEvent[]
  /** The events as text; `JournalCodec` reads the rows back. `null` when there are no events. */
  row: string | null
  /** The references in the row. The large values that they name are stored with it, unless they are there already. */
  refs: ValueRef[]
  /** The root run, always, and each nested run that started, called a model or ended. */
  root: RunSummary
  nested: RunSummary[]
  /** The model calls and the runs that ended. */
  counts: UsageCount[]
  /** The suspensions that began, and the questions of those that are approvals. */
  suspended: PlacedSuspension[]
  asked: AskedApproval[]
  /** The keys of the suspensions that ended: by their message, or because their work was closed. */
  woken: string[]
  withdrawn: string[]
  /** History to add, when a run with a session has ended. */
  turns: { agent: string; step: string; prompt: string; answer: string }[]
  /**
   * Only for a run that has written state with `keep: on-success`. The commit that ends it keeps or releases those
   * writes. `reused` are made again as the run's own, in order.
   */
  pendingState?: { reused: ReusedStateWrite[]; isKept: boolean }
  /** Inbox rows to delete. */
  consumed: string[]
  /**
   * Nothing can move. If the inbox is then empty, the run becomes `waiting` and loses its owner, in this transaction.
   * `root.status` says `running` either way.
   */
  park: boolean
}

export interface JournalPort {
  /**
   * Resolves once the commit is on disk, with the messages that kept the run from parking, and the events that were sent
   * before the waits that it begins. It never rejects for a fault that may pass, such as a full disk: it keeps trying.
   * Rejecting means that this process no longer owns the run.
   */
  commit(commit: Commit): Promise<{ inbox: InboxMessage[] }>
}

/** Gives stubs for effects, decisions and events, which an evaluation must not really cause or wait for. */
export type EffectStubs = (
  call: StubPlace & {
    /** `memory` is a write to the agent's own state or notes. A `call` is any to a service, in a run with a `CallGuard`. */
    type: 'effect' | 'memory' | 'approval' | 'event' | 'call'
    description: string
  },
) => { result: Json } | 'allow' | undefined

/** For a run of a document that a model wrote. It decides about the calls for which the stubs have no result. */
export type CallGuard = {
  /** Whether a person is asked about an effect. Otherwise it fails with `effect-not-supplied`. */
  holds: boolean
  /** The key that a result for this place is supplied under. */
  keyOf(place: StubPlace): string
  /** The failure that the step or tool at this place is to have in place of its work. */
  failureOf(place: StubPlace): { code: string; message: string } | undefined
  /** Why a read counts as an effect, or else the only hosts that an HTTP request may reach, if it is limited. */
  judgeRead(read: {
    agent: string
    settings: object
    namesHidden: boolean
    hosts: string[]
  }): { reason: string } | { hosts?: readonly string[] }
}
