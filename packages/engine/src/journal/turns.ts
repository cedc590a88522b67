// What a run adds to the history of its session's model steps.
import { toText, valueAt } from '@skein/flow'
import type { ValueReader } from '../values/reader.ts'
import type { Commit } from './commit.ts'
import type { Trace } from './fold.ts'
import { lineageOf, type SpanNode } from './span.ts'
import { isPendingWrite } from './state-writes.ts'
import { agentRunOf } from './summary.ts'

type Turns = Commit['turns']
type Values = Pick<ValueReader, 'read'>

const MOST_LISTED = 10
const LONGEST_LISTED = 300

/** The model steps that keep history. Of work that was tried again, the last try counts. */
function stepsWithHistory(span: SpanNode): SpanNode[] {
  if (span.notes.history || span.notes.turn) return [span]
  return [...new Map(span.children.map((child) => [child.key, child])).values()].flatMap(stepsWithHistory)
}

async function turnOf(span: SpanNode, values: Values, mark?: string): Promise<Turns[number]> {
  const { prompt, answer } = span.notes.turn
    ? await values.read(span.notes.turn)
    : { prompt: toText(valueAt(await values.read(span.input), ['prompt']) ?? null), answer: '' }
  const marked = [answer, mark && `[${mark}]`].filter(Boolean).join('\n\n')
  return { agent: agentRunOf(span)?.name ?? '', step: span.notes.historyName ?? span.name, prompt, answer: marked }
}

const listOf = (texts: string[]) =>
  [...new Set(texts)]
    .slice(0, MOST_LISTED)
    .map((text) => text.slice(0, LONGEST_LISTED).toWellFormed())
    .join('; ')

function describeEffects({ spans }: Trace): string {
  const made = spans.filter(
    (span) =>
      span.notes.effect &&
      !isPendingWrite(span) &&
      (span.status === 'succeeded' || span.unansweredCall || span.sending),
  )
  const names = listOf(made.map(({ name, parent, type }) => (type === 'item' ? (parent?.name ?? name) : name)))
  return names && ` These calls were already sent, and may have had their effect: ${names}.`
}

/** A turn that failed is left out, unless its run changed something outside, which a model that forgot it would repeat. */
export async function endedTurnsOf(trace: Trace, values: Values): Promise<Turns> {
  if (!trace.root || trace.root.status === 'running') return []
  let effects: string | undefined
  const turns = stepsWithHistory(trace.root).flatMap((span) => {
    const broken = lineageOf(span).find(({ status }) => status !== 'succeeded')
    if (!broken) return turnOf(span, values)
    effects ??= describeEffects(trace)
    return effects
      ? turnOf(span, values, `This turn ${broken.status === 'failed' ? 'failed' : 'was cancelled'}.${effects}`)
      : []
  })
  return Promise.all(turns)
}

/** The turns of a run that was suspended, and has not ended. */
export async function openTurnsOf(trace: Trace, values: Values): Promise<Turns> {
  if (trace.root?.status !== 'running') return []
  const questions = [...trace.suspended.values()].flatMap(({ question, decision }) =>
    question && !decision ? [question.message] : [],
  )
  const state = questions.length > 0 ? `is waiting for a person to decide (${listOf(questions)})` : 'is still at work'
  const mark = `This turn ${state}, and goes on by itself. Do not start it again.${describeEffects(trace)}`
  return Promise.all(stepsWithHistory(trace.root).map((span) => turnOf(span, values, mark)))
}
