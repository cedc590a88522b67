// Connections and MCP servers, with their operations and tables. Their settings never show.
import { type Operation, objectOf, SQL_PRODUCTS } from '@skein/flow'
import { allows } from '../../access/rights/permissions.ts'
import { ApiError } from '../../platform/errors.ts'
import { allConnections, isMcpServer, type NamedConnection } from '../../resources/connections/lookup.ts'
import { findOffered } from '../../resources/connections/registry.ts'
import { searchOperations } from '../../resources/connections/search.ts'
import { databaseOf, listTables, MOST_COLUMNS } from '../../resources/connections/tables.ts'
import { inputsInDetail, shortened, someOf, typeInBrief, typesOfInputs } from '../types-in-brief.ts'
import type { Workspace } from '../workspace.ts'
import { type Entry, type Found, isNamed, matching } from './entry.ts'

const MOST_NAMED_OPERATIONS = 6
const MOST_COLUMNS_SHOWN = 150
const MOST_KEYS_SHOWN = 8

const EFFECTS: Record<Operation['effect'], string> = {
  none: 'only reads',
  repeatable: 'changes something',
  once: 'changes something, and is never sent twice',
}

function operationEntry(connection: NamedConnection, name: string): Entry {
  /** An MCP server may have dropped it since it was found. */
  const show =
    <T>(describe: (operation: Operation) => T) =>
    async () => {
      const found = await findOffered(connection, name)
      return found ? describe(found.operation) : 'no longer offered'
    }
  return {
    name: `${connection.name} ${name}`,
    ownName: name,
    brief: show(({ input, result, effect, summary }) => {
      const signature = [objectOf(typesOfInputs(input)), result].map((type) => typeInBrief(type, 140))
      return `${signature.join(' → ')}; ${EFFECTS[effect]}. ${shortened(summary, 100)}`.trim()
    }),
    details: show(({ summary, description, input, exactlyOneOf, result, effect }) => ({
      connection: connection.name,
      operation: name,
      about: shortened([...new Set([summary, description])].filter(Boolean).join('. '), 500),
      effect: EFFECTS[effect],
      input: inputsInDetail(input),
      ...(exactlyOneOf && { exactlyOneOf }),
      result: typeInBrief(result, 2000),
    })),
  }
}

async function describeConnection(connection: NamedConnection): Promise<string> {
  const database = databaseOf(connection)
  if (database)
    return `${SQL_PRODUCTS[database.dialect]} database${database.readOnly ? ', read-only' : ''}; for sql steps`
  const { kind, operations } = connection
  if (isMcpServer(connection) && !operations.id) return 'it has not listed its tools yet'
  const names = (await operations.index()).map(({ name }) => shortened(name, 60))
  const title = operations.about.title ? `, ${shortened(operations.about.title, 60)}` : ''
  return `${kind}${title}; operations: ${someOf(names, MOST_NAMED_OPERATIONS).join(', ') || 'none'}`
}

const findOfSort =
  (title: string, isOfSort: (connection: NamedConnection) => boolean) =>
  async ({ scope }: Workspace, query: string): Promise<Found> => {
    const entries = [...(await allConnections(scope)).values()].filter(isOfSort).map((connection) => ({
      name: connection.name,
      about: `${connection.kind} ${connection.operations.about.title ?? ''} ${databaseOf(connection) ? 'database sql' : ''}`,
      brief: () => describeConnection(connection),
    }))
    return { entries: await matching(entries, title, query) }
  }

export const findConnections = findOfSort('connections', (connection) => !isMcpServer(connection))
export const findMcpServers = findOfSort('mcp servers', isMcpServer)

/** A query that begins with the name of a connection asks about that one alone. */
function narrowed(connections: ReadonlyMap<string, NamedConnection>, query: string) {
  const [, first = '', rest = ''] = /^([^\s./:]*)[\s./:]*(.*)$/s.exec(query) ?? []
  const only = connections.get(first) ?? [...connections.values()].find((connection) => isNamed(connection, first))
  return { only, text: only ? rest : query }
}

export async function findOperations({ scope }: Workspace, query: string): Promise<Found> {
  const { only, text } = narrowed(await allConnections(scope), query)
  const { operations, more, unsearched } = await searchOperations(scope, { text, connection: only?.name })
  // The search may have asked an MCP server for its first list.
  const connections = await allConnections(scope)
  const named = []
  for (const connection of connections.values()) {
    const isAsked = text !== '' && (!only || only.name === connection.name)
    if (isAsked && (await connection.operations.find(text))) named.push({ connection: connection.name, name: text })
  }
  const others = operations.filter(({ name }) => name !== text)
  const entries = [...named, ...others].flatMap(({ connection: of, name }) => {
    const connection = connections.get(of)
    return connection ? operationEntry(connection, name) : []
  })
  return {
    entries,
    more,
    asked: text,
    notes:
      unsearched.length > 0
        ? [`These did not say which operations they have: ${someOf(unsearched, 8).join(', ')}.`]
        : [],
  }
}

/** A database is asked only when the query names it, or when tables are all that is wanted. */
export async function findTables({ scope }: Workspace, query: string, isOnlyKind: boolean): Promise<Found> {
  const connections = await allConnections(scope)
  const { only, text } = narrowed(connections, query)
  const databases = (only ? [only] : isOnlyKind ? [...connections.values()] : []).flatMap((connection) => {
    const database = databaseOf(connection)
    return database ? { connection, dialect: database.dialect } : []
  })
  // Whoever may test a draft could send the same statement from a step.
  if (databases.length > 0 && !allows(scope.actor.permissions, 'drafts:test'))
    return { entries: [], notes: ['Only a caller that may test drafts sees a database’s tables.'] }

  const notes: string[] = []
  const lists = databases.map(async ({ connection, dialect }) => {
    try {
      const { tables, keys, isCut } = await listTables(scope, connection, dialect)
      if (isCut) notes.push(`Of ${connection.name}, only the first ${MOST_COLUMNS} columns were searched.`)
      if (tables.size === 0) notes.push(`${connection.name} has no table that its user may see.`)
      return [...tables].map(([table, columns]): Entry => {
        const typed = columns.map(
          ({ name, type, nullable, filled }) =>
            `${name} ${shortened(type, 80)}${nullable === 'YES' ? '?' : filled ? ' (has a default)' : ''}`,
        )
        const definitions = (keys.get(table) ?? []).map(({ definition }) => shortened(definition, 200))
        const show = (most: number) => () =>
          [someOf(typed, most).join(', '), ...someOf(definitions, MOST_KEYS_SHOWN)].join('; ')
        return {
          name: `${connection.name} ${table}`,
          ownName: table,
          about: columns.map(({ name }) => name).join(' '),
          brief: show(12),
          details: show(MOST_COLUMNS_SHOWN),
        }
      })
    } catch (error) {
      if (!(error instanceof ApiError)) throw error
      notes.push(`${connection.name} did not list its tables. ${shortened(error.message, 200)}`)
      return []
    }
  })
  return { entries: await matching((await Promise.all(lists)).flat(), 'tables', text), asked: text, notes }
}
