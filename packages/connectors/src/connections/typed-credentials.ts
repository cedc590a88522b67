// What a person typed into settings, in place of a reference to a secret.
import type { TypedCredential } from '@skein/engine'
import { hasCredentialWord, LONG_SECRET, parseText, type Reference, toText, withArguments } from '@skein/flow'

/** Stands for a saved value that is not shown. */
export const HIDDEN = '[hidden]'

export const holdsHidden = (text: string) => text.includes(HIDDEN) || text.includes(encodeURIComponent(HIDDEN))

const STANDARD_HEADER = /^(accept(-language|-encoding)?|content-type|user-agent|mcp-protocol-version)$/i
const SCHEME = /^(bearer|basic|token|bot|api-?key)(\s+|$)/i
const SEPARATOR = /^[^\p{L}\p{N}]{0,2}$/u
const NAMES_SETTING =
  /(region|version|type|mode|format|language|locale|zone|tool|toolset|feature|project|workspace|tenant|org|organization|team|user|profile|env|environment|file|path|dir|enabled)s?([-_]?(id|name|ref))?$/i

export const namesCredential = (name: string) => hasCredentialWord(name) && !NAMES_SETTING.test(name)

/** Some hosts put the key in the path, where it is a long word that is not made of words. */
const isToken = (segment: string) =>
  segment.length >= 16 && segment.split(/[-_.]/).some((word) => word.length >= 8 && /\d|[A-Z].*[A-Z].*[A-Z]/.test(word))

const literalsIn = ({ fallback, filters = [] }: Reference) =>
  [fallback, ...filters.flatMap(({ args }) => args)].flatMap((one) => (one && 'value' in one ? toText(one.value) : []))

/** What a template holds besides its references and a word such as `Bearer`. */
export function typedIn(template: string): string[] {
  return parseText(template)
    .parts.flatMap((part) => (typeof part === 'string' ? part : withArguments(part).flatMap(literalsIn)))
    .map((text) => text.trim().replace(SCHEME, ''))
    .filter((text) => !SEPARATOR.test(text))
}

/** A web address as a client may see it. Any value in its query may be a credential, whatever its name. */
export function shownWebAddress(url: string): string {
  const [, origin = '', path = '', query, fragment] =
    /^(\w+:\/*[^/?#]*|<<.*?>>)([^?#]*)(?:\?([^#]*))?(#.+)?/s.exec(url) ?? []
  const shownPath = path.replace(/[^/]+/g, (segment) => (typedIn(segment).some(isToken) ? HIDDEN : segment))
  const shownQuery = query?.replace(/[^&]+/g, (pair) => (/^[^=]*=(?=[^=])/.exec(pair)?.[0] ?? '') + HIDDEN)
  return `${origin}${shownPath}${query === undefined ? '' : `?${shownQuery}`}${fragment ? `#${HIDDEN}` : ''}`
}

export const shownValue = (template: string, name: string) =>
  STANDARD_HEADER.test(name) || typedIn(template).length === 0 ? template : HIDDEN

/**
 * What to hide when the service repeats a header or a value of the query. Results are full of settings such as a region
 * or a project's name, so here a value's name does count.
 */
export function credentialsInValue(place: string, name: string, template: string): TypedCredential[] {
  if (STANDARD_HEADER.test(name)) return []
  return named(place, name, [...typedIn(template).flatMap(partsOf), ...basicOf(template)])
}

export function credentialsInWebAddress(url: string): TypedCredential[] {
  const { pathname = '', searchParams = new URLSearchParams() } = URL.parse(url) ?? {}
  const ofQuery = [...searchParams].flatMap(([name, value]) =>
    // A plus in a key is read as a space.
    value.replace(/=+$/, '') ? named('query', name, [value, value.replaceAll(' ', '+')]) : [],
  )
  const bare = [...pathname.split('/'), ...searchParams.keys()].filter(isToken)
  return [...ofQuery, ...bare.map((value) => ({ value, label: '[key in the address]' }))]
}

function named(place: string, name: string, values: string[]): TypedCredential[] {
  const isCredential = (value: string) =>
    namesCredential(name) || (value.length >= LONG_SECRET && !NAMES_SETTING.test(name))
  return [...new Set(values)].filter(isCredential).map((value) => ({ value, label: `[${place} ${name}]` }))
}

/** The text, and the longer values among pairs such as a cookie's. */
function partsOf(text: string): string[] {
  const values = [...text.matchAll(/[=:]\s*"?([^\s;,"]+)/g)].map(([, value = '']) => value)
  return [text, ...values.filter((value) => value.length >= LONG_SECRET)]
}

function basicOf(template: string): string[] {
  const encoded = /^\s*basic\s+([\w+/=]+)\s*$/i.exec(template)?.[1] ?? ''
  const [user, ...rest] = Buffer.from(encoded, 'base64').toString().split(':')
  // Some services take the key as the user, with no password.
  return rest.length > 0 ? [rest.join(':') || user || ''] : []
}
