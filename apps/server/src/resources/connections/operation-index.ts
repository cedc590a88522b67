// Which of one connection's operations a search finds, and how well each fits.
import type { OperationSummary } from '@skein/connectors/connections'
import { mapInSlices, pauseIfDue } from '@skein/engine'
import { wordsOf } from '@skein/flow'
import MiniSearch from 'minisearch'
import { stemmer } from 'stemmer'

/** The library's own scores depend on what else an index holds, so those of two connections could not be compared. */
const WEIGHTS: Record<string, number> = { name: 3, summary: 3, hint: 2, words: 1 }
const BEST = 3
const BEGUN = 0.7
/** Of a word that is misspelt, or only related. */
const NEAR = 0.5

const FILLERS = new Set('a an the to of for in on by with from and or'.split(' '))
const SYNONYMS = new Map([['email', 'mail']])
const RELATED = new Map([
  ['add', ['append', 'create']],
  ['new', ['create']],
])

function stemOf(word: string): string {
  const stem = stemmer(word)
  return SYNONYMS.get(stem) ?? stem
}

export const searchWords = (text: string) => wordsOf(text).filter((word) => !FILLERS.has(word))

/** `found` is how many of the words it holds. */
export type Match = { operation: OperationSummary; found: number; score: number }

const indexes = new WeakMap<OperationSummary[], Promise<MiniSearch>>()

async function buildIndex(operations: OperationSummary[]): Promise<MiniSearch> {
  const index = new MiniSearch({
    fields: Object.keys(WEIGHTS),
    tokenize: searchWords,
    // The word itself too, since what is half typed may be longer than its stem.
    processTerm: (word) => [...new Set([word, stemOf(word)])],
    searchOptions: { tokenize: (word) => [word], processTerm: (word) => word },
  })
  await mapInSlices(operations, (operation, id) => index.add({ ...operation, id }))
  return index
}

/** By position, the operations that hold the word, and how plainly. */
function weightsOf(index: MiniSearch, word: string): Map<number, number> {
  const stem = stemOf(word)
  const likeness = (term: string) => (term === stem || term === word ? 1 : term.startsWith(word) ? BEGUN : NEAR)
  // One search is one piece of work, and two letters begin some word of nearly every description.
  const begun = { queries: [word], prefix: word.length > 2, fields: ['name', 'summary'] }
  const spelt = index.search({ queries: [stem, ...(RELATED.get(word) ?? []).map(stemOf), begun] })
  const results = spelt.length === 0 && word.length > 4 ? index.search(word, { fuzzy: 1 }) : spelt
  return new Map(
    results.map(({ id, match }) => {
      const places = Object.entries(match).flatMap(([term, fields]) =>
        fields.map((field) => likeness(term) * (WEIGHTS[field] ?? 0)),
      )
      return [id, Math.max(...places)]
    }),
  )
}

/** Below 1, so that it decides among equals: "Create an issue" comes before "Create an issue comment". */
function shareAskedFor({ name, summary }: OperationSummary, words: string[]): number {
  const stems = words.map(stemOf)
  const isAsked = (own: string) => stems.includes(stemOf(own)) || words.some((word) => own.startsWith(word))
  const shareOf = (own: string[]) => own.filter(isAsked).length / (own.length + 1)
  return (2 * shareOf(searchWords(summary)) + shareOf(searchWords(name))) / 3
}

/** A word of `title`, which names the connection, finds all of its operations. */
export async function matchOperations(operations: OperationSummary[], title: string, words: string[]) {
  const building = indexes.get(operations) ?? buildIndex(operations)
  indexes.set(operations, building)
  const index = await building
  const titleWords = searchWords(`${title} ${title.toLowerCase()}`)
  const isInTitle = (word: string) => titleWords.some((own) => stemOf(own) === stemOf(word) || own.startsWith(word))
  const weighers = await mapInSlices(words, (word) => {
    if (isInTitle(word)) return () => BEST
    const weights = weightsOf(index, word)
    return (position: number) => weights.get(position) ?? 0
  })
  const matches: Match[] = []
  for (const [position, operation] of operations.entries()) {
    const weights = weighers.map((weigh) => weigh(position)).filter(Boolean)
    if (weights.length === 0) continue
    const score = weights.reduce((sum, weight) => sum + weight, shareAskedFor(operation, words))
    matches.push({ operation, found: weights.length, score })
    await pauseIfDue()
  }
  return matches
}
