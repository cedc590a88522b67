import { isObject, type JsonObject, valueAt } from '@skein/flow'

/** The field in which each kind of OpenRouter's reasoning details is streamed piece by piece. */
const STREAMED_FIELD = new Map<unknown, string>([
  ['reasoning.text', 'text'],
  ['reasoning.summary', 'summary'],
])

/** Reads from a stream's chunks what the SDK passes over. */
export class RawChunks {
  /** OpenRouter's `native_finish_reason`, the status of an OpenAI response, or else the first finish reason. */
  nativeReason: string | undefined
  /** Anthropic closed its message, or a gateway sent a completion whole, with or without a reason. */
  isClosed = false
  #reasoningField = 'reasoning_content'
  readonly #details: JsonObject[] = []
  readonly #count: (content: string) => void

  constructor(count: (content: string) => void) {
    this.#count = count
  }

  read(chunk: unknown): void {
    const choice = valueAt(chunk, ['choices', 0])
    // The SDK would drop an error's `metadata`, and does not see an error within a choice.
    if (valueAt(choice, ['error'])) throw choice
    if (valueAt(chunk, ['error', 'metadata'])) throw chunk

    const type = valueAt(chunk, ['type'])
    if (type === 'message_stop' || valueAt(chunk, ['whole']) === true) this.isClosed = true
    if (type === 'response.incomplete') this.nativeReason = 'incomplete'
    const native = type === 'response.completed' ? ['response', 'status'] : ['choices', 0, 'native_finish_reason']
    const reason = valueAt(chunk, native)
    if (reason) this.nativeReason = String(reason)
    // The SDK keeps the last reason, which some hosts leave empty in the chunk that gives the usage.
    else if (valueAt(choice, ['finish_reason'])) this.nativeReason ??= String(valueAt(choice, ['finish_reason']))

    const delta = valueAt(choice, ['delta'])
    if (!isObject(delta)) return
    if (delta.reasoning && !delta.reasoning_content) this.#reasoningField = 'reasoning'
    if (Array.isArray(delta.reasoning_details)) {
      for (const piece of delta.reasoning_details.filter(isObject)) this.#addDetail(piece)
    }
  }

  /** The fields that hand a turn's reasoning back to a chat completions host, where `reasoning_content` will not do. */
  fieldsFor(reasoning: string): JsonObject | undefined {
    if (this.#details.length > 0) return { reasoning_details: this.#details }
    return reasoning && this.#reasoningField === 'reasoning' ? { reasoning } : undefined
  }

  /** A block must go back whole, as it was signed. Its signature comes last, and closes it. */
  #addDetail(piece: JsonObject): void {
    const field = STREAMED_FIELD.get(piece.type)
    const last = this.#details.at(-1)
    const goesOn =
      field && last && last.type === piece.type && !last.signature && (piece.index ?? last.index) === last.index
    this.#count(goesOn ? String(piece[field] ?? '') : JSON.stringify(piece))
    if (!goesOn) return void this.#details.push({ ...piece })
    const given = Object.fromEntries(Object.entries(piece).filter(([, value]) => value !== null && value !== ''))
    this.#details[this.#details.length - 1] = {
      ...last,
      ...given,
      [field]: `${last[field] ?? ''}${piece[field] ?? ''}`,
    }
  }
}
