import { applyFilter } from '../filters/apply.ts'
import type { Json, JsonObject } from '../json.ts'
import { stringifyJson } from '../json-text.ts'
import { DEFAULT_LIMITS } from '../limits.ts'
import { EACH, formatReference, pathsReadBy, type Reference, type ReferencePath } from './parse.ts'
import { type Bindings, resolveAlternatives, resolvePath, SKIPPED } from './resolve.ts'
import { ValueError } from './value-error.ts'

export const FILTERED_SECRET = 'A filter cannot read a secret or context, because what it gives could not be hidden'

/** Filters work in one go, and nothing else is served meanwhile. */
const MOST_MEMBERS = 500_000
const TOO_MANY_MEMBERS = `its filters have gone through more than ${MOST_MEMBERS.toLocaleString('en-US')} members in all`

/** A check must be quick, and what it looks for, such as an address, is short. */
const CHECK_LIMITS = { ...DEFAULT_LIMITS, resultBytes: 8192 }

export function describeReference({ paths, filters }: Reference): string {
  return formatReference({ paths, filters })
}

/** The secret or context that a filter of this reference would read, as its input or in an argument. */
export function filteredSecret(reference: Reference): ReferencePath | undefined {
  return reference.filters && pathsReadBy(reference).find(({ root }) => root === 'secret' || root === 'context')
}

/** The list or text of which a path asks for the `length`, as JavaScript would. */
export function lengthAskedOf(path: ReferencePath): ReferencePath | undefined {
  const { segments } = path
  return segments.at(-1) === 'length' && !segments.includes(EACH)
    ? { ...path, segments: segments.slice(0, -1) }
    : undefined
}

export function referenceValue(reference: Reference, bindings: Bindings): Json {
  const { paths, filters } = reference
  const value = resolveAlternatives(reference, bindings)
  if (value === SKIPPED) throw new ValueError('skipped', `${formatReference({ paths })} was skipped`)
  if (value === undefined) {
    const hint = paths.some((path) => asksForLength(path, bindings)) ? '. For its length, use `| count`' : ''
    throw new ValueError(
      'missing-value',
      `${formatReference({ paths })} has no value${hint}`,
      paths[0]?.root === 'secret',
    )
  }
  if (!filters) return value
  if (filteredSecret(reference)) throw new ValueError('invalid-input', FILTERED_SECRET)
  let members = 0
  return filters.reduce<Json>((input, { name, args }) => {
    const given = args.map((one) => ('paths' in one ? referenceValue(one, bindings) : one.value))
    try {
      if (members > MOST_MEMBERS) throw new ValueError('limit-exceeded', TOO_MANY_MEMBERS)
      members += Array.isArray(input) ? input.length : 0
      return applyFilter(name, input, given, bindings.limits ?? DEFAULT_LIMITS)
    } catch (error) {
      if (!(error instanceof ValueError)) throw error
      throw new ValueError(error.code, `${describeReference(reference)} failed: ${error.message}`)
    }
  }, value)
}

/** For a check before any run. `undefined` if the reference reads more than variables, or builds a large value. */
export function valueFromVariables(reference: Reference, variables: JsonObject): Json | undefined {
  if (!pathsReadBy(reference).every(({ root }) => root === 'var')) return undefined
  const bindings = { input: {}, steps: new Map(), var: variables, limits: CHECK_LIMITS }
  const isLarge = (path: ReferencePath) =>
    stringifyJson(resolvePath(path, bindings) ?? null).length > CHECK_LIMITS.resultBytes
  if (reference.filters && pathsReadBy(reference).some(isLarge)) return undefined
  try {
    return referenceValue(reference, bindings)
  } catch (error) {
    if (error instanceof ValueError && error.code === 'limit-exceeded') return undefined
    throw error
  }
}

function asksForLength(path: ReferencePath, bindings: Bindings): boolean {
  const whole = lengthAskedOf(path)
  const value = whole && resolvePath(whole, bindings)
  return typeof value === 'string' || Array.isArray(value)
}
