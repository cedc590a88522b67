import { isEqual } from '../json.ts'

/** The new names by the old ones. A rename keeps a field's place and what it holds, and nothing else tells of it. */
export function renamedFields(before: Record<string, unknown>, after: Record<string, unknown>): Map<string, string> {
  const names = Object.keys(after)
  const renamed = new Map<string, string>()
  for (const [place, from] of Object.keys(before).entries()) {
    const to = names[place]
    if (to === undefined || Object.hasOwn(after, from) || Object.hasOwn(before, to)) continue
    if (isEqual(before[from], after[to])) renamed.set(from, to)
  }
  return renamed
}
