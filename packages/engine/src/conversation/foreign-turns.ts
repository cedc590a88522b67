import type { Message, ModelRequest } from '../ports.ts'

/** The model that wrote each assistant's message of a tool loop. */
export type Authors = ReadonlyMap<Message, string>

/** Nine letters and digits, which is all that Mistral takes, and which every other provider takes too. */
const plainId = (place: number) => `call${String(place).padStart(5, '0')}`

/** The request as `model` can take it. Another model's signatures and ids of calls mean nothing to it, or are refused. */
export function addressedTo(model: string, request: ModelRequest, authors: Authors): ModelRequest {
  if ([...authors.values()].every((author) => author === model)) return { ...request, model }
  let isForeign = false
  let [calls, results] = [0, 0]
  const messages = request.messages.map((message): Message => {
    // Results follow their turn, in the order of its calls.
    if (message.role === 'tool') return isForeign ? { ...message, callId: plainId(++results) } : message
    if (message.role !== 'assistant') return message
    isForeign = (authors.get(message) ?? model) !== model
    if (!isForeign) return message
    const toolCalls = message.toolCalls?.map((call) => ({ ...call, id: plainId(++calls) }))
    return { role: 'assistant', text: message.text, toolCalls }
  })
  return { ...request, model, messages, hasForeignCalls: calls > 0 }
}
