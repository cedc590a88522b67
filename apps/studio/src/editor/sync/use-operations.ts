import { type Catalog, type OperationCall, own } from '@skein/flow'
import { useQueries } from '@tanstack/react-query'
import { useLayoutEffect, useMemo } from 'react'
import { operationQuery } from '../../api/operations.ts'
import { messageOf } from '../../ui/index.ts'
import { useDocument } from '../draft/document.ts'
import { operationsCalledBy, receiveOperations } from '../draft/operations.ts'
import { REFRESH_MS } from '../draft/refresh.ts'

const NO_CATALOG: Catalog = { agents: [], models: [], knowledge: [], mcpServers: [] }

/** Keeps the types of what the draft calls in the editor's catalog. Gives whether any that Skein stores are yet to come. */
export function useOperations(catalog = NO_CATALOG): boolean {
  const called = useDocument((document) => JSON.stringify(operationsCalledBy([document], catalog)))
  const calls: OperationCall[] = useMemo(() => JSON.parse(called), [called])
  const versionOf = ({ connection }: OperationCall) => own(catalog.connections, connection)?.version
  const isLive = ({ connection }: OperationCall) => catalog.mcpServers.includes(connection)

  const { answers, isAwaited } = useQueries({
    queries: calls.map((call) => ({
      ...operationQuery(catalog, call),
      refetchInterval: ({ state }: { state: { error: unknown } }) => (isLive(call) || !!state.error) && REFRESH_MS,
    })),
    combine: (results) => ({
      answers: calls.flatMap((call, i) => {
        const { data: known, error } = results[i] ?? {}
        if (!known && !error) return []
        return { call, version: versionOf(call), known, failure: error ? messageOf(error) : undefined }
      }),
      isAwaited: calls.some((call, i) => !isLive(call) && results[i]?.isPending && results[i].failureCount === 0),
    }),
  })
  // biome-ignore lint/correctness/useExhaustiveDependencies: a connection that a new catalog brings has no types yet
  useLayoutEffect(() => receiveOperations(answers), [answers, catalog])
  return isAwaited
}
