import { exactNumbers } from '@skein/flow'
import type { AppRouter } from '@skein/server/router'
import { createTRPCClient, httpLink, httpSubscriptionLink, retryLink, splitLink } from '@trpc/client'
import type { inferRouterInputs, inferRouterOutputs } from '@trpc/server'
import { createTRPCOptionsProxy } from '@trpc/tanstack-react-query'
import { forProcedures } from './answers.ts'
import { serverFetch, sessionFetch } from './expiry.ts'
import { tabOrg, tabUser } from './organization.ts'
import { queryClient } from './query-client.ts'
import { refreshLink } from './refresh.ts'

export type RouterInputs = inferRouterInputs<AppRouter>
export type RouterOutputs = inferRouterOutputs<AppRouter>

const url = '/trpc'
const transformer = exactNumbers
const headers = () => ({ 'x-skein-org': tabOrg() })

/** Queries are posted too: an input may hold a whole document, and an address holds only a few kilobytes. */
const postLink = (send: typeof serverFetch) =>
  httpLink<AppRouter>({ url, transformer, headers, methodOverride: 'POST', fetch: forProcedures(send) })

export const client = createTRPCClient<AppRouter>({
  links: [
    refreshLink,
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
