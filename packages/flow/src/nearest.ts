import { closest, distance } from 'fastest-levenshtein'

// Edit distance is quadratic, and a name this long is no slip of the finger.
const LONGEST_COMPARED = 100

export function nearest(name: string, candidates: readonly string[]): string | undefined {
  if (candidates.length === 0) return undefined
  const lower = name.toLowerCase()
  return (
    candidates.find((candidate) => candidate.toLowerCase() === lower) ??
    closest(name.slice(0, LONGEST_COMPARED), candidates)
  )
}

/** Whether one name could be a slip of the finger for the other. */
export function isMisspelling(name: string, of: string): boolean {
  const [a = '', b = ''] = [name, of].map((one) => one.slice(0, LONGEST_COMPARED).toLowerCase())
  return distance(a, b) <= Math.min(2, b.length / 3)
}

/** A sentence to append to a message, or nothing. */
export function didYouMean(name: string, candidates: readonly string[]): string {
  const found = nearest(name, candidates)
  return found === undefined ? '' : ` Did you mean ${found}?`
}
