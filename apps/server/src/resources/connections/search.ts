import type { Org } from '../context.ts'
import { toolsForSearch } from '../mcp/refresh.ts'
import { allConnections, isMcpServer, type NamedConnection } from './lookup.ts'
import { type Match, matchOperations, searchWords } from './operation-index.ts'

const MOST_FOUND = 40
const MOST_WORDS = 8

type Search = { text: string; connection?: string }

async function operationsOf(org: Org, connection: NamedConnection) {
  return (isMcpServer(connection) ? await toolsForSearch(org, connection) : connection.operations)?.index()
}

async function matchesIn(org: Org, connection: NamedConnection, words: string[]): Promise<Match[] | undefined> {
  const operations = await operationsOf(org, connection)
  if (!operations || words.length === 0) return operations?.map((operation) => ({ operation, found: 0, score: 0 }))
  return matchOperations(operations, `${connection.name} ${connection.operations.about.title ?? ''}`, words)
}

/**
 * The operations that hold every word, the likeliest first. Where none does, those that lack only one. `unsearched` are
 * the connections that did not say what they have.
 */
export async function searchOperations(org: Org, { text, connection: only }: Search) {
  const words = [...new Set(searchWords(text))].slice(0, MOST_WORDS)
  const connections = [...(await allConnections(org)).values()]
  const searched = await Promise.all(
    connections
      .filter(({ name }) => only === undefined || name === only)
      .map(async (connection) => ({ connection: connection.name, matches: await matchesIn(org, connection, words) })),
  )
  const all = searched.flatMap(({ connection, matches = [] }) => matches.map((match) => ({ connection, ...match })))
  const holding = (count: number) => all.filter(({ found }) => found === count)
  const whole = holding(words.length)
  const best = (whole.length > 0 ? whole : holding(words.length - 1)).sort((a, b) => b.score - a.score)
  return {
    operations: best
      .slice(0, MOST_FOUND)
      .map(({ connection, operation: { name, summary, hint } }) => ({ connection, name, summary, hint })),
    more: Math.max(0, best.length - MOST_FOUND),
    unsearched: searched.flatMap(({ connection, matches }) => (matches ? [] : connection)),
  }
}
