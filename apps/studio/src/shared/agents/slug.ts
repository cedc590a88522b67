// No import of flow here: the first page needs this file, and does without the compiler.

const LONGEST = 60

/** A valid slug made from a name, numbered if it is taken. */
export function freeSlug(name: string, taken: readonly string[], noun = 'agent'): string {
  const plain = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()
  const words = plain.match(/[a-z0-9]+/g) ?? []
  const base = (/^[a-z]/.test(words[0] ?? '') ? words : [noun, ...words]).join('-')
  for (let nth = 1; ; nth++) {
    const suffix = nth === 1 ? '' : `-${nth}`
    const slug = base.slice(0, LONGEST - suffix.length).replace(/-$/, '') + suffix
    if (!taken.includes(slug)) return slug
  }
}

export function slugProblem(slug: string, taken: readonly string[]): string | undefined {
  if (freeSlug(slug, []) !== slug)
    return `Use lower-case letters and digits joined by -, starting with a letter, at most ${LONGEST}`
  return taken.includes(slug) ? `There is already an agent ${slug}` : undefined
}
