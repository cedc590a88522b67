// One line for each span directly below another: how it ended, and the start of what it gave.
import { bytesOf, hasMembers, type SpanNode, statusOf } from '@skein/engine'
import { isObject, type Json, KINDS, stringifyJson } from '@skein/flow'
import type { OrgDb } from '@skein/store'
import { valuesOf } from '@skein/store/values'
import { shortText, sizeInWords } from './short-values.ts'

const MOST_STEPS = 40
const MOST_MEMBERS = 10
const MOST_TOOL_CALLS = 5
const LONGEST_NAME = 80
const LONGEST_DETAIL = 160
/** A larger result is not read for the few words of it that would show. */
const LARGEST_READ = 50_000

export const nameOf = ({ type, name }: SpanNode) =>
  `${type === 'step' || type === 'item' ? '' : `${type === 'run' ? 'agent' : type} `}${shortText(name, LONGEST_NAME)}`

const isPlainGroup = (span: SpanNode) =>
  span.type === 'step' && span.kind !== undefined && KINDS[span.kind].holdsSteps && !hasMembers(span)

/** Those of the last try. The steps of a group that does not loop follow it. */
export function listedBelow(span: SpanNode): SpanNode[] {
  const lastTry = span.children.at(-1)?.attempt
  return span.children
    .filter(({ attempt }) => attempt === lastTry)
    .flatMap((child) => (isPlainGroup(child) ? [child, ...listedBelow(child)] : [child]))
}

function membersInWords({ children, notes }: SpanNode): string {
  const failed = children.filter(({ status }) => status === 'failed')
  const total = notes.total ?? children.length
  const count = `${total} ${notes.total === undefined ? 'round' : 'member'}${total === 1 ? '' : 's'}`
  return failed[0] ? `${count}, of which ${failed.length} failed, first span ${failed[0].id}` : count
}

/** With no question, nobody was asked. */
const isDecisionSupplied = ({ decision, question, notes }: SpanNode) => decision && !question && notes.supplied

function toolDecisionInWords(span: SpanNode): string | undefined {
  if (span.type !== 'tool' || !span.decision) return undefined
  const how = isDecisionSupplied(span) ? ' by a supplied decision' : ''
  return span.decision.approved ? `approved${how}` : `rejected${how} and not made`
}

/** A model's answer does not show which tools it called, nor whether they needed approval. */
function toolCallsInWords(span: SpanNode): string | undefined {
  const calls = listedBelow(span).filter(({ type }) => type === 'tool')
  const told = calls
    .slice(0, MOST_TOOL_CALLS)
    .map((call) => `${shortText(call.name, LONGEST_NAME)} (span ${call.id} ${outcomeOf(call)})`)
  const rest = calls.length > told.length ? ` and ${calls.length - told.length} more` : ''
  return told.length > 0 ? `called ${told.join(', ')}${rest}` : undefined
}

export function outcomeOf(span: SpanNode): string {
  const { notes, arm, tries, caught, type } = span
  const facts = [
    statusOf(span),
    caught && 'the run went on',
    arm !== undefined && `took ${arm}`,
    toolDecisionInWords(span),
    hasMembers(span) && membersInWords(span),
    notes.exhausted && 'until never held',
    notes.allSeen !== undefined &&
      (notes.allSeen === 1 ? 'it was seen before' : `all ${notes.allSeen} were seen before`),
    tries.length > 0 && `${tries.length + 1} tries`,
    notes.supplied && !(type === 'tool' && isDecisionSupplied(span)) && 'supplied',
    type === 'step' && toolCallsInWords(span),
    notes.effect !== undefined && `effect ${shortText(notes.effect, LONGEST_NAME)}`,
  ]
  return facts.filter(Boolean).join(', ')
}

/** A reply's headers would fill the line before its body began. */
function withoutHeaders(result: Json): Json {
  if (!isObject(result) || !['status', 'headers', 'body'].every((key) => key in result)) return result
  const { headers: _, ...rest } = result
  return rest
}

async function detailOf(db: OrgDb, { notes, error, status, output }: SpanNode): Promise<string | undefined> {
  if (status !== 'succeeded') return notes.skipped ?? error?.message
  const bytes = bytesOf(output)
  return bytes > LARGEST_READ
    ? `a result of ${sizeInWords(bytes)}`
    : stringifyJson(withoutHeaders(await valuesOf(db).read(output)))
}

async function lineOf(db: OrgDb, span: SpanNode): Promise<string> {
  const start = `${nameOf(span)} (span ${span.id}) ${outcomeOf(span)}`
  const detail = await detailOf(db, span)
  return detail ? `${start} → ${shortText(detail, LONGEST_DETAIL)}` : start
}

const needsAttention = ({ status }: SpanNode) => status === 'failed' || status === 'running'

/** Where not all fit, those that failed or are open come first. `from` is the number of lines to pass over. */
export async function linesBelow(db: OrgDb, span: SpanNode, from = 0, limit = MOST_STEPS): Promise<string[]> {
  const most = hasMembers(span) ? Math.min(limit, MOST_MEMBERS) : limit
  const all = listedBelow(span)
  const ordered =
    all.length > most ? [...all.filter(needsAttention), ...all.filter((one) => !needsAttention(one))] : all
  const lines = await Promise.all(ordered.slice(from, from + most).map((one) => lineOf(db, one)))
  const left = all.length - from - most
  return left > 0 ? [...lines, `${left} more. Call read_run with span ${span.id} and from ${from + most}.`] : lines
}
