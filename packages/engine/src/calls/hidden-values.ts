import { LONG_SECRET, SHORTEST_HIDDEN } from '@skein/flow'
import { base64PiecesOf, encodingsOf, spellingsOf } from './secret-forms.ts'

/**
 * A value, and what stands in its place. A short one is in many texts by chance, so it is hidden only if `ifShort`
 * says how: as a word of its own, or within other words too.
 */
export type Hidden = readonly [value: string, label: string, ifShort?: 'as-word' | 'anywhere']

const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')

const ESCAPE = String.raw`%[\dA-Fa-f]{2}|\\[nrt]|\\u[\dA-Fa-f]{4}`

/** Neither within a longer word nor beside a number's decimal point. An escape, as in `pin%3D4711`, parts words. */
function asWord(form: string): string {
  const text = literal(form)
  const before = /^[A-Za-z\d]/.test(form) ? String.raw`(?<=(?:(?<![A-Za-z\d])|${ESCAPE})${text})` : ''
  const after = /[A-Za-z\d]$/.test(form) ? String.raw`(?![A-Za-z\d])` : ''
  const whole = /^\d+$/.test(form) ? String.raw`(?<!\d\.${text})(?!\.\d)` : ''
  return text + before + after + whole
}

/** A few characters of base64 are in any encoded file by chance. */
const inBasicAuthorization = (form: string) => String.raw`${literal(form)}(?<=[Bb]asic(?: |%20|\+)[\w+/\\%-]{1,400})`

/** Finds values in a text, in the forms in which services give them back. Costly to make. */
export class HiddenValues {
  private readonly labels = new Map<string, string>()
  private readonly all: RegExp | undefined
  private readonly long: RegExp | undefined

  constructor(hidden: Iterable<Hidden>) {
    const long = new Map<string, string>()
    const short = new Map<string, string>()
    for (const [value, label, ifShort] of hidden) {
      const add = (to: Map<string, string>, forms: string[], source: (form: string) => string) => {
        for (const form of forms) {
          to.set(source(form), form)
          this.labels.set(form, label)
        }
      }
      for (const spelling of value.trim().length >= SHORTEST_HIDDEN ? spellingsOf(value) : []) {
        if (spelling.length >= LONG_SECRET) add(long, [...encodingsOf(spelling), ...base64PiecesOf(spelling)], literal)
        else if (ifShort) {
          add(short, encodingsOf(spelling), ifShort === 'as-word' ? asWord : literal)
          add(short, base64PiecesOf(spelling), inBasicAuthorization)
        }
      }
    }
    // A text is hidden more than once on its way, and a label may hold a value, such as the password `secret`.
    for (const label of new Set(this.labels.values())) {
      long.set(literal(label), label)
      this.labels.set(label, label)
    }
    this.long = anyOf([...long])
    this.all = short.size > 0 ? anyOf([...long, ...short]) : this.long
  }

  get isEmpty(): boolean {
    return this.all === undefined
  }

  replace(text: string, which: 'all' | 'long', onHide?: (label: string) => void): string {
    const pattern = this[which]
    if (!pattern) return text
    return text.replace(pattern, (found) => {
      const label = this.labels.get(found) ?? ''
      if (label !== found) onHide?.(label)
      return label
    })
  }
}

/** The longest first, so that one secret inside another leaves nothing of the longer behind. */
function anyOf(forms: [source: string, form: string][]): RegExp | undefined {
  const sources = forms.sort(([, a], [, b]) => b.length - a.length).map(([source]) => source)
  return sources.length > 0 ? new RegExp(sources.join('|'), 'g') : undefined
}
