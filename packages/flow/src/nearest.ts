import { closest, distance } from 'fastest-levenshtein'

// Edit distance is quadratic, and a name this long is no typo.
const LONGEST_COMPARED = 100

export function nearest(name: string, candidates: readonly string[]): string | undefined {
  if (candidates.length === 0) return undefined
  const lower = name.toLowerCase()
  return (
    candidates.find((candidate) => candidate.toLowerCase() === lower) ??
    closest(name.slice(0, LONGEST_COMPARED), candidates)
  )
}

function editsBetween(name: string, other: string): number {
  const [a = '', b = ''] = [name, other].map((one) => one.slice(0, LONGEST_COMPARED).toLowerCase())
  return distance(a, b)
}

/** Whether one name could be a typo for the other. */
export const isMisspelling = (name: string, of: string) => editsBetween(name, of) <= Math.min(2, of.length / 3)

/** A sentence to append to a message, or nothing. */
export function didYouMean(name: string, candidates: readonly string[]): string {
  const found = nearest(name, candidates)
  return found === undefined ? '' : ` Did you mean ${found}?`
}

/** The nearest name, unless it is so far that `name` more likely stood for something that was deleted. */
export function likelyMeant(name: string, candidates: readonly string[]): string | undefined {
  const found = nearest(name, candidates)
  return found !== undefined && editsBetween(name, found) <= Math.min(3, found.length / 2) ? found : undefined
}

/** A sentence to append to a message: the name that was likely meant, or else how to `mend` the use of this one, if that is given. */
export function advice(name: string, candidates: readonly string[], mend?: string): string {
  const found = likelyMeant(name, candidates)
  if (found !== undefined) return didYouMean(name, [found])
  return mend === undefined ? '' : ` ${mend}`
}
