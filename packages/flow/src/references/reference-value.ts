import { applyFilter } from '../filters/apply.ts'
import type { Json } from '../json.ts'
import { DEFAULT_LIMITS } from '../limits.ts'
import { EACH, formatReference, pathsReadBy, type Reference, type ReferencePath } from './parse.ts'
import { type Bindings, resolveAlternatives, resolvePath, SKIPPED } from './resolve.ts'
import { ValueError } from './value-error.ts'

export const FILTERED_SECRET = 'A filter cannot read a secret or context, because what it gives could not be hidden'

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
  return filters.reduce<Json>((input, { name, args }) => {
    const given = args.map((one) => ('paths' in one ? referenceValue(one, bindings) : one.value))
    try {
      return applyFilter(name, input, given, bindings.limits ?? DEFAULT_LIMITS)
    } catch (error) {
      if (!(error instanceof ValueError)) throw error
      throw new ValueError(error.code, `${describeReference(reference)} failed: ${error.message}`)
    }
  }, value)
}

function asksForLength(path: ReferencePath, bindings: Bindings): boolean {
  const whole = lengthAskedOf(path)
  const value = whole && resolvePath(whole, bindings)
  return typeof value === 'string' || Array.isArray(value)
}
