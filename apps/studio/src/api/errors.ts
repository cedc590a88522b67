import type { AppRouter } from '@skein/server/router'
import { isTRPCClientError } from '@trpc/client'

/** What the server said of a refusal; undefined when it was not reached. */
export const errorDataOf = (error: unknown) => (isTRPCClientError<AppRouter>(error) ? error.data : undefined)

export const isStale = (error: unknown) => errorDataOf(error)?.code === 'stale'
