import { isObject, type Json } from '@skein/flow'
import { type Hidden, HiddenValues } from './hidden-values.ts'

/** Hides secrets and sensitive context wherever they come back, and tells `onHide` the label of each. */
export class Redactor {
  private readonly hidden: HiddenValues
  /** The longest text in which nothing was found. A reply's body comes twice: from the port, and from the engine. */
  private clean = ''

  constructor(
    hidden: Iterable<Hidden> | HiddenValues,
    private readonly onHide?: (label: string) => void,
  ) {
    this.hidden = hidden instanceof HiddenValues ? hidden : new HiddenValues(hidden)
  }

  readonly text = (text: string): string => {
    if (text === this.clean) return text
    const hidden = this.hidden.replace(text, 'all', this.onHide)
    if (text.length > this.clean.length && hidden === text) this.clean = text
    return hidden
  }

  /** An image or an archive holds a short value by chance, and would be ruined by the label. */
  readonly bytes = (bytes: Uint8Array): Uint8Array => {
    if (this.hidden.isEmpty) return bytes
    const text = Buffer.from(bytes).toString('latin1')
    return Buffer.from(this.hidden.replace(text, text.includes('\0') ? 'long' : 'all', this.onHide), 'latin1')
  }

  value(value: Json): Json {
    if (this.hidden.isEmpty || value === null || typeof value === 'boolean') return value
    if (Array.isArray(value)) return value.map((member) => this.value(member))
    if (isObject(value))
      return Object.fromEntries(Object.entries(value).map(([key, member]) => [this.text(key), this.value(member)]))
    const hidden = this.text(String(value))
    return hidden === String(value) ? value : hidden
  }
}
