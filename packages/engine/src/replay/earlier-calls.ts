import { isEqual, type Json, type Kind, stringifyJson, valueAt } from '@skein/flow'
import type { Trace } from '../journal/fold.ts'
import { lineageOf, pathOf, type SpanNode } from '../journal/span.ts'
import type { ValueReader } from '../values/reader.ts'
import { shortened } from '../values/start-of.ts'
import { fingerprintOf } from './fingerprint.ts'

const EXCERPT_LENGTH = 300

/** What a person decided about a call. `by` is their name, or their key's. `inherited`: it was for an earlier replay. */
export type Resolution = { action: 'resend' | 'skip'; by: string | null; result?: Json; inherited?: boolean }

/** A level above a call at which the same step runs many times, and which of those times held the call. */
export type Fork = { type: 'round'; index: number } | { type: 'member' | 'tool'; index: number; group: string }

/** Where a call is made: the steps on the way, without loop members, and the tool if a model makes it. */
export type CallSite = { steps: string[]; tool?: string }

/** A call that was sent and never answered. It is self-contained, since the run that made it may be deleted first. */
export type EarlierCall = CallSite & {
  /** The id of the span that sent it: `{run}.{span}`. */
  id: string
  /** Its span in the run that is replayed, if that run reached it. */
  span?: number
  path: string[]
  /** With the tool calls and delegated tasks on the way, which `path` leaves out. */
  longPath: string[]
  forks: Fork[]
  /** Of the step that made it, unless a model did. */
  kind?: Kind
  description: string
  /** The other sites at which its run made a like call. Its step cannot have moved to one of them. */
  namesakes: CallSite[]
  /** The fingerprint of its input, and the start of that as text. */
  input: string
  excerpt: string
  resolution?: Resolution
}

/** Stored with a replay, so only add to it. `groups` holds the fingerprints of all that ran side by side at each fork. */
export type EarlierCalls = { calls: EarlierCall[]; groups: Record<string, string[]> }

export const NO_CALLS: EarlierCalls = { calls: [], groups: {} }

/** A span, or work that is about to become one. */
export type Level = Pick<SpanNode, 'type' | 'name' | 'key' | 'parent'>

export const isFork = ({ type }: Level) => type === 'item' || type === 'tool'
export const isMember = ({ type, parent }: Level) => type === 'item' && parent?.type === 'step'
export const indexOfMember = ({ name }: Level) => Number(name.slice(1, -1))
export const stepsOf = (lineage: Level[]) => lineage.filter(({ type }) => type === 'step').map(({ name }) => name)

export const isSameSite = (a: CallSite, b: CallSite) => a.tool === b.tool && isEqual(a.steps, b.steps)

/** Renaming a step, or moving it to another agent, rewrites the references in an effect's description. */
export const withoutReferences = (description: string) => description.replace(/<<.*?>>|\{\{.*?\}\}/g, '')

const siteOf = (span: SpanNode): CallSite => ({
  steps: stepsOf(lineageOf(span)),
  tool: span.type === 'tool' ? span.name : undefined,
})

/** The list that a `forEach` went through, from the loop's input. */
export function listOf(input: Json): Json[] | undefined {
  const list = valueAt(input, ['forEach', 'in'])
  return Array.isArray(list) ? list : undefined
}

/** A tool call or a delegated task: what was asked, and then where in the conversation. */
export const markOfToolCall = ({ type, name, key }: Level, input: Json) =>
  `${fingerprintOf([type === 'tool' ? name : '', input])} ${key}`

/**
 * The calls that a replay of this run must know of: its own unanswered ones, and those of the runs that it replayed
 * (`before`), unless it sent them again. "It went through" holds for good. "Send it again" was meant for one run.
 */
export async function callsLeftBy(
  runId: string,
  trace: Trace,
  values: ValueReader,
  before = NO_CALLS,
): Promise<EarlierCalls> {
  const groups = { ...before.groups }
  const placeOf = async (span: SpanNode) => {
    const lineage = lineageOf(span)
    const forks: Fork[] = []
    for (const level of lineage.filter(isFork))
      forks.push(await forkAt(level, `${runId}.${level.parent?.id}`, groups, values))
    return { span: span.id, path: pathOf(span), longPath: longPathOf(lineage), forks, kind: span.kind, ...siteOf(span) }
  }
  const unanswered = trace.spans.filter((span) => span.unansweredCall === span)
  const sites = sitesByEffect(unanswered.length > 0 ? trace.spans : [])
  const own: EarlierCall[] = []
  for (const span of unanswered) {
    const [place, description] = [await placeOf(span), span.notes.effect ?? span.name]
    const namesakes = (sites.get(withoutReferences(description)) ?? []).filter((site) => !isSameSite(site, place))
    const input = await values.read(span.input)
    const sent = { input: fingerprintOf(input), excerpt: shortened(stringifyJson(input), EXCERPT_LENGTH) }
    own.push({ id: `${runId}.${span.id}`, ...place, description, namesakes, ...sent })
  }

  // A failure that was caught is copied from run to run, and is still the one call.
  const identityOf = ({ longPath, input }: EarlierCall) => JSON.stringify([longPath, input])
  const copied = new Set(own.filter(({ span = 0 }) => trace.spans[span]?.reused).map(identityOf))
  const reached = new Map(
    trace.spans.flatMap((span) => (span.notes.resolved ? [[span.notes.resolved.call, span]] : [])),
  )
  const inherited: EarlierCall[] = []
  for (const { span: _, resolution, ...call } of before.calls) {
    const span = reached.get(call.id)
    if (resolution?.action === 'skip')
      inherited.push({ ...call, ...(span && (await placeOf(span))), resolution: { ...resolution, inherited: true } })
    else if (!copied.has(identityOf(call)) && !(span && wasSent(span))) inherited.push(call)
  }

  const calls = [...inherited, ...own]
  const used = new Set(calls.flatMap(({ forks }) => forks.flatMap((fork) => ('group' in fork ? fork.group : []))))
  return { calls, groups: Object.fromEntries(Object.entries(groups).filter(([id]) => used.has(id))) }
}

/** The codes with which a service's own refusal fails a call. */
const ANSWERS = new Set(['http-error', 'tool-error', 'sql-error', 'mail-error', 'slack-error'])

/** Whether the span's own call left, as far as the journal can tell. */
export const wasSent = (span: SpanNode) =>
  !span.reused &&
  span.notes.effect !== undefined &&
  (span.unansweredCall === span || span.status === 'succeeded' || ANSWERS.has(span.error?.code ?? ''))

function sitesByEffect(spans: SpanNode[]): Map<string, CallSite[]> {
  const sites = new Map<string, CallSite[]>()
  for (const span of spans) {
    if (span.notes.effect === undefined) continue
    const [effect, site] = [withoutReferences(span.notes.effect), siteOf(span)]
    const known = sites.get(effect) ?? []
    if (!known.some((other) => isSameSite(other, site))) sites.set(effect, [...known, site])
  }
  return sites
}

async function forkAt(
  level: SpanNode,
  group: string,
  groups: EarlierCalls['groups'],
  values: ValueReader,
): Promise<Fork> {
  if (isMember(level)) {
    const items = groups[group] ?? listOf(await values.read(level.parent?.input ?? null))?.map(fingerprintOf)
    if (!items) return { type: 'round', index: indexOfMember(level) }
    groups[group] = items
    return { type: 'member', index: indexOfMember(level), group }
  }
  const siblings = level.parent?.children.filter(isFork) ?? []
  if (!groups[group]) {
    const inputs = await values.readAll(siblings.map(({ input }) => input))
    groups[group] = siblings.map((sibling, i) => markOfToolCall(sibling, inputs[i] ?? null))
  }
  return { type: 'tool', index: siblings.indexOf(level), group }
}

function longPathOf(lineage: SpanNode[]): string[] {
  return lineage
    .filter((span) => span.type === 'step' || isFork(span))
    .map(({ type, name, key }) => (type === 'tool' ? `${name} (${key})` : name))
}

/** The path by which a person names each call: that of its step, unless others share it. */
export function publicPathsOf(calls: EarlierCall[]): Map<EarlierCall, string[]> {
  const countBy = (pathOfCall: (call: EarlierCall) => string[]) => {
    const counts = new Map<string, number>()
    for (const key of calls.map((call) => JSON.stringify(pathOfCall(call)))) counts.set(key, (counts.get(key) ?? 0) + 1)
    return (call: EarlierCall) => counts.get(JSON.stringify(pathOfCall(call))) === 1
  }
  const [hasOwnPath, hasOwnLongPath] = [countBy(({ path }) => path), countBy(({ longPath }) => longPath)]
  return new Map(
    calls.map((call) => [
      call,
      hasOwnPath(call) ? call.path : hasOwnLongPath(call) ? call.longPath : [...call.longPath, call.id],
    ]),
  )
}

/** `from` sends again the unanswered calls of the step or the loop that it names, but none that went through. */
export function isNamedBy(from: readonly string[] | undefined, { path, resolution }: EarlierCall): boolean {
  if (resolution?.action === 'skip') return false
  return isEqual(from, path) || (path.at(-1)?.startsWith('[') === true && isEqual(from, path.slice(0, -1)))
}
