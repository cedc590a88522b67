import { isObject, KINDS, type Kind } from '@skein/flow'
import { isRef, type MaybeRef } from '../values/ref.ts'
import type { Clock } from './clock.ts'
import type {
  ApprovalQuestion,
  Decision,
  EndStatus,
  Failure,
  Notes,
  SpanType,
  Suspension,
  Usage,
  WakeUp,
} from './events.ts'
import type { Warning } from './warnings.ts'

export type ModelUse = { step: string; model: string }

/** One unit of work, as the fold of the journal knows it. */
export type SpanNode = {
  /** Its place in `Trace.spans`. */
  id: number
  parent: SpanNode | undefined
  key: string
  type: SpanType
  name: string
  kind: Kind | undefined
  revision: number | null | undefined
  status: EndStatus | 'running'
  input: MaybeRef
  output: MaybeRef
  arm: string | undefined
  error: Failure | null
  caught: boolean
  reused: boolean
  /** With all below it. */
  usage: Usage
  /** On an agent's run: each of its own steps that has called a model, with that model. */
  modelUses: readonly ModelUse[] | undefined
  startedAt: number
  endedAt: number | null
  children: SpanNode[]
  /** The tries that failed before the current one. */
  tries: readonly { error: Failure; at: number; retryAfterMs?: number }[]
  /** Which of its parent's tries it belongs to, from 0. */
  attempt: number
  notes: Notes
  /** Its own and those below it, up to `MAX_WARNINGS`. */
  warnings: readonly Warning[]
  question: ApprovalQuestion | undefined
  decision: Decision | undefined
  /** Its call was held for a person. That is apart from `question`, since a tool may have asked one of its own before. */
  held?: { question: ApprovalQuestion; decision?: Decision }
  /** What it waits for now, and what ended its last wait in this try. */
  suspension: Suspension | undefined
  wakeUp: WakeUp | undefined
  /** The number of open suspensions at or below it, and those of them that count as working time. */
  suspensions: number
  delays: Set<Suspension> | undefined
  /** Its own unsafe call has left and has no answer yet. */
  sending: boolean
  /** A call at or below it that ended unanswered, and so may have had its effect. */
  unansweredCall: SpanNode | undefined
  clock: Clock | undefined
}

export const NO_USAGE: Usage = Object.freeze({ inputTokens: 0, outputTokens: 0, costUsd: 0, partial: false })

export function addUsage(a: Usage, b: Usage): Usage {
  return {
    inputTokens: a.inputTokens + b.inputTokens,
    outputTokens: a.outputTokens + b.outputTokens,
    costUsd: a.costUsd + b.costUsd,
    partial: a.partial || b.partial,
  }
}

/**
 * What a model call adds to the spans above it. A query's embedding costs next to nothing, so one of unknown cost does not
 * make its run's cost unknown, which a page would charge dearly for and a `cost` scorer could not pass.
 */
export const usageAbove = ({ notes }: SpanNode, usage: Usage): Usage =>
  notes.embeds ? { ...usage, partial: false } : usage

/** The model that a call counts under, which is a fallback if that answered. */
export const modelOf = ({ name, notes }: SpanNode) => notes.model?.name ?? name

/** The span and those above it, the root first. */
export function lineageOf(span: SpanNode): SpanNode[] {
  const lineage = []
  for (let at: SpanNode | undefined = span; at; at = at.parent) lineage.push(at)
  return lineage.reverse()
}

/** Every span below this one, level by level. */
export function spansBelow(top: SpanNode): SpanNode[] {
  const spans = [...top.children]
  for (const span of spans) for (const child of span.children) spans.push(child)
  return spans
}

/** Whether its children are the members of a list, even an empty one. */
export const hasMembers = ({ notes, children }: SpanNode) => notes.total !== undefined || children[0]?.type === 'item'

/** The arm that a result took, if it is of a kind that chooses and is at hand. */
export const armOf = (kind: Kind | undefined, output: MaybeRef | undefined) =>
  kind && !isRef(output) && isObject(output) ? KINDS[kind].arms?.taken(output) : undefined

/** The place of a member or a round in its loop, from 0. */
export const memberIndexOf = ({ name }: Pick<SpanNode, 'name'>) => Number(name.slice(1, -1))

const spansOnPath = (span: SpanNode) =>
  lineageOf(span).filter(({ type, parent }) => type === 'step' || (type === 'item' && parent?.type === 'step'))

/** The step names from the root run down to the span, with `[3]` after a loop's name. */
export const pathOf = (span: SpanNode): string[] => spansOnPath(span).map(({ name }) => name)

/** A path without its members. */
export const stepsOn = (path: readonly string[]) => path.filter((name) => !name.startsWith('['))

/** Where a case's stub applies: the path of a step or a tool, and the places in it of the groups around that. */
export type StubPlace = { path: string[]; groups: number[] }

/** The path starts below the run `from`, or else below the root. */
export function stubPlaceOf(span: SpanNode, from?: SpanNode): StubPlace {
  const spans = spansOnPath(span).slice(from ? spansOnPath(from).length : 0)
  const own = enclosing(span, 'step')
  const isGroup = (at: SpanNode) => at !== own && at.type === 'step' && at.kind && KINDS[at.kind].holdsSteps
  return {
    path: [...spans, ...(span.type === 'tool' ? [span] : [])].map(({ name }) => name),
    groups: spans.flatMap((at, place) => (isGroup(at) ? [place] : [])),
  }
}

/** The nearest span of this type, the span itself included. */
export function enclosing(span: SpanNode | undefined, type: SpanType): SpanNode | undefined {
  let at = span
  while (at && at.type !== type) at = at.parent
  return at
}

/** An open span is `waiting` when it, or everything open below it, is suspended. */
export function statusOf(span: SpanNode): SpanNode['status'] | 'waiting' {
  if (span.status !== 'running' || span.suspensions === 0) return span.status
  return span.children.every((child) => statusOf(child) !== 'running') ? 'waiting' : 'running'
}
