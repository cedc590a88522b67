import { randomBytes } from 'node:crypto'

/**
 * Carries large whole numbers through a JSON parser or writer that is not ours, as strings behind a random mark which
 * no user's text can hold.
 */
export class NumberMarks {
  readonly mark: string
  readonly #marked: RegExp

  constructor(mark = `n${randomBytes(12).toString('hex')}x`) {
    this.mark = mark
    this.#marked = new RegExp(`"${mark}(-?\\d+)"`, 'g')
  }

  /** JSON text in which each `bigint` is a marked string. */
  stringify(value: unknown): string {
    return JSON.stringify(value, (_, member) => (typeof member === 'bigint' ? this.mark + member : member))
  }

  /** The same JSON text, with each marked string a number again. */
  unmark(text: string): string {
    return text.replace(this.#marked, '$1')
  }
}
