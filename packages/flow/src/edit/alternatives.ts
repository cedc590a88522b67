import { type Reference, withArguments } from '../references/parse.ts'
import { referencesInText, replaceReferences } from '../references/rewrite.ts'

/** Replaces the paths of each reference, also in a filter's arguments. Marks, fallbacks and filters stay as they were typed. */
export function replaceAlternatives(text: string, replace: (reference: Reference) => string | undefined): string {
  const replaced = referencesInText(text)
    .flatMap(withArguments)
    .map((reference) => ({ paths: reference.paths, next: replace(reference) }))
  return replaced.reduceRight(
    (current, { paths, next }) =>
      next === undefined
        ? current
        : current.slice(0, paths[0]?.range[0]) + next + current.slice(paths.at(-1)?.range[1]),
    text,
  )
}

/** Replaces all of each reference but its marks and the spaces beside them. */
export function replaceWithinMarks(text: string, replace: (reference: Reference) => string | undefined): string {
  return replaceReferences(text, (reference) => {
    const typed = text.slice(...reference.range)
    const within = typed.slice(2, -2).trim()
    const next = replace(reference)
    return next && typed.replace(within, () => next)
  })
}
