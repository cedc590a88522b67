import type { EffectStubs, StubPlace } from '@skein/engine'
import { type Json, type JsonObject, own } from '@skein/flow'

/** The reads that a run which a model started may really make. Any other counts as an effect. */
export type GuardedCalls = {
  /** By fingerprint, the calls that may name a secret or context. With `hosts`, such a call reaches only those. */
  trusted: Record<string, { hosts?: string[] }>
  /** The only hosts of HTTP requests. Left out, they reach any. */
  hosts?: string[]
  /** MCP servers whose reads count as effects, since such a tool may fetch whatever address it is given. */
  barredServers?: string[]
}

/** What a case gives in place of effects and decisions, each by the path of its step or tool. */
export type CaseStubs = {
  effects?: JsonObject
  approvals?: JsonObject
  allowEffects?: boolean
  /** With it, `effects` stand in for reads too, and `allowEffects` does not count. */
  guard?: GuardedCalls
  /** Beside `guard`: a person is asked about each effect and approval that is not supplied. */
  holds?: boolean
  /** Beside `guard`: the steps and tools that fail in place of their work. */
  failures?: Record<string, { code: string; message: string }>
}

/** `['each', '[3]', 'send']` reads `each[3].send`. */
export const keyOfPath = (path: readonly string[]) => path.join('.').replaceAll('.[', '[')

const isIndex = (part: string | undefined) => part?.startsWith('[') === true

/** Step names are unique in an agent, so a group that does not loop tells nothing more of where a call is. */
export const withoutPlainGroups = ({ path, groups }: StubPlace) =>
  path.filter((_, at) => !groups.includes(at) || isIndex(path[at + 1]))

/** A key with its indexes left blank, such as `each[].send`. A case may have many keys, but has few shapes. */
const shapesOf = (stubs: JsonObject = {}) => new Set(Object.keys(stubs).map((key) => key.replace(/\[\d+\]/g, '[]')))

/** The parts of the path that a key of this shape would name. It is an end of the path, less any groups and indexes. */
function partsNamedBy(shape: string, { path, groups }: StubPlace): string[] | undefined {
  const parts: string[] = []
  let rest = `.${shape}`
  for (let at = path.length - 1; at >= 0 && rest; at--) {
    const [name = '', index = ''] = path.slice(at)
    if (isIndex(name)) continue
    const ways = isIndex(index) ? [[name, index], [name], [index]] : [[name]]
    const written = (way: string[]) => `.${way.map((part) => (isIndex(part) ? '[]' : part)).join('')}`
    const way = ways.find((one) => rest.endsWith(written(one)))
    if (way) {
      parts.unshift(...way)
      rest = rest.slice(0, -written(way).length)
    } else if (!groups.includes(at)) return undefined
  }
  return rest ? undefined : parts
}

const namesIn = (parts: string[]) => parts.filter((part) => !isIndex(part)).length

/** The most exact key wins: that with the most names, and then with the most indexes. */
export function keyFinderOf(stubs: JsonObject | undefined): (place: StubPlace) => string | undefined {
  const shapes = [...shapesOf(stubs)]
  return (place) =>
    shapes
      .map((shape) => partsNamedBy(shape, place))
      .filter((parts) => parts !== undefined)
      .sort((a, b) => namesIn(b) - namesIn(a) || b.length - a.length)
      .map(keyOfPath)
      .find((key) => own(stubs, key) !== undefined)
}

export function finderOf<Stub extends Json>(
  stubs: Record<string, Stub> | undefined,
): (place: StubPlace) => Stub | undefined {
  const findKey = keyFinderOf(stubs)
  return (place) => {
    const key = findKey(place)
    return key === undefined ? undefined : own(stubs, key)
  }
}

export function stubsOf({ effects, approvals, allowEffects, holds }: CaseStubs): EffectStubs {
  const [findEffect, findDecision] = [finderOf(effects), finderOf(approvals)]
  return ({ type, ...place }) => {
    const result = (type === 'approval' ? findDecision : findEffect)(place)
    if (result !== undefined) return { result }
    // The guard decides about a call.
    if (type === 'call' || (type === 'approval' && holds)) return 'allow'
    // State and notes are written to the run's scratch copy.
    return type === 'memory' || (type === 'effect' && allowEffects) ? 'allow' : undefined
  }
}
