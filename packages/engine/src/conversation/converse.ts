import {
  DEFAULTS,
  fieldsToJsonSchema,
  isEqual,
  type Json,
  type JsonObject,
  own,
  type StepOf,
  stringifyJson,
} from '@skein/flow'
import { callModel, checkBudgets, type ModelOutput } from '../calls/model.ts'
import { modelOf, type SpanNode } from '../journal/span.ts'
import { CallError, type HistoryTurn, type Message } from '../ports.ts'
import type { StepContext } from '../run/step-context.ts'
import { answerToolCall } from '../tools/call.ts'
import type { Toolbox } from '../tools/tool.ts'
import { markAsMessagesOf } from '../values/pack.ts'
import { isRef } from '../values/ref.ts'
import { perform, type Work } from '../work/perform.ts'
import type { Unit } from '../work/unit.ts'
import { type FittedAnswer, fitHistory, messagesOf, type Opening } from './history.ts'
import { readStructured } from './structured.ts'

const keyOfCall = (iteration: number) => `call ${iteration + 1}`

async function wantsTools(unit: Unit, span: SpanNode | undefined): Promise<boolean> {
  if (span?.status !== 'succeeded') return false
  const { toolCalls, cutOff } = (await unit.read(span.output)) as ModelOutput
  return toolCalls.length > 0 && !cutOff
}

/** The last iteration that asked for tools. A retry keeps the conversation up to there, and asks for the rest anew. */
async function lastToolIteration(
  unit: Unit,
  spanOf: (key: string) => SpanNode | undefined,
  maxIterations: number,
): Promise<number> {
  let last = -1
  for (let iteration = 0; iteration < maxIterations - 1 && spanOf(keyOfCall(iteration)); iteration++) {
    if (await wantsTools(unit, spanOf(keyOfCall(iteration)))) last = iteration
  }
  return last
}

/** The tool loop. Each model call and each tool call is a span of its own, so none that has a result is made again. */
export async function converse(
  step: StepOf<'llm'>,
  context: StepContext,
  opening: Opening,
  toolbox: Toolbox,
): Promise<JsonObject> {
  const { unit, frame } = context
  const model = own(unit.runtime.request.models, step.model) ?? step.model
  const { output, temperature, maxOutputTokens, reasoning, maxIterations = DEFAULTS.maxIterations } = step
  const outputSchema = output && fieldsToJsonSchema(output)
  const settings = {
    model,
    tools: [...toolbox.values()].map(({ spec }) => spec),
    outputSchema,
    temperature,
    maxOutputTokens,
    reasoning,
  }
  const keptUntil = await lastToolIteration(unit, (key) => unit.recorded(key)[0], maxIterations)
  const { replayed } = unit
  const replayedUntil =
    replayed?.status === 'succeeded'
      ? maxIterations
      : await lastToolIteration(unit, (key) => replayed?.children.findLast((span) => span.key === key), maxIterations)

  let history = opening.history
  let later: Message[] = []
  // The same objects go into each call, so that the port can keep what it has worked out for them.
  const opened = messagesOf(opening)
  let added = opened
  const noted = unit.span.notes.history
  if (history.length > 0 && isRef(noted)) markAsMessagesOf(added as Json[], opening.system ? 1 : 0, -1, noted)
  const authors = new Map<Message, string>()
  let lastText = ''
  let wasSentBack = false
  let followsReplay = true
  for (let iteration = 0; ; iteration++) {
    const isLast = iteration + 1 >= maxIterations
    const toolLoop = toolbox.size === 0 || maxIterations === 1 ? undefined : isLast ? 'ends' : 'may-go-on'
    const input = { messages: added as Json }
    const work: Work = {
      type: 'model',
      name: model,
      key: keyOfCall(iteration),
      input,
      ...(model !== step.model && { notes: { standsInFor: step.model } }),
      keeps: (span) => iteration <= keptUntil && span.status === 'succeeded',
      replay: (_source, sourceInput) =>
        followsReplay && iteration <= replayedUntil && isEqual(sourceInput, input) ? 'reuse' : 'fresh',
    }
    const span = await perform(unit, work, (call) => {
      checkBudgets(call, frame)
      const complete = (kept: HistoryTurn[]) => {
        const first = kept.length === opening.history.length ? opened : messagesOf({ ...opening, history: kept })
        const messages = [...first, ...later]
        return callModel(call, { ...settings, messages, hasHistory: kept.length > 0, toolLoop }, authors)
      }
      return fitHistory(call, history, complete)
    })
    followsReplay &&= span.reused
    const answer = (await unit.read(span.output)) as FittedAnswer
    const { text, toolCalls, providerState } = answer
    history = history.slice(answer.turnsLeftOut)
    checkEnding(step, unit, answer)
    const said: Message = {
      role: 'assistant',
      text,
      ...(toolCalls.length > 0 && { toolCalls }),
      ...(providerState && { providerState }),
    }
    authors.set(said, modelOf(span))
    if (text.trim()) lastText = text

    if (toolCalls.length > 0) {
      if (isLast)
        throw new CallError(
          'max-iterations',
          `The model still wants tools after ${maxIterations} calls, which is maxIterations`,
        )
      const answers = toolCalls.map((call, i) =>
        answerToolCall(context, toolbox, call, `${work.key}, tool ${i + 1}`, followsReplay),
      )
      added = [said, ...(await Promise.all(answers))]
      later = [...later, ...added]
      continue
    }
    if (!output) {
      const consequence = lastText ? 'so the result is what it said before a tool call' : 'so the result is empty'
      if (!text.trim()) unit.warn('empty-reply', `The model's last message had no text, ${consequence}`)
      return { output: lastText }
    }
    const read = readStructured(text, output)
    if ('value' in read) return read.value
    if (wasSentBack || isLast)
      throw new CallError('invalid-output', `The model's reply does not fit output: ${read.reason}`)
    wasSentBack = true
    const complaint = `That reply cannot be used: ${read.reason}. Reply with only a JSON object that fits this schema: ${stringifyJson(outputSchema)}`
    added = [said, { role: 'user', text: complaint }]
    later = [...later, ...added]
  }
}

/** Half a text will do only where the author asked for a short one. Half an object or a tool call never does. */
function checkEnding({ output, maxOutputTokens }: StepOf<'llm'>, unit: Unit, answer: ModelOutput): void {
  if (!answer.cutOff) return
  const isPlainText = !output && answer.toolCalls.length === 0 && answer.text.trim() !== ''
  if (maxOutputTokens !== undefined && isPlainText) {
    unit.warn('cut-off', `The reply reached maxOutputTokens, which is ${maxOutputTokens}, and ends there`)
    return
  }
  const advice =
    maxOutputTokens === undefined
      ? 'Set a higher maxOutputTokens than its default, or shorten the prompt'
      : `Raise maxOutputTokens from ${maxOutputTokens}${answer.reasoning ? ': reasoning counts towards it' : ''}`
  throw new CallError('invalid-output', `The token limit cut the model's reply off. ${advice}`)
}
