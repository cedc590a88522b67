/** Keyboards of phones turn straight quotes into curly ones. A quote that is still open runs to the end. */
const TERM = /["“”„]([^"“”„]*)["“”„]?|[^\s"“”„]+/g

/** What a search box asks for: each word, and each phrase in quotes. A match holds them all, in any order. */
export function searchTerms(search: string): string[] {
  const terms = [...search.matchAll(TERM)].map(([word, phrase]) => (phrase ?? word).trim().replace(/\s+/g, ' '))
  return [...new Set(terms)].filter(Boolean)
}

const fold = (text: string) => text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ')

/** Whether the texts hold every term of the search between them, in any letter case. */
export function holdsTerms(texts: readonly (string | null | undefined)[], search: string): boolean {
  const folded = texts.map((text) => fold(text ?? ''))
  return searchTerms(fold(search)).every((term) => folded.some((text) => text.includes(term)))
}

/** In lower case. `PostRefunds`, `post_refunds` and `POST /refunds` have the same two. */
export function wordsOf(text: string): string[] {
  const parted = text.replace(/(\p{Ll}|\p{Nd})(\p{Lu})|(\p{Lu})(\p{Lu}\p{Ll}{2})/gu, '$1$3 $2$4')
  return fold(parted).match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
}
