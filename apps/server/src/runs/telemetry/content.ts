import type { Attributes } from '@opentelemetry/api'
import type { Message, ModelReply, SpanNode } from '@skein/engine'
import { toText } from '@skein/flow'
import type { SpanValues } from '../records/span-values.ts'

/** What was said to and by a model or a tool. A model span holds the messages that are new since the call before. */
export function describeContent({ type, input, output, status, notes }: SpanNode & SpanValues): Attributes {
  if (notes.embeds) return {}
  const succeeded = status === 'succeeded'
  if (type === 'tool') {
    return {
      'gen_ai.tool.call.arguments': toText(input),
      'gen_ai.tool.call.result': succeeded ? toText(output) : undefined,
    }
  }
  const { messages } = input as { messages: Message[] }
  return {
    'gen_ai.input.messages': JSON.stringify(messages.map(toGenAiMessage)),
    'gen_ai.output.messages': succeeded ? JSON.stringify([toGenAiAnswer(output as ModelReply)]) : undefined,
  }
}

function toGenAiMessage(message: Message) {
  const { role, text } = message
  if (role === 'tool') return { role, parts: [{ type: 'tool_call_response', id: message.callId, response: text }] }
  const calls = (role === 'assistant' && message.toolCalls) || []
  const parts = [
    ...(text ? [{ type: 'text', content: text }] : []),
    ...calls.map((call) => ({ type: 'tool_call', ...call })),
  ]
  return { role, parts }
}

function toGenAiAnswer({ text, toolCalls, cutOff }: ModelReply) {
  const reason = cutOff ? 'length' : toolCalls.length > 0 ? 'tool_call' : 'stop'
  return { ...toGenAiMessage({ role: 'assistant', text, toolCalls }), finish_reason: reason }
}
