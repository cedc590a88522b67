import { unescape as percentDecode } from 'node:querystring'
import { type Details, PLACEHOLDER } from '../details.ts'

export type PathKey = Pick<Details, 'path' | 'query'> & {
  /** The parameters in the path, each with whether its placeholder says that it spans segments. */
  placeholders: Map<string, boolean>
  /** For `?q={text}`, the name `q` by the placeholder `text`. */
  queryNames: Map<string, string>
}

/** `{+name}`, `{name+}`, `{*name}` and `{name=projects/*}` are how vendors mark a value with slashes. */
const MARKED_NAME = /^([+*]*)(.*?)([+*]?|=.*)$/s

/** Takes a key of `paths` apart. What follows a `#` only tells two keys apart, and is never sent. */
export function readPathKey(key: string): PathKey {
  // `{?a,b}` is a URI template's way to list the query, whose parameters are declared as well.
  const [, written = '', search = ''] = /^([^?#]*)(?:\?([^#]*))?/.exec(key.replace(/\{[?&][^{}]*\}/g, '')) ?? []
  const placeholders = new Map<string, boolean>()
  const path = written.trim().replace(PLACEHOLDER, (_, marked: string) => {
    const [, before, name = '', after = ''] = MARKED_NAME.exec(marked) ?? []
    placeholders.set(name || marked, !!before || /^[+*]$|\/|\*\*/.test(after))
    return `{${name || marked}}`
  })
  const query: Details['query'] = []
  const queryNames = new Map<string, string>()
  for (const pair of search.split('&').filter(Boolean)) {
    const [, name = '', value] = /^([^=]*)(?:=(.*))?$/s.exec(percentDecode(pair)) ?? []
    const placeholder = /^\{([^{}]+)\}$/.exec(value ?? '')?.[1]
    if (placeholder) queryNames.set(placeholder, name)
    else query.push(value === undefined ? [name] : [name, value])
  }
  return { path: path.replace(/^(?!\/|$)/, '/'), ...(query.length > 0 && { query }), placeholders, queryNames }
}

/** Google's descriptions do not mark a resource name such as `projects/a/topics/b`. It stands right after the version. */
export function isGoogleResourceName(name: string, path: string, server = ''): boolean {
  if (!URL.parse(server)?.hostname.endsWith('.googleapis.com')) return false
  return /\/v\d\w*\/\{([^{}]+)\}/.exec(path)?.[1] === name
}
