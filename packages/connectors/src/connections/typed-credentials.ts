import type { TypedCredential } from '@skein/engine'
import {
  hasCredentialWord,
  LONG_SECRET,
  mapValues,
  parseText,
  type Reference,
  toText,
  withArguments,
} from '@skein/flow'
import type { McpServerConfig, RemoteServer } from './config.ts'

/** Stands for a saved value that is not shown. */
export const HIDDEN = '[hidden]'

const STANDARD_HEADER = /^(accept(-language|-encoding)?|content-type|user-agent|mcp-protocol-version)$/i
const SCHEME = /^(bearer|basic|token|bot|api-?key)(\s+|$)/i
const SEPARATOR = /^[^\p{L}\p{N}]{0,2}$/u
const NAMES_SETTING =
  /(region|version|type|mode|format|language|locale|zone|tool|toolset|feature|project|workspace|tenant|org|organization|team|user|profile|env|environment|file|path|dir|enabled)s?([-_]?(id|name|ref))?$/i

const namesCredential = (name: string) => hasCredentialWord(name) && !NAMES_SETTING.test(name)

/** Some hosts put the key in the path, where it is a long word that is not made of words. */
const isToken = (segment: string) =>
  segment.length >= 16 && segment.split(/[-_.]/).some((word) => word.length >= 8 && /\d|[A-Z].*[A-Z].*[A-Z]/.test(word))

const literalsIn = ({ fallback, filters = [] }: Reference) =>
  [fallback, ...filters.flatMap(({ args }) => args)].flatMap((one) => (one && 'value' in one ? toText(one.value) : []))

/** What a template holds besides its references and a word such as `Bearer`. */
function typedIn(template: string): string[] {
  return parseText(template)
    .parts.flatMap((part) => (typeof part === 'string' ? part : withArguments(part).flatMap(literalsIn)))
    .map((text) => text.trim().replace(SCHEME, ''))
    .filter((text) => !SEPARATOR.test(text))
}

/** The server as a client may see it. Any typed value may be a credential, so the name that it has makes no difference. */
export function withoutCredentials({ url, headers }: RemoteServer): RemoteServer {
  const [, origin = '', path = '', query, fragment] = /^(\w+:\/*[^/?#]*)([^?#]*)(?:\?([^#]*))?(#.+)?/s.exec(url) ?? []
  const shownPath = path.replace(/[^/]+/g, (segment) => (isToken(segment) ? HIDDEN : segment))
  const shownQuery = query?.replace(/[^&]+/g, (pair) => (/^[^=]*=(?=[^=])/.exec(pair)?.[0] ?? '') + HIDDEN)
  return {
    url: `${origin}${shownPath}${query === undefined ? '' : `?${shownQuery}`}${fragment ? `#${HIDDEN}` : ''}`,
    headers: mapValues(headers, (value, name) =>
      STANDARD_HEADER.test(name) || typedIn(value).length === 0 ? value : HIDDEN,
    ),
  }
}

/**
 * What to hide when the server repeats it. Results are full of settings such as a region or a project's name, so here a
 * value's name does count.
 */
export function credentialsOf(config: McpServerConfig): TypedCredential[] {
  if (!('url' in config)) {
    return Object.entries(config.env).flatMap(([name, value]) => {
      const credential = namesCredential(name) ? value : URL.parse(value)?.password
      return credential ? [{ value: credential, label: `[env ${name}]` }] : []
    })
  }
  const { pathname, searchParams } = new URL(config.url)
  const ofHeaders = Object.entries(config.headers).flatMap(([name, template]) =>
    STANDARD_HEADER.test(name)
      ? []
      : named('header', name, [...typedIn(template).flatMap(partsOf), ...basicOf(template)]),
  )
  const ofQuery = [...searchParams].flatMap(([name, value]) =>
    // A plus in a key is read as a space.
    value.replace(/=+$/, '') ? named('query', name, [value, value.replaceAll(' ', '+')]) : [],
  )
  const bare = [...pathname.split('/'), ...searchParams.keys()].filter(isToken)
  return [...ofHeaders, ...ofQuery, ...bare.map((value) => ({ value, label: '[key in the address]' }))]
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
