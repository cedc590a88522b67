import { LONG_SECRET, SHORTEST_HIDDEN } from '@skein/flow'
import { type Found, hasUncommonEscape, placesBeforeUnescaping, unescapeJson } from './json-escapes.ts'
import { base64PiecesOf, encodingsOf, spellingsOf } from './secret-forms.ts'

/**
 * A value, and what stands in its place. A short one is in many texts by chance, so it is hidden only if `ifShort`
 * says how: as a word of its own, or within other words too.
 */
export type Hidden = readonly [value: string, label: string, ifShort?: 'as-word' | 'anywhere']

type Place = (text: string, start: number, end: number) => boolean
type Form = { form: string; label: string; isShort: boolean; fitsAt?: Place }

/** JSON within a text of JSON, and so on. */
const DEEPEST_ESCAPE = 4
const ALPHANUMERIC = /[A-Za-z\d]/
const ESCAPE = /(?:%[\dA-Fa-f]{2}|\\[nrt]|\\u[\dA-Fa-f]{4})$/

/** Neither within a longer word nor beside a number's decimal point. An escape, as in `pin%3D4711`, parts words. */
const asWord: Place = (text, start, end) => {
  const [before, after] = [text.slice(Math.max(0, start - 6), start), text.slice(end, end + 2)]
  const joinsAt = (at: number) => ALPHANUMERIC.test(text.charAt(at - 1)) && ALPHANUMERIC.test(text.charAt(at))
  if (joinsAt(end) || (joinsAt(start) && !ESCAPE.test(before))) return false
  return !(/^\d+$/.test(text.slice(start, end)) && (/\d\.$/.test(before) || /^\.\d/.test(after)))
}

/** A few characters of base64 are in any encoded file by chance. */
const inBasicAuthorization: Place = (text, start) =>
  /basic(?: |%20|\+)[\w+/\\%-]*$/i.test(text.slice(Math.max(0, start - 400), start))

/** Of the three characters that every form has at least. */
const hashOf = (first: number, second: number, third: number) => (first * 1681 + second * 41 + third) & 0xffff
const hashAt = (text: string, at: number) =>
  hashOf(text.charCodeAt(at), text.charCodeAt(at + 1), text.charCodeAt(at + 2))

/** `found` is in the order of the starts, and may overlap. */
function withLabels(text: string, found: Found[], onHide?: (label: string) => void): string {
  let hidden = ''
  let copied = 0
  for (const { start, end, label } of found) {
    onHide?.(label)
    if (start >= copied) hidden += text.slice(copied, start) + label
    copied = Math.max(copied, end)
  }
  return hidden + text.slice(copied)
}

/**
 * Finds values in a text, in the forms in which services give them back. It is no regular expression, since one is
 * refused at the size of a certificate chain, with the secrets in the error.
 */
export class HiddenValues {
  /** By the hash of their start. The longest first, so that one secret inside another leaves nothing of the longer. */
  private readonly forms = new Map<number, Form[]>()
  /** A bit for each hash in `forms`, which rules out almost every place at once. */
  private readonly hashes = new Uint8Array(0x2000)

  constructor(hidden: Iterable<Hidden>) {
    for (const [value, label, ifShort] of hidden) {
      for (const spelling of value.trim().length >= SHORTEST_HIDDEN ? spellingsOf(value) : []) {
        const isShort = spelling.length < LONG_SECRET
        if (isShort && !ifShort) continue
        const whole = isShort && ifShort === 'as-word' ? asWord : undefined
        this.add(encodingsOf(spelling), { label, isShort, fitsAt: whole })
        this.add(base64PiecesOf(spelling), { label, isShort, fitsAt: isShort ? inBasicAuthorization : undefined })
        // A text is hidden more than once on its way, and a label may hold a value, such as the password `secret`.
        this.add([label], { label, isShort: false })
      }
    }
    for (const forms of this.forms.values()) forms.sort((a, b) => b.form.length - a.form.length)
  }

  get isEmpty(): boolean {
    return this.forms.size === 0
  }

  replace(text: string, which: 'all' | 'long', onHide?: (label: string) => void): string {
    if (this.isEmpty) return text
    const plain = withLabels(text, this.find(text, which), onHide)
    return withLabels(plain, this.findEscaped(plain, which, DEEPEST_ESCAPE), onHide)
  }

  private find(text: string, which: 'all' | 'long'): Found[] {
    const all: Found[] = []
    for (let at = this.nextCandidate(text, 0); at >= 0; at = this.nextCandidate(text, at + 1)) {
      const found = this.formAt(text, at, which)
      if (!found) continue
      if (found.form !== found.label) all.push({ start: at, end: at + found.form.length, label: found.label })
      at += found.form.length - 1
    }
    return all
  }

  /** JSON may escape any character, and the filter `parse` would uncover a value that was written so. */
  private findEscaped(text: string, which: 'all' | 'long', depth: number): Found[] {
    if (depth === 0 || !hasUncommonEscape(text)) return []
    const unescaped = unescapeJson(text)
    const all = [...this.find(unescaped, which), ...this.findEscaped(unescaped, which, depth - 1)]
    return placesBeforeUnescaping(text, all)
  }

  /** The next place at which some form may start, or -1. It reads each character once, as every reply passes here. */
  private nextCandidate(text: string, from: number): number {
    const { hashes } = this
    let [first, second] = [text.charCodeAt(from), text.charCodeAt(from + 1)]
    for (let at = from + 2; at < text.length; at++) {
      const third = text.charCodeAt(at)
      const hash = hashOf(first, second, third)
      if (((hashes[hash >> 3] ?? 0) & (1 << (hash & 7))) !== 0) return at - 2
      first = second
      second = third
    }
    return -1
  }

  private formAt(text: string, at: number, which: 'all' | 'long'): Form | undefined {
    return this.forms.get(hashAt(text, at))?.find(({ form, isShort, fitsAt }) => {
      if ((isShort && which === 'long') || !text.startsWith(form, at)) return false
      return fitsAt?.(text, at, at + form.length) ?? true
    })
  }

  private add(forms: string[], meaning: Omit<Form, 'form'>): void {
    for (const form of new Set(forms)) {
      if (form.length < SHORTEST_HIDDEN) continue
      const hash = hashAt(form, 0)
      const alike = this.forms.get(hash) ?? []
      alike.push({ form, ...meaning })
      this.forms.set(hash, alike)
      this.hashes[hash >> 3] = (this.hashes[hash >> 3] ?? 0) | (1 << (hash & 7))
    }
  }
}
