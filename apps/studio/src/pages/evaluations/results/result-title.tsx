import { Link } from '@tanstack/react-router'
import { ChevronRight } from 'lucide-react'
import type { ReactNode } from 'react'

/** The heading of an evaluation or a comparison of models, which leads back to its dataset's results. */
export function ResultTitle({ slug, dataset, children }: { slug: string; dataset: string; children: ReactNode }) {
  return (
    <h2 className="wrap-anywhere flex min-w-0 flex-wrap items-center gap-x-1 font-semibold text-lg">
      <Link
        to="/agents/$slug/evaluations"
        params={{ slug }}
        search={{ dataset, tab: 'results' }}
        className="truncate font-normal text-soft hover:text-ink"
      >
        {dataset}
      </Link>
      <ChevronRight className="text-soft" />
      {children}
    </h2>
  )
}
