// A run as a model reads it. Its size does not grow with the number of spans, nor with the size of their values.
import { lineageOf, type SpanNode } from '@skein/engine'
import type { Json } from '@skein/flow'
import { valuesOf } from '@skein/store/values'
import { requireRun } from '../access/api/agent-list.ts'
import type { Scope } from '../evaluations/context.ts'
import { notFound } from '../platform/errors.ts'
import { type OpenTrace, openTrace } from '../runs/records/read.ts'
import { callTreeOf, versionOf } from '../runs/records/request.ts'
import { causeOf } from '../runs/trace/analysis.ts'
import { keyOfSpan } from './runs/keys.ts'
import { shortText, shortValues } from './runs/short-values.ts'
import { linesBelow, listedBelow, nameOf, outcomeOf } from './runs/span-lines.ts'
import { adviceWhileOpen, waitsWithin } from './runs/waiting.ts'

/** In characters, for one value. */
const ROOM = { run: 1500, span: 4000, cause: 1500, onTheWay: 300, error: 800, warning: 300, names: 400 }
const MOST_LEVELS = 8
const MOST_WARNINGS = 5
const MOST_LINES_OF_CAUSE = 6

const SIMULATED =
  'A simulated model answered, with made-up values that only fit the declared types. That tests the wiring, and no prompt.'

/** `from` passes over that many of the lines below the span. */
export type BriefOptions = { span?: number; from?: number }

export async function openSpan(scope: Scope, runId: string, id: number | undefined) {
  await requireRun(scope, runId)
  const open = await openTrace(scope, runId)
  const { spans } = open.journal.trace
  if (id !== undefined && !spans[id])
    throw notFound(`The run ${open.root.id} has no span ${id}. Leave span out to see its steps, each with its span.`)
  return { open, span: id === undefined ? open.top : spans[id] }
}

export async function valuesOfSpan({ db }: Scope, { input, output, notes }: SpanNode): Promise<Record<string, Json>> {
  const parts = Object.entries({ input, output, reply: notes.replyBody, logs: notes.logs })
  const values = await valuesOf(db).readAll<Json>(parts.map(([, value]) => value ?? null))
  return Object.fromEntries(parts.map(([name], i) => [name, values[i] ?? null]))
}

export async function runInBrief(
  scope: Scope,
  runId: string,
  { span: id, from }: BriefOptions = {},
): Promise<Record<string, unknown>> {
  const { open, span } = await openSpan(scope, runId, id)
  const { root, journal } = open
  if (!span) return { runId, agent: root.agent, status: root.status, ...errorOf(root), ...adviceWhileOpen(scope, open) }

  const isRoot = span.id === 0
  // A run can be ended from outside, which its journal does not hold.
  const hasEnded = root.endedAt !== null
  const { usage, warnings } = span
  const brief = {
    runId: root.id,
    ...(isRoot
      ? { agent: root.agent, revision: root.revision ?? 'draft', status: root.status }
      : { span: span.id, name: nameOf(span), at: placeOf(span), status: outcomeOf(span) }),
    ...(span.notes.skipped && { skipped: shortText(span.notes.skipped, ROOM.error) }),
    ...errorOf(isRoot && root.error ? root : span),
    ...shortValues(await valuesOfSpan(scope, span), id === undefined ? ROOM.run : ROOM.span),
    costUsd: Number(usage.costUsd.toPrecision(4)),
    ...(usage.partial && { costIsPartial: 'The cost of some model calls is not known.' }),
    ...(journal.simulated.has(span) && { simulated: SIMULATED }),
    ...unlessEmpty('warnings', warningsInWords(warnings)),
    ...unlessEmpty('waiting', hasEnded ? [] : waitsWithin(open, span)),
    ...adviceWhileOpen(scope, open),
    ...unlessEmpty(span.type === 'run' ? 'steps' : 'within', await linesBelow(scope.db, span, from)),
    ...(hasEnded && span.type === 'run' && (await stepsNotReached(scope, open, span))),
    ...unlessEmpty('failingPath', from ? [] : await failingPathBelow(scope, span)),
  }
  const more =
    id === undefined
      ? 'For the values of a step and what lies within it, call read_run with its span.'
      : 'shortened' in brief && 'For more of a value, call read_run with this span and a part, such as output.items[3].'
  return { ...brief, ...(more && { more }) }
}

const unlessEmpty = (name: string, list: unknown[]) => list.length > 0 && { [name]: list }

const placeOf = (span: SpanNode) => shortText(keyOfSpan(span), ROOM.names)

const errorOf = ({ error }: Pick<SpanNode, 'error'>) =>
  error && { error: { code: error.code, message: shortText(error.message, ROOM.error) } }

function warningsInWords(warnings: SpanNode['warnings']): string[] {
  const distinct = [...new Map(warnings.toReversed().map((one) => [one.message, one])).values()].reverse()
  const lines = distinct
    .slice(0, MOST_WARNINGS)
    .map(({ code, span, message }) => `${code} (span ${span}) ${shortText(message, ROOM.warning)}`)
  return warnings.length > lines.length ? [...lines, `At least ${warnings.length - lines.length} more.`] : lines
}

async function stepsNotReached(scope: Scope, { root }: OpenTrace, run: SpanNode) {
  if (run.status === 'succeeded' && !run.notes.partial) return undefined
  const document = versionOf(await callTreeOf(scope, root.id), run)?.document
  const begun = new Set(listedBelow(run).map(({ name }) => name))
  const names = (document?.steps ?? []).map(({ name }) => name).filter((name) => !begun.has(name))
  return names.length > 0 && { notReached: shortText(names.join(', '), ROOM.names) }
}

/** From the span down to the cause of its failure. Of a long path, the levels nearest to the cause. */
async function failingPathBelow(scope: Scope, top: SpanNode): Promise<unknown[]> {
  const cause = causeOf(top)
  const path = cause ? lineageOf(cause).slice(lineageOf(top).length) : []
  const levels: unknown[] = path.length > MOST_LEVELS ? [`${path.length - MOST_LEVELS} outer levels are left out.`] : []
  for (const span of path.slice(-MOST_LEVELS)) {
    const isCause = span === cause
    levels.push({
      span: span.id,
      name: nameOf(span),
      ...(span.kind && span.type === 'step' && { kind: span.kind }),
      ...(isCause && { at: placeOf(span) }),
      ...shortValues(await valuesOfSpan(scope, span), isCause ? ROOM.cause : ROOM.onTheWay),
      // Such as the reply that did not fit a model step's output.
      ...(isCause && unlessEmpty('within', await linesBelow(scope.db, span, 0, MOST_LINES_OF_CAUSE))),
    })
  }
  return levels
}
