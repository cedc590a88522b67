import { matchOperations, searchWords } from '../../resources/connections/operation-index.ts'

const MOST_WORDS = 8

/** One thing of the catalog. What it shows is worked out only if it is among the few that are shown. */
export type Entry = {
  name: string
  /** Its name without that of its connection. */
  ownName?: string
  /** More words that find it. */
  about?: string
  brief(): Promise<string> | string
  /** For one that was asked for by its name. */
  details?(): Promise<unknown> | unknown
}

export type Found = {
  /** The likeliest first. */
  entries: Entry[]
  /** How many more were found. */
  more?: number
  /** The query without the connection that it began with. */
  asked?: string
  notes?: string[]
}

export const isNamed = ({ name, ownName }: Pick<Entry, 'name' | 'ownName'>, query: string) =>
  [name, ownName].some((one) => one?.toLowerCase() === query.toLowerCase())

/** Those that hold the most words of the query, after any that it names. A word of `title` finds them all. */
export async function matching(entries: Entry[], title: string, query: string): Promise<Entry[]> {
  if (!query) return entries
  const words = [...new Set(searchWords(query))].slice(0, MOST_WORDS)
  const byName = new Map(entries.map((entry) => [entry.name, entry]))
  const summaries = entries.map(({ name, about = '' }) => ({ name, summary: about, effect: 'none' as const }))
  const matches = await matchOperations(summaries, title, words)
  const most = matches.reduce((best, { found }) => Math.max(best, found), 0)
  const best = matches.filter(({ found }) => found === most).sort((a, b) => b.score - a.score)
  const named = entries.filter((entry) => isNamed(entry, query))
  return [...new Set([...named, ...best.flatMap(({ operation }) => byName.get(operation.name) ?? [])])]
}
