import { setImmediate as yieldToOthers } from 'node:timers/promises'
import { type Message, type ModelRequest, pauseIfDue } from '@skein/engine'
import { isObject, type Json, stringifyJson, valueAt } from '@skein/flow'
import { jsonOrText } from '../json-or-text.ts'
import { estimateInputTokens, estimateTokens } from '../tokens.ts'
import type { TurnJob, TurnResult } from '../turn.ts'
import { callEachTool } from './tool-calls.ts'
import { valueFor } from './value.ts'
import { excerptOf, MARK } from './words.ts'

const MOST_CITED = 2
const STREAMED_PIECE = /(?:\S+\s*){1,4}/g

/** Stands in for a model with no key: it echoes what it was given in the shape that was asked for. */
export async function simulateTurn({ request, signal, onText }: TurnJob): Promise<TurnResult> {
  const { text: whole, toolCalls } = replyTo(request)
  const pieces = whole.match(STREAMED_PIECE) ?? []
  let text = ''
  for (const piece of pieces) {
    if (estimateTokens(text + piece) > (request.maxOutputTokens ?? Infinity)) break
    await yieldToOthers()
    await pauseIfDue()
    signal.throwIfAborted()
    text += piece
    onText(piece)
  }
  const outputTokens = estimateTokens(text + toolCalls.map((call) => call.arguments).join(''))
  return {
    text,
    toolCalls,
    cutOff: text !== whole,
    tokens: { inputTokens: estimateInputTokens(request), outputTokens },
  }
}

function replyTo({ messages, tools, outputSchema }: ModelRequest): Pick<TurnResult, 'text' | 'toolCalls'> {
  const asked = messages.filter((message) => message.role === 'user')
  const question = asked.at(-1)
  const input = question?.text ?? ''
  const system = messages.find(({ role }) => role === 'system')?.text ?? ''
  const results = messages.filter((message) => message.role === 'tool')

  if (tools.length > 0 && results.length === 0) {
    return {
      text: '',
      toolCalls: callEachTool(tools, { input, system, text: excerptOf(input, 1000), complete: false }),
    }
  }

  const earlier = asked.at(-2)
  const text = [
    `${MARK} ${excerptOf(input)}`.trim(),
    ...(question?.files ?? []).map(({ name }) => `Attached: ${name}`),
    ...(earlier ? [`Earlier you said: "${excerptOf(earlier.text, 160)}"`] : []),
    ...results.flatMap(reportOf),
  ].join('\n\n')
  if (!outputSchema) return { text, toolCalls: [] }
  return { text: stringifyJson(valueFor(outputSchema, { input, system, text, complete: true })), toolCalls: [] }
}

/** Quotes passages with their sources, each delegated task's result, and any other result as it is. */
function reportOf({ name, text }: Message & { role: 'tool' }): string[] {
  const result = jsonOrText(text)
  const members = [valueAt(result, ['passages']) ?? valueAt(result, ['results']) ?? result].flat().filter(isObject)

  const passages = members.filter((member) => isText(member.source) && isText(member.text)).slice(0, MOST_CITED)
  if (passages.length > 0) return passages.map((passage) => `"${excerptOf(String(passage.text))}" (${passage.source})`)
  const answers = members.map((member) => member.result ?? member.error).filter(isText)
  return (answers.length > 0 ? answers : [text]).map((answer) => `From ${name}: ${excerptOf(answer)}`)
}

const isText = (value: Json | undefined) => typeof value === 'string'
