import { CallError } from '@skein/engine'
import { type JsonObject, own } from '@skein/flow'
import { type Details, type Parameter, PLACEHOLDER } from '../details.ts'
import { refuseCollisions } from './spread.ts'
import { asItIs, type Pair, pairsOf, percentEncode, queryText, textOf } from './styles.ts'

const DOTS = /^(\.|%2e){0,2}$/i

/** A value cannot leave its place: it is escaped, and one that a server would read as another path is refused. */
export function fillPath(details: Details, input: JsonObject): string {
  const inPath = new Map(details.parameters.filter((one) => one.in === 'path').map((one) => [one.name, one]))
  const matrix = [...inPath.values()].filter(({ style }) => style === 'matrix')
  const valueFor = (parameter: Parameter) => own(input, parameter.input) ?? null
  const keysOf = (one: Parameter) => pairsOf(one.name, valueFor(one), one, asItIs).map(([key]) => key)
  refuseCollisions(
    matrix.map((one) => ({ ...one, keys: keysOf(one) })),
    matrix.map(({ name }) => name),
  )
  const segments = withoutEmptyEnd(details, input)
    .split(/\/(?![^{}]*\})/)
    .map((segment) => {
      const used: Parameter[] = []
      const filled = segment.replace(PLACEHOLDER, (whole, name) => {
        const parameter = inPath.get(name)
        if (!parameter) return whole
        used.push(parameter)
        const encode = parameter.allowReserved ? encodeSegments : percentEncode
        const text = textOf(name, valueFor(parameter), parameter, encode)
        if (!text) throw leavesPath(parameter)
        return text
      })
      if (used[0] && filled.split('/').some((part) => DOTS.test(part))) throw leavesPath(used[0])
      return filled
    })
  return segments.join('/')
}

/** A last value that keeps its slashes may be empty in a read, which then asks for the root of a tree. */
function withoutEmptyEnd({ method, path, parameters }: Details, input: JsonObject): string {
  const last = parameters.find((one) => one.in === 'path' && path.endsWith(`/{${one.name}}`))
  if (!last?.allowReserved || (method !== 'GET' && method !== 'HEAD')) return path
  const value = own(input, last.input)
  return value === '' || value === '/' ? path.slice(0, -`{${last.name}}`.length) : path
}

/** Azure's scopes are written with a slash before them. */
const encodeSegments = (text: string) => text.replace(/^\//, '').split('/').map(percentEncode).join('/')

const leavesPath = ({ input }: Parameter) =>
  new CallError('invalid-input', `${input} leaves a segment of the URL's path empty, . or ..`)

export function withPath(base: string, path: string): URL {
  const url = new URL(base)
  if (path) url.pathname = url.pathname.replace(/\/+$/, '') + path
  url.hash = ''
  return url
}

/** A name that the address has already is left as it is. */
export function withQuery(address: URL, pairs: Pair[]): URL {
  const url = new URL(address)
  const added = pairs.filter(([name]) => !address.searchParams.has(name))
  url.search = [url.search.slice(1), queryText(added)].filter(Boolean).join('&')
  return url
}
