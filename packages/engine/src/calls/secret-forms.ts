import { isObject, type Json, parseIfJson } from '@skein/flow'

const HOST = /^[\w-]+(\.[\w-]+)+(:\d+)?$/

/** The same secret as requests carry it: a header or a URL drops the spaces around it, and a host has no capitals. */
export function spellingsOf(value: string): Set<string> {
  const trimmed = value.trim()
  const lines = trimmed.split(/\r\n?|\n/)
  const address = webAddress(trimmed)?.href
  return new Set([
    value,
    trimmed,
    ...(HOST.test(trimmed) ? [trimmed.toLowerCase()] : []),
    ...['\n', '\r\n', ' ', ''].map((lineBreak) => lines.join(lineBreak)),
    ...(address ? [trimmed.endsWith('/') ? address : address.replace(/\/$/, '')] : []),
  ])
}

/** What a service may take out of a secret and give back alone. */
export function partsOf(value: string): string[] {
  const trimmed = value.trim()
  if (/^[[{]/.test(trimmed)) {
    const parsed = parseLeniently(trimmed)
    if (parsed) return leavesOf(parsed).flatMap((leaf) => (typeof leaf === 'string' ? [leaf, ...partsOf(leaf)] : []))
  }
  const lines = trimmed.split(/\s*[\r\n]\s*/)
  // The first and last lines of a key or certificate are the same in all of them.
  if (lines.length > 1) return lines.filter((line) => !line.startsWith('-----'))
  const credential = URL.canParse(trimmed) && new URL(trimmed).password
  const token = credential || /^(?:(?:Bearer|Basic|Token) +|[^\s:/]+:(?!\/))(\S+)$/i.exec(trimmed)?.[1]
  return token ? [token] : []
}

export const leavesOf = (value: Json): Json[] =>
  Array.isArray(value) || isObject(value) ? Object.values(value).flatMap(leavesOf) : [value]

export function webAddress(text: string): URL | undefined {
  return /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined
}

function parseLeniently(text: string): Json | undefined {
  try {
    return parseIfJson(text)
  } catch {
    return undefined
  }
}

/** The text as it is, and in each encoding that gives the whole of it. */
export function encodingsOf(text: string): string[] {
  const bytes = Buffer.from(text)
  const base64 = bytes.toString('base64')
  return [
    text,
    bytes.toString('latin1'),
    ...jsonForms(text).flatMap((form) => [form, form.replaceAll('/', '\\/'), JSON.stringify(form).slice(1, -1)]),
    ...htmlForms(text),
    ...percentForms(text),
    ...[base64, base64.replace(/=+$/, '')].flatMap(base64Forms),
  ]
}

/** How the text shows within the base64 of a longer one. */
export function base64PiecesOf(text: string): string[] {
  return [0, 1, 2].map((shift) => base64Core(Buffer.from(text), shift)).flatMap(base64Forms)
}

function base64Forms(base64: string): string[] {
  return [
    base64,
    base64.replaceAll('/', '\\/'),
    base64.replaceAll('+', '-').replaceAll('/', '_'),
    ...percentForms(base64),
  ]
}

function htmlForms(text: string): string[] {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
  const quoted = ['&quot;', '&#34;'].map((quote) => escaped.replaceAll('"', quote))
  return [
    escaped,
    ...quoted.flatMap((form) => ["'", '&#39;', '&#039;', '&#x27;'].map((one) => form.replaceAll("'", one))),
  ]
}

/** As JavaScript, Python, Go and .NET write it. */
function jsonForms(text: string): string[] {
  const escaped = JSON.stringify(text).slice(1, -1)
  const hex = (char: string) => char.charCodeAt(0).toString(16).padStart(4, '0')
  return [
    escaped,
    escaped.replace(/[^ -~]/g, (char) => `\\u${hex(char)}`),
    escaped.replace(/[<>&]/g, (char) => `\\u${hex(char)}`),
    escaped.replace(/\\"|[<>&'+`]|[^ -~]/g, (found) => `\\u${hex(found.slice(-1)).toUpperCase()}`),
  ]
}

/** Encoders disagree on which characters to escape, on spaces, and on the case of the digits. */
function percentForms(text: string): string[] {
  const wellFormed = text.toWellFormed()
  const component = encodeURIComponent(wellFormed)
  const strict = component.replace(/[!'()*]/g, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`)
  const form = new URLSearchParams({ v: wellFormed }).toString().slice(2)
  const forms = [
    component,
    component.replaceAll("'", '%27'),
    strict,
    strict.replaceAll('%2F', '/'),
    form,
    encodeURI(wellFormed),
  ]
  return forms.flatMap((one) => [one, one.replace(/%[\dA-F]{2}/g, (code) => code.toLowerCase())])
}

/** The characters that depend on these bytes alone when they follow `shift` others, as in `user:password`. */
function base64Core(bytes: Buffer, shift: number): string {
  const encoded = Buffer.concat([Buffer.alloc(shift), bytes]).toString('base64')
  return encoded.slice(Math.ceil((shift * 4) / 3), Math.floor(((shift + bytes.length) * 4) / 3))
}
