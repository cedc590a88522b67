import type { Message } from '@skein/engine'

/** A shorter text costs less to write again than to look up. */
const LONG = 500
/** No user's text can hold it. */
const MARK = `t${crypto.getRandomValues(new Uint32Array(2)).join('x')}x`
const PLACEHOLDER = new RegExp(`${MARK}(\\d+)${MARK}`, 'g')

const placeholderOf = (index: number) => `${MARK}${index}${MARK}`

/** The start of a request's body, as far as its last long text. It only grows, since a socket may still be reading it. */
class BodyStart {
  /** With placeholders, which stand for `texts`. */
  json = ''
  texts: string[] = []
  #buffer = Buffer.alloc(0)
  #size = 0

  get bytes(): Buffer {
    return this.#buffer.subarray(0, this.#size)
  }

  append(text: string): void {
    const size = this.#size + Buffer.byteLength(text)
    if (size > this.#buffer.length) {
      const larger = Buffer.allocUnsafe(Math.max(2 * this.#buffer.length, size))
      this.bytes.copy(larger)
      this.#buffer = larger
    }
    this.#size += this.#buffer.write(text, this.#size)
  }
}

/** By the last long message of the request, so that one lives no longer than its conversation. */
const starts = new WeakMap<Message, BodyStart>()

/**
 * Each turn sends the whole conversation, and to escape and copy it anew would cost more than all else in a long one.
 * So placeholders go in place of long texts through whatever writes the request, and a body that starts as that of the
 * turn before uses its bytes again.
 */
export class LongTexts {
  readonly #messages: Message[] = []

  /** The message's text, or a placeholder for it. */
  textOf(message: Message): string {
    return message.text.length < LONG ? message.text : placeholderOf(this.#messages.push(message) - 1)
  }

  /** The bytes of a JSON text, in pieces, with each placeholder's text in its place. */
  fillIn(json: string): Buffer[] {
    const last = this.#messages.at(-1)
    if (!last) return [Buffer.from(json)]
    const texts = this.#messages.map(({ text }) => text)
    const filled = (part: string) => part.replace(PLACEHOLDER, (_, index) => JSON.stringify(texts[index]).slice(1, -1))

    const lastPlaceholder = placeholderOf(texts.length - 1)
    const at = json.lastIndexOf(lastPlaceholder)
    const head = at < 0 ? '' : json.slice(0, at + lastPlaceholder.length)
    const start = this.#earlierStart(head, texts) ?? new BodyStart()
    start.append(filled(head.slice(start.json.length)))
    starts.set(last, Object.assign(start, { json: head, texts }))
    return [start.bytes, Buffer.from(filled(json.slice(head.length)))]
  }

  #earlierStart(head: string, texts: string[]): BodyStart | undefined {
    const message = this.#messages.findLast((each) => starts.has(each))
    const start = message && starts.get(message)
    const fits = start && head.slice(0, start.json.length) === start.json
    return fits && start.texts.every((text, i) => text === texts[i]) ? start : undefined
  }
}
