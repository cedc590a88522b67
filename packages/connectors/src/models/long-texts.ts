import type { Message } from '@skein/engine'

/** A shorter text costs less to write again than to look up. */
const LONG = 500
/** No user's text can hold it. */
const MARK = `t${crypto.getRandomValues(new Uint32Array(2)).join('x')}x`

/** As it stands between the quotes of a JSON string. */
const encodedTexts = new WeakMap<Message, Buffer>()

function encodedTextOf(message: Message): Buffer {
  const encoded = encodedTexts.get(message) ?? Buffer.from(JSON.stringify(message.text)).subarray(1, -1)
  encodedTexts.set(message, encoded)
  return encoded
}

/**
 * Each turn sends the whole conversation, and escaping it anew each time would cost more than all else in a long one.
 * So a long text is encoded once, and a placeholder goes in its place through whatever writes the request.
 */
export class LongTexts {
  readonly #encoded: Buffer[] = []

  /** The message's text, or a placeholder for it. */
  textOf(message: Message): string {
    if (message.text.length < LONG) return message.text
    return `${MARK}${this.#encoded.push(encodedTextOf(message)) - 1}${MARK}`
  }

  /** The bytes of a JSON text, with each placeholder's text in its place. */
  fillIn(json: string): Buffer {
    if (this.#encoded.length === 0) return Buffer.from(json)
    const pieces = json.split(MARK).map((piece, i) => (i % 2 === 0 ? Buffer.from(piece) : this.#encoded[Number(piece)]))
    return Buffer.concat(pieces as Buffer[])
  }
}
