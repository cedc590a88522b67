import { Link } from '@tanstack/react-router'

export function AddConnectionLink({ className = 'link', children }: { className?: string; children: string }) {
  return (
    <Link to="/settings/connections" className={className}>
      {children}
    </Link>
  )
}
