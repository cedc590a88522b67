import {
  conform,
  didYouMean,
  isEqual,
  isObject,
  type Json,
  type JsonObject,
  parseJson,
  stringifyJson,
  withFixed,
} from '@skein/flow'
import { conformReceived } from '../calls/conform-received.ts'
import { failIfSupplied } from '../calls/guarded.ts'
import type { Failure } from '../journal/events.ts'
import { measure } from '../journal/measure.ts'
import { CallError, type Message, type ToolCall } from '../ports.ts'
import type { StepContext } from '../run/step-context.ts'
import { markAsTextOf } from '../values/pack.ts'
import { isRef } from '../values/ref.ts'
import { startOf } from '../values/start-of.ts'
import { failIfCallUnanswered, hasUnansweredCall } from '../work/failure.ts'
import { perform, type Work } from '../work/perform.ts'
import type { Unit } from '../work/unit.ts'
import { approvalOf, describeRejection, withEditNotice } from './approval.ts'
import type { Callable, Toolbox } from './tool.ts'

const LONGEST_RESULT = 50_000
const LONGEST_WARNING = 400

/** The one path of every tool. Each call gets exactly one result, and a failure is a result too. */
export async function answerToolCall(
  context: StepContext,
  toolbox: Toolbox,
  call: ToolCall,
  key: string,
  followsReplay: boolean,
): Promise<Message> {
  const { unit, frame } = context
  const tool = toolbox.get(call.name)
  const given = parseArguments(call.arguments, unit)
  const work: Work = {
    type: 'tool',
    name: call.name,
    key,
    input: given,
    catches: (failure, span) => failure.isCatchableAt(frame.depth) && !hasUnansweredCall(span),
    replay(source, sourceInput) {
      if (!followsReplay || source.name !== call.name || !isEqual(sourceInput, given)) return 'fresh'
      return tool?.holdsRuns ? 'descend' : 'reuse'
    },
  }
  const span = await perform(unit, work, (toolUnit) => {
    if (!tool)
      throw new CallError('unknown-tool', `There is no tool ${call.name}.${didYouMean(call.name, [...toolbox.keys()])}`)
    return useTool(tool, given, { ...context, unit: toolUnit })
  })
  failIfCallUnanswered(span)
  if (span.error) warnOfFailure(unit, `The tool ${call.name}`, span.error)
  const result = span.error
    ? (tool?.resultOfFailure?.(span.error) ?? `Error: ${span.error.message}`)
    : await unit.read(span.output)
  const text = typeof result === 'string' ? result : stringifyJson(result)
  const message = { role: 'tool' as const, callId: call.id, name: call.name, text: truncate(text) }
  if (isRef(span.output) && typeof result !== 'string' && message.text === text)
    markAsTextOf(message, 'text', span.output)
  unit.holdBytes(message.text.length)
  return message
}

export function warnOfFailure(unit: Unit, subject: string, { message }: Failure): void {
  const warning = `${subject} failed, and the model went on: ${message}`
  unit.warn('tool-failed', startOf(warning, LONGEST_WARNING))
}

/** Arguments that are not a usable object stay the text that the model wrote. */
function parseArguments(text: string, { runtime }: Unit): Json {
  try {
    const parsed = text.trim() ? parseJson(text) : {}
    return isObject(parsed) && measure(parsed).depth <= runtime.limits.jsonDepth ? parsed : text
  } catch {
    return text
  }
}

function truncate(text: string): string {
  if (text.length <= LONGEST_RESULT) return text
  return `${startOf(text, LONGEST_RESULT)}\n[truncated: the result has ${text.length} characters, and the first ${LONGEST_RESULT} are shown]`
}

async function useTool(tool: Callable, given: Json, context: StepContext): Promise<Json> {
  const withArgs = (arg: JsonObject) => ({ ...context, values: context.values.with({ arg }) })
  const args = await checkArguments(given, tool, context.unit)
  // An approval reads an argument that was left out as `null`, for every kind of tool.
  const inApproval = tool.asGiven && tool.params ? conform(args, tool.params, { unknownKeys: 'drop' }).value : {}
  const decision = await approvalOf(tool, args, withArgs(withFixed(inApproval, args)))
  if (decision && !decision.approved) return describeRejection(decision)
  const approved = decision?.data === undefined ? args : await checkArguments(decision.data, tool, context.unit)
  failIfSupplied(context.unit)
  const result = await tool.call(approved, withArgs(approved))
  return isEqual(approved, args) ? result : withEditNotice(result, approved)
}

async function checkArguments(given: Json, { params, asGiven }: Callable, unit: Unit): Promise<JsonObject> {
  if (!isObject(given)) throw new CallError('invalid-input', 'The arguments are not a JSON object')
  if (!params) return given
  const { value, misfits } = await conformReceived(unit, given, params, { asGiven })
  if (misfits.length > 0)
    throw new CallError(
      'invalid-input',
      `The arguments do not fit: ${misfits.map(({ message }) => message).join('; ')}`,
    )
  return value
}
