// The types of the operations that a draft calls. The server's catalog has none, so they are asked for one by one.
import {
  type AgentDocument,
  type Catalog,
  connectionsIn,
  findOperation,
  isEqual,
  type KnownConnection,
  type KnownConnections,
  mapValues,
  type OperationCall,
  own,
  withValueAt,
} from '@skein/flow'
import { operationQuery } from '../../api/operations.ts'
import { queryClient } from '../../api/query-client.ts'
import { getCatalog, reachedFrom, useCatalogStore } from './catalog.ts'

const keyOf = ({ connection, operation }: OperationCall) => JSON.stringify([connection, operation])

/** Each once, of these documents and of all that they reach. */
export function operationsCalledBy(documents: readonly AgentDocument[], catalog: Catalog): OperationCall[] {
  const calls = reachedFrom(documents, catalog)
    .documents.flatMap(connectionsIn)
    .flatMap(({ name: connection, operation }) =>
      operation && own(catalog.connections, connection) ? [{ connection, operation }] : [],
    )
  return [...new Map(calls.map((call) => [keyOf(call), call])).values()]
}

/** `version` is that of the connection when it was asked. `failure` is why no answer came. */
export type OperationAnswer = { call: OperationCall; version?: string; known?: KnownConnections; failure?: string }

function withAnswer(catalog: Catalog, { call: { connection: name, operation }, known }: OperationAnswer): Catalog {
  const [held, told] = [own(catalog.connections, name), own(known, name)]
  if (!held || !told) return catalog
  const changes: [path: [keyof KnownConnection, ...string[]], unknown, unknown][] = [
    [['operations', operation], own(held.operations, operation), own(told.operations, operation)],
    [['lacks', operation], own(held.lacks, operation), own(told.lacks, operation)],
    [['failure'], held.failure, told.failure],
    [['staleBecause'], held.staleBecause, told.staleBecause],
  ]
  return changes.reduce(
    (next, [path, before, after]) =>
      isEqual(before, after) ? next : withValueAt(next, ['connections', name, ...path], after),
    catalog,
  )
}

export function receiveOperations(answers: readonly OperationAnswer[]): void {
  useCatalogStore.setState(({ catalog, asked }) => {
    const outcomes = answers.map(({ call, version, failure }) => [keyOf(call), { version, failure }])
    const next = { ...asked, ...Object.fromEntries(outcomes) }
    return { catalog: answers.reduce(withAnswer, catalog), asked: isEqual(next, asked) ? asked : next }
  })
}

/** The types that are at hand stay until newer ones come, so that nothing on screen loses them meanwhile. */
export function receiveCatalog(catalog: Catalog): void {
  const before = getCatalog().connections
  const connections = mapValues(catalog.connections ?? {}, (connection, name) => {
    const { operations, lacks, failure, staleBecause } = own(before, name) ?? connection
    return { ...connection, operations, lacks, failure, staleBecause }
  })
  useCatalogStore.setState({ catalog: { ...catalog, connections } })
}

async function ask(catalog: Catalog, call: OperationCall): Promise<OperationAnswer> {
  const known = await queryClient.fetchQuery(operationQuery(catalog, call))
  return { call, version: own(catalog.connections, call.connection)?.version, known }
}

/** For a gesture that needs an operation before the draft calls it. A failure shows once the draft does. */
export async function loadOperation(call: OperationCall) {
  await ask(getCatalog(), call).then(
    (answer) => receiveOperations([answer]),
    () => {},
  )
  return findOperation(getCatalog().connections, call)
}

/** The catalog with the types of all that these documents call, for checking other agents than the open one. */
export async function withOperationsOf(documents: readonly AgentDocument[], catalog: Catalog): Promise<Catalog> {
  const answers = await Promise.all(operationsCalledBy(documents, catalog).map((call) => ask(catalog, call)))
  return answers.reduce(withAnswer, catalog)
}

/** Why a check of the draft is not complete, if it is not. */
export type Unchecked = { isLoading: true; failure?: never } | { isLoading: false; failure: string } | undefined

export function uncheckedIn(document: AgentDocument): Unchecked {
  const { catalog, asked } = useCatalogStore.getState()
  let unchecked: Unchecked
  for (const call of operationsCalledBy([document], catalog)) {
    const outcome = own(asked, keyOf(call))
    if (!outcome || outcome.version !== own(catalog.connections, call.connection)?.version) return { isLoading: true }
    if (outcome.failure === undefined) continue
    const failure = `The types of ${call.operation} on ${call.connection} could not be loaded. ${outcome.failure}`
    unchecked ??= { isLoading: false, failure }
  }
  return unchecked
}
