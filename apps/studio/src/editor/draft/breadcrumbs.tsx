import { Link, useNavigate, useSearch } from '@tanstack/react-router'
import { Fragment, useCallback } from 'react'

import { useDocumentStore } from './document.ts'

/** `via` lists the agents through which this one was opened, outermost first, apart by dots. */
const breadcrumbsOf = (via: string | undefined) => via?.split('.') ?? []
const searchOf = (breadcrumbs: string[]) => ({ via: breadcrumbs.join('.') || undefined })

/** Opens a sub-agent in the editor, and leaves a breadcrumb back. */
export function useOpenAgent() {
  const navigate = useNavigate()
  return useCallback(
    (slug: string) =>
      void navigate({
        to: '/agents/$slug',
        params: { slug },
        search: (before) => {
          const breadcrumbs = [...breadcrumbsOf(before.via), useDocumentStore.getState().slug]
          return searchOf(breadcrumbs.includes(slug) ? breadcrumbs.slice(0, breadcrumbs.indexOf(slug)) : breadcrumbs)
        },
      }),
    [navigate],
  )
}

export const useBreadcrumbs = () => breadcrumbsOf(useSearch({ strict: false, select: ({ via }) => via }))

export function Breadcrumbs() {
  const breadcrumbs = useBreadcrumbs()
  return breadcrumbs.map((slug, i) => (
    <Fragment key={slug}>
      <Link
        to="/agents/$slug"
        params={{ slug }}
        search={searchOf(breadcrumbs.slice(0, i))}
        className="truncate text-soft hover:text-ink"
      >
        {slug}
      </Link>
      <span className="text-soft">/</span>
    </Fragment>
  ))
}
