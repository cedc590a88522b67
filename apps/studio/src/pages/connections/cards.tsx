import { useQuery } from '@tanstack/react-query'
import { Semaphore } from 'async-mutex'
import { useEffect } from 'react'
import { mcpToolsQuery } from '../../api/mcp-tools.ts'
import { refreshAfter, withoutRefresh } from '../../api/refresh.ts'
import { client, type RouterOutputs, trpc } from '../../api/trpc.ts'
import { LiveProblemsNotice } from '../../shared/agents/live-problems.tsx'
import { ConnectMcpButton } from '../../shared/oauth/connect-mcp-button.tsx'
import { Notice, plural, QueryState } from '../../ui/index.ts'
import { CardFrame, type CardProps } from './card-frame.tsx'
import type { Connection, Listed } from './connection.ts'
import { type ListedOperation, OperationList } from './operation-list.tsx'
import { testOf } from './test-outcome.tsx'

/** With the three that MCP servers may hold, services that hang leave the browser a connection to Skein. */
const testsAtOnce = new Semaphore(2)

/** A failure is stored too, so the list is loaded again however it ends. */
const runTest = (name: string, signal: AbortSignal) =>
  testsAtOnce
    .runExclusive(() => client.connections.test.mutate({ name }, { signal, ...withoutRefresh }))
    .finally(() => refreshAfter('connections.test'))

export function ConnectionCard({ connection, ...props }: CardProps & { connection: Listed<Connection['kind']> }) {
  const { name, version, operations } = connection
  // A query, so that leaving the page aborts it. It is asked only by a person, since it signs in to the service.
  const test = useQuery({
    queryKey: ['test of a connection', name, version],
    queryFn: ({ signal }) => runTest(name, signal),
    enabled: false,
    retry: false,
    gcTime: 0,
  })
  const { refetch } = test
  useEffect(() => {
    if (props.isJustSaved) void refetch()
  }, [props.isJustSaved, refetch])

  return (
    <CardFrame
      {...props}
      listed={connection}
      test={testOf(test, connection.lastTest)}
      problems={connection.warnings.map((warning) => (
        <Notice key={warning} tone="warn" className="mx-4 mb-3">
          {warning}
        </Notice>
      ))}
      operations={operations > 0 && { title: plural(operations, 'operation'), list: <StoredOperations name={name} /> }}
    />
  )
}

function StoredOperations({ name }: { name: string }) {
  const query = useQuery(trpc.connections.operations.queryOptions({ name }, { refetchOnWindowFocus: false }))
  return <QueryState query={query}>{(all) => <OperationList of={name} operations={all} />}</QueryState>
}

function operationOfTool(tool: RouterOutputs['mcp']['tools'][number]): ListedOperation {
  const effect = tool.readOnly ? 'none' : tool.idempotent ? 'repeatable' : 'once'
  return { name: tool.name, summary: tool.description, effect }
}

/** To ask a server for its tools is its test, so each is tested as the page opens. */
export function ServerCard({ server, ...props }: CardProps & { server: Listed<'mcp'> }) {
  const query = useQuery({ ...mcpToolsQuery(server.name), refetchOnWindowFocus: false })
  const tools = query.error ? undefined : query.data?.map(operationOfTool)
  return (
    <CardFrame
      {...props}
      listed={server}
      connect={server.url !== null && <ConnectMcpButton size="sm" server={server} />}
      problems={<LiveProblemsNotice server={server.name} listedAt={query.dataUpdatedAt} />}
      whyFixed={server.url === null && 'The operator set this server up in mcp.json'}
      test={testOf({ ...query, data: tools && { isVerified: true, message: '' } })}
      operations={
        tools && { title: plural(tools.length, 'tool'), list: <OperationList of={server.name} operations={tools} /> }
      }
    />
  )
}
