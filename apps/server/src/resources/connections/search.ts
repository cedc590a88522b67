import { setTimeout as sleep } from 'node:timers/promises'
import type { Org } from '../context.ts'
import { type Match, matchOperations, searchWords } from './operation-index.ts'
import type { Connection } from './registry.ts'

const MOST_FOUND = 40
const MOST_WORDS = 8
/** For an MCP server's list of tools. It goes on loading, so a later search may have it. */
const PATIENCE_MS = 1500

type Search = { text: string; connection?: string }

function listInTime({ operations }: Connection) {
  if (operations.id) return operations.index()
  return Promise.race([operations.index().catch(() => undefined), sleep(PATIENCE_MS, undefined, { ref: false })])
}

async function matchesIn(connection: Connection, words: string[]): Promise<Match[] | undefined> {
  const operations = await listInTime(connection)
  if (!operations || words.length === 0) return operations?.map((operation) => ({ operation, found: 0, score: 0 }))
  return matchOperations(operations, `${connection.name} ${connection.operations.about.title ?? ''}`, words)
}

/**
 * The operations that hold every word, the likeliest first. Where none does, those that lack only one. `unsearched` are
 * the connections that did not say what they have.
 */
export async function searchOperations(org: Org, { text, connection: only }: Search) {
  const words = [...new Set(searchWords(text))].slice(0, MOST_WORDS)
  const connections = [...(await org.app.connections.saved.get(org)).values()]
  const searched = await Promise.all(
    connections
      .filter(({ name }) => only === undefined || name === only)
      .map(async (connection) => ({ connection: connection.name, matches: await matchesIn(connection, words) })),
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
