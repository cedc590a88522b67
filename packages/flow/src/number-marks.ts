const randomMark = () => `n${crypto.getRandomValues(new Uint32Array(4)).join('x')}x`

/**
 * Carries large whole numbers through a JSON parser or writer that is not ours, as strings behind a random mark which
 * no user's text can hold.
 */
export class NumberMarks {
  readonly mark: string
  readonly #marked: RegExp

  constructor(mark = randomMark()) {
    this.mark = mark
    // The quotes are escaped where the number stands in JSON within JSON.
    this.#marked = new RegExp(`\\\\?"${mark}(-?\\d+)\\\\?"`, 'g')
  }

  /** JSON text in which each `bigint` is a marked string. */
  stringify(value: unknown, indent?: number): string {
    return JSON.stringify(value, (_, member) => (typeof member === 'bigint' ? this.mark + member : member), indent)
  }

  /** The same JSON text, with each marked string a number again. */
  unmark(text: string): string {
    return text.includes(this.mark) ? text.replace(this.#marked, '$1') : text
  }
}
