import type { Catalog, OperationCall } from '@skein/flow'
import { client } from '../../api/trpc.ts'
import { formatCount } from '../../ui/index.ts'
import { getCatalog } from '../draft/index.ts'
import { AddConnectionLink } from '../form/add-connection-link.tsx'
import type { Choice, List } from './list.ts'

export type ChosenOperation = OperationCall & { summary: string }
type OnChoose = (chosen: ChosenOperation) => void

/** The connections that have operations, which a database has not. */
export const connectionsWithOperations = ({ connections = {} }: Catalog) =>
  Object.keys(connections).filter((name) => !connections[name]?.database)

export const NO_CONNECTIONS = (
  <>
    To call an API, send mail or post to Slack, first <AddConnectionLink>add a connection</AddConnectionLink>.
  </>
)

/** Within one connection, an empty search lists what it has. */
export function operationSearch(onChoose: OnChoose, only?: string): NonNullable<List['search']> {
  return async (text, signal) => {
    if (!text && only === undefined) return { choices: [] }
    const { operations, more, unsearched } = await client.connections.search.query(
      { text, connection: only },
      { signal },
    )
    const choices = operations.map(
      ({ connection, name, summary, hint }): Choice => ({
        id: `operation ${connection} ${name}`,
        label: summary || name,
        detail: [connection, hint ?? name].join(' · '),
        icon: 'action',
        choose: () => onChoose({ connection, operation: name, summary }),
      }),
    )
    const notes = [
      more > 0 && `${formatCount(more)} more. Add a word to narrow the search.`,
      unsearched.length > 0 && `Not searched, for want of an answer: ${unsearched.join(', ')}.`,
    ]
    return { choices, note: notes.filter(Boolean).join(' ') }
  }
}

export function operationsOf(connection: string, onChoose: OnChoose): List {
  return {
    title: `Find an operation of ${connection}`,
    empty: `${connection} lists no operations.`,
    choices: [],
    search: operationSearch(onChoose, connection),
  }
}

/** The connections, to look through, and a search of them all. */
export function allOperations(onChoose: OnChoose): List {
  const choices = connectionsWithOperations(getCatalog()).map(
    (name): Choice => ({
      id: `connection ${name}`,
      label: name,
      icon: 'tool',
      next: () => operationsOf(name, onChoose),
    }),
  )
  const search = choices.length > 0 ? operationSearch(onChoose) : undefined
  return { title: 'Find an operation', empty: NO_CONNECTIONS, choices, search }
}
