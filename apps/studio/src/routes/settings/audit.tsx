import { createFileRoute } from '@tanstack/react-router'
import { AuditPage } from '../../pages/team/audit-page.tsx'

export const Route = createFileRoute('/settings/audit')({
  validateSearch: ({ area }): { area?: string } => ({ area: typeof area === 'string' ? area : undefined }),
  component: AuditPage,
})
