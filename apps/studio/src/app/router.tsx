import { createRouter, Link, parseSearchWith } from '@tanstack/react-router'
import { Compass } from 'lucide-react'
import { routeTree } from '../../generated/route-tree.ts'
import { orgInAddress } from '../api/organization.ts'
import { buttonClass, EmptyState, ErrorState, LoadingState } from '../ui/index.ts'
import { parseParam } from './search-params.ts'

function NotFound() {
  const back = (
    <Link to="/agents" className={buttonClass()}>
      Go to the agents
    </Link>
  )
  return <EmptyState icon={Compass} title="There is no page at this address" action={back} />
}

export const router = createRouter({
  routeTree,
  parseSearch: parseSearchWith(parseParam),
  rewrite: orgInAddress,
  defaultPreload: 'intent',
  defaultPendingComponent: () => <LoadingState />,
  defaultPendingMs: 150,
  defaultPendingMinMs: 0,
  defaultNotFoundComponent: NotFound,
  defaultErrorComponent: ({ error }) => (
    <ErrorState title="This page could not be shown" error={error} onRetry={() => location.reload()} />
  ),
})

declare module '@tanstack/react-router' {
  interface Register {
    router: typeof router
  }
}
