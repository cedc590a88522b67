import type { AppRouter } from '@skein/server/router'
import { matchQuery, notifyManager, type Query } from '@tanstack/react-query'
import type { TRPCLink } from '@trpc/client'
import { observable } from '@trpc/server/observable'
import { AFFECTED_QUERIES, type MutationPath, OUTSIDE_QUERIES, type QueryPath } from './affected-queries.ts'
import { errorDataOf } from './errors.ts'
import { queryClient } from './query-client.ts'

const isAmong = (paths: readonly QueryPath[], query: Query) =>
  paths.some((path) => matchQuery({ queryKey: [path.split('.')] }, query))

/** Resolves once those on screen are loaded again, but for the ones that ask an outside service, which start then. */
async function invalidate(isAffected: (query: Query) => boolean): Promise<void> {
  await queryClient.invalidateQueries({ predicate: (query) => isAffected(query) && !isAmong(OUTSIDE_QUERIES, query) })
  // Components hear of new data on a timer. This comes after that, so no dialog closes on the old page.
  await new Promise<void>((told) => notifyManager.schedule(told))
  const outside = { predicate: (query: Query) => isAffected(query) && isAmong(OUTSIDE_QUERIES, query) }
  // Invalidating leaves a first request running, which may hang at the address that was just corrected.
  void queryClient.cancelQueries(outside).then(() => queryClient.invalidateQueries(outside))
}

/** For when someone else has changed something, and it is not known what. */
export const refreshPage = () => invalidate(() => true)

/** `refreshLink` calls this for a mutation. Call it yourself after an upload, or a mutation sent `withoutRefresh`. */
export const refreshAfter = (change: MutationPath) => invalidate((query) => isAmong(AFFECTED_QUERIES[change], query))

type RefreshOptions = { beforeRefresh?(): unknown; withoutRefresh?: boolean }

/** A mutation's options, to leave first a page or a dialog that the change makes untrue. */
export const beforeRefresh = (leave: () => unknown) => ({ context: { beforeRefresh: leave } satisfies RefreshOptions })

/** A mutation's options, for a caller that chooses what is loaded again, and when. */
export const withoutRefresh = { context: { withoutRefresh: true } satisfies RefreshOptions }

/** Holds a mutation's answer until the page shows the change. A conflict means that the page is out of date. */
export const refreshLink: TRPCLink<AppRouter> =
  () =>
  ({ op, next }) => {
    const options: RefreshOptions = op.context
    if (op.type !== 'mutation' || options.withoutRefresh) return next(op)
    return observable((observer) =>
      next(op).subscribe({
        async next(answer) {
          try {
            await options.beforeRefresh?.()
            await refreshAfter(op.path as MutationPath)
          } finally {
            // The change was made, whatever has failed since.
            observer.next(answer)
            observer.complete()
          }
        },
        error(error) {
          if (errorDataOf(error)?.httpStatus === 409) void refreshPage()
          observer.error(error)
        },
      }),
    )
  }
