import type { SpanValues } from './span-values.ts'
// What the API and the studio are told of runs. A run's times are ISO 8601; a span's are milliseconds since 1970.

import type {
  ApprovalQuestion,
  CachedTokens,
  Decision,
  Failure,
  Notes,
  RunStatus,
  SpanType,
  Suspension,
  Usage,
  WakeUp,
  Warning,
} from '@skein/engine/journal'
import type { Json, JsonObject, Kind, Path } from '@skein/flow'
import type { RunSource, Starter } from '@skein/store/runs'
import type { Approval, FeedbackView, Wait } from './answers.ts'

/** One line of a list of runs. A nested run's id is `{rootId}.{span}`. */
export type RunListItem = {
  id: string
  rootId: string
  /** The run's span in its root's trace: 0 for a root run. */
  span: number
  agent: string
  /** `null` for a draft. */
  revision: number | null
  caller: { agent: string; step: string } | null
  source: RunSource
  /** The name of the trigger that started it. */
  trigger: string | null
  startedBy: Starter | null
  sessionId: string | null
  replayOf: string | null
  status: RunStatus
  error: Failure | null
  warnings: readonly Warning[]
  usage: Usage
  /** A simulated model answered in it, or below it. */
  simulated: boolean
  /** The start of its input's values, as one line. */
  excerpt: string
  /** Only a root run has any. */
  feedback: FeedbackView | null
  startedAt: string
  endedAt: string | null
}

/** A wait for a time or an event. `span` is in the root run's trace. */
export type WaitView = Wait & { span: number }

/** `waitingOn` has the pending approvals, and `waits` every other suspension. */
export type RunView = RunListItem & {
  output: JsonObject | null
  waitingOn: { id: string; message: string }[]
  waits: WaitView[]
}

/** `span` is the span in the root run's trace that asks. */
export type ApprovalView = Approval & { span: number; source: RunSource }

/** A span without its values. */
export type SpanRow = {
  id: number
  parent: number | null
  type: SpanType
  name: string
  kind: Kind | null
  /** On a run span: `null` for a draft, and absent for a sub-agent made of a model and instructions. */
  revision?: number | null
  status: Exclude<RunStatus, 'queued'> | 'skipped'
  startedAt: number
  endedAt: number | null
  /** With all below it. */
  usage: Usage
  childCount: number
  /** On a loop. `done` includes `failed`; a `repeat` has no `total`. */
  progress: { total: number | null; done: number; failed: number } | null
  /** As in the span's notes. */
  exhausted?: boolean
  allSeen?: number
  /** The message is cut to a line; the span's detail has it whole. */
  error: Failure | null
  /** How many it has, with those below it, up to `MAX_WARNINGS`. */
  warnings: number
  /** The arm that a step took, or `rejected` for a tool call that a person refused. */
  arm: string | null
  /** Why a step was skipped. */
  skipped: string | null
  /** How many tries failed before the current one, and which of its parent's tries it belongs to. */
  retries: number
  attempt: number
  /** What it waits for itself, and the number of suspensions at or below it. */
  suspension: Suspension | null
  suspensions: number
  caught: boolean
  reused: boolean
  supplied: boolean
  /** Of a model call. */
  embeds?: true
  cachedTokens?: CachedTokens
  simulated: boolean
  /** The model that answered a call in place of the one that it names. */
  fallback?: string
  /** The model that the document names, where an evaluation had this call's model stand in for it. */
  standsInFor?: string
}

/** A large value has its long texts and lists shortened and `cut` set; `trace.value` gives it whole. */
export type ValuePreview = { value: Json; cut: boolean; bytes: number }

/** What a reference in the setting at `path` gave, or what went into its filters. A long value is `cut`. */
export type ReferenceValue = { path: Path; reference: string; value: Json; cut: boolean }

export type SpanDetail = {
  row: SpanRow
  path: string[]
  /** The nearest run span, itself included. */
  run: { id: string; span: number; agent: string }
  input: ValuePreview
  output: ValuePreview
  references: ReferenceValue[]
  error: Failure | null
  /** Of a failed span: where at or below it the failure began, with the agent and the step that hold that place. */
  cause: { span: number; agent: string; step: string | null; message: string } | null
  /** The body of the HTTP reply that it failed with. `notes` has its status. */
  reply: ValuePreview
  warnings: readonly Warning[]
  /** Without the runs of sub-agents below it. */
  ownUsage: Usage
  tries: { error: Failure; at: number }[]
  notes: Omit<Notes, 'history' | 'mcpTools' | 'turn' | 'logs' | 'replyBody'> & Pick<SpanValues, 'logs'>
  question: ApprovalQuestion<Json> | null
  decision: Decision | null
  /** The question is about a call that a model's test would send, so its data cannot be edited. */
  isHeldCall: boolean
  /** What ended its last wait. */
  wokenBy: WakeUp['by'] | null
  /** What a model call in flight has written so far. */
  text: string | null
}

/** A loop's members come failed ones first, then by index. Other children come in the order they started. */
export type SpanPage = {
  rows: SpanRow[]
  /** The only child of each row that holds just a sub-agent's run, so that the two can be shown as one. */
  runs: SpanRow[]
  total: number
  nextCursor: number | null
}

/** A span and those above it, the root first, each with its place among its parent's children. */
export type SpanLocation = { row: SpanRow; index: number }[]

export type TraceOverview = {
  /** The root run, even when a nested one was asked for. */
  run: RunView
  /** The span of the run that was asked for. */
  root: SpanRow | null
  spanCount: number
  /** The number of events so far. Give it to `trace.watch` as `after`. */
  offset: number
  /** The innermost cause of the run's failure. */
  failing: SpanLocation | null
}

export type SpanMatch = { row: SpanRow; path: string[]; excerpt: string }

export type TraceUpdate =
  /**
   * The spans that changed, with those above them, parents first. When too many did, `partial` is set and `rows` holds
   * the shallowest: fetch again what is on screen. `newest` is the span that started last.
   */
  | { type: 'spans'; run: RunView; rows: SpanRow[]; partial: boolean; spanCount: number; newest: number }
  /** `text` goes at `at` in what the model call has written, in place of anything after that. */
  | { type: 'text'; span: number; at: number; text: string }
  | { type: 'end'; run: RunView }

export const publicWarnings = (warnings: readonly Warning[]) =>
  warnings.map(({ code, message, path }) => ({ code, message, path }))

/** Such as "for the event invoice-7 until 2027-01-02T09:00:00.000Z". */
export const describeWait = ({ event, until }: WaitView) =>
  [event !== null && `for the event ${event}`, until !== null && `until ${until}`].filter(Boolean).join(' ')
