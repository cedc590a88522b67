import type { Fields, Json, Kind } from '@skein/flow'
import type { MaybeRef } from '../values/ref.ts'
import type { WarningCode } from './warnings.ts'

export type Usage = { inputTokens: number; outputTokens: number; costUsd: number; partial: boolean }
/** The parts of a call's input tokens that the provider read from its cache, and wrote to it. */
export type CachedTokens = { read: number; written: number }
export type Failure = { code: string; message: string; path: string[] }

export type SpanType = 'run' | 'step' | 'item' | 'model' | 'tool'
export type EndStatus = 'succeeded' | 'failed' | 'cancelled' | 'skipped'
export type RunStatus = 'queued' | 'running' | 'waiting' | 'succeeded' | 'failed' | 'cancelled'

/** Work that waits under a key, until a time, for a message. It is the one way in which a run pauses. */
export type Suspension = {
  /** Unique in the root run. An approval's key is its id. */
  key: string
  /**
   * An `approval` or a `wait` is no working time. A `delay` between rounds or tries is. So is a `short` wait, which the
   * run sits out on a timer of its own, without parking.
   */
  type: 'approval' | 'wait' | 'delay' | 'short'
  until: number | null
  /** The key of the event that it waits for. */
  event: string | null
}

/** What ended a suspension that has no question. A person can skip a wait in a test run. */
export type WakeUp = { by: 'time' } | { by: 'person' } | { by: 'event'; data: MaybeRef }

/** Who is sent a link to an approval. With a `fault`, nothing can be sent. */
export type Recipient = { connection: string; to: string; fault?: string }

export type ApprovalQuestion<Data = MaybeRef> = {
  id: string
  message: string
  data: Data
  expiresAt: number | null
  notify?: Recipient[]
  /** Where `data` is a tool's arguments: what they must fit after an edit. */
  params?: Fields
}
export type Decision = {
  approved: boolean
  expired: boolean
  decidedBy: string | null
  comment: string | null
  data?: Json
}

/** A write to state with `keep: on-success`, or a plain `set` after one, which replaces its run's pending writes to the key. */
export type StateWriteType = 'pending-set' | 'pending-add' | 'replaces-pending'

/** A model that was down, and how that showed. */
export type Unavailable = { model: string; reason: string }

/** Facts about a span beside its input and output. Each is written once, or replaced whole. */
export type Notes = {
  /** Why a step was skipped. */
  skipped?: string
  /** The step's `if`, which held, in words and with its values. */
  condition?: string
  /** A group in which a test run pinned a step, or a group or root run that stops at one. Its result is not the usual one. */
  partial?: boolean
  /** A loop's number of members. */
  total?: number
  /** A `repeat` reached `max`, and its condition never held. */
  exhausted?: boolean
  /** The number of members that an `addNew` was given, if none of them was new. */
  allSeen?: number
  /** What code wrote with `console.log`. */
  logs?: MaybeRef<string[]>
  /** A model call's provider, and the provider's name for the model. `name` is that of a fallback which answered. */
  model?: { provider: string; id: string; name?: string }
  /** The model that the document names, where the request had this span's model stand in for it. */
  standsInFor?: string
  /** The models before that fallback, in order. */
  unavailable?: Unavailable[]
  cachedTokens?: CachedTokens
  /** The model call made a vector of a search's query. It has no messages. */
  embeds?: boolean
  /** What an `llm` step read before its first call, kept so that it resumes with the same conversation. */
  history?: MaybeRef
  /** The name that its history is stored under, if the step has been renamed. */
  historyName?: string
  mcpTools?: MaybeRef
  /** What an `llm` step adds to its history if the run succeeds. */
  turn?: MaybeRef<{ prompt: string; answer: string }>
  /** The call changed something outside, such as `POST api.example.com`. */
  effect?: string
  /** Noted before the write is made. A copy from a run that kept it has none, since nothing is left to write. */
  stateWrite?: StateWriteType
  /** The key of the event that a wait was for, whether or not it came. */
  event?: string
  /** The failure that was caught here came from a service that works, and turned down one request. */
  turnedDown?: boolean
  /** Of the HTTP reply that the span failed with. Each span that passes the failure on has them. */
  replyStatus?: number
  replyBody?: MaybeRef
  /** How long that reply asked to wait before another try. */
  retryAfterMs?: number
  /** The failure that was caught here came from a secret that is not set. */
  secretMissing?: boolean
  /** The result was given, by a pin, an evaluation's case or a person, and not computed. */
  supplied?: boolean
  /**
   * A person decided about the unanswered `call` of an earlier run, which is that span's id: to send it again, or that it
   * went through. With `changed`, what went through is not what this span's input says.
   */
  resolved?: { call: string; action: 'resend' | 'skip'; by: string | null; changed?: boolean }
}

type At = { span: number; at: number }

export type Started = At & {
  type: 'started'
  /** The root run is span 0, and has none. */
  parent?: number
  /** With the keys of its ancestors, the span's stable address. Left out where it equals `name`. */
  key?: string
  spanType: SpanType
  name: string
  kind?: Kind
  /** On a run span: `null` for a draft, and left out for a sub-agent made of a model and instructions. */
  revision?: number | null
  input?: MaybeRef
  notes?: Notes
  /** It is a copy of an earlier span, whose children follow. */
  reused?: boolean
}

export type Ended = At & {
  type: 'ended'
  status: EndStatus
  output?: MaybeRef
  /** The arm that a large output took, so that it need not be read for that. */
  arm?: string
  error?: Failure
  /** The failure was handled, so it is kept when something around it is tried again. */
  caught?: boolean
  /** Only a model call has usage of its own. */
  usage?: Usage
  reused?: boolean
}

/**
 * All that a run ever records. Times are milliseconds since 1970. Ending a span, or a try of it, cancels whatever is
 * still open below it.
 */
export type JournalEvent =
  | Started
  | Ended
  | (At & { type: 'retried'; error: Failure; retryAfterMs?: number })
  /** An unsafe call is about to leave. Until `answered`, it may have had its effect. */
  | (At & { type: 'sending' })
  | (At & { type: 'answered' })
  | (At & { type: 'suspended'; suspension: Suspension })
  | (At & { type: 'woken'; wakeUp: WakeUp })
  /** The same two for an approval, which is a suspension with a question. `holdsCall` is for one that no document asks for. */
  | (At & { type: 'asked'; question: ApprovalQuestion; holdsCall?: true })
  | (At & { type: 'decided'; decision: Decision })
  | (At & { type: 'noted'; notes: Notes })
  | (At & { type: 'warned'; code: WarningCode; message: string })
  /** The span's `timeoutMs` starts or stops counting. */
  | (At & { type: 'clock'; running: boolean })
  /** The run was taken up again. The time since the event before does not count as working time. */
  | (At & { type: 'resumed' })

/** Part of a model's text, for listeners only. `at` is its place, which is 0 again when a call is tried anew. */
export type TextDelta = { type: 'text'; span: number; at: number; text: string }
