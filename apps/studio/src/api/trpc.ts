import { exactNumbers } from '@skein/flow'
import type { AppRouter } from '@skein/server/router'
import { hashKey, QueryClient } from '@tanstack/react-query'
import { createTRPCClient, httpLink, httpSubscriptionLink, isTRPCClientError, retryLink, splitLink } from '@trpc/client'
import type { inferRouterInputs, inferRouterOutputs } from '@trpc/server'
import { createTRPCOptionsProxy } from '@trpc/tanstack-react-query'
import { forProcedures } from './answers.ts'
import { serverFetch, sessionFetch } from './expiry.ts'
import { tabOrg, tabUser } from './organization.ts'

export type Inputs = inferRouterInputs<AppRouter>
export type Outputs = inferRouterOutputs<AppRouter>

/** What the server said of a refusal; undefined when it was not reached. */
export const errorDataOf = (error: unknown) => (isTRPCClientError<AppRouter>(error) ? error.data : undefined)

export const queryClient = new QueryClient({
  defaultOptions: {
    // The server is often on this machine, and answers when the browser thinks itself offline.
    queries: {
      networkMode: 'always',
      retry: (failures, error) => failures < 2 && !errorDataOf(error),
      queryKeyHashFn: (key) => hashKey([exactNumbers.serialize(key)]),
    },
    mutations: { networkMode: 'always' },
  },
})

const url = '/trpc'
const transformer = exactNumbers
const headers = () => ({ 'x-skein-org': tabOrg() })

/** Queries are posted too: an input may hold a whole document, and an address holds only a few kilobytes. */
const postLink = (send: typeof serverFetch) =>
  httpLink<AppRouter>({ url, transformer, headers, methodOverride: 'POST', fetch: forProcedures(send) })

export const client = createTRPCClient<AppRouter>({
  links: [
    splitLink({
      condition: ({ type }) => type === 'subscription',
      true: [
        // The browser gives a stream up for good when a proxy answers with an error page, which has no `data`.
        retryLink({ retry: ({ error }) => !error.data || error.data.httpStatus === 401, retryDelayMs: () => 2000 }),
        // A stream cannot be posted, so a subscription takes ids and never a document.
        httpSubscriptionLink({ transformer, url: () => `${url}?org=${tabOrg()}&user=${tabUser()}` }),
      ],
      false: splitLink({
        // Here a 401 means a wrong password, and is the answer.
        condition: ({ path }) => path.startsWith('auth.'),
        true: postLink(serverFetch),
        false: postLink(sessionFetch),
      }),
    }),
  ],
})

export const trpc = createTRPCOptionsProxy<AppRouter>({ client, queryClient })

/** Loads again whatever is on screen. */
export const refresh = () => queryClient.invalidateQueries()

/** A conflict shows that the page is out of date. The error is thrown again. */
export function refreshOnConflict(error: unknown): never {
  if (errorDataOf(error)?.httpStatus === 409) void refresh()
  throw error
}

/** Awaits a change, then refreshes whatever is on screen. */
export async function change<T>(mutation: Promise<T>): Promise<T> {
  const result = await mutation.catch(refreshOnConflict)
  await refresh()
  return result
}
