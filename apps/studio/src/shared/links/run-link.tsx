import { Link } from '@tanstack/react-router'
import type { ReactNode } from 'react'

type Props = { rootId: string; span?: number; className?: string; children: ReactNode }

/** A nested run opens in its root's trace, at its own span. */
export function RunLink({ rootId, span, className = 'link', children }: Props) {
  return (
    <Link to="/runs/$runId" params={{ runId: rootId }} search={{ span: span || undefined }} className={className}>
      {children}
    </Link>
  )
}
